import { forward, homeCorner, NO_SQUARE } from '../../board/geometry.js';
import { EMPTY, WHITE } from '../../board/piece-code.js';
import { lowestSquare } from '../../board/tables.js';
import { ATTACKED, type Evaluator, hasSquare, setIndex, weigh } from './evaluator.js';
import { columnIndex, PASSERS, pawnCount, pawnSetIndex } from './pawn-structure.js';
import { forceOf, type Tally } from './tally.js';
import { signOf } from './tapered.js';
import * as term from './terms.js';
import { rowOf } from './terrain.js';

function distance({ terrain, size }: Evaluator, from: number, to: number): number {
  return terrain.distances[from * size + to]!;
}

function scorePasser(evaluator: Evaluator, tally: Tally, square: number, side: number): number {
  const { board } = evaluator;
  const sign = signOf(side);
  const row = rowOf(evaluator.terrain.places[square * 2 + side]!);
  const stop = square + forward(board.geometry, side);
  if (stop < 0 || stop >= evaluator.size) return 0;
  let score = 0;
  if (board.squares[stop] !== EMPTY) score = weigh(evaluator, term.PASSER_BLOCKED + row, sign);
  else if (!hasSquare(evaluator.sets, setIndex(ATTACKED, side ^ 1), stop))
    score = weigh(evaluator, term.PASSER_FREE + row, sign);

  const king = board.kings[side]!;
  const enemyKing = board.kings[side ^ 1]!;
  if (king === NO_SQUARE || enemyKing === NO_SQUARE) return score;
  score += weigh(
    evaluator,
    term.PASSER_OWN_KING + row,
    Math.imul(sign, Math.min(5, distance(evaluator, king, stop)) - 3),
  );
  score += weigh(
    evaluator,
    term.PASSER_ENEMY_KING + row,
    Math.imul(sign, Math.min(5, distance(evaluator, enemyKing, stop)) - 3),
  );
  if (forceOf(tally, side ^ 1) > 0) return score;
  // The rule of the square.
  const goal = homeCorner(board.geometry, side ^ 1) + (square % board.geometry.files);
  const outruns = distance(evaluator, square, goal) < distance(evaluator, enemyKing, goal) - (side ^ board.side);
  return outruns ? score + weigh(evaluator, term.PASSER_OUTRUNS_KING, sign) : score;
}

/** The tapered score of what helps and hinders a side's passed pawns. */
export function scorePassers(evaluator: Evaluator, tally: Tally, side: number): number {
  let score = 0;
  for (let word = 0; word < evaluator.words; word++) {
    for (let set = evaluator.structures[pawnSetIndex(evaluator, PASSERS, side) + word]!; set; set &= set - 1) {
      score += scorePasser(evaluator, tally, lowestSquare(set, word), side);
    }
  }
  return score;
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
  return force === 0 || evaluator.bishopShades[side] === 2 >> evaluator.terrain.shades[corner]!;
}

export const FULL_CHANCES = 16;

/** How much of its lead a side can expect to turn into a win, out of `FULL_CHANCES`. */
export function winningChances(evaluator: Evaluator, tally: Tally, side: number): number {
  if (!evaluator.profile.hasUsualEndgames) return FULL_CHANCES;
  const force = forceOf(tally, side);
  const enemyForce = forceOf(tally, side ^ 1);
  const pawns = pawnCount(evaluator, side);
  const shades = evaluator.bishopShades[side]!;
  if (pawns === 0) {
    const hasTwoKnights = force === 2 && evaluator.rolesPresent[side] === 1 << term.KNIGHT_ROLE;
    if (force <= 1 || hasTwoKnights) return 0;
    return force - enemyForce <= 1 ? 2 : FULL_CHANCES;
  }
  if (force <= 1 && isHeldInCorner(evaluator, force, side)) return 1;
  const hasOppositeBishops = shades * evaluator.bishopShades[side ^ 1]! === 2;
  if (hasOppositeBishops && force === 1 && enemyForce === 1) return Math.min(FULL_CHANCES, 5 + pawns);
  return force === 0 ? FULL_CHANCES : Math.min(FULL_CHANCES, (hasOppositeBishops ? 8 : 10) + 2 * pawns);
}

/** Centipawns for driving a bare king to where it can be mated. No game collection has enough of this to fit it. */
export function scoreKingHunt(evaluator: Evaluator, tally: Tally, hunter: number): number {
  const { geometry, kings } = evaluator.board;
  const king = kings[hunter]!;
  const prey = kings[hunter ^ 1]!;
  const isHunt =
    forceOf(tally, hunter ^ 1) === 0 && forceOf(tally, hunter) > 1 && pawnCount(evaluator, hunter ^ 1) === 0;
  if (!isHunt || king === NO_SQUARE || prey === NO_SQUARE || evaluator.profile.sheds) return 0;
  const { files, ranks } = geometry;
  const { ranks: rankOf, shades } = evaluator.terrain;
  const walk = (from: number, to: number): number =>
    Math.abs((from % files) - (to % files)) + Math.abs(rankOf[from]! - rankOf[to]!);
  // Bishop and knight mate only in a corner of the bishop's shade.
  const mating = forceOf(tally, hunter) === 2 ? evaluator.bishopShades[hunter]! || 3 : 3;
  const home = homeCorner(geometry, WHITE);
  let toCorner = files + ranks;
  for (const corner of [0, files - 1, home, home + files - 1]) {
    if (mating & (1 << shades[corner]!)) toCorner = Math.min(toCorner, walk(prey, corner));
  }
  return (mating === 3 ? 25 : 60) * (files + ranks - toCorner) - 15 * walk(king, prey);
}
