import { type Evaluator, hasSquare, weigh } from './evaluator.js';
import { columnIndex, PAWN_ATTACKS, pawnCount, pawnSetIndex, pawnsOnShade, ranksAhead } from './pawn-structure.js';
import { signOf } from './tapered.js';
import * as term from './terms.js';
import { rowOf } from './terrain.js';

// How well pieces stand among the pawns.

/** How many more pawns than usual a side has, signed for the side. */
export const pawnSurplusOf = (evaluator: Evaluator, side: number): number =>
  Math.imul(signOf(side), Math.min(8, pawnCount(evaluator, side)) - 5);

/** The tapered score of a piece's square. */
export function scorePost(
  evaluator: Evaluator,
  square: number,
  role: number,
  side: number,
  pawnSurplus: number,
): number {
  const { structures, terrain } = evaluator;
  const sign = signOf(side);
  const own = columnIndex(evaluator, terrain.columns[square]!, side);
  const enemy = own + sign;
  let score = weigh(evaluator, term.PER_OWN_PAWN + role, pawnSurplus);
  if (role >= term.ROOK_ROLE) {
    if (structures[own] !== 0) return score;
    return score + weigh(evaluator, (structures[enemy] === 0 ? term.OPEN_FILE : term.HALF_OPEN_FILE) + role, sign);
  }
  const rank = terrain.ranks[square]!;
  if ((structures[own]! | structures[enemy]!) & (1 << (rank + sign)))
    score += weigh(evaluator, term.BEHIND_PAWN + role, sign);
  const isOutpost =
    hasSquare(structures, pawnSetIndex(evaluator, PAWN_ATTACKS, side), square) &&
    rowOf(terrain.places[square * 2 + side]!) >= 3 &&
    ((structures[enemy - 2]! | structures[enemy + 2]!) & ranksAhead(rank, side)) === 0;
  return isOutpost ? score + weigh(evaluator, term.OUTPOST + role, sign) : score;
}

/** The tapered score of a side's bishops, given a bit for each shade that has one. */
export function scoreBishops(evaluator: Evaluator, shades: number, side: number): number {
  if (shades === 0) return 0;
  const sign = signOf(side);
  if (shades === 3) return weigh(evaluator, term.BISHOP_PAIR, sign);
  const surplus = pawnsOnShade(evaluator, shades >> 1, side) - pawnsOnShade(evaluator, (shades >> 1) ^ 1, side);
  return weigh(evaluator, term.PAWN_ON_BISHOP_SHADE, Math.imul(sign, surplus));
}
