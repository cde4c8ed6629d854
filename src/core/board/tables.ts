import type { Geometry } from './geometry.js';

/** A variant's pieces and board, compiled for the generator. */
export interface Tables {
  readonly geometry: Geometry;
  /** Every ray of every piece from every square. A zero ends the list of one piece on one square. */
  readonly steps: Int32Array;
  /** Where each such list starts, by `listIndex`. */
  readonly firstStep: Int32Array;
  /** By character code: a piece's row of `routes` and `sources` for the first square. Zero if it is no piece. */
  readonly firstRow: Int32Array;
  /** How a piece gets from one square to another, by `routeOf`; zero if it cannot. */
  readonly routes: Int32Array;
  /** What each character code stands for, such as `WHITE_PIECE | RIDER`. Zero for `EMPTY`. */
  readonly traits: Int32Array;
  /** A route's alternative, by its last step: fairy pieces may have several ways to one square. */
  readonly otherRoute: Int32Array;
  /** Bit sets of the squares with a route to a square. Each has an `attackRow` or a `pieceRow`. */
  readonly sources: Int32Array;
  /** How many 32-bit words a set of squares takes. */
  readonly words: number;
  /** No position has more moves than this. */
  readonly maxMoves: number;
}

// Four bits apart, so that the traits of four squares can be gathered in one number.
export const WHITE_PIECE = 1;
export const BLACK_PIECE = 1 << 4;
/** A piece with a range, which can attack from afar. */
export const RIDER = 1 << 8;
export const STRANGER = 1 << 12;

/** 1 for a rider, and 0 for any other piece or `EMPTY`. */
export const riderBit = ({ traits }: Tables, occupant: number): number => traits[occupant]! >> 8;

export const listIndex = (piece: number, square: number): number => ((piece & 63) << 8) | square;

/** The first rows, this many to a square, join the captures of a side's riders (1) and those of its other pieces (0). */
export const ATTACK_ROWS = 4;
export const attackRow = (side: number, rider: number, to: number): number => (to << 2) | (side << 1) | rider;
export const pieceRow = ({ firstRow }: Tables, piece: number, to: number): number => firstRow[piece]! + to;
/** One word of a row of `sources`. */
export const sourcesOf = ({ sources, words }: Tables, row: number, word: number): number =>
  sources[Math.imul(row, words) + word]!;
export const isKnownPiece = ({ firstRow }: Tables, code: number): boolean => firstRow[code]! > 0;

// A route is the index of its last step, and the number of steps of its ray that come before that one.
export const encodeRoute = (lastStep: number, stepsBefore: number): number => (lastStep << 6) | stepsBefore;
export const lastStepOf = (route: number): number => route >> 6;
export const firstStepOf = (route: number): number => (route >> 6) - (route & 63);

export const routeOf = (tables: Tables, piece: number, from: number, to: number): number =>
  tables.routes[Math.imul(pieceRow(tables, piece, to), tables.geometry.size) + from]!;

/** The lowest square of a word of a set. `set &= set - 1` removes it. */
export const lowestSquare = (set: number, word: number): number => (word << 5) | (31 - Math.clz32(set & -set));
