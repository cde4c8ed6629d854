import { type Either, left, right } from '#either';
import { isFields } from '../input/fields.js';
import { replayTo, type Study } from '../pgn/positions.js';
import { isNodeOf, type PgnNode } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import { type AnalysisError, quote } from '../values/errors.js';
import type { Position, Variant } from '../values/position.js';
import { type Analysis, refuseEdit } from './analysis.js';
import { checkStudy } from './check-study.js';
import { type Revision, revised } from './history.js';

const damaged = (field: string): Either<AnalysisError, never> =>
  left({ kind: 'invalid-analysis', message: `This analysis is damaged at ${field}` });

function damagedOutline({ game, node, position, past, future }: Analysis<Variant>): string | null {
  if (!Array.isArray(game.nodes)) return 'game.nodes';
  if (!isFields(game.tags)) return 'game.tags';
  if (!isNodeOf(game, node)) return 'node';
  if (typeof position?.board !== 'string') return 'position';
  if (!Array.isArray(past)) return 'past';
  return Array.isArray(future) ? null : 'future';
}

/** A look at an analysis's outline, which is cheap enough for every event. Without `rules`, any variant passes. */
export function checkAnalysis<V extends Variant>(
  analysis: Analysis<V>,
  rules?: Rules<V>,
): Either<AnalysisError, Analysis<V>> {
  const variant = analysis?.formatVersion === 1 ? analysis.game?.start?.variant : undefined;
  if (variant === undefined || (rules && variant !== rules.name)) {
    const hint = isFields(analysis) && '_tag' in analysis ? ', but an Either: unwrap it' : '';
    return refuseEdit(`This is not an analysis${rules ? ` of ${quote(rules.name)}` : ''}${hint}`);
  }
  const field = damagedOutline(analysis);
  return field ? damaged(field) : right(analysis);
}

/** Field by field, since what is given may not be a position at all. */
const matches = (sound: Position<Variant>, given: Position<Variant>): boolean =>
  Object.entries(sound).every(
    ([field, value]) => JSON.stringify(value) === JSON.stringify(given[field as keyof Position]),
  );

/** Whether a game is legal, and lacks nothing that loading it would fill in. */
function isWhole<V extends Variant>(rules: Rules<V>, game: Study<V>): boolean {
  const copy = checkStudy(rules, game);
  const isAsCopied = (node: PgnNode, id: number): boolean =>
    node.parent === game.nodes[id]!.parent &&
    Object.keys(node).every((field) => game.nodes[id]![field as keyof PgnNode] !== undefined);
  return copy._tag === 'Right' && copy.right.nodes.every(isAsCopied) && matches(copy.right.start, game.start);
}

function canApply<V extends Variant>(rules: Rules<V>, game: Study<V>, revision: Revision | undefined): boolean {
  if (revision === undefined) return true;
  if (!Array.isArray(revision?.nodes) || !revision.nodes.every(Array.isArray)) return false;
  const { size, nodes, node } = revision;
  if (!Number.isInteger(size) || size < 1 || size > game.nodes.length + nodes.length) return false;
  const other = revised(game, revision);
  return isNodeOf(other, node) && isWhole(rules, other);
}

/** The full check of an analysis whose outline is sound. It replays every move, so it is too slow for every event. */
export function checkInDepth<V extends Variant>(
  rules: Rules<V>,
  analysis: Analysis<V>,
): Either<AnalysisError, Analysis<V>> {
  const { game, node, position, past, future } = analysis;
  if (!isWhole(rules, game)) return damaged('game');
  if (!matches(replayTo(rules, game, node).position, position)) return damaged('position');
  if (!canApply(rules, game, past.at(-1))) return damaged('past');
  return canApply(rules, game, future.at(-1)) ? right(analysis) : damaged('future');
}
