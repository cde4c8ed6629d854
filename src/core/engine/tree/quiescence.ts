import { piecesIndex } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { unmakeMove } from '../../board/make-move.js';
import { NO_MOVE } from '../../board/move-code.js';
import { kindOf, PAWN } from '../../board/piece-code.js';
import { lowestSquare } from '../../board/tables.js';
import { ALL_MOVES, CAPTURES, hasLegalMove } from '../../rules/generate.js';
import { isLegal } from '../../rules/legality.js';
import { forceOf } from '../evaluation/tally.js';
import { winsExchange } from './exchange.js';
import type { Frame } from './frame.js';
import {
  beginPicking,
  bringForward,
  listCaptures,
  listMoves,
  pickMove,
  QUIET_MOVES,
  UNANSWERED,
} from './move-picker.js';
import { descend, finalScore, isNearFiftyMoves, scoreByRule } from './path.js';
import { BEYOND_ANY_SCORE, isLoss, NO_SCORE, negate, seenFrom } from './score.js';
import type { Searcher } from './searcher.js';
import { assess, isEndgame, roughScore } from './static-score.js';
import * as tt from './transpositions.js';

/** The most that position is expected to add to the material that a capture wins. */
const CAPTURE_MARGIN = 150;
/** Forced captures can go on for long, and are followed this far past the depth of the iteration. */
const FORCED_PLIES = 10;

function mayPromote({ board: { squares, occupied, side }, profile: { terrain } }: Searcher): boolean {
  const { brinks, words } = terrain;
  for (let word = 0; word < words; word++) {
    for (let set = occupied[piecesIndex(side) + word]! & brinks[side * words + word]!; set; set &= set - 1) {
      if (kindOf(squares[lowestSquare(set, word)]!) === PAWN) return true;
    }
  }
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

/**
 * Tries to better the static score by a capture or a promotion. `isEvaluated` says that the evaluator's sets are those
 * of this position.
 */
function searchCaptures(searcher: Searcher, frame: Frame, isEvaluated: boolean, alpha: number, beta: number): number {
  const { board, profile, overlooks } = searcher;
  const { staticScore } = frame;
  const isPlain =
    !board.hooks.afterMove && !board.hooks.restriction && board.enPassant === NO_SQUARE && !mayPromote(searcher);
  const leastGain = isPlain && !board.hooks.ending && !isEndgame(frame) ? alpha - staticScore - CAPTURE_MARGIN : 0;
  frame.firstMove = NO_MOVE;
  let forgone = 0;
  if (isPlain) forgone = listCaptures(searcher, frame, leastGain, isEvaluated);
  else listMoves(searcher, frame, mayPromote(searcher) ? ALL_MOVES : CAPTURES);

  // The captures that were left out might have brought the score up to here.
  let best = forgone > 0 ? Math.min(alpha, staticScore + forgone + CAPTURE_MARGIN) : staticScore;
  for (let index = 0; index < frame.noisyCount && best < beta && !searcher.isStopped; index++) {
    const move = bringForward(frame, index, frame.noisyCount);
    const mayLose = profile.hasPlainExchanges && !(frame.priorities[index]! & UNANSWERED);
    if (mayLose && !winsExchange(board, profile.values, move, 0)) continue;
    if ((isPlain && !isLegal(board, move)) || overlooks?.(move, frame.lastMove)) continue;
    best = Math.max(best, searchCapture(searcher, frame, move, Math.max(alpha, best), beta));
  }
  return best;
}

/** Searches a position that is too near the window for a rough score, and so is worth a place in the table. */
function searchEvaluated(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  const { table } = searcher;
  const entry = tt.findEntry(table, frame);
  const isKnown = entry !== tt.NO_ENTRY;
  if (isKnown && beta - alpha === 1 && !isNearFiftyMoves(searcher)) {
    const stored = seenFrom(tt.storedScore(table, entry), negate(frame.ply));
    if (tt.settles(tt.storedBound(table, entry), stored, beta)) return stored;
  }
  assess(searcher, frame, isKnown ? tt.storedEvaluation(table, entry) : NO_SCORE);
  const standsPat = frame.staticScore >= beta || searcher.profile.sheds;
  const score = standsPat ? frame.staticScore : searchCaptures(searcher, frame, !isKnown, alpha, beta);
  if (searcher.isStopped) return 0;
  tt.store(table, frame, NO_MOVE, 0, seenFrom(score, frame.ply), tt.boundOf(score, alpha, beta), frame.evaluation);
  return score;
}

/** Plays out captures until the position is quiet enough to evaluate. */
export function quiesce(searcher: Searcher, frame: Frame, alpha: number, beta: number): number {
  const { board, profile } = searcher;
  frame.lineLength = 0;
  if (searcher.isStopped) return 0;
  if (frame.ply > searcher.deepestPly) searcher.deepestPly = frame.ply;
  const ruled = scoreByRule(searcher, frame);
  if (ruled !== NO_SCORE) return ruled;
  if (frame.isCheck) return searchForced(searcher, frame, alpha, beta);

  if (profile.sheds) {
    listMoves(searcher, frame, ALL_MOVES);
    const isForced = frame.noisyCount === frame.moveCount && frame.ply < searcher.rootDepth + FORCED_PLIES;
    if (isForced) return searchForced(searcher, frame, alpha, beta);
  } else if (!isEndgame(frame)) {
    const rough = roughScore(searcher, frame);
    if (rough - frame.doubt >= beta) return rough - frame.doubt;
    frame.staticScore = rough;
    const most = rough + frame.doubt;
    if (most <= alpha) return Math.max(most, searchCaptures(searcher, frame, false, alpha, beta));
  } else if (forceOf(frame, board.side) === 0 && !hasLegalMove(board)) {
    return finalScore(searcher, frame);
  }
  return searchEvaluated(searcher, frame, alpha, beta);
}
