import type { Board } from '../../board/board.js';
import type { Accumulator } from '../network/accumulator.js';
import type { Profile } from './profile.js';
import type { Terrain } from './terrain.js';

/** The board to evaluate, and what is kept from one evaluation to the next. */
export interface Evaluator {
  readonly board: Board;
  readonly profile: Profile;
  readonly terrain: Terrain;
  readonly words: number;
  readonly size: number;

  /** For each piece on each square, what it attacked when last asked, and which of those squares were occupied. */
  readonly attacks: Int32Array;
  /** By piece: the number of its first record there. */
  readonly recordOf: Int32Array;
  /** Pawn structures, by pawn key. */
  readonly structures: Int32Array;
  readonly structureLength: number;
  /** Where the present position's structure starts. */
  structure: number;
  /** The tapered sums of the last evaluation's groups of terms. */
  readonly parts: Int32Array;
  /** Null in a variant that the network has not learned. */
  readonly accumulator: Accumulator | null;
}

// What the parts of one evaluation leave for those after them. An evaluation calls nothing that could start another, so
// one array serves them all, and the JIT reads a constant array faster than a field.

// For each side: first the set of squares that each role attacks, then these sets.
export const ATTACKED = 6;
export const ATTACKED_TWICE = 7;

// Then these numbers.
/** The tapered danger from its pieces that bear on the enemy king. */
export const PRESSURE = 8;
/** How many do, with the queen as two. */
export const KING_ATTACKERS = 9;
/** A bit for each role on the board. */
export const ROLES_PRESENT = 10;
/** A bit for each shade that has a bishop. */
export const BISHOP_SHADES = 11;

export const findingIndex = (finding: number, side: number): number => (finding << 4) | (side << 3);

export const findings = /* @__PURE__ */ new Int32Array(256);

/** A number, or one word of a set. The array is passed in so that the build can write this out where it is used. */
export const found = (from: Int32Array, finding: number, side: number, word: number): number =>
  from[(findingIndex(finding, side) | word) & 255]!;
