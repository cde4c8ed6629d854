import type { Rules } from '../../core/rules/rules.js';
import type { Move } from '../../core/values/move.js';
import type { Color, Position, Standard, Variant } from '../../core/values/position.js';

/** A piece in the player's hand: from a square, or from a pocket. */
export type Grip<V extends Variant = Standard> =
  { readonly color: Color; readonly from: V['square'] } | { readonly color: Color; readonly drop: V['kind'] };

export const moveWith = <V extends Variant>(grip: Grip<V>, to: V['square']): Move<V> =>
  ('from' in grip ? { from: grip.from, to } : { drop: grip.drop, to }) as Move<V>;

/** Where the piece may go: by a legal move on its turn, and otherwise by a premove. */
export function targetsOf<V extends Variant>(rules: Rules<V>, position: Position<V>, grip: Grip<V>): V['square'][] {
  if (grip.color !== position.turn) {
    return 'from' in grip
      ? rules.premoveTargets(position, grip.from)
      : rules.squares.filter((square) => rules.pieceAt(position, square) === null);
  }
  const moves: readonly Move<Variant>[] =
    'from' in grip
      ? rules.legalMoves(position, grip.from)
      : rules.legalMoves(position).filter((move: Move<Variant>) => 'drop' in move && move.drop === grip.drop);
  return [...new Set(moves.map(({ to }) => to))];
}

export const isSameGrip = <V extends Variant>(a: Grip<V>, b: Grip<V>): boolean =>
  a.color === b.color && ('from' in a ? 'from' in b && a.from === b.from : 'drop' in b && a.drop === b.drop);

/** Whether a king stands on `from`, and on `to` a rook that it still has the right to castle with. */
function isCastlingPair<V extends Variant>(
  rules: Rules<V>,
  position: Position<V>,
  from: V['square'],
  to: V['square'],
): boolean {
  const [king, rook] = [rules.pieceAt(position, from), rules.pieceAt(position, to)];
  if (king?.kind !== 'k' || rook?.kind !== 'r' || rook.color !== king.color || from.slice(1) !== to.slice(1))
    return false;
  const rights = [to.charAt(0), to > from ? 'k' : 'q'];
  return rights.some((right) => position.castling.includes(king.color === 'white' ? right.toUpperCase() : right));
}

/** Whether the waiting side may queue this. As on its turn, a king castles by moving onto its rook too. */
export const isPremove = <V extends Variant>(
  rules: Rules<V>,
  position: Position<V>,
  grip: Grip<V>,
  to: V['square'],
): boolean =>
  targetsOf(rules, position, grip).includes(to) || ('from' in grip && isCastlingPair(rules, position, grip.from, to));

/** Whether the move is legal, or would be once a promotion piece is named. */
export const isPlayable = <V extends Variant>(rules: Rules<V>, position: Position<V>, move: Move<V>): boolean =>
  rules.play(position, move)._tag === 'Right' || rules.needsPromotion(position, move);

/** What a pawn may become by this move, the strongest first. Empty for any other move, or one that has chosen. */
export const promotionChoices = <V extends Variant>(
  rules: Rules<V>,
  position: Position<V>,
  move: Move<Variant>,
): V['kind'][] =>
  'from' in move && !move.promotion && rules.isSquare(move.from)
    ? rules
        .legalMoves(position, move.from)
        .flatMap((legal: Move<Variant>) => ('from' in legal && legal.to === move.to && legal.promotion) || [])
    : [];
