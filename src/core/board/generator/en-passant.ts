import type { Board } from '../board.js';
import { EN_PASSANT, PAWN, pieceOf, typeOf } from '../encoding.js';
import { isSafeWhenTried } from './king-safety.js';
import { addMovesTo } from './piece-moves.js';

/** Appends the legal captures on the board's en passant square (FIDE 3.7.3), and returns the new count. */
export function addEnPassant(board: Board, moves: Int32Array, start: number): number {
  const end = addMovesTo(board, pieceOf(PAWN, board.side), board.enPassant, moves, start);
  let count = start;
  for (let index = start; index < end; index++) {
    const move = moves[index]!;
    if (typeOf(move) === EN_PASSANT && isSafeWhenTried(board, move)) moves[count++] = move;
  }
  return count;
}
