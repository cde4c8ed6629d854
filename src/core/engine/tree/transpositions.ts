import { MOVE_BITS, NO_MOVE } from '../../board/encoding.js';
import type { Tally } from '../evaluation/tally.js';

// An entry is four integers: the position's lock; its best move and depth; its score and evaluation; and the score's
// bound, with the number of the search that stored it.

/** The entry holds only an evaluation. */
export const NO_BOUND = 0;
export const AT_LEAST = 1;
const AT_MOST = 2;
const EXACT = AT_LEAST | AT_MOST;

export const NO_ENTRY = -1;
export const ENTRY_BYTES = 16;

export interface Transpositions {
  readonly entries: Int32Array;
  /** One less than the number of entries in use. */
  mask: number;
  generation: number;
}

const powerOfTwoWithin = (count: number): number => 1 << (31 - Math.clz32(count));

/** The largest table that fits in `bytes`. */
export function createTranspositions(bytes: number): Transpositions {
  return { entries: new Int32Array(powerOfTwoWithin(bytes / ENTRY_BYTES) * 4), mask: 0, generation: 0 };
}

/** Starts a search. No more of the table is used than the longest so far has needed, so short ones stay in the cache. */
export function beginSearch(table: Transpositions, wantedEntries: number): void {
  table.mask |= powerOfTwoWithin(Math.min(wantedEntries, table.entries.length / 4)) - 1;
  table.generation++;
}

export function findEntry({ entries, mask }: Transpositions, { key, lock }: Tally): number {
  const entry = (key & mask) << 2;
  return entries[entry] === lock && entries[entry + 3] !== 0 ? entry : NO_ENTRY;
}

export const storedMove = ({ entries }: Transpositions, entry: number): number => entries[entry + 1]! & MOVE_BITS;
export const storedDepth = ({ entries }: Transpositions, entry: number): number => entries[entry + 1]! >> 24;
export const storedScore = ({ entries }: Transpositions, entry: number): number => entries[entry + 2]! >> 16;
export const storedBound = ({ entries }: Transpositions, entry: number): number => entries[entry + 3]! & EXACT;
export const storedEvaluation = ({ entries }: Transpositions, entry: number): number =>
  (entries[entry + 2]! << 16) >> 16;

/** Whether a score with this bound settles on which side of `threshold` the true score lies. */
export const settles = (bound: number, score: number, threshold: number): boolean =>
  (bound & (score >= threshold ? AT_LEAST : AT_MOST)) !== 0;

export const boundOf = (score: number, alpha: number, beta: number): number =>
  score >= beta ? AT_LEAST : score > alpha ? EXACT : AT_MOST;

/** What the quiescence search found, at a `depth` of 0, never replaces a deeper result that is still of use. */
export function store(
  table: Transpositions,
  { key, lock }: Tally,
  move: number,
  depth: number,
  score: number,
  bound: number,
  evaluation: number,
): void {
  const { entries, generation } = table;
  const entry = (key & table.mask) << 2;
  const isSame = entries[entry] === lock;
  const isRecent = entries[entry + 3]! >> 2 === generation;
  const isShallower = depth === 0 || (bound !== EXACT && depth + (isSame ? 3 : 5) < storedDepth(table, entry));
  if (isShallower && storedDepth(table, entry) > 0 && (isRecent || (isSame && depth === 0))) return;
  entries[entry + 1] = (move === NO_MOVE && isSame ? storedMove(table, entry) : move) | (depth << 24);
  entries[entry] = lock;
  entries[entry + 2] = (score << 16) | (evaluation & 0xffff);
  entries[entry + 3] = (generation << 2) | bound;
}
