import { piecesIndex } from '../../board/board.js';
import { rightsOf } from '../../board/castling-rights.js';
import { endgameOf, middlegameOf, signOf, tapered } from '../score.js';
import { countSquares, currentAttackSet, RECORD_STRIDE } from './attack-sets.js';
import type { Evaluator } from './evaluator.js';
import { ATTACKED, ATTACKED_TWICE, findings, found, KING_ATTACKERS, PRESSURE, ROLES_PRESENT } from './evaluator.js';
import { BARE_FILES, pawnFact, SHELTER_SCORE, SHELTERED_KING } from './pawn-structure.js';
import { studyShelter } from './shelter.js';
import * as term from './terms.js';
import { KING_ROLE, PAWN_ROLE, QUEEN_ROLE } from './terms.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

/** In the middlegame, danger costs its square divided by this. */
export const DANGER_DIVISOR = 256;
const GREATEST_DANGER = 700;
/** An attack counts from this many attackers on. */
export const FEWEST_ATTACKERS = 2;

/** The squares of one word that only the defender's king or queen guards, if anything does. */
const weakSquares = (from: Int32Array, defender: number, word: number): number =>
  ~found(from, ATTACKED_TWICE, defender, word) &
  (~found(from, ATTACKED, defender, word) |
    found(from, KING_ROLE, defender, word) |
    found(from, QUEEN_ROLE, defender, word));

/** The danger from the checks that an attacker could give without losing the piece. */
function weighChecks(evaluator: Evaluator, king: number, attacker: number): number {
  const { attacks, words } = evaluator;
  const defender = attacker ^ 1;
  let danger = 0;
  for (let roles = found(findings, ROLES_PRESENT, attacker, 0); roles !== 0; roles &= roles - 1) {
    const role = 31 - Math.clz32(roles & -roles);
    // The squares from which a piece checks are those that its opposite number would attack from the king's.
    const start = currentAttackSet(evaluator, evaluator.profile.pieceInRole[role * 2 + defender]!, king);
    for (let word = 0; word < words; word++) {
      const reached = attacks[start + word * RECORD_STRIDE]! & found(findings, role, attacker, word);
      const checks = reached & ~evaluator.board.occupied[piecesIndex(attacker) + word]!;
      if (checks === 0) continue;
      const overpowered = weakSquares(findings, defender, word) & found(findings, ATTACKED_TWICE, attacker, word);
      const safe = checks & (~found(findings, ATTACKED, defender, word) | overpowered);
      danger += weigh(weights, term.SAFE_CHECK + role, Math.imul(signOf(attacker), countSquares(safe)));
    }
  }
  return danger;
}

/** The danger from how the squares around a king are attacked and guarded. */
function weighZone({ terrain, words }: Evaluator, king: number, attacker: number): number {
  const defender = attacker ^ 1;
  const sign = signOf(attacker);
  let danger = 0;
  for (let word = 0; word < words; word++) {
    const zone = terrain.kingZones[king * words + word]!;
    if (zone === 0) continue;
    const weak = zone & found(findings, ATTACKED, attacker, word) & weakSquares(findings, defender, word);
    const stormed = zone & found(findings, PAWN_ROLE, attacker, word);
    danger +=
      weigh(weights, term.WEAK_KING_SQUARE, Math.imul(sign, countSquares(weak))) +
      weigh(weights, term.KING_ZONE_ATTACK + PAWN_ROLE, Math.imul(sign, countSquares(stormed)));
  }
  return danger;
}

function scoreAttack(evaluator: Evaluator, king: number, attacker: number): number {
  const sign = signOf(attacker);
  const hasQueen = found(findings, ROLES_PRESENT, attacker, 0) & (1 << QUEEN_ROLE);
  const signedDanger =
    found(findings, PRESSURE, attacker, 0) +
    weighChecks(evaluator, king, attacker) +
    weighZone(evaluator, king, attacker) +
    weigh(weights, term.BARE_KING_FILE, Math.imul(sign, pawnFact(evaluator, BARE_FILES, attacker ^ 1))) +
    weigh(weights, term.ATTACKER_TO_MOVE, attacker === evaluator.board.side ? sign : 0) +
    weigh(weights, hasQueen ? term.QUEEN_ATTACK : term.QUEENLESS_ATTACK, sign);
  const danger = Math.imul(sign, signedDanger);
  const middlegame = Math.min(GREATEST_DANGER, Math.max(0, middlegameOf(danger)));
  return Math.imul(sign, tapered(((middlegame * middlegame) / DANGER_DIVISOR) | 0, Math.max(0, endgameOf(danger))));
}

/** The tapered score of a king's shelter, and of the attack on it. Both sides' findings must be filled in. */
export function scoreKing(evaluator: Evaluator, king: number, side: number): number {
  if (pawnFact(evaluator, SHELTERED_KING, side) !== king) studyShelter(evaluator, king, side);
  const castling = weigh(weights, term.MAY_CASTLE, rightsOf(evaluator.board.castling, side) ? signOf(side) : 0);
  const shelter = pawnFact(evaluator, SHELTER_SCORE, side) + castling;
  const isAttacked = found(findings, KING_ATTACKERS, side ^ 1, 0) >= FEWEST_ATTACKERS;
  return isAttacked ? shelter + scoreAttack(evaluator, king, side ^ 1) : shelter;
}
