import { piecesIndex } from '../../board/board.js';
import { lowestSquare } from '../../board/tables.js';
import { ATTACKED, type Evaluator, setIndex, weigh } from './evaluator.js';
import { signOf } from './tapered.js';
import { BISHOP_ROLE, KNIGHT_ROLE, PAWN_ROLE, ROLES, ROOK_ROLE, THREAT } from './terms.js';

/** The tapered score of a side's attacks on enemy pieces. Both sides' sets must be filled in. */
export function scoreThreats(evaluator: Evaluator, side: number): number {
  const { board, sets, words } = evaluator;
  const enemy = side ^ 1;
  const sign = signOf(side);
  const table = THREAT + (side === board.side ? 4 * ROLES : 0);
  let score = 0;
  for (let word = 0; word < words; word++) {
    const victims = board.occupied[piecesIndex(enemy) + word]! & sets[setIndex(ATTACKED, side) + word]!;
    for (let set = victims; set !== 0; set &= set - 1) {
      const square = lowestSquare(set, word);
      const bit = 1 << square;
      const role = evaluator.profile.roles[board.squares[square]!]!;
      if (role === PAWN_ROLE && sets[setIndex(PAWN_ROLE, enemy) + word]! & bit) continue;
      const byMinor = sets[setIndex(KNIGHT_ROLE, side) + word]! | sets[setIndex(BISHOP_ROLE, side) + word]!;
      if (sets[setIndex(PAWN_ROLE, side) + word]! & bit) score += weigh(evaluator, table + role, sign);
      else if (byMinor & bit) score += weigh(evaluator, table + ROLES + role, sign);
      else if (sets[setIndex(ROOK_ROLE, side) + word]! & bit) score += weigh(evaluator, table + 2 * ROLES + role, sign);
      if (!(sets[setIndex(ATTACKED, enemy) + word]! & bit)) score += weigh(evaluator, table + 3 * ROLES + role, sign);
    }
  }
  return score;
}
