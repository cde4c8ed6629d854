import { type Board, piecesIndex } from '../../board/board.js';
import { moverOf } from '../../board/make-move.js';
import { NO_MOVE, originOf, targetOf } from '../../board/move-code.js';
import { belongsTo } from '../../board/piece-code.js';
import { lowestSquare } from '../../board/tables.js';
import { candidatesFor } from '../../rules/attacks.js';
import { ALL_MOVES, generateMoves } from '../../rules/generate.js';
import { isLegal } from '../../rules/legality.js';
import { pieceMove } from '../../rules/piece-moves.js';
import { ATTACKED, hasSquare, setIndex } from '../evaluation/evaluator.js';
import { givesDirectCheck, immediateGain, winsExchange, wouldAttack } from './exchange.js';
import type { Frame } from './frame.js';
import { captureHistory, isNoisy, quietHistory } from './history.js';
import type { Searcher } from './searcher.js';

// Most positions are refuted by the first move or two, so each stage does its work only once it is reached.

const STORED_MOVE = 0;
const LISTING = 1;
const GOOD_CAPTURES = 2;
export const QUIET_MOVES = 3;
export const BAD_CAPTURES = 4;

const FIRST = 1 << 28;
const CHECK_BONUS = 12_000;
/** Taken from a capture's priority once it is known to lose material. */
const LOSING = 1 << 24;
/** Set in a capture's priority if it is known that nothing can take back. */
export const UNANSWERED = 1;

export function beginPicking(frame: Frame, storedMove: number): void {
  frame.stage = STORED_MOVE;
  frame.firstMove = storedMove;
  frame.isRanked = frame.wantsOnlyChecks = false;
}

/** Castling, drops and under-promotions fail this test, and come first in the list instead. */
const isPlainlyLegal = (board: Board, move: number): boolean =>
  !board.hooks.restriction &&
  belongsTo(board.squares[originOf(move)]!, board.side) &&
  pieceMove(board, originOf(move), targetOf(move)) === move &&
  isLegal(board, move);

const rankCapture = ({ board, history, profile }: Searcher, move: number): number =>
  immediateGain(board, profile.values, move) * 32 -
  profile.roles[moverOf(board, move)]! * 64 +
  ((captureHistory(history, move) >> 1) & ~UNANSWERED);

/**
 * Lists and ranks the captures of pieces worth more than `leastGain`, by asking the rules about each victim. The
 * king's safety is left to the caller, since few of them will be played. Returns the most that one left out could win.
 */
export function listCaptures(searcher: Searcher, frame: Frame, leastGain: number, isEvaluated: boolean): number {
  const { board, evaluator, profile } = searcher;
  const { side, squares, occupied } = board;
  const { words } = board.tables;
  const { sets } = evaluator;
  const guarded = setIndex(ATTACKED, side ^ 1);
  let count = 0;
  let forgone = 0;
  for (let word = 0; word < words; word++) {
    const attacked = isEvaluated ? sets[setIndex(ATTACKED, side) + word]! : -1;
    for (let victims = occupied[piecesIndex(side ^ 1) + word]! & attacked; victims; victims &= victims - 1) {
      const to = lowestSquare(victims, word);
      const gain = profile.values[squares[to]!]!;
      if (gain <= leastGain) forgone = Math.max(forgone, gain);
      if (gain <= leastGain || to === board.kings[side ^ 1]) continue;
      const isLoose = isEvaluated && !hasSquare(sets, guarded, to);
      for (let part = 0; part < words; part++) {
        for (let set = candidatesFor(board, to, side, part); set; set &= set - 1) {
          const from = lowestSquare(set, part);
          if (!wouldAttack(board, squares[from]!, from, to)) continue;
          const move = pieceMove(board, from, to);
          // A piece that attacks the origin might see through to the target once it is left.
          const isUnanswered = isLoose && !hasSquare(sets, guarded, from);
          frame.moves[count] = move;
          frame.priorities[count++] = rankCapture(searcher, move) | (isUnanswered ? UNANSWERED : 0);
        }
      }
    }
  }
  frame.noisyCount = count;
  return forgone;
}

/** Lists the moves, with the captures and promotions in front and ranked. */
export function listMoves(searcher: Searcher, frame: Frame, scope: number): void {
  const { board } = searcher;
  const { moves, priorities } = frame;
  const count = generateMoves(board, moves, scope);
  let noisyCount = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (!isNoisy(board, move)) continue;
    moves[index] = moves[noisyCount]!;
    moves[noisyCount] = move;
    priorities[noisyCount++] = move === frame.firstMove ? FIRST : rankCapture(searcher, move);
  }
  frame.moveCount = count;
  frame.noisyCount = frame.nextQuiet = noisyCount;
  frame.nextNoisy = 0;
  frame.stage = GOOD_CAPTURES;
}

function rankQuietMoves({ board, history }: Searcher, frame: Frame): void {
  const { moves, priorities, moveCount, firstMove } = frame;
  frame.isRanked = true;
  for (let index = frame.nextQuiet; index < moveCount; index++) {
    const move = moves[index]!;
    const piece = moverOf(board, move);
    const promise =
      quietHistory(history, frame, move, piece) + (givesDirectCheck(board, move, piece) ? CHECK_BONUS : 0);
    priorities[index] = move === firstMove ? FIRST : promise;
  }
}

/** Swaps the most promising move of a stretch of the list to its start, and returns it. */
export function bringForward({ moves, priorities }: Frame, start: number, end: number): number {
  let best = start;
  let highest = priorities[start]!;
  for (let index = start + 1; index < end; index++) {
    if (priorities[index]! > highest) {
      highest = priorities[index]!;
      best = index;
    }
  }
  const move = moves[best]!;
  moves[best] = moves[start]!;
  priorities[best] = priorities[start]!;
  moves[start] = move;
  priorities[start] = highest;
  return move;
}

/** Takes the killer out of the quiet moves, if it is one of them. */
function takeKiller(frame: Frame): boolean {
  const { moves, moveCount, killer } = frame;
  for (let index = frame.nextQuiet; killer !== NO_MOVE && index < moveCount; index++) {
    if (moves[index] !== killer) continue;
    moves[index] = moves[frame.nextQuiet++]!;
    return true;
  }
  return false;
}

function nextCheck({ board }: Searcher, frame: Frame): number {
  const { moves, moveCount } = frame;
  while (frame.nextQuiet < moveCount) {
    const move = moves[frame.nextQuiet++]!;
    if (givesDirectCheck(board, move, moverOf(board, move))) return move;
  }
  return NO_MOVE;
}

function nextQuiet(searcher: Searcher, frame: Frame): number {
  if (frame.wantsOnlyChecks || frame.nextQuiet === frame.moveCount) return nextCheck(searcher, frame);
  if (!frame.isRanked) rankQuietMoves(searcher, frame);
  return bringForward(frame, frame.nextQuiet++, frame.moveCount);
}

function nextListed(searcher: Searcher, frame: Frame): number {
  const { board, profile } = searcher;
  if (frame.stage === GOOD_CAPTURES) {
    while (frame.nextNoisy < frame.noisyCount) {
      const move = bringForward(frame, frame.nextNoisy, frame.noisyCount);
      if (frame.priorities[frame.nextNoisy]! < -LOSING / 2) break;
      if (move === frame.firstMove || !profile.hasPlainExchanges || winsExchange(board, profile.values, move, 0)) {
        frame.nextNoisy++;
        return move;
      }
      frame.priorities[frame.nextNoisy]! -= LOSING;
    }
    frame.stage = QUIET_MOVES;
    if (!frame.wantsOnlyChecks && takeKiller(frame)) return frame.killer;
  }
  const quiet = nextQuiet(searcher, frame);
  if (quiet !== NO_MOVE) return quiet;
  frame.stage = BAD_CAPTURES;
  return frame.nextNoisy < frame.noisyCount ? bringForward(frame, frame.nextNoisy++, frame.noisyCount) : NO_MOVE;
}

/** The next move to try, or `NO_MOVE`. */
export function pickMove(searcher: Searcher, frame: Frame): number {
  if (frame.stage === STORED_MOVE) {
    frame.stage = LISTING;
    frame.playedFirst = frame.firstMove !== NO_MOVE && isPlainlyLegal(searcher.board, frame.firstMove);
    if (frame.playedFirst) return frame.firstMove;
  }
  if (frame.stage === LISTING) listMoves(searcher, frame, ALL_MOVES);
  const move = nextListed(searcher, frame);
  return frame.playedFirst && move === frame.firstMove ? nextListed(searcher, frame) : move;
}
