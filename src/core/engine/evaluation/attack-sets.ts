import { type Board, piecesIndex } from '../../board/board.js';
import { BLACK, EMPTY, targetOf, WHITE } from '../../board/encoding.js';
import { MAY_CAPTURE, restOfRay } from '../../board/steps.js';
import { listIndex } from '../../board/tables.js';
import type { Evaluator } from './evaluator.js';

// A set of squares is a run of 32-bit words.

export const hasSquare = (words: Int32Array, start: number, square: number): boolean =>
  (words[start + (square >> 5)]! & (1 << square)) !== 0;

const countByPair = (word: number): number => (word - ((word >>> 1) & 0x55555555)) | 0;
const sumPairs = (pairs: number): number => (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
const sumNibbles = (nibbles: number): number =>
  Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;

export const countSquares = (word: number): number => sumNibbles(sumPairs(countByPair(word)));

/** How many squares two words hold between them. */
export const countPair = (low: number, high: number): number =>
  sumNibbles((sumPairs(countByPair(low)) + sumPairs(countByPair(high))) | 0);

// For each piece on each square there is a record. For each word of a set it holds the squares attacked, the squares
// that a ray goes on from, and the occupied ones among those.

export const RECORD_STRIDE = 3;
const WATCHED = 1;
const BLOCKERS = 2;

export const occupiedWord = ({ occupied }: Board, word: number): number =>
  occupied[piecesIndex(WHITE) + word]! | occupied[piecesIndex(BLACK) + word]!;

/** An empty store of records. Each claims a blocker outside its set, so none is taken for up to date. */
export function createAttackSets(count: number, words: number): Int32Array {
  const attacks = new Int32Array(count * words * RECORD_STRIDE);
  for (let start = 0; start < attacks.length; start += words * RECORD_STRIDE) attacks[start + BLOCKERS] = 1;
  return attacks;
}

function traceAttacks({ board, attacks, words }: Evaluator, piece: number, from: number, start: number): void {
  const { squares } = board;
  const { steps, firstStep } = board.tables;
  const first = firstStep[listIndex(piece, from)]!;
  for (let word = 0; word < words; word += 2) {
    let low = 0;
    let high = 0;
    let watchedLow = 0;
    let watchedHigh = 0;
    for (let index = first, step = steps[index]!; step !== 0; step = steps[index]!) {
      const to = targetOf(step);
      const seen = to >> 6 === word >> 1 ? 1 << to : 0;
      const bit = step & MAY_CAPTURE ? seen : 0;
      const isHigh = (to << 26) >> 31;
      const rest = restOfRay(step);
      const watched = seen & ((1 - rest) >> 31);
      low |= bit & ~isHigh;
      high |= bit & isHigh;
      watchedLow |= watched & ~isHigh;
      watchedHigh |= watched & isHigh;
      index = (index + (squares[to] === EMPTY ? 1 : rest)) | 0;
    }
    const at = start + word * RECORD_STRIDE;
    attacks[at] = low;
    attacks[at + WATCHED] = watchedLow;
    attacks[at + BLOCKERS] = watchedLow & occupiedWord(board, word);
    attacks[at + RECORD_STRIDE] = high;
    attacks[at + RECORD_STRIDE + WATCHED] = watchedHigh;
    attacks[at + RECORD_STRIDE + BLOCKERS] = watchedHigh & occupiedWord(board, word + 1);
  }
}

/**
 * Where, in `evaluator.attacks`, the set that a piece attacks from a square starts. The set stands for as long as the
 * same squares block its rays, so from one position to the next most rays need not be walked again. `low` and
 * `high` are the first two words of the occupied squares; on a larger board the rays are always walked.
 */
export function attackSetOf(evaluator: Evaluator, piece: number, from: number, low: number, high: number): number {
  const { attacks, words } = evaluator;
  const start = Math.imul(evaluator.recordOf[piece]! + from, Math.imul(words, RECORD_STRIDE));
  const next = (start + RECORD_STRIDE) | 0;
  const changes =
    ((attacks[(start + WATCHED) | 0]! & low) ^ attacks[(start + BLOCKERS) | 0]!) |
    ((attacks[(next + WATCHED) | 0]! & high) ^ attacks[(next + BLOCKERS) | 0]!);
  if (changes !== 0 || words > 2) traceAttacks(evaluator, piece, from, start);
  return start;
}

/** The same, outside the hot loop. */
export const currentAttackSet = (evaluator: Evaluator, piece: number, from: number): number =>
  attackSetOf(evaluator, piece, from, occupiedWord(evaluator.board, 0), occupiedWord(evaluator.board, 1));
