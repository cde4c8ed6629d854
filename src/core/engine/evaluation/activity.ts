import { piecesIndex } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { lowestSquare } from '../../board/tables.js';
import { signOf } from '../score.js';
import { attackSetOf, countPair, countSquares, occupiedWord, RECORD_STRIDE } from './attack-sets.js';
import type { Evaluator } from './evaluator.js';
import {
  ATTACKED,
  ATTACKED_TWICE,
  BISHOP_SHADES,
  findingIndex,
  findings,
  found,
  KING_ATTACKERS,
  PRESSURE,
  ROLES_PRESENT,
} from './evaluator.js';
import { PAWN_ATTACKS, PAWNS, pawnSetIndex, pawnWord } from './pawn-structure.js';
import { scorePost } from './posts.js';
import {
  BISHOP_ROLE,
  KING_ATTACKER,
  KING_ROLE,
  KING_ZONE_ATTACK,
  KNIGHT_ROLE,
  MOBILITY,
  MOBILITY_STEPS,
  PAWN_ROLE,
  QUEEN_ROLE,
  ROOK_ROLE,
  SECOND_PIECE,
} from './terms.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

/** Starts a side's sets of attacked squares with those of its pawns. */
function beginAttacks(evaluator: Evaluator, side: number): void {
  for (let word = 0; word < evaluator.words; word++) {
    const byPawns = pawnWord(evaluator, PAWN_ATTACKS, side, word);
    findings[findingIndex(ATTACKED, side) | word] = findings[findingIndex(PAWN_ROLE, side) | word] = byPawns;
    findings[findingIndex(ATTACKED_TWICE, side) | word] = 0;
    findings[findingIndex(KNIGHT_ROLE, side) | word] = 0;
    findings[findingIndex(BISHOP_ROLE, side) | word] = 0;
    findings[findingIndex(ROOK_ROLE, side) | word] = 0;
    findings[findingIndex(QUEEN_ROLE, side) | word] = 0;
    findings[findingIndex(KING_ROLE, side) | word] = 0;
  }
}

/** One word of the squares to which a piece could usefully go: not onto its own pawns, nor into a pawn's attack. */
const roomIn = (evaluator: Evaluator, side: number, word: number): number =>
  ~(pawnWord(evaluator, PAWNS, side, word) | pawnWord(evaluator, PAWN_ATTACKS, side ^ 1, word));

const zoneIn = ({ terrain, words }: Evaluator, king: number, word: number): number =>
  king === NO_SQUARE ? 0 : terrain.kingZones[king * words + word]!;

const ZONE_SHIFT = 8;

/** Notes a piece's attacks past the first 64 squares. Returns its mobility there, and above it its attacks on the king. */
function reachFurther(evaluator: Evaluator, start: number, role: number, side: number): number {
  let reach = 0;
  for (let word = 2; word < evaluator.words; word++) {
    const attacked = evaluator.attacks[start + word * RECORD_STRIDE]!;
    findings[findingIndex(ATTACKED_TWICE, side) | word]! |= found(findings, ATTACKED, side, word) & attacked;
    findings[findingIndex(ATTACKED, side) | word]! |= attacked;
    findings[findingIndex(role, side) | word]! |= attacked;
    const room = attacked & roomIn(evaluator, side, word);
    const zone = attacked & zoneIn(evaluator, evaluator.board.kings[side ^ 1]!, word);
    reach += countSquares(room) + (countSquares(zone) << ZONE_SHIFT);
  }
  return reach;
}

/**
 * The tapered score of a side's pieces. It fills in the side's findings. This is the evaluation's hot loop, so the
 * first two words of each set are held in variables.
 */
export function scoreActivity(evaluator: Evaluator, side: number): number {
  beginAttacks(evaluator, side);
  const { attacks, structures, words } = evaluator;
  const { squares, occupied, kings } = evaluator.board;
  const { roles } = evaluator.profile;
  const sign = signOf(side);
  const enemyKing = kings[side ^ 1]!;
  const pawns = pawnSetIndex(evaluator, PAWNS, side);
  const occupiedLow = occupiedWord(evaluator.board, 0);
  const occupiedHigh = occupiedWord(evaluator.board, 1);
  const roomLow = roomIn(evaluator, side, 0);
  const roomHigh = roomIn(evaluator, side, 1);
  const zoneLow = zoneIn(evaluator, enemyKing, 0);
  const zoneHigh = zoneIn(evaluator, enemyKing, 1);
  let attackedLow = found(findings, ATTACKED, side, 0);
  let attackedHigh = found(findings, ATTACKED, side, 1);
  let twiceLow = 0;
  let twiceHigh = 0;
  let rolesPresent = 0;
  let attackers = 0;
  let pressure = 0;
  let score = 0;
  let bishopShades = 0;

  for (let word = 0; word < words; word++) {
    for (let set = occupied[piecesIndex(side) + word]! & ~structures[pawns + word]!; set !== 0; set &= set - 1) {
      const square = lowestSquare(set, word);
      const piece = squares[square]!;
      const role = roles[piece]!;
      const start = attackSetOf(evaluator, piece, square, occupiedLow, occupiedHigh);
      const low = attacks[start]!;
      const high = attacks[(start + RECORD_STRIDE) | 0]!;
      twiceLow |= attackedLow & low;
      twiceHigh |= attackedHigh & high;
      attackedLow |= low;
      attackedHigh |= high;
      findings[findingIndex(role, side)]! |= low;
      findings[findingIndex(role, side) | 1]! |= high;
      let reach = words > 2 ? reachFurther(evaluator, start, role, side) : 0;
      if (role === KING_ROLE) continue;

      reach = (reach + countPair(low & roomLow, high & roomHigh)) | 0;
      if ((low & zoneLow) | (high & zoneHigh) | (reach >> ZONE_SHIFT)) {
        const zoneAttacks = (reach >> ZONE_SHIFT) + countPair(low & zoneLow, high & zoneHigh);
        pressure =
          (pressure +
            weigh(weights, KING_ATTACKER + role, sign) +
            weigh(weights, KING_ZONE_ATTACK + role, Math.imul(sign, zoneAttacks))) |
          0;
        attackers += role === QUEEN_ROLE ? 2 : 1;
      }
      // The queen, the only role from 4 up, takes two squares to a step.
      const step = Math.min(MOBILITY_STEPS - 1, (reach & 255) >> (role >> 2));
      score =
        (score +
          weigh(weights, MOBILITY + (role - KNIGHT_ROLE) * MOBILITY_STEPS + step, sign) +
          weigh(weights, SECOND_PIECE + role, Math.imul(sign, (rolesPresent >> role) & 1)) +
          scorePost(evaluator, square, role, side, enemyKing)) |
        0;
      rolesPresent |= 1 << role;
      if (role === BISHOP_ROLE) bishopShades |= 1 << evaluator.terrain.shades[square]!;
    }
  }

  findings[findingIndex(ATTACKED, side)] = attackedLow;
  findings[findingIndex(ATTACKED, side) | 1] = attackedHigh;
  findings[findingIndex(ATTACKED_TWICE, side)] = twiceLow;
  findings[findingIndex(ATTACKED_TWICE, side) | 1] = twiceHigh;
  findings[findingIndex(ROLES_PRESENT, side)] = rolesPresent;
  findings[findingIndex(KING_ATTACKERS, side)] = attackers;
  findings[findingIndex(PRESSURE, side)] = pressure;
  findings[findingIndex(BISHOP_SHADES, side)] = bishopShades;
  return score;
}
