import type { Board } from '../board.js';
import { DROP, EMPTY, EN_PASSANT, KING, originOf, pieceOf, targetOf, typeOf } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { makeMove, unmakeMove } from '../make-move.js';
import { findAttacker, isInCheck } from './attacks.js';

/** Plays the move and looks. Slow, but right whatever the move does to the board. */
export function isSafeWhenTried(board: Board, move: number): boolean {
  makeMove(board, move);
  const isSafe = !isInCheck(board, board.side ^ 1);
  unmakeMove(board);
  return isSafe;
}

/** Whether a move other than castling leaves the mover's king safe (FIDE 3.9.2). */
export function keepsKingSafe(board: Board, move: number): boolean {
  const type = typeOf(move);
  if (type === EN_PASSANT || board.hooks.isKingAttacked) return isSafeWhenTried(board, move);
  const { squares, side } = board;
  const king = board.kings[side]!;
  if (king === NO_SQUARE) return true;
  // Any other move changes two squares at most, and it is enough to try it on those.
  const to = targetOf(move);
  const from = type === DROP ? to : originOf(move);
  const mover = squares[from]!;
  const victim = squares[to]!;
  squares[from] = EMPTY;
  squares[to] = pieceOf(KING, side);
  const isSafe = findAttacker(board, from === king ? to : king, side ^ 1) === NO_SQUARE;
  squares[to] = victim;
  squares[from] = mover;
  return isSafe;
}

/** Keeps the king's steps from `start` on that end on a square that is not attacked, and returns the new count. */
export function keepSafeSteps(board: Board, moves: Int32Array, start: number, end: number): number {
  const { squares, side } = board;
  const king = board.kings[side]!;
  let count = start;
  // Lifted, so that it does not shield the square behind it.
  squares[king] = EMPTY;
  for (let index = start; index < end; index++) {
    const move = moves[index]!;
    if (findAttacker(board, targetOf(move), side ^ 1) === NO_SQUARE) moves[count++] = move;
  }
  squares[king] = pieceOf(KING, side);
  return count;
}
