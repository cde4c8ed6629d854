import type { SearchClock } from './options.js';
import { isDecisive, WIN } from './score.js';
import type { Pausable } from './tree/alpha-beta.js';
import { type Candidate, fillRank } from './tree/root.js';
import type { Searcher } from './tree/searcher.js';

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
const unease = (effortOnBest: number, scoreDrop: number): number =>
  (1.9 - 1.4 * effortOnBest) * (1 + Math.max(0, Math.min(scoreDrop, 80)) / 120);

export interface Limits {
  readonly depth: number;
  readonly nodes: number;
  readonly time: TimeBudget;
  readonly elapsed: () => number;
  readonly shouldStop: (() => boolean) | undefined;
  readonly shouldPause: () => boolean;
}

const POLL_INTERVAL = 256;
/** The first depth may take this many nodes however late it is, since a move chosen without it is a guess. */
const GRACE_NODES = 4096;

function watchLimits(searcher: Searcher, { nodes, time, elapsed, shouldStop, shouldPause }: Limits): void {
  searcher.nodes = searcher.deepestPly = 0;
  searcher.isStopped = searcher.isPauseDue = false;
  searcher.nextPoll = Math.min(nodes, POLL_INTERVAL);
  searcher.poll = () => {
    searcher.nextPoll = Math.min(nodes, searcher.nodes + POLL_INTERVAL);
    const isLate = (searcher.rootDepth > 1 || searcher.nodes >= GRACE_NODES) && elapsed() >= time.limit;
    searcher.isStopped ||= searcher.nodes >= nodes || isLate || Boolean(shouldStop?.());
    searcher.isPauseDue ||= shouldPause();
  };
}

/** Whether a forced end has held up for so much longer than its own length that no shorter one is likely. */
const isProven = ({ score }: Candidate, depth: number): boolean =>
  isDecisive(score) && depth >= 2 * (WIN - Math.abs(score)) + 4;

/** The first candidates that have a score, the deepest and then the best first. One at least, even if none has. */
export const bestOf = (candidates: readonly Candidate[], count: number): Candidate[] =>
  candidates
    .slice(0, count)
    .filter(({ depth }, rank) => depth > 0 || rank === 0)
    .sort((a, b) => b.depth - a.depth || b.score - a.score);

/** Searches one ply deeper at a time until a limit is met, and leaves the best `count` candidates in front. */
export function* deepen(
  searcher: Searcher,
  candidates: Candidate[],
  count: number,
  limits: Limits,
  onDepth: () => void,
): Pausable<void> {
  const ranks = Math.min(count, candidates.length);
  const isOnClock = limits.time.target < Infinity;
  watchLimits(searcher, limits);
  for (let depth = 1; depth <= limits.depth; depth++) {
    const lastScore = candidates[0]!.score;
    searcher.rootDepth = depth;
    for (let rank = 0; rank < ranks && !searcher.isStopped; rank++) yield* fillRank(searcher, candidates, rank);
    if (searcher.isStopped) return;
    const ranked = bestOf(candidates, ranks);
    // The moves that were the hardest to refute are the likeliest to prove best.
    const others = candidates.slice(ranks).sort((a, b) => b.effort - a.effort);
    candidates.splice(0, candidates.length, ...ranked, ...others);
    onDepth();

    const { effort, score } = ranked[0]!;
    const target = limits.time.target * unease(effort / searcher.nodes, lastScore - score);
    const isTimeUp = limits.elapsed() >= Math.min(target, limits.time.limit);
    if (isTimeUp || (isOnClock && candidates.length === 1) || ranked.every((best) => isProven(best, depth))) return;
    searcher.poll();
  }
}
