import type { Board } from '../board/board.js';
import { EN_PASSANT, typeOf } from '../board/move-code.js';
import { PAWN, pieceOf } from '../board/piece-code.js';
import { lowestSquare } from '../board/tables.js';
import { candidatesFor } from './attacks.js';
import { isSafeWhenTried } from './king-safety.js';
import { pieceMove } from './piece-moves.js';

/** Appends the legal captures on the board's en passant square (FIDE 3.7.3), and returns the new count. */
export function addEnPassant(board: Board, moves: Int32Array, start: number): number {
  const { enPassant, side, squares } = board;
  let count = start;
  for (let word = 0; word < board.tables.words; word++) {
    for (let set = candidatesFor(board, enPassant, side, word); set; set &= set - 1) {
      const from = lowestSquare(set, word);
      if (squares[from] !== pieceOf(PAWN, side)) continue;
      const move = pieceMove(board, from, enPassant);
      if (typeOf(move) === EN_PASSANT && isSafeWhenTried(board, move)) moves[count++] = move;
    }
  }
  return count;
}
