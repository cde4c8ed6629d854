import type { Board } from '../board/board.js';

/** The effort left for one proof. It is counted and never timed, so every machine gives the same answer. */
export interface Budget {
  /** A node is a move played and looked up. */
  nodes: number;
}

/** The part of a node that it takes to look along one piece's rays. A power of two, so that sums are exact. */
export const GLANCE = 0.125;

/** 62,500 nodes in standard chess. A node takes longer on a larger board. */
export const budgetFor = ({ geometry }: Board): Budget => ({ nodes: Math.floor(4e6 / Math.max(geometry.size, 50)) });

const NARROW = 64;
const OPEN_PLAY_FEE = 8;

/**
 * The cost of going on from a position with `choices` ways to play a move and its reply. Where both sides have room
 * the lines are too many to exhaust, so such positions use the budget up within a few moves.
 */
export const feeFor = (choices: number): number => (choices > NARROW ? choices * OPEN_PLAY_FEE : 0);
