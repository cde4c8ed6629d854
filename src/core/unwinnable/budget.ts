import type { Board } from '../board/board.js';

/** The effort left for one proof. It is counted and never timed, so every machine gives the same answer. */
export interface Budget {
  /** A node is a move played and looked up. */
  nodes: number;
}

/** The part of a node that it takes to look along one piece's rays. A power of two, so that sums are exact. */
export const GLANCE = 0.125;

/** 50,000 nodes in standard chess. A node takes longer on a larger board. */
export const budgetFor = ({ geometry }: Board): Budget => ({ nodes: Math.floor(3.2e6 / Math.max(geometry.size, 50)) });

/** The moves of a king at large. */
const KING_STEPS = 8;
const OPEN_PLAY_FEE = 5000;

/**
 * The cost of going on from a position, given its number of moves and that of the position before. Lines can be
 * exhausted only where one side is caged, or little but the kings can move. Anything else is open play, which uses the
 * budget up within a few positions.
 */
export const feeFor = (moves: number, movesBefore: number): number =>
  moves * movesBefore > KING_STEPS ** 2 ? OPEN_PLAY_FEE : 0;
