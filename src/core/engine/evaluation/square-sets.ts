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
