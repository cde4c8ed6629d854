import type { Board } from '../../board/board.js';
import { belongsTo, EMPTY, NO_MOVE, originOf, targetOf } from '../../board/encoding.js';
import { ALL_MOVES, generateMoves, isLegal } from '../../board/generator/generate.js';
import { pieceMove } from '../../board/generator/piece-moves.js';
import { moverOf } from '../../board/make-move.js';
import { gainsAtLeast, isPlayable, listCaptures } from './captures.js';
import { givesCheck, givesDirectCheck } from './forcing-moves.js';
import type { Frame } from './frame.js';
import { isNoisy, quietHistory } from './history.js';
import type { Searcher } from './searcher.js';
import { survey } from './survey.js';

// Most positions are refuted by the first move or two, so each stage does its work only once it is reached.

const STORED_MOVE = 0;
const LISTING_CAPTURES = 1;
const GOOD_CAPTURES = 2;
export const KILLER = 3;
const QUIET_MOVES = 4;
export const BAD_CAPTURES = 5;

/** Which quiet moves are still worth a search. */
const ALL_QUIETS = 0;
export const ONLY_CHECKS = 1;
export const NO_QUIETS = 2;

const FIRST = 1 << 28;
const CHECK_BONUS = 12_000;
/** Taken from a capture's priority once it is known to lose material. */
const LOSING = 1 << 24;

export function beginPicking({ evaluator }: Searcher, frame: Frame, storedMove: number): void {
  if (frame.unknown) survey(evaluator, frame);
  frame.stage = STORED_MOVE;
  frame.storedMove = storedMove;
  frame.pickedKiller = NO_MOVE;
  frame.wantedQuiets = ALL_QUIETS;
}

/** Castling, drops and under-promotions fail this test, and wait for their list instead. */
const isPlainlyLegal = (board: Board, move: number): boolean =>
  move !== NO_MOVE &&
  !board.hooks.restriction &&
  belongsTo(board.squares[originOf(move)]!, board.side) &&
  pieceMove(board, originOf(move), targetOf(move)) === move &&
  isLegal(board, move);

/** Lists and ranks the quiet moves that have not been picked, after the captures. */
function listQuietMoves({ board, history }: Searcher, frame: Frame): void {
  const { moves, priorities, pickedFirst, pickedKiller, storedMove, killer } = frame;
  const { scratch } = board;
  const total = generateMoves(board, scratch, ALL_MOVES);
  let count = frame.noisyCount;
  for (let index = 0; index < total; index++) {
    const move = scratch[index]!;
    if (isNoisy(board, move) || move === pickedFirst || move === pickedKiller) continue;
    moves[count] = move;
    const promise =
      quietHistory(history, frame, move, moverOf(board, move)) + (givesDirectCheck(board, move) ? CHECK_BONUS : 0);
    priorities[count++] = move === storedMove || move === killer ? FIRST : promise;
  }
  frame.nextQuiet = frame.noisyCount;
  frame.moveCount = count;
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

/** The next capture that does not lose material, or from the last stage on, any capture. */
function nextCapture(searcher: Searcher, frame: Frame): number {
  while (frame.nextNoisy < frame.noisyCount) {
    const move = bringForward(frame, frame.nextNoisy, frame.noisyCount);
    if (frame.stage === GOOD_CAPTURES && move !== frame.storedMove) {
      if (frame.priorities[frame.nextNoisy]! < -LOSING / 2) break;
      if (!gainsAtLeast(searcher, frame, move, -20)) {
        frame.priorities[frame.nextNoisy]! -= LOSING;
        continue;
      }
    }
    frame.nextNoisy++;
    if (move !== frame.pickedFirst && isPlayable(searcher.board, frame, move)) return move;
  }
  return NO_MOVE;
}

function nextQuiet({ board }: Searcher, frame: Frame): number {
  const { moves, moveCount } = frame;
  if (frame.wantedQuiets === ALL_QUIETS && frame.nextQuiet < moveCount) {
    return bringForward(frame, frame.nextQuiet++, moveCount);
  }
  while (frame.wantedQuiets === ONLY_CHECKS && frame.nextQuiet < moveCount) {
    const move = moves[frame.nextQuiet++]!;
    if (givesCheck(board, frame, move)) return move;
  }
  return NO_MOVE;
}

/** The next move to try, or `NO_MOVE`. */
export function pickMove(searcher: Searcher, frame: Frame): number {
  const { board } = searcher;
  if (frame.stage === STORED_MOVE) {
    frame.stage = LISTING_CAPTURES;
    frame.pickedFirst = isPlainlyLegal(board, frame.storedMove) ? frame.storedMove : NO_MOVE;
    if (frame.pickedFirst !== NO_MOVE) return frame.pickedFirst;
  }
  if (frame.stage === LISTING_CAPTURES) {
    frame.stage = GOOD_CAPTURES;
    listCaptures(searcher, frame, -FIRST);
  }
  if (frame.stage === GOOD_CAPTURES) {
    const capture = nextCapture(searcher, frame);
    if (capture !== NO_MOVE) return capture;
    frame.stage = KILLER;
    const { killer } = frame;
    const isNew = frame.wantedQuiets === ALL_QUIETS && killer !== frame.pickedFirst;
    if (isNew && board.squares[targetOf(killer)] === EMPTY && isPlainlyLegal(board, killer)) {
      frame.pickedKiller = killer;
      return killer;
    }
  }
  if (frame.stage === KILLER) {
    frame.stage = QUIET_MOVES;
    if (frame.wantedQuiets !== NO_QUIETS) listQuietMoves(searcher, frame);
  }
  if (frame.stage === QUIET_MOVES) {
    const quiet = nextQuiet(searcher, frame);
    if (quiet !== NO_MOVE) return quiet;
    frame.stage = BAD_CAPTURES;
  }
  return nextCapture(searcher, frame);
}
