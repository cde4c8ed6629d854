import { NO_SQUARE } from '../../board/geometry.js';
import { signOf } from '../score.js';
import { hasSquare } from './attack-sets.js';
import type { Evaluator } from './evaluator.js';
import { findingIndex, findings } from './evaluator.js';
import { columnIndex, PAWNS_ON_SHADE, pawnFact, RAMS_ON_SHADE, ranksAhead } from './pawn-structure.js';
import * as term from './terms.js';
import { distance, rowOf } from './terrain.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

/** The tapered score of how a piece stands among the pawns, and to the enemy king. */
export function scorePost(evaluator: Evaluator, square: number, role: number, side: number, enemyKing: number): number {
  const { structures, terrain } = evaluator;
  const sign = signOf(side);
  const own = columnIndex(evaluator, terrain.columns[square]!, side);
  const enemy = own + sign;
  const remoteness = enemyKing === NO_SQUARE ? 0 : distance(evaluator, enemyKing, square) - 5;
  let score = weigh(weights, term.FROM_ENEMY_KING + role, Math.imul(sign, remoteness));
  if (role >= term.ROOK_ROLE) {
    if (structures[own] !== 0) return score;
    return score + weigh(weights, (structures[enemy] === 0 ? term.OPEN_FILE : term.HALF_OPEN_FILE) + role, sign);
  }
  if (role === term.BISHOP_ROLE) {
    const shade = terrain.shades[square]! * 2;
    score +=
      weigh(weights, term.PAWN_ON_BISHOP_SHADE, Math.imul(sign, pawnFact(evaluator, PAWNS_ON_SHADE + shade, side))) +
      weigh(weights, term.RAM_ON_BISHOP_SHADE, Math.imul(sign, pawnFact(evaluator, RAMS_ON_SHADE + shade, side)));
  }
  const rank = terrain.ranks[square]!;
  const isBehindPawn = ((structures[own]! | structures[enemy]!) >> (rank + sign)) & 1;
  score += weigh(weights, term.BEHIND_PAWN + role, Math.imul(sign, isBehindPawn));
  const isOutpost =
    hasSquare(findings, findingIndex(term.PAWN_ROLE, side), square) &&
    rowOf(terrain.places[square * 2 + side]!) >= 3 &&
    ((structures[enemy - 2]! | structures[enemy + 2]!) & ranksAhead(rank, side)) === 0;
  return isOutpost ? score + weigh(weights, term.OUTPOST + role, sign) : score;
}
