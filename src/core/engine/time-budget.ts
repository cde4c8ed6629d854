import type { SearchClock } from './options.js';

/** In milliseconds. */
export interface TimeBudget {
  /** After about this long, no new depth is begun. */
  readonly target: number;
  /** After this long, the search is broken off. */
  readonly limit: number;
}

/** Kept back for the move to reach the clock. */
const TRANSIT_TIME = 40;
const EXPECTED_MOVES = 28;

export function budgetTime({ timeLeft, increment = 0, movesToGo }: SearchClock): TimeBudget {
  const moves = Math.min(movesToGo ?? EXPECTED_MOVES, EXPECTED_MOVES);
  const usable = Math.max(0, timeLeft - TRANSIT_TIME);
  const share = usable / moves + increment * 0.8;
  // The increment comes only after the move, so it never raises the limit above what is on the clock.
  const limit = Math.min(share * 3, usable * (moves === 1 ? 0.9 : 0.5));
  return { target: Math.min(share * 0.7, limit), limit };
}

/** What to multiply the target by: more when other moves are taking much of the effort, or the score is falling. */
export const unease = (effortOnBest: number, scoreDrop: number): number =>
  (1.9 - 1.4 * effortOnBest) * (1 + Math.max(0, Math.min(scoreDrop, 80)) / 120);
