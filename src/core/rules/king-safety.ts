import type { Board } from '../board/board.js';
import { NO_SQUARE } from '../board/geometry.js';
import { makeMove, unmakeMove } from '../board/make-move.js';
import { DROP, EN_PASSANT, originOf, targetOf, typeOf } from '../board/move-code.js';
import { EMPTY } from '../board/piece-code.js';
import { findAttacker, isInCheck } from './attacks.js';
import { meetsThreats } from './threats.js';

/** Plays the move and looks. Slow, but right whatever the move does to the board. */
export function isSafeWhenTried(board: Board, move: number): boolean {
  makeMove(board, move);
  const isSafe = !isInCheck(board, board.side ^ 1);
  unmakeMove(board);
  return isSafe;
}

function isSafeKingStep(board: Board, from: number, to: number): boolean {
  const { squares } = board;
  const king = squares[from]!;
  // Lifted, so that it does not shield the square behind it.
  squares[from] = EMPTY;
  const isSafe = findAttacker(board, to, board.side ^ 1) === NO_SQUARE;
  squares[from] = king;
  return isSafe;
}

/** Whether a move other than castling leaves the mover's king safe (FIDE 3.9.2). Call `findThreats` first. */
export function keepsKingSafe(board: Board, move: number): boolean {
  const type = typeOf(move);
  // En passant empties two squares, so a pin does not describe it.
  if (type === EN_PASSANT || board.hooks.isKingAttacked) return isSafeWhenTried(board, move);
  if (type === DROP) return meetsThreats(board, NO_SQUARE, targetOf(move));
  const from = originOf(move);
  return from === board.kings[board.side]
    ? isSafeKingStep(board, from, targetOf(move))
    : meetsThreats(board, from, targetOf(move));
}
