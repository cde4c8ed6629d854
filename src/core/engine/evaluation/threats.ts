import { piecesIndex } from '../../board/board.js';
import { lowestSquare } from '../../board/tables.js';
import { signOf } from '../score.js';
import { countSquares } from './attack-sets.js';
import type { Evaluator } from './evaluator.js';
import { ATTACKED, ATTACKED_TWICE, findings, found } from './evaluator.js';
import { PAWN_PROSPECTS, PAWNS, pawnWord } from './pawn-structure.js';
import * as term from './terms.js';
import { BISHOP_ROLE, KNIGHT_ROLE, PAWN_ROLE, ROLES, ROOK_ROLE } from './terms.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

/** `sign` if a square is in a word of a set, and otherwise zero. */
const signIfIn = (set: number, square: number, sign: number): number => sign & -((set >> square) & 1);

/** The tapered score of a side's attacks on squares and pieces. Both sides' findings must be filled in. */
export function scoreThreats(evaluator: Evaluator, side: number): number {
  const { board, words } = evaluator;
  const enemy = side ^ 1;
  const sign = signOf(side);
  const table = term.THREAT + (side === board.side ? term.THREAT_KINDS * ROLES : 0);
  let score = 0;
  for (let word = 0; word < words; word++) {
    const attacked = found(findings, ATTACKED, side, word);
    const guarded = found(findings, ATTACKED, enemy, word);
    const guardedByPawn = found(findings, PAWN_ROLE, enemy, word);
    const contested = attacked & guarded & ~guardedByPawn;
    const undefendedPawns = pawnWord(evaluator, PAWNS, side, word) & ~attacked;
    score += weigh(weights, term.CONTESTED_SQUARE, Math.imul(sign, countSquares(contested)));
    score += weigh(weights, term.UNDEFENDED_PAWN, Math.imul(sign, countSquares(undefendedPawns)));

    const enemyPawns = pawnWord(evaluator, PAWNS, enemy, word);
    const byPawn = found(findings, PAWN_ROLE, side, word);
    const byMinor = (found(findings, KNIGHT_ROLE, side, word) | found(findings, BISHOP_ROLE, side, word)) & ~byPawn;
    const byRook = found(findings, ROOK_ROLE, side, word) & ~byPawn & ~byMinor;
    const byPush = pawnWord(evaluator, PAWN_PROSPECTS, side, word) & ~enemyPawns;
    const outnumbered =
      contested & found(findings, ATTACKED_TWICE, side, word) & ~found(findings, ATTACKED_TWICE, enemy, word);
    const victims = board.occupied[piecesIndex(enemy) + word]! & (attacked | byPush) & ~(enemyPawns & guardedByPawn);
    for (let set = victims; set !== 0; set &= set - 1) {
      const square = lowestSquare(set, word);
      const victim = table + evaluator.profile.roles[board.squares[square]!]!;
      score =
        (score +
          weigh(weights, victim, signIfIn(byPawn, square, sign)) +
          weigh(weights, victim + ROLES, signIfIn(byMinor, square, sign)) +
          weigh(weights, victim + 2 * ROLES, signIfIn(byRook, square, sign)) +
          weigh(weights, victim + 3 * ROLES, signIfIn(byPush, square, sign)) +
          weigh(weights, victim + 4 * ROLES, signIfIn(attacked & ~guarded, square, sign)) +
          weigh(weights, victim + 5 * ROLES, signIfIn(outnumbered, square, sign))) |
        0;
    }
  }
  return score;
}
