import type { Board } from '../../board/board.js';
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
}
