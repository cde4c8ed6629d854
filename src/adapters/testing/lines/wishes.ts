import type { Rules } from '../../../core/rules/rules.js';
import type { Move, MoveDetails } from '../../../core/values/move.js';
import type { Variant } from '../../../core/values/position.js';
import type { Dice } from './dice.js';
import { type Line, lastPosition } from './line.js';

// Uniformly random moves seldom castle, mate or repeat. A wish narrows the choice, whenever some move fulfils it.

export type Wish = <V extends Variant>(rules: Rules<V>, line: Line<V>, move: Move<V>) => boolean;

const byDetails =
  (holds: <V extends Variant>(details: MoveDetails<V>, rules: Rules<V>) => boolean): Wish =>
  (rules, line, move) => {
    const details = rules.describeMove(lastPosition(line), move);
    return details._tag === 'Right' && holds(details.right, rules);
  };

export const retreat: Wish = (_, { moves }, move) => {
  const own = moves.at(-2);
  return own !== undefined && 'from' in own && 'from' in move && own.to === move.from && own.from === move.to;
};

export const capture: Wish = (rules, line, move) => rules.pieceAt(lastPosition(line), move.to) !== null;

export const pawnMove: Wish = (rules, line, move) =>
  'from' in move && rules.pieceAt(lastPosition(line), move.from)?.kind === 'p';

export const reversible: Wish = (rules, line, move) => !capture(rules, line, move) && !pawnMove(rules, line, move);

export const special: Wish = /* @__PURE__ */ byDetails(
  ({ move, castling, enPassant }) => castling !== null || enPassant || 'promotion' in move || 'drop' in move,
);

export const check: Wish = /* @__PURE__ */ byDetails((details) => details.check);

export const doubleCheck: Wish = /* @__PURE__ */ byDetails(
  (details, rules) => details.check && rules.checkers(details.position).length > 1,
);

export const win: Wish = /* @__PURE__ */ byDetails(({ outcome }) => Boolean(outcome?.winner));

export const stalemate: Wish = /* @__PURE__ */ byDetails(({ outcome }) => outcome?.status === 'stalemate');

/** A legal move that fulfils the first wish that can be fulfilled, or else any. Undefined if there is no move. */
export function chooseMove<V extends Variant>(
  rules: Rules<V>,
  dice: Dice,
  line: Line<V>,
  wishes: readonly Wish[],
): Move<V> | undefined {
  const moves = rules.legalMoves(lastPosition(line));
  for (const wish of wishes) {
    const wished = moves.filter((move) => wish(rules, line, move));
    if (wished.length > 0) return dice.pick(wished);
  }
  return dice.pick(moves);
}
