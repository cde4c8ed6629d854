import { piecesIndex } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { lowestSquare } from '../../board/tables.js';
import { attackSetOf, RECORD_STRIDE } from './attack-sets.js';
import {
  ATTACKED,
  ATTACKED_TWICE,
  countPair,
  countSquares,
  type Evaluator,
  OCCUPIED,
  setIndex,
  weigh,
} from './evaluator.js';
import { PAWN_ATTACKS, PAWNS, pawnSetIndex } from './pawn-structure.js';
import { pawnSurplusOf, scoreBishops, scorePost } from './posts.js';
import { signOf } from './tapered.js';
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
} from './terms.js';

/** Starts a side's sets of attacked squares with those of its pawns. */
function beginAttacks(evaluator: Evaluator, side: number): void {
  const { sets, structures, words } = evaluator;
  const pawnAttacks = pawnSetIndex(evaluator, PAWN_ATTACKS, side);
  for (let word = 0; word < words; word++) {
    sets[setIndex(ATTACKED, side) + word] = sets[setIndex(PAWN_ROLE, side) + word] = structures[pawnAttacks + word]!;
    sets[setIndex(ATTACKED_TWICE, side) + word] = 0;
    sets[setIndex(KNIGHT_ROLE, side) + word] = 0;
    sets[setIndex(BISHOP_ROLE, side) + word] = 0;
    sets[setIndex(ROOK_ROLE, side) + word] = 0;
    sets[setIndex(QUEEN_ROLE, side) + word] = 0;
    sets[setIndex(KING_ROLE, side) + word] = 0;
  }
}

/** One word of the squares to which a piece could usefully go: not onto its own pawns, nor into a pawn's attack. */
const roomIn = (evaluator: Evaluator, side: number, word: number): number =>
  ~(
    evaluator.structures[pawnSetIndex(evaluator, PAWNS, side) + word]! |
    evaluator.structures[pawnSetIndex(evaluator, PAWN_ATTACKS, side ^ 1) + word]!
  );

const enemyZoneIn = ({ board: { kings }, terrain, words }: Evaluator, side: number, word: number): number =>
  kings[side ^ 1] === NO_SQUARE ? 0 : terrain.kingZones[kings[side ^ 1]! * words + word]!;

const ZONE_SHIFT = 8;

/** Notes a piece's attacks past the first 64 squares. Returns its mobility there, and above it its attacks on the king. */
function reachFurther(evaluator: Evaluator, start: number, role: number, side: number): number {
  const { sets, attacks } = evaluator;
  let reach = 0;
  for (let word = 2; word < evaluator.words; word++) {
    const attacked = attacks[start + word * RECORD_STRIDE]!;
    sets[setIndex(ATTACKED_TWICE, side) + word]! |= sets[setIndex(ATTACKED, side) + word]! & attacked;
    sets[setIndex(ATTACKED, side) + word]! |= attacked;
    sets[setIndex(role, side) + word]! |= attacked;
    reach += countSquares(attacked & roomIn(evaluator, side, word));
    reach += countSquares(attacked & enemyZoneIn(evaluator, side, word)) << ZONE_SHIFT;
  }
  return reach;
}

/**
 * The tapered score of a side's pieces. It fills in the side's sets of attacked squares. This is the evaluation's hot
 * loop, so the first two words of each set are held in variables.
 */
export function scoreActivity(evaluator: Evaluator, side: number): number {
  beginAttacks(evaluator, side);
  const { sets, attacks, structures, words } = evaluator;
  const { squares, occupied } = evaluator.board;
  const { roles } = evaluator.profile;
  const sign = signOf(side);
  const pawns = pawnSetIndex(evaluator, PAWNS, side);
  const pawnSurplus = pawnSurplusOf(evaluator, side);
  const occupiedLow = sets[setIndex(OCCUPIED, 0)]!;
  const occupiedHigh = sets[setIndex(OCCUPIED, 0) + 1]!;
  const roomLow = roomIn(evaluator, side, 0);
  const roomHigh = roomIn(evaluator, side, 1);
  const zoneLow = enemyZoneIn(evaluator, side, 0);
  const zoneHigh = enemyZoneIn(evaluator, side, 1);
  let attackedLow = sets[setIndex(ATTACKED, side)]!;
  let attackedHigh = sets[setIndex(ATTACKED, side) + 1]!;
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
      sets[setIndex(role, side)]! |= low;
      sets[setIndex(role, side) | 1]! |= high;
      let reach = words > 2 ? reachFurther(evaluator, start, role, side) : 0;
      if (role === KING_ROLE) continue;

      reach = (reach + countPair(low & roomLow, high & roomHigh)) | 0;
      if ((low & zoneLow) | (high & zoneHigh) | (reach >> ZONE_SHIFT)) {
        const zoneAttacks = (reach >> ZONE_SHIFT) + countPair(low & zoneLow, high & zoneHigh);
        pressure =
          (pressure +
            weigh(evaluator, KING_ATTACKER + role, sign) +
            weigh(evaluator, KING_ZONE_ATTACK + role, Math.imul(sign, zoneAttacks))) |
          0;
        attackers += role === QUEEN_ROLE ? 2 : 1;
      }
      // The queen, the only role from 4 up, takes two squares to a step.
      const step = Math.min(MOBILITY_STEPS - 1, (reach & 255) >> (role >> 2));
      const mobility = weigh(evaluator, (MOBILITY + (role - KNIGHT_ROLE) * MOBILITY_STEPS + step) | 0, sign);
      score = (score + mobility + scorePost(evaluator, square, role, side, pawnSurplus)) | 0;
      rolesPresent |= 1 << role;
      if (role === BISHOP_ROLE) bishopShades |= 1 << evaluator.terrain.shades[square]!;
    }
  }

  sets[setIndex(ATTACKED, side)] = attackedLow;
  sets[setIndex(ATTACKED, side) + 1] = attackedHigh;
  sets[setIndex(ATTACKED_TWICE, side)] = twiceLow;
  sets[setIndex(ATTACKED_TWICE, side) + 1] = twiceHigh;
  evaluator.rolesPresent[side] = rolesPresent;
  evaluator.kingAttackers[side] = attackers;
  evaluator.pressure[side] = pressure;
  evaluator.bishopShades[side] = bishopShades;
  return score + scoreBishops(evaluator, bishopShades, side);
}
