import type { Board } from '../../board/board.js';
import type { Profile } from './profile.js';
import type { Terrain } from './terrain.js';

/** The evaluation's working memory. Each part of it reads what the parts before it have left here. */
export interface Evaluator {
  readonly board: Board;
  readonly profile: Profile;
  readonly terrain: Terrain;
  readonly weights: Int32Array;

  readonly words: number;
  readonly size: number;
  /** Told of every term that counts, when the weights are being fitted. */
  readonly trace: ((term: number, count: number) => void) | null;

  /** Sets of squares, at `setIndex`. */
  readonly sets: Int32Array;
  /** For each piece on each square, what it attacked when last asked, and which of those squares were occupied. */
  readonly attacks: Int32Array;
  /** By piece: the number of its first record there. */
  readonly recordOf: Int32Array;
  /** Pawn structures, by pawn key. */
  readonly structures: Int32Array;
  readonly structureLength: number;
  /** Where the present position's structure starts. */
  structure: number;

  /** By side: the tapered danger from its pieces that bear on the enemy king, and how many do, with the queen as two. */
  readonly pressure: Int32Array;
  readonly kingAttackers: Int32Array;
  /** By side: a bit for each role on the board, and one for each shade that has a bishop. */
  readonly rolesPresent: Int32Array;
  readonly bishopShades: Int32Array;
}

// A side's sets: first the squares that each role attacks, then these.
export const ATTACKED = 6;
export const ATTACKED_TWICE = 7;
/** White's only: every piece on the board. */
export const OCCUPIED = 8;

export const setIndex = (set: number, side: number): number => (set * 2 + side) << 3;

export const hasSquare = (sets: Int32Array, start: number, square: number): boolean =>
  (sets[start + (square >> 5)]! & (1 << square)) !== 0;

const countByNibble = (word: number): number => {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  return (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
};

/** How many squares two words hold between them. */
export const countPair = (low: number, high: number): number => {
  const nibbles = (countByNibble(low) + countByNibble(high)) | 0;
  return Math.imul((nibbles & 0x0f0f0f0f) + ((nibbles >>> 4) & 0x0f0f0f0f), 0x01010101) >>> 24;
};

export const countSquares = (word: number): number => countPair(word, 0);

/** A term's tapered weight, `count` times. Black's terms have negative counts. */
export const weigh = (evaluator: Evaluator, term: number, count: number): number => {
  if (evaluator.trace !== null) evaluator.trace(term, count);
  return Math.imul(evaluator.weights[term]!, count);
};
