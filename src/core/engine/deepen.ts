import { type TimeBudget, unease } from './time-budget.js';
import { type Candidate, fillRank } from './tree/root.js';
import { isDecisive, WIN } from './tree/score.js';
import type { Searcher } from './tree/searcher.js';

export interface Limits {
  readonly depth: number;
  readonly nodes: number;
  readonly time: TimeBudget;
  readonly elapsed: () => number;
  readonly shouldStop: (() => boolean) | undefined;
}

const POLL_INTERVAL = 256;

function watchLimits(searcher: Searcher, { nodes, time, elapsed, shouldStop }: Limits): void {
  searcher.nodes = searcher.deepestPly = 0;
  searcher.isStopped = false;
  searcher.nextPoll = Math.min(nodes, POLL_INTERVAL);
  searcher.poll = () => {
    searcher.nextPoll = Math.min(nodes, searcher.nodes + POLL_INTERVAL);
    searcher.isStopped ||= searcher.nodes >= nodes || elapsed() >= time.limit || Boolean(shouldStop?.());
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
export function deepen(
  searcher: Searcher,
  candidates: Candidate[],
  count: number,
  limits: Limits,
  onDepth: () => void,
): void {
  const ranks = Math.min(count, candidates.length);
  const isOnClock = limits.time.target < Infinity;
  watchLimits(searcher, limits);
  for (let depth = 1; depth <= limits.depth; depth++) {
    const lastScore = candidates[0]!.score;
    searcher.rootDepth = depth;
    for (let rank = 0; rank < ranks && !searcher.isStopped; rank++) fillRank(searcher, candidates, rank);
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
