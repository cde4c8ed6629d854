import { BLACK } from '../../board/encoding.js';

// The network's shape, which the engine and the training program share. Each side has a view of the board, from its own
// end and with its king on the left. Each piece adds a row of weights to a view's units, and the clipped squares of
// both views' units make the output.

export const UNITS = 64;
/** A role, a side and a square. */
export const INPUTS = 768;

/** A piece's input in White's view, unmirrored. */
export const inputOf = (role: number, side: number, square: number): number => (role << 7) | (side << 6) | square;

const OTHER_SIDE = 64;
const OTHER_END = 56;
const OTHER_WING = 7;

/** What to XOR an input with, for the view of a side whose king is on this square. */
export const viewOf = (side: number, king: number): number =>
  (side === BLACK ? OTHER_SIDE | OTHER_END : 0) | (king & 4 ? OTHER_WING : 0);

/** The output has its own weights for each stage of the game, which goes by the number of pieces. */
export const STAGES = 8;
export const stageOf = (pieceCount: number): number => Math.min(STAGES - 1, (pieceCount - 1) >> 2);

/** The output also reweighs these parts of the general evaluation: structure, activity, threats, passers and kings. */
export const PARTS = 5;

// A stage's weights are for the mover's units and the other side's, then for these.
export const FIRST_PART = 2 * UNITS;
export const WHOLE = FIRST_PART + PARTS;
export const CONSTANT = WHOLE + 1;
export const STAGE_LENGTH = CONSTANT + 1;

/** The integer that stands for 1 in a unit, and in the weight of a part. */
export const ONE = 128;
