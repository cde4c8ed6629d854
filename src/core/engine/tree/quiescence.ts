import type { Board } from '../../board/board.js';
import { forward, homeCorner } from '../../board/geometry.js';
import { unmakeMove } from '../../board/make-move.js';
import { hasNewKind, NO_MOVE } from '../../board/move-code.js';
import { PAWN, pieceOf } from '../../board/piece-code.js';
import { ALL_MOVES, CAPTURES, hasLegalMove } from '../../rules/generate.js';
import { estimate } from '../evaluation/evaluate.js';
import { immediateGain, winsExchange } from './exchange.js';
import type { Frame } from './frame.js';
import { beginPicking, bringForward, listMoves, pickMove, QUIET_MOVES } from './move-picker.js';
import { assess, descend, finalScore, isNearFiftyMoves, scoreByRule } from './path.js';
import { BEYOND_ANY_SCORE, isDecisive, isLoss, NO_SCORE, negate, seenFrom } from './score.js';
import type { Searcher } from './searcher.js';
import * as tt from './transpositions.js';

/** The most that position is expected to add to the material that a capture wins. */
const CAPTURE_MARGIN = 150;
/** With material and placement this far above beta, the rest of the evaluation is not worth its time. */
const LAZY_MARGIN = 350;
/** Forced captures can go on for long, and are followed this far past the depth of the iteration. */
const FORCED_PLIES = 10;

function mayPromote({ squares, geometry, side }: Board): boolean {
  const start = homeCorner(geometry, side ^ 1) - forward(geometry, side);
  for (let file = 0; file < geometry.files; file++) if (squares[start + file] === pieceOf(PAWN, side)) return true;
  return false;
}

/** Searches a position in which the side to move cannot decline to act: it is in check, or must capture. */
function searchForced(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  let best = -BEYOND_ANY_SCORE;
  beginPicking(frame, NO_MOVE);
  for (let move = pickMove(searcher, frame); move !== NO_MOVE; move = pickMove(searcher, frame)) {
    // One escape shows that it is not mate, and other quiet ones seldom change the score.
    if (frame.stage >= QUIET_MOVES && !isLoss(best)) break;
    best = Math.max(best, searchCapture(searcher, frame, move, Math.max(alpha, best), beta));
    if (best >= beta || searcher.isStopped) break;
  }
  return best === -BEYOND_ANY_SCORE ? finalScore(searcher, frame) : best;
}

function searchCapture(searcher: Searcher, frame: Frame, move: number, alpha: number, beta: number): number {
  const score = negate(quiesce(searcher, descend(searcher, frame, move), negate(beta), negate(alpha)));
  unmakeMove(searcher.board);
  return score;
}

/** Tries to better `standing`, the score for doing nothing, by a capture or a promotion. */
function searchCaptures(searcher: Searcher, frame: Frame, standing: number, alpha: number, beta: number): number {
  const { board, profile, overlooks } = searcher;
  let best = standing;
  let bestMove = NO_MOVE;
  listMoves(searcher, frame, mayPromote(board) ? ALL_MOVES : CAPTURES);
  for (let index = 0; index < frame.noisyCount && best < beta; index++) {
    const move = bringForward(frame, index, frame.noisyCount);
    if (overlooks?.(move, frame.lastMove)) continue;
    if (profile.hasPlainExchanges) {
      const hope =
        frame.staticScore + CAPTURE_MARGIN + immediateGain(board, profile.values, move) * (board.hooks.drops ? 2 : 1);
      if (hope <= alpha && !hasNewKind(move) && !board.hooks.ending) {
        best = Math.max(best, hope);
        continue;
      }
      if (!winsExchange(board, profile.values, move, 0)) continue;
    }
    const score = searchCapture(searcher, frame, move, Math.max(alpha, best), beta);
    if (searcher.isStopped) return 0;
    if (score > best && score > alpha) bestMove = move;
    best = Math.max(best, score);
  }
  const bound = best >= beta ? tt.AT_LEAST : tt.AT_MOST;
  tt.store(searcher.table, frame, bestMove, 0, seenFrom(best, frame.ply), bound, frame.evaluation);
  return best;
}

/** Plays out captures until the position is quiet enough to evaluate. */
export function quiesce(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  const { board, table, profile } = searcher;
  frame.lineLength = 0;
  if (searcher.isStopped) return 0;
  if (frame.ply > searcher.deepestPly) searcher.deepestPly = frame.ply;
  const ruled = scoreByRule(searcher, frame);
  if (ruled !== NO_SCORE) return ruled;
  if (frame.isCheck) return searchForced(searcher, frame, alpha, beta);

  const isEndgame = frame.whiteForce <= 2 || frame.blackForce <= 2;
  if (profile.sheds) {
    listMoves(searcher, frame, ALL_MOVES);
    const isForced = frame.noisyCount === frame.moveCount && frame.ply < searcher.rootDepth + FORCED_PLIES;
    if (isForced) return searchForced(searcher, frame, alpha, beta);
  } else if (!isEndgame) {
    const assured = estimate(searcher.evaluator, frame) - LAZY_MARGIN;
    if (assured >= beta && !isDecisive(assured)) return assured;
  } else if ((board.side ? frame.blackForce : frame.whiteForce) === 0 && !hasLegalMove(board)) {
    return finalScore(searcher, frame);
  }

  const entry = tt.findEntry(table, frame);
  frame.firstMove = NO_MOVE;
  if (entry !== tt.NO_ENTRY) {
    const score = seenFrom(tt.storedScore(table, entry), -frame.ply | 0);
    const isUsable = beta - alpha === 1 && !isNearFiftyMoves(searcher);
    if (isUsable && tt.settles(tt.storedBound(table, entry), score, beta)) return score;
    frame.firstMove = tt.storedMove(table, entry);
  }
  assess(searcher, frame, entry === tt.NO_ENTRY ? NO_SCORE : tt.storedEvaluation(table, entry));
  const standing = frame.staticScore;
  if (standing < beta && !profile.sheds) return searchCaptures(searcher, frame, standing, alpha, beta);
  if (entry === tt.NO_ENTRY) tt.store(table, frame, NO_MOVE, 0, standing, tt.AT_LEAST, frame.evaluation);
  return standing;
}
