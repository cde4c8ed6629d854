import { type Either, left } from '#either';
import type { ChessError } from '../errors.js';
import { replayTo, type Study } from '../pgn/positions.js';
import { NONE, newNode, ROOT } from '../pgn/tree.js';
import { startTags } from '../pgn/variant-tag.js';
import type { Move } from '../rules/move.js';
import type { Position, Standard, Variant } from '../rules/position.js';
import type { Rules } from '../rules/rules.js';
import type { Revision } from './history.js';

/** An analysis board, as plain JSON: a tree of moves, a place in it, and the edits that can be undone. */
export interface Analysis<V extends Variant = Standard> {
  readonly formatVersion: 1;
  readonly game: Study<V>;
  /** The node on show, as an index in `game.nodes`. */
  readonly node: number;
  /** The position at that node. */
  readonly position: Position<V>;
  /** The move that led to it. `null` at the start, and after a null move. */
  readonly lastMove: Move<V> | null;
  /** One entry for each edit that can be undone, and for each that can be redone. Their contents are private. */
  readonly past: readonly Revision[];
  readonly future: readonly Revision[];
}

export const refuseEdit = (message: string): Either<ChessError, never> => left({ kind: 'invalid-edit', message });

/** Shows a node of a game, with the given history. */
export const analysisAt = <V extends Variant>(
  rules: Rules<V>,
  game: Study<V>,
  node: number,
  { past, future }: Pick<Analysis, 'past' | 'future'> = { past: NONE, future: NONE },
): Analysis<V> => {
  const { move, position } = replayTo(rules, game, node);
  return Object.freeze({ formatVersion: 1, game, node, position, lastMove: move, past, future });
};

export const emptyAnalysis = <V extends Variant>(rules: Rules<V>, start: Position<V>): Analysis<V> =>
  analysisAt(rules, { tags: startTags(rules, start), start, nodes: [newNode('', null)], problems: NONE }, ROOT);
