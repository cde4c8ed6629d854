import type { Board } from '../board/board.js';
import { NO_SQUARE } from '../board/geometry.js';
import { CASTLING, originOf, targetOf, typeOf } from '../board/move-code.js';
import { isInCheck } from './attacks.js';
import { castlingDanger } from './castling.js';
import { ALL_MOVES, generateMoves } from './generate.js';
import { keepsKingSafe } from './king-safety.js';

// The checks on a single move that its piece is able to make.

export function isSafe(board: Board, move: number): boolean {
  if (typeOf(move) === CASTLING) {
    return !isInCheck(board, board.side) && castlingDanger(board, originOf(move), targetOf(move)) === NO_SQUARE;
  }
  return keepsKingSafe(board, move);
}

export function isLegal(board: Board, move: number): boolean {
  const { hooks, scratch } = board;
  if (hooks.restriction) return scratch.subarray(0, generateMoves(board, scratch, ALL_MOVES)).includes(move);
  return !hooks.ending?.(board) && isSafe(board, move);
}
