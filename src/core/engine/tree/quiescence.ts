import { NO_MOVE, targetOf } from '../../board/encoding.js';
import { ALL_MOVES, generateMoves, hasLegalMove } from '../../board/generator/generate.js';
import { unmakeMove } from '../../board/make-move.js';
import { forceOf } from '../evaluation/tally.js';
import { BEYOND_ANY_SCORE, isLoss, NO_SCORE, negate, seenFrom } from '../score.js';
import { gainsAtLeast, isPlayable, listCaptures } from './captures.js';
import type { Frame } from './frame.js';
import { BAD_CAPTURES, beginPicking, bringForward, NO_QUIETS, pickMove } from './move-picker.js';
import { descend, finalScore, isNearMoveLimit, scoreByRule } from './path.js';
import type { Searcher } from './searcher.js';
import { assess, isEndgame, roughScore } from './static-score.js';
import { survey } from './survey.js';
import * as tt from './transpositions.js';

/** The most that position is expected to add to the material that a capture wins. */
const CAPTURE_MARGIN = 110;
/** Forced captures can go on for long, and are followed this far past the depth of the iteration. */
const FORCED_PLIES = 10;
/**
 * After this many nodes one quiescence search tries only recaptures. It cannot pause, and among a dozen queens it
 * would take millions.
 */
const ALLOWANCE = 4000;

const isOverdue = ({ nodes, horizonNodes }: Searcher): boolean => nodes - horizonNodes > ALLOWANCE;

/** Searches a position in which the side to move cannot decline to act: it is in check, or must capture. */
function searchForced(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  let best = -BEYOND_ANY_SCORE;
  beginPicking(searcher, frame, NO_MOVE);
  for (let move = pickMove(searcher, frame); move !== NO_MOVE; move = pickMove(searcher, frame)) {
    if (frame.stage === BAD_CAPTURES && !isLoss(best)) break;
    best = Math.max(best, searchCapture(searcher, frame, move, Math.max(alpha, best), beta));
    if (best >= beta || searcher.isStopped) break;
    // One escape shows that it is not mate, and other quiet ones seldom change the score.
    if (!isLoss(best)) frame.wantedQuiets = NO_QUIETS;
  }
  return best === -BEYOND_ANY_SCORE ? finalScore(searcher, frame) : best;
}

function searchCapture(searcher: Searcher, frame: Frame, move: number, alpha: number, beta: number): number {
  const score = negate(searchPastHorizon(searcher, descend(searcher, frame, move), negate(beta), negate(alpha)));
  unmakeMove(searcher.board);
  return score;
}

/** Tries to better the static score by a capture or a promotion. */
function searchCaptures(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  const { board, overlooks, victimWorth } = searcher;
  const { staticScore } = frame;
  const shortfall = board.hooks.ending || isEndgame(frame) ? 0 : alpha - staticScore - CAPTURE_MARGIN;
  const leastGain = ((shortfall << 2) / victimWorth) | 0;
  const forgone = (listCaptures(searcher, frame, leastGain) * victimWorth) >> 2;
  // The captures that were left out might have brought the score up to here.
  let best = forgone > 0 ? Math.min(alpha, staticScore + forgone + CAPTURE_MARGIN) : staticScore;
  for (let index = 0; index < frame.noisyCount && best < beta && !searcher.isStopped; index++) {
    const move = bringForward(frame, index, frame.noisyCount);
    if (!gainsAtLeast(searcher, frame, move, leastGain > 0 ? 1 : 0) || !isPlayable(board, frame, move)) continue;
    if (overlooks?.(move, frame.lastMove) || (isOverdue(searcher) && targetOf(move) !== targetOf(frame.lastMove)))
      continue;
    best = Math.max(best, searchCapture(searcher, frame, move, Math.max(alpha, best), beta));
  }
  return best;
}

/** Searches a position that is too near the window for a rough score, and so is worth a place in the table. */
function searchEvaluated(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  const { table } = searcher;
  const entry = tt.findEntry(table, frame);
  const isKnown = entry !== tt.NO_ENTRY;
  if (isKnown && beta - alpha === 1 && !isNearMoveLimit(searcher)) {
    const stored = seenFrom(tt.storedScore(table, entry), negate(frame.ply));
    if (tt.settles(tt.storedBound(table, entry), stored, beta)) return stored;
  }
  assess(searcher, frame, isKnown ? tt.storedEvaluation(table, entry) : NO_SCORE);
  const standsPat = frame.staticScore >= beta || searcher.profile.sheds;
  if (isKnown && !standsPat) survey(searcher.evaluator, frame);
  const score = standsPat ? frame.staticScore : searchCaptures(searcher, frame, alpha, beta);
  if (searcher.isStopped) return 0;
  tt.store(table, frame, NO_MOVE, 0, seenFrom(score, frame.ply), tt.boundOf(score, alpha, beta), frame.evaluation);
  return score;
}

/** Plays out captures until the position is quiet enough to evaluate. */
export function quiesce(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  searcher.horizonNodes = searcher.nodes;
  return searchPastHorizon(searcher, frame, alpha, beta);
}

function searchPastHorizon(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  const { board, profile } = searcher;
  frame.lineLength = 0;
  if (searcher.isStopped) return 0;
  if (frame.ply > searcher.deepestPly) searcher.deepestPly = frame.ply;
  const ruled = scoreByRule(searcher, frame);
  if (ruled !== NO_SCORE) return ruled;
  if (frame.isCheck) return searchForced(searcher, frame, alpha, beta);

  if (profile.sheds) {
    listCaptures(searcher, frame, 0);
    const isForced = frame.noisyCount === generateMoves(board, board.scratch, ALL_MOVES);
    const mayFollow = frame.ply < searcher.rootDepth + FORCED_PLIES && !isOverdue(searcher);
    if (isForced && mayFollow) return searchForced(searcher, frame, alpha, beta);
  } else if (!isEndgame(frame)) {
    const rough = roughScore(searcher, frame);
    if (rough - frame.doubt >= beta) return rough - frame.doubt;
    frame.staticScore = rough;
    const most = rough + frame.doubt;
    if (most <= alpha) return Math.max(most, searchCaptures(searcher, frame, alpha, beta));
  } else if (forceOf(frame, board.side) === 0 && !hasLegalMove(board)) {
    return finalScore(searcher, frame);
  }
  return searchEvaluated(searcher, frame, alpha, beta);
}
