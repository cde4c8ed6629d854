import { piecesIndex } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { lowestSquare } from '../../board/tables.js';
import { attackSetOf } from './attack-sets.js';
import {
  ATTACKED,
  ATTACKED_TWICE,
  countSquares,
  type Evaluator,
  hasSquare,
  ROOM,
  setIndex,
  weigh,
} from './evaluator.js';
import {
  columnIndex,
  PAWN_ATTACKS,
  PAWNS,
  pawnCount,
  pawnSetIndex,
  pawnsOnShade,
  ranksAhead,
} from './pawn-structure.js';
import { signOf } from './tapered.js';
import * as term from './terms.js';
import { BISHOP_ROLE, KING_ROLE, KNIGHT_ROLE, PAWN_ROLE, QUEEN_ROLE, ROOK_ROLE } from './terms.js';
import { rowOf } from './terrain.js';

/** Starts a side's sets of attacked squares with those of its pawns and king. */
function beginAttacks(evaluator: Evaluator, side: number): void {
  const { board, sets, structures, attacks, words } = evaluator;
  const king = board.kings[side]!;
  const kingAttacks = king === NO_SQUARE ? -1 : attackSetOf(evaluator, board.squares[king]!, king);
  const pawns = pawnSetIndex(evaluator, PAWNS, side);
  const pawnAttacks = pawnSetIndex(evaluator, PAWN_ATTACKS, side);
  const enemyPawnAttacks = pawnSetIndex(evaluator, PAWN_ATTACKS, side ^ 1);
  for (let word = 0; word < words; word++) {
    const byPawn = structures[pawnAttacks + word]!;
    const byKing = kingAttacks < 0 ? 0 : attacks[kingAttacks + word]!;
    sets[setIndex(PAWN_ROLE, side) + word] = byPawn;
    sets[setIndex(KNIGHT_ROLE, side) + word] = 0;
    sets[setIndex(BISHOP_ROLE, side) + word] = 0;
    sets[setIndex(ROOK_ROLE, side) + word] = 0;
    sets[setIndex(QUEEN_ROLE, side) + word] = 0;
    sets[setIndex(KING_ROLE, side) + word] = byKing;
    sets[setIndex(ATTACKED, side) + word] = byPawn | byKing;
    sets[setIndex(ATTACKED_TWICE, side) + word] = byPawn & byKing;
    sets[setIndex(ROOM, side) + word] = ~(structures[pawns + word]! | structures[enemyPawnAttacks + word]!);
  }
  evaluator.pressure[side] = 0;
  evaluator.isAttackingKing[side] = 0;
  evaluator.rolesPresent[side] = 0;
  evaluator.bishopShades[side] = 0;
}

/** Scores a piece's mobility, and notes what it attacks. */
function scoreReach(evaluator: Evaluator, piece: number, from: number, role: number, side: number): number {
  const { sets, attacks, words } = evaluator;
  const { kingZones } = evaluator.terrain;
  const sign = signOf(side);
  const start = attackSetOf(evaluator, piece, from);
  const enemyKing = evaluator.board.kings[side ^ 1]!;
  let mobility = 0;
  let zoneAttacks = 0;
  for (let word = 0; word < words; word++) {
    const attacked = attacks[start + word]!;
    if (attacked === 0) continue;
    const before = sets[setIndex(ATTACKED, side) + word]!;
    sets[setIndex(ATTACKED, side) + word] = before | attacked;
    sets[setIndex(ATTACKED_TWICE, side) + word]! |= before & attacked;
    sets[setIndex(role, side) + word]! |= attacked;
    mobility += countSquares(attacked & sets[setIndex(ROOM, side) + word]!);
    if (enemyKing === NO_SQUARE) continue;
    for (let set = attacked & kingZones[enemyKing * words + word]!; set; set &= set - 1) zoneAttacks++;
  }
  if (zoneAttacks > 0) {
    evaluator.isAttackingKing[side] = 1;
    evaluator.pressure[side]! +=
      weigh(evaluator, term.KING_ATTACKER + role, sign) +
      weigh(evaluator, term.KING_ZONE_ATTACK + role, sign * zoneAttacks);
  }
  const step = Math.min(term.MOBILITY_STEPS - 1, role === QUEEN_ROLE ? mobility >> 1 : mobility);
  return weigh(evaluator, term.MOBILITY + (role - KNIGHT_ROLE) * term.MOBILITY_STEPS + step, sign);
}

/** Scores where a piece stands among the pawns. */
function scorePost(evaluator: Evaluator, square: number, role: number, side: number): number {
  const { structures, terrain } = evaluator;
  const sign = signOf(side);
  const own = columnIndex(evaluator, terrain.columns[square]!, side);
  const enemy = own + sign;
  if (role >= ROOK_ROLE) {
    if (structures[own] !== 0) return 0;
    return weigh(evaluator, (structures[enemy] === 0 ? term.OPEN_FILE : term.HALF_OPEN_FILE) + role, sign);
  }
  const rank = terrain.ranks[square]!;
  let score = 0;
  if ((structures[own]! | structures[enemy]!) & (1 << (rank + sign)))
    score = weigh(evaluator, term.BEHIND_PAWN + role, sign);
  const isOutpost =
    hasSquare(evaluator.sets, setIndex(PAWN_ROLE, side), square) &&
    rowOf(terrain.places[square * 2 + side]!) >= 3 &&
    ((structures[enemy - 2]! | structures[enemy + 2]!) & ranksAhead(rank, side)) === 0;
  if (isOutpost) score += weigh(evaluator, term.OUTPOST + role, sign);
  if (role !== BISHOP_ROLE) return score;
  const shade = terrain.shades[square]!;
  evaluator.bishopShades[side]! |= 1 << shade;
  return score + weigh(evaluator, term.PAWN_ON_BISHOP_SHADE, Math.imul(sign, pawnsOnShade(evaluator, shade, side)));
}

/** The tapered score of a side's pieces, other than pawns and king. It fills in the side's sets of attacked squares. */
export function scoreActivity(evaluator: Evaluator, side: number): number {
  const { board, structures, words, size } = evaluator;
  const { distances } = evaluator.terrain;
  const sign = signOf(side);
  const king = board.kings[side]!;
  const enemyKing = board.kings[side ^ 1]!;
  const pawns = pawnSetIndex(evaluator, PAWNS, side);
  const pawnsLeft = Math.imul(sign, Math.min(8, pawnCount(evaluator, side)) - 5);
  let score = 0;
  beginAttacks(evaluator, side);
  for (let word = 0; word < words; word++) {
    for (let set = board.occupied[piecesIndex(side) + word]! & ~structures[pawns + word]!; set; set &= set - 1) {
      const square = lowestSquare(set, word);
      const piece = board.squares[square]!;
      const role = evaluator.profile.roles[piece]!;
      if (role === KING_ROLE || role === PAWN_ROLE) continue;
      evaluator.rolesPresent[side]! |= 1 << role;
      score += scoreReach(evaluator, piece, square, role, side) + scorePost(evaluator, square, role, side);
      score += weigh(evaluator, term.PER_OWN_PAWN + role, pawnsLeft);
      if (king === NO_SQUARE || enemyKing === NO_SQUARE) continue;
      score += weigh(evaluator, term.OWN_KING_DISTANCE + role, Math.imul(sign, distances[king * size + square]! - 3));
      score += weigh(
        evaluator,
        term.ENEMY_KING_DISTANCE + role,
        Math.imul(sign, distances[enemyKing * size + square]! - 5),
      );
    }
  }
  return evaluator.bishopShades[side] === 3 ? score + weigh(evaluator, term.BISHOP_PAIR, sign) : score;
}

/** The tapered score of a side's attacks on enemy pieces. Both sides' sets must be filled in. */
export function scoreThreats(evaluator: Evaluator, side: number): number {
  const { board, sets, words } = evaluator;
  const enemy = side ^ 1;
  const sign = signOf(side);
  const table = term.THREAT + (side === board.side ? 4 * term.ROLES : 0);
  let score = 0;
  for (let word = 0; word < words; word++) {
    const byPawn = sets[setIndex(PAWN_ROLE, side) + word]!;
    const byMinor = sets[setIndex(KNIGHT_ROLE, side) + word]! | sets[setIndex(BISHOP_ROLE, side) + word]!;
    const byRook = sets[setIndex(ROOK_ROLE, side) + word]!;
    const defended = sets[setIndex(ATTACKED, enemy) + word]!;
    const solidPawns =
      evaluator.structures[pawnSetIndex(evaluator, PAWNS, enemy) + word]! & sets[setIndex(PAWN_ROLE, enemy) + word]!;
    const victims = board.occupied[piecesIndex(enemy) + word]! & sets[setIndex(ATTACKED, side) + word]! & ~solidPawns;
    for (let set = victims; set; set &= set - 1) {
      const bit = set & -set;
      const threat = table + evaluator.profile.roles[board.squares[lowestSquare(set, word)]!]!;
      const attacker = byPawn & bit ? 0 : byMinor & bit ? 1 : 2;
      if ((byPawn | byMinor | byRook) & bit) score += weigh(evaluator, threat + attacker * term.ROLES, sign);
      if (!(defended & bit)) score += weigh(evaluator, threat + 3 * term.ROLES, sign);
    }
  }
  return score;
}
