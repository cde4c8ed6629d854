import { type Board, piecesIndex } from '../board/board.js';
import { rightsOf } from '../board/castling-rights.js';
import { NO_SQUARE } from '../board/geometry.js';
import { MAY_MOVE } from '../board/steps.js';
import { lowestSquare } from '../board/tables.js';
import { isInCheck } from './attacks.js';
import { addCastling } from './castling.js';
import { addEnPassant } from './en-passant.js';
import { keepsKingSafe } from './king-safety.js';
import { addPieceMoves } from './piece-moves.js';
import { findThreats, isPinned } from './threats.js';

export const ALL_MOVES = 0;
export const CAPTURES = 1;
/** Stops as soon as it is known that there is a move. */
export const ANY_MOVE = 2;

/** Keeps the moves from `start` on that leave the king safe, each once, and returns the new count. */
function keepSafe(board: Board, moves: Int32Array, start: number, end: number): number {
  const { hasOverlaps } = board.tables;
  let count = start;
  for (let index = start; index < end; index++) {
    const move = moves[index]!;
    if (hasOverlaps && moves.indexOf(move, start) < count) continue;
    if (keepsKingSafe(board, move)) moves[count++] = move;
  }
  return count;
}

/** The one move generator. Fills `moves` with the legal moves of any variant, and returns their count. */
export function generateMoves(board: Board, moves: Int32Array, scope: number): number {
  const { side, hooks, occupied, tables } = board;
  if (hooks.ending?.(board)) return 0;
  const king = board.kings[side]!;
  const quiet = scope === CAPTURES ? 0 : MAY_MOVE;
  const stopsEarly = scope === ANY_MOVE && !hooks.restriction;
  const isCheck = hooks.isKingAttacked ? isInCheck(board, side) : findThreats(board);
  const siftsAll = isCheck || tables.hasOverlaps || hooks.isKingAttacked !== undefined;
  let count = 0;

  for (let word = 0; word < tables.words; word++) {
    for (let set = occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
      const from = lowestSquare(set, word);
      const start = count;
      count = addPieceMoves(board, from, moves, start, quiet);
      if (siftsAll || from === king || isPinned(board, from)) count = keepSafe(board, moves, start, count);
      if (stopsEarly && count > 0) return count;
    }
  }
  if (board.enPassant !== NO_SQUARE) count = addEnPassant(board, moves, count);
  if (quiet && !isCheck && rightsOf(board.castling, side)) count = addCastling(board, moves, count);
  if (quiet && hooks.drops) count = hooks.drops.generate(board, moves, count);
  return hooks.restriction ? hooks.restriction.narrow(board, moves, count) : count;
}

export const hasLegalMove = (board: Board): boolean => generateMoves(board, board.scratch, ANY_MOVE) > 0;
