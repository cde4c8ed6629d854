import { piecesIndex } from '../../board/board.js';
import { rightsOf } from '../../board/castling-rights.js';
import { WHITE } from '../../board/piece-code.js';
import { lowestSquare } from '../../board/tables.js';
import { currentAttackSet, RECORD_STRIDE } from './attack-sets.js';
import { ATTACKED, ATTACKED_TWICE, countSquares, type Evaluator, setIndex, weigh } from './evaluator.js';
import { BARE_FILES, columnIndex, ranksAhead, SHELTER_SCORE, SHELTERED_KING } from './pawn-structure.js';
import { endgameOf, middlegameOf, signOf, tapered } from './tapered.js';
import * as term from './terms.js';
import { KING_ROLE, KNIGHT_ROLE, QUEEN_ROLE, ROWS } from './terms.js';

const NO_PAWN = ROWS - 1;
/** In the middlegame, danger costs its square divided by this. */
export const DANGER_DIVISOR = 256;
const GREATEST_DANGER = 700;

/** The ranks from a king to the nearest of a column's pawns that is not behind it. */
function gapToPawn(pawns: number, rank: number, side: number): number {
  const inFront = pawns & ~ranksAhead(rank, side ^ 1);
  if (inFront === 0) return NO_PAWN;
  return Math.min(NO_PAWN - 1, side === WHITE ? lowestSquare(inFront, 0) - rank : rank - 31 + Math.clz32(inFront));
}

function studyShelter(evaluator: Evaluator, king: number, side: number): void {
  const { structures, structure, terrain } = evaluator;
  const { files } = evaluator.board.geometry;
  const sign = signOf(side);
  const rank = terrain.ranks[king]!;
  const kingFile = king % files;
  const firstFile = Math.max(0, Math.min(kingFile - 1, files - 3));
  let score = 0;
  let bareFiles = 0;
  for (let file = firstFile; file < Math.min(files, firstFile + 3); file++) {
    const own = columnIndex(evaluator, terrain.columns[king]! + file - kingFile, side);
    const shield = gapToPawn(structures[own]!, rank, side);
    const storm = gapToPawn(structures[own + sign]!, rank, side);
    score += weigh(evaluator, term.SHELTER + (file === kingFile ? ROWS : 0) + shield, sign);
    score += weigh(evaluator, term.STORM + (storm === shield + 1 && storm !== NO_PAWN ? ROWS : 0) + storm, sign);
    if (shield > 2) bareFiles++;
  }
  structures[structure + SHELTERED_KING + side] = king;
  structures[structure + SHELTER_SCORE + side] = score;
  structures[structure + BARE_FILES + side] = bareFiles;
}

/** The squares of one word that only the defender's king or queen guards, if anything does. */
const weakSquares = (sets: Int32Array, defender: number, word: number): number =>
  ~sets[setIndex(ATTACKED_TWICE, defender) + word]! &
  (~sets[setIndex(ATTACKED, defender) + word]! |
    sets[setIndex(KING_ROLE, defender) + word]! |
    sets[setIndex(QUEEN_ROLE, defender) + word]!);

/** The danger from the checks that an attacker could give without losing the piece. */
function weighSafeChecks(evaluator: Evaluator, king: number, attacker: number): number {
  const { sets, attacks, words } = evaluator;
  const defender = attacker ^ 1;
  let danger = 0;
  for (let role = KNIGHT_ROLE; role <= QUEEN_ROLE; role++) {
    if (!(evaluator.rolesPresent[attacker]! & (1 << role))) continue;
    // The squares from which a piece checks are those that its opposite number would attack from the king's.
    const start = currentAttackSet(evaluator, evaluator.profile.pieceInRole[role * 2 + defender]!, king);
    for (let word = 0; word < words; word++) {
      const checks = attacks[start + word * RECORD_STRIDE]! & sets[setIndex(role, attacker) + word]!;
      if (checks === 0) continue;
      const overpowered = weakSquares(sets, defender, word) & sets[setIndex(ATTACKED_TWICE, attacker) + word]!;
      const safe = ~sets[setIndex(ATTACKED, defender) + word]! | overpowered;
      if (checks & safe & ~evaluator.board.occupied[piecesIndex(attacker) + word]!) {
        danger += weigh(evaluator, term.SAFE_CHECK + role, signOf(attacker));
        break;
      }
    }
  }
  return danger;
}

function scoreAttack(evaluator: Evaluator, king: number, attacker: number): number {
  const { sets, words } = evaluator;
  const defender = attacker ^ 1;
  const sign = signOf(attacker);
  let weak = 0;
  for (let word = 0; word < words; word++) {
    const attacked = evaluator.terrain.kingZones[king * words + word]! & sets[setIndex(ATTACKED, attacker) + word]!;
    if (attacked) weak += countSquares(attacked & weakSquares(sets, defender, word));
  }
  const bareFiles = evaluator.structures[evaluator.structure + BARE_FILES + defender]!;
  const hasQueen = evaluator.rolesPresent[attacker]! & (1 << QUEEN_ROLE);
  const signedDanger =
    evaluator.pressure[attacker]! +
    weighSafeChecks(evaluator, king, attacker) +
    weigh(evaluator, term.WEAK_KING_SQUARE, Math.imul(sign, weak)) +
    weigh(evaluator, term.BARE_KING_FILE, Math.imul(sign, bareFiles)) +
    weigh(evaluator, hasQueen ? term.ANY_ATTACK : term.QUEENLESS_ATTACK, sign);
  const danger = Math.imul(sign, signedDanger);
  const middlegame = Math.min(GREATEST_DANGER, Math.max(0, middlegameOf(danger)));
  return Math.imul(sign, tapered(((middlegame * middlegame) / DANGER_DIVISOR) | 0, Math.max(0, endgameOf(danger))));
}

/** The tapered score of a king's shelter, and of the attack on it. Both sides' sets must be filled in. */
export function scoreKing(evaluator: Evaluator, king: number, side: number): number {
  const { structures, structure } = evaluator;
  if (structures[structure + SHELTERED_KING + side] !== king) studyShelter(evaluator, king, side);
  const castling = rightsOf(evaluator.board.castling, side) ? weigh(evaluator, term.MAY_CASTLE, signOf(side)) : 0;
  const shelter = structures[structure + SHELTER_SCORE + side]! + castling;
  return evaluator.kingAttackers[side ^ 1]! > 1 ? shelter + scoreAttack(evaluator, king, side ^ 1) : shelter;
}
