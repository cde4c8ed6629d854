import { type Either, left } from '#either';
import { type Arrival, playFrom, replayTo, type Study } from '../pgn/positions.js';
import { NONE, newNode, ROOT } from '../pgn/tree.js';
import { startTags } from '../pgn/variant-tag.js';
import type { Rules } from '../rules/rules.js';
import type { AnalysisError } from '../values/errors.js';
import type { Move } from '../values/move.js';
import type { Position, Standard, Variant } from '../values/position.js';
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

export const refuseEdit = (message: string): Either<AnalysisError, never> => left({ kind: 'invalid-edit', message });

type History = Pick<Analysis, 'past' | 'future'>;

/** Shows a node of a game, with the given history. Without an `arrival`, the node's whole line is replayed. */
export const analysisAt = <V extends Variant>(
  rules: Rules<V>,
  game: Study<V>,
  node: number,
  { past, future }: History = { past: NONE, future: NONE },
  { move, position }: Arrival<V> = replayTo(rules, game, node),
): Analysis<V> => Object.freeze({ formatVersion: 1, game, node, position, lastMove: move, past, future });

/** How the node on show, or one that follows it, is reached. `game` must not have given the id on show to another move. */
export const arrivalNear = <V extends Variant>(
  rules: Rules<V>,
  { node: shown, position, lastMove }: Analysis<V>,
  game: Study<V>,
  node: number,
): Arrival<V> | undefined => {
  if (node === shown) return { move: lastMove, position };
  const { san, parent } = game.nodes[node]!;
  return parent === shown ? playFrom(rules, position, san) : undefined;
};

/** Shows another node of the same game. */
export const showNode = <V extends Variant>(rules: Rules<V>, analysis: Analysis<V>, node: number): Analysis<V> =>
  analysisAt(rules, analysis.game, node, analysis, arrivalNear(rules, analysis, analysis.game, node));

export const emptyAnalysis = <V extends Variant>(rules: Rules<V>, start: Position<V>): Analysis<V> =>
  analysisAt(rules, { tags: startTags(rules, start), start, nodes: [newNode('', null)], problems: NONE }, ROOT);
