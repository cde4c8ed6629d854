import { NO_MOVE } from '../../board/encoding.js';
import { unmakeMove } from '../../board/make-move.js';
import { BEYOND_ANY_SCORE, isDecisive, isLoss } from '../score.js';
import { type Pausable, reply, searchAgain } from './alpha-beta.js';
import { adoptLine } from './frame.js';
import { isNoisy } from './history.js';
import { beginPicking, pickMove } from './move-picker.js';
import { descend } from './path.js';
import { type Searcher, takesPause } from './searcher.js';
import { isThorough, reductionFor } from './selectivity.js';
import { findEntry, NO_ENTRY, storedMove } from './transpositions.js';

/** A move at the root, with what the last search that ranked it found. */
export interface Candidate {
  readonly move: number;
  score: number;
  line: number[];
  /** Zero until it has been ranked. */
  depth: number;
  /** How many nodes have gone into it. */
  effort: number;
}

/** The legal moves at the root, the most promising first. */
export function listCandidates(searcher: Searcher, score: number): Candidate[] {
  const { root, table } = searcher;
  const candidates: Candidate[] = [];
  const entry = findEntry(table, root);
  beginPicking(searcher, root, entry === NO_ENTRY ? NO_MOVE : storedMove(table, entry));
  for (let move = pickMove(searcher, root); move !== NO_MOVE; move = pickMove(searcher, root)) {
    candidates.push({ move, score, line: [move], depth: 0, effort: 0 });
  }
  return candidates;
}

/**
 * Tidies up after a search that was stopped with the moves from `untried` on still to come. The best score so far is
 * then only the least that the position is worth, and a move that is known to lose gives way to one that may not.
 */
function breakOff(candidates: Candidate[], untried: number, before: Pick<Candidate, 'score' | 'depth'>): void {
  const best = candidates[0]!;
  const isRefuted = isLoss(best.score) && !isLoss(before.score);
  if (!isRefuted && (before.depth > 0 || best.score >= before.score)) return;
  if (isRefuted) [candidates[0], candidates[untried]] = [candidates[untried]!, best];
  for (const unscored of [best, candidates[0]!]) {
    Object.assign(unscored, { score: before.score, depth: 0, line: [unscored.move] });
  }
}

/** Searches the candidates from `rank` on. Each that proves the best so far moves up to that rank. */
function* searchRoot(
  searcher: Searcher,
  candidates: Candidate[],
  rank: number,
  floor: number,
  beta: number,
  depth: number,
): Pausable {
  const { board, root } = searcher;
  const before = { score: candidates[rank]!.score, depth: candidates[rank]!.depth };
  let best = -BEYOND_ANY_SCORE;
  for (let index = rank; index < candidates.length && best < beta; index++) {
    const candidate = candidates[index]!;
    const alpha = Math.max(floor, best);
    const nodesBefore = searcher.nodes;
    const isLate = !isThorough(searcher) && index > rank + 2 && !isNoisy(board, candidate.move);
    const child = descend(searcher, root, candidate.move);
    const reduction = isLate ? reductionFor(root, 0, depth, index - rank, true, false) : 0;
    const isFirst = index === rank;
    let score = yield* reply(searcher, child, alpha, isFirst ? beta : alpha + 1, depth - 1 - reduction, !isFirst);
    if (!isFirst && score > alpha)
      score = yield* searchAgain(searcher, child, score, alpha, beta, depth - 1, reduction, false);
    unmakeMove(board);
    if (takesPause(searcher)) yield;
    candidate.effort += searcher.nodes - nodesBefore;
    if (searcher.isStopped) {
      if (rank === 0 && index > 0) breakOff(candidates, index, before);
      break;
    }
    best = Math.max(best, score);
    if (score <= alpha) continue;
    adoptLine(root, candidate.move);
    const line = [...root.line.subarray(0, root.lineLength)];
    // A search that fails high ends its line early, so the longer one from before is kept.
    if (score < beta || candidate.line.length < line.length) candidate.line = line;
    candidate.score = score;
    candidate.depth = searcher.rootDepth;
    candidates.copyWithin(rank + 1, rank, index)[rank] = candidate;
  }
  return best;
}

const FIRST_WINDOW = 11;

/** Finds the candidate for one rank, in a window around the last score that widens until the score falls inside. */
export function* fillRank(searcher: Searcher, candidates: Candidate[], rank: number): Pausable<void> {
  const { score: expected, depth: known } = candidates[rank]!;
  let margin = known < 4 || isDecisive(expected) ? 2 * BEYOND_ANY_SCORE : FIRST_WINDOW + (Math.abs(expected) >> 4);
  let alpha = Math.max(-BEYOND_ANY_SCORE, expected - margin);
  let beta = Math.min(BEYOND_ANY_SCORE, expected + margin);
  searcher.root.isImproving = true;
  for (let depth = searcher.rootDepth; ; ) {
    const score = yield* searchRoot(searcher, candidates, rank, alpha, beta, depth);
    if (searcher.isStopped || (score > alpha && score < beta)) return;
    margin *= 2;
    // A move that has proved better than expected will be played, so its exact score is not worth a full search.
    depth = score <= alpha || isDecisive(score) ? searcher.rootDepth : Math.max(searcher.rootDepth - 2, depth - 1);
    if (score <= alpha) alpha = Math.max(-BEYOND_ANY_SCORE, score - margin);
    else beta = Math.min(BEYOND_ANY_SCORE, score + margin);
  }
}
