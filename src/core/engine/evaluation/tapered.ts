// A tapered score holds a middlegame and an endgame value in one integer, so that one addition serves both.

export const tapered = (middlegame: number, endgame: number): number => (endgame << 16) + middlegame;
export const middlegameOf = (score: number): number => (score << 16) >> 16;
export const endgameOf = (score: number): number => (score + 0x8000) >> 16;

/** Packs a list of middlegame and endgame values, which alternate. */
export const taperedList = (values: readonly number[]): Int32Array =>
  new Int32Array(values.length / 2).map((_, index) => tapered(values[index * 2]!, values[index * 2 + 1]!));

/** The phase with all pieces on the board. It falls to zero as they leave. */
export const OPENING_PHASE = 32;

export const blend = (middlegame: number, endgame: number, phase: number): number =>
  ((Math.imul(middlegame, phase) + Math.imul(endgame, OPENING_PHASE - phase)) / OPENING_PHASE) | 0;

/** 1 for White and -1 for Black. Sums are kept from White's side. */
export const signOf = (side: number): number => 1 - 2 * side;
