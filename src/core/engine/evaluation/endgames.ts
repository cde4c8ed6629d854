import { WHITE } from '../../board/encoding.js';
import { homeCorner, NO_SQUARE } from '../../board/geometry.js';
import { endgameOf } from '../score.js';
import type { Evaluator } from './evaluator.js';
import { BISHOP_SHADES, findings, found, ROLES_PRESENT } from './evaluator.js';
import { columnIndex, PASSERS, PAWN_COUNTS, PAWN_FILES, pawnFact, pawnWord } from './pawn-structure.js';
import { forceOf, type Tally } from './tally.js';
import * as term from './terms.js';
import { distance } from './terrain.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

export const FULL_CHANCES = 256;

const pawnCount = (evaluator: Evaluator, side: number): number => pawnFact(evaluator, PAWN_COUNTS, side);
const shadesOf = (from: Int32Array, side: number): number => found(from, BISHOP_SHADES, side, 0);

/** How much of its endgame lead a side can expect to keep, out of `FULL_CHANCES`. */
export function endgameChances(evaluator: Evaluator, tally: Tally, side: number): number {
  if (!evaluator.profile.hasUsualEndgames) return FULL_CHANCES;
  const force = forceOf(tally, side);
  const isEven = force === forceOf(tally, side ^ 1);
  const files = pawnFact(evaluator, PAWN_FILES, side) | pawnFact(evaluator, PAWN_FILES, side ^ 1);
  const passers = pawnWord(evaluator, PASSERS, side, 0) | pawnWord(evaluator, PASSERS, side, 1);
  let change =
    weigh(weights, term.WINNING_PAWNS + Math.min(7, pawnCount(evaluator, side)), 1) +
    weigh(weights, term.PAWNS_ON_ONE_WING, files & 0b111 && files & 0b1110_0000 ? 0 : 1) +
    weigh(weights, term.HAS_PASSER, passers ? 1 : 0);
  if (shadesOf(findings, side) * shadesOf(findings, side ^ 1) === 2) {
    change += weigh(weights, term.OPPOSITE_BISHOPS + (isEven && force === 1 ? 0 : 1), 1);
  }
  if (isEven && force <= 2) change += weigh(weights, term.EVEN_ENDING + force, 1);
  return Math.max(0, FULL_CHANCES + endgameOf(change));
}

/** Whether a side has only rook's pawns, and no bishop that could drive the enemy king from their corner. */
function isHeldInCorner(evaluator: Evaluator, force: number, side: number): boolean {
  const { geometry, kings } = evaluator.board;
  const king = kings[side ^ 1]!;
  const file = (king % geometry.files) * 2 < geometry.files ? 0 : geometry.files - 1;
  const corner = homeCorner(geometry, side ^ 1) + file;
  if (distance(evaluator, king, corner) > 1) return false;
  for (let other = 0; other < geometry.files; other++) {
    if (other !== file && evaluator.structures[columnIndex(evaluator, other + 1, side)]) return false;
  }
  return force === 0 || shadesOf(findings, side) === 2 >> evaluator.terrain.shades[corner]!;
}

/** `FULL_CHANCES`, or little or nothing in the endings that are known to be drawn for all of a side's lead. */
export function theoreticalChances(evaluator: Evaluator, tally: Tally, side: number): number {
  if (!evaluator.profile.hasUsualEndgames) return FULL_CHANCES;
  const force = forceOf(tally, side);
  if (pawnCount(evaluator, side) > 0) {
    return force <= 1 && isHeldInCorner(evaluator, force, side) ? FULL_CHANCES / 16 : FULL_CHANCES;
  }
  const hasTwoKnights = force === 2 && found(findings, ROLES_PRESENT, side, 0) === 1 << term.KNIGHT_ROLE;
  if (force <= 1 || hasTwoKnights) return 0;
  return force - forceOf(tally, side ^ 1) <= 1 ? FULL_CHANCES / 8 : FULL_CHANCES;
}

/** Whether a side has pieces enough to hunt a bare king. */
export const isKingHunt = (evaluator: Evaluator, tally: Tally, hunter: number): boolean =>
  forceOf(tally, hunter ^ 1) === 0 && forceOf(tally, hunter) > 1 && pawnCount(evaluator, hunter ^ 1) === 0;

/** Centipawns for driving a bare king to where it can be mated. No game collection has enough of this to fit it. */
export function scoreKingHunt(evaluator: Evaluator, tally: Tally, hunter: number): number {
  const { geometry, kings } = evaluator.board;
  const king = kings[hunter]!;
  const prey = kings[hunter ^ 1]!;
  if (king === NO_SQUARE || prey === NO_SQUARE) return 0;
  const { files, ranks } = geometry;
  const { ranks: rankOf, shades } = evaluator.terrain;
  const walk = (from: number, to: number): number =>
    Math.abs((from % files) - (to % files)) + Math.abs(rankOf[from]! - rankOf[to]!);
  // Bishop and knight mate only in a corner of the bishop's shade.
  const mating = forceOf(tally, hunter) === 2 ? shadesOf(findings, hunter) || 3 : 3;
  const home = homeCorner(geometry, WHITE);
  let toCorner = files + ranks;
  for (const corner of [0, files - 1, home, home + files - 1]) {
    if (mating & (1 << shades[corner]!)) toCorner = Math.min(toCorner, walk(prey, corner));
  }
  return (mating === 3 ? 25 : 60) * (files + ranks - toCorner) - 15 * walk(king, prey);
}
