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

// Scores are centipawns for the side to move. A forced win scores `WIN`, less the plies from the root to its end.

export const MAX_PLY = 120;
export const WIN = 32_000;
export const BEYOND_ANY_SCORE = WIN + 1;
export const NO_SCORE = WIN + 2;
const SLOWEST_WIN = WIN - 1000;

export const isWin = (score: number): boolean => score >= SLOWEST_WIN;
export const isLoss = (score: number): boolean => score <= -SLOWEST_WIN;
export const isDecisive = (score: number): boolean => Math.abs(score) >= SLOWEST_WIN;

/** The opponent's view of a score. Unlike a minus sign it never gives -0, which is not an integer to the JIT. */
export const negate = (score: number): number => 0 - score;

/** The same score, with the distance to a forced end counted from `plies` further down the tree. */
export const seenFrom = (score: number, plies: number): number =>
  isWin(score) ? score + plies : isLoss(score) ? score - plies : score;

/** In how many of its own moves the side to move wins, or if negative loses. Null if neither is forced. */
export const movesToMate = (score: number): number | null =>
  isWin(score) ? (WIN - score + 1) >> 1 : isLoss(score) ? negate((WIN + score + 1) >> 1) : null;
