import { NO_MOVE } from '../../board/encoding.js';
import { hasLegalMove } from '../../board/generator/generate.js';
import { moverOf, unmakeMove } from '../../board/make-move.js';
import { forceOf } from '../evaluation/tally.js';
import { BEYOND_ANY_SCORE, isDecisive, isLoss, isWin, MAX_PLY, NO_SCORE, negate, seenFrom, WIN } from '../score.js';
import { adoptLine, type Frame, TRIED_MOVES } from './frame.js';
import { isNoisy, learnCorrection, learnFromCutoff, quietHistory } from './history.js';
import { beginPicking, KILLER, ONLY_CHECKS, pickMove } from './move-picker.js';
import { descend, finalScore, isNearMoveLimit, scoreByRule } from './path.js';
import { quiesce } from './quiescence.js';
import { type Searcher, takesPause } from './searcher.js';
import {
  areQuietMovesFutile,
  isFutileCapture,
  isFutileQuiet,
  isThorough,
  passReduction,
  reductionFor,
  safeLead,
} from './selectivity.js';
import { assess } from './static-score.js';
import * as tt from './transpositions.js';

/** A search that can pause, so that its thread hears messages. It carries on exactly where it left off. */
export type Pausable<Result = number> = Generator<void, Result, void>;

/** Searches the position after a move, and scores it for the side that moved. */
export function* reply(
  searcher: Searcher,
  child: Frame,
  alpha: number,
  beta: number,
  depth: number,
  expectsCutoff: boolean,
): Pausable {
  const answer = alphaBeta(searcher, child, negate(beta), negate(alpha), depth, expectsCutoff);
  return negate(typeof answer === 'number' ? answer : yield* answer);
}

/** Scores a move in earnest, after a cheap search that expected it to fail has scored it `first`, above alpha. */
export function* searchAgain(
  searcher: Searcher,
  child: Frame,
  first: number,
  alpha: number,
  beta: number,
  depth: number,
  reduction: number,
  expectsCutoff: boolean,
): Pausable {
  // A move that does far better than expected is worth a closer look.
  const deeper = first > alpha + 50 && child.ply < searcher.rootDepth ? depth + 1 : depth;
  const score = reduction > 0 ? yield* reply(searcher, child, alpha, alpha + 1, deeper, !expectsCutoff) : first;
  return score > alpha && beta - alpha > 1 ? yield* reply(searcher, child, alpha, beta, depth, false) : score;
}

/** If even a pass holds, a move will. That fails in zugzwang, so a deep cut-off is verified. */
function* searchPassFirst(
  searcher: Searcher,
  frame: Frame,
  guess: number,
  beta: number,
  depth: number,
  expectsCutoff: boolean,
  storedMove: number,
  trustedScore: number,
): Pausable {
  const { board } = searcher;
  // One ply is left at least, in which a threat of mate shows.
  const reduced = Math.max(depth > 3 ? 1 : 0, depth - 1 - passReduction(depth, guess - beta));
  const answer = alphaBeta(
    searcher,
    descend(searcher, frame, NO_MOVE),
    negate(beta),
    1 - beta,
    reduced,
    !expectsCutoff,
  );
  const score = negate(typeof answer === 'number' ? answer : yield* answer);
  unmakeMove(board);
  if (score >= beta) {
    const needsProof = reduced > 0 && (depth >= 12 || forceOf(frame, board.side) <= 2);
    const proof = needsProof ? yield* searchMoves(searcher, frame, beta - 1, beta, reduced, false, NO_MOVE, 0) : score;
    if (proof >= beta) return isWin(score) ? beta : score;
  }
  return yield* expand(searcher, frame, beta - 1, beta, depth, expectsCutoff, storedMove, trustedScore);
}

/** A stored move that is much better than all the rest is searched deeper. */
function* searchRestFirst(
  searcher: Searcher,
  frame: Frame,
  floor: number,
  beta: number,
  depth: number,
  expectsCutoff: boolean,
  storedMove: number,
  trustedScore: number,
): Pausable {
  const isPrincipal = beta - floor > 1;
  const bar = trustedScore - 2 * depth;
  frame.excluded = storedMove;
  const rest = yield* searchMoves(searcher, frame, bar - 1, bar, (depth - 1) >> 1, expectsCutoff, NO_MOVE, 0);
  frame.excluded = NO_MOVE;
  let extension = 0;
  if (rest < bar) extension = !isPrincipal && rest < bar - 12 && frame.ply < searcher.rootDepth ? 2 : 1;
  else if (bar >= beta && !isPrincipal) return bar;
  else if (trustedScore >= beta) extension = -1;
  return yield* searchMoves(searcher, frame, floor, beta, depth, expectsCutoff, storedMove, extension);
}

/** `trustedScore` is the stored move's, if it is worth asking whether that is the only good move, or else `NO_SCORE`. */
function expand(
  searcher: Searcher,
  frame: Frame,
  floor: number,
  beta: number,
  depth: number,
  expectsCutoff: boolean,
  storedMove: number,
  trustedScore: number,
): Pausable {
  if (trustedScore !== NO_SCORE)
    return searchRestFirst(searcher, frame, floor, beta, depth, expectsCutoff, storedMove, trustedScore);
  // With no stored move the order will be poor, so a shallower search goes first and leaves one for the next.
  const reduced = storedMove === NO_MOVE && depth >= 4 ? depth - 1 : depth;
  return searchMoves(searcher, frame, floor, beta, reduced, expectsCutoff, storedMove, 0);
}

/** Searches a position's moves, the stored one first and `extension` plies deeper. */
function* searchMoves(
  searcher: Searcher,
  frame: Frame,
  floor: number,
  beta: number,
  depth: number,
  expectsCutoff: boolean,
  storedMove: number,
  extension: number,
): Pausable {
  if (searcher.isStopped) return 0;
  const { board, history, overlooks } = searcher;
  const isPrincipal = beta - floor > 1;
  // Near the root every move counts on the best line, and in the search for a shorter win.
  const isCritical = (isPrincipal && frame.ply < 2) || (isWin(floor) && frame.ply <= 4);
  const mayPrune = !frame.isCheck && !searcher.profile.sheds && forceOf(frame, board.side) > 0 && !isCritical;
  let alpha = floor;
  let best = -BEYOND_ANY_SCORE;
  let bestMove = NO_MOVE;
  let triedCount = 0;
  frame.child.killer = NO_MOVE;
  beginPicking(searcher, frame, storedMove);
  if (mayPrune && storedMove === NO_MOVE && areQuietMovesFutile(frame, depth, 0, alpha)) {
    // The static score stands for the moves left out, so that a check that loses is not taken for a forced loss.
    frame.wantedQuiets = ONLY_CHECKS;
    best = frame.staticScore;
  }

  for (let move = pickMove(searcher, frame); move !== NO_MOVE; move = pickMove(searcher, frame)) {
    if (move === frame.excluded || (!frame.isCheck && overlooks?.(move, frame.lastMove))) continue;
    const isQuiet = !isNoisy(board, move);
    const record = isQuiet ? quietHistory(history, frame, move, moverOf(board, move)) : 0;
    if (mayPrune && !isLoss(best)) {
      const isFutile = isQuiet
        ? isFutileQuiet(searcher, frame, move, record, depth, triedCount)
        : isFutileCapture(searcher, frame, move, depth);
      if (isFutile) continue;
    }

    const child = descend(searcher, frame, move);
    const remaining = depth - 1 + (move === storedMove ? extension : 0);
    const isLate = triedCount > 0 && depth >= 3 && frame.stage >= KILLER;
    const reduction = isLate ? reductionFor(frame, record, depth, triedCount, isPrincipal, expectsCutoff) : 0;
    // A later move is expected to fail, and is searched as cheaply as will show that.
    const top = triedCount === 0 ? beta : alpha + 1;
    const isRefutable = reduction > 0 || (!expectsCutoff && (triedCount > 0 || !isPrincipal));
    const answer = alphaBeta(searcher, child, negate(top), negate(alpha), remaining - reduction, isRefutable);
    let score = negate(typeof answer === 'number' ? answer : yield* answer);
    if (score > alpha && (reduction > 0 || top < beta)) {
      score = yield* searchAgain(searcher, child, score, alpha, beta, remaining, reduction, expectsCutoff);
    }
    unmakeMove(board);
    if (takesPause(searcher)) yield;
    if (searcher.isStopped) return 0;

    best = Math.max(best, score);
    if (score > alpha) {
      alpha = score;
      bestMove = move;
      if (isPrincipal) adoptLine(frame, move);
      if (score >= beta) {
        learnFromCutoff(history, frame, move, depth, triedCount);
        break;
      }
    }
    if (triedCount < TRIED_MOVES) frame.tried[triedCount] = move;
    triedCount++;
    if (mayPrune && !isLoss(best) && areQuietMovesFutile(frame, depth, triedCount, alpha))
      frame.wantedQuiets = ONLY_CHECKS;
  }

  if (frame.excluded !== NO_MOVE) return best === -BEYOND_ANY_SCORE ? floor : best;
  if (triedCount === 0 && !hasLegalMove(board)) return finalScore(searcher, frame);
  if (best === -BEYOND_ANY_SCORE) return frame.staticScore;
  remember(searcher, frame, bestMove, depth, best, tt.boundOf(best, floor, beta));
  return best;
}

function remember(searcher: Searcher, frame: Frame, move: number, depth: number, score: number, bound: number): void {
  tt.store(searcher.table, frame, move, depth, seenFrom(score, frame.ply), bound, frame.evaluation);
  const isPositional = !frame.isCheck && !isDecisive(score) && (move === NO_MOVE || !isNoisy(searcher.board, move));
  if (isPositional && tt.settles(bound, score, frame.staticScore)) {
    learnCorrection(searcher.history, frame, score - frame.staticScore, depth);
  }
}

/**
 * Principal variation search. The score is exact between `floor` and `ceiling`, and a bound outside them.
 * `expectsCutoff` says that some move here should refute the last one. Most positions are settled without a look at
 * their moves, and those are spared the cost of a generator.
 */
function alphaBeta(
  searcher: Searcher,
  frame: Frame,
  floor: number,
  ceiling: number,
  plannedDepth: number,
  expectsCutoff: boolean,
): number | Pausable {
  const { table } = searcher;
  const { ply, isCheck } = frame;
  const mayExtend = ply < 2 * searcher.rootDepth;
  const depth = isCheck && mayExtend ? Math.min(MAX_PLY, Math.max(0, plannedDepth) + 1) : plannedDepth;
  if (depth <= 0) return quiesce(searcher, frame, floor, ceiling);
  frame.lineLength = 0;
  if (searcher.isStopped) return 0;
  const ruled = scoreByRule(searcher, frame);
  if (ruled !== NO_SCORE) return ruled;

  // No line from here can beat a win that has been found nearer the root.
  const isPrincipal = ceiling - floor > 1;
  if (floor >= WIN - ply) return WIN - ply;
  if (ceiling <= ply - WIN) return ply - WIN;

  const entry = tt.findEntry(table, frame);
  const isKnown = entry !== tt.NO_ENTRY;
  const storedMove = isKnown ? tt.storedMove(table, entry) : NO_MOVE;
  const storedDepth = isKnown ? tt.storedDepth(table, entry) : -1;
  const storedBound = isKnown ? tt.storedBound(table, entry) : tt.NO_BOUND;
  const storedScore = isKnown ? seenFrom(tt.storedScore(table, entry), -ply | 0) : 0;
  // A score far outside the window is unlikely to come back in one more ply.
  const isDeepEnough = storedDepth >= (Math.abs(storedScore - ceiling) > 70 && ply > 2 ? depth - 1 : depth);
  const isSettled = !isPrincipal && isDeepEnough && tt.settles(storedBound, storedScore, ceiling);
  if (isSettled && !isNearMoveLimit(searcher)) return storedScore;

  assess(searcher, frame, isKnown ? tt.storedEvaluation(table, entry) : NO_SCORE);
  if (!isKnown && !isCheck) tt.store(table, frame, NO_MOVE, 0, 0, tt.NO_BOUND, frame.evaluation);
  const earlier = frame.parent.parent.staticScore;
  frame.isImproving = !isCheck && (earlier === NO_SCORE || frame.staticScore > earlier);
  const guess = tt.settles(storedBound, storedScore, frame.staticScore) ? storedScore : frame.staticScore;
  const mayCutShort = !isPrincipal && !isCheck && !searcher.profile.sheds && !(isThorough(searcher) && ply < 2);
  const isAhead = mayCutShort && guess >= ceiling && !isDecisive(ceiling) && !isDecisive(guess);
  if (isAhead && depth <= 8 && guess - safeLead(depth, frame.isImproving) >= ceiling && ply > 1)
    return (guess + ceiling) >> 1;

  const isTrusted = storedMove !== NO_MOVE && storedBound & tt.AT_LEAST && storedDepth >= depth - 3;
  const trustedScore = depth >= 5 && mayExtend && isTrusted && !isDecisive(storedScore) ? storedScore : NO_SCORE;
  return isAhead && depth >= 2 && frame.lastMove !== NO_MOVE && forceOf(frame, searcher.board.side) > 0
    ? searchPassFirst(searcher, frame, guess, ceiling, depth, expectsCutoff, storedMove, trustedScore)
    : expand(searcher, frame, floor, ceiling, depth, expectsCutoff, storedMove, trustedScore);
}
