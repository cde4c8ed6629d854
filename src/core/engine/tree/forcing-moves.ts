import { type Board, piecesIndex } from '../../board/board.js';
import { BLACK, hasNewKind, kindOf, PAWN, pieceOf, targetOf, WHITE } from '../../board/encoding.js';
import { isInCheck, openStep } from '../../board/generator/attacks.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { makeMove, moverOf, unmakeMove } from '../../board/make-move.js';
import { MAY_CAPTURE } from '../../board/steps.js';
import { listIndex, lowestSquare } from '../../board/tables.js';
import { isInReach } from './exchange.js';
import type { Frame } from './frame.js';

/** Up to this ply, which is that of a mate in two, no check is left out of the search. */
export const EXACT_PLIES = 2;

/** Whether the piece that a move moves would itself give check. */
export function givesDirectCheck(board: Board, move: number): boolean {
  const { squares } = board;
  const king = board.kings[board.side ^ 1]!;
  const piece = moverOf(board, move);
  const to = targetOf(move);
  if (king === NO_SQUARE || !isInReach(board, piece, to, king)) return false;
  const occupant = squares[to]!;
  squares[to] = piece;
  const step = openStep(board, to, king, MAY_CAPTURE);
  squares[to] = occupant;
  return step !== 0;
}

/** Whether a move gives check. Deep in the tree it saves time to overlook discovered checks. */
export function givesCheck(board: Board, frame: Frame, move: number): boolean {
  if (frame.ply > EXACT_PLIES) return givesDirectCheck(board, move);
  makeMove(board, move);
  const isCheck = isInCheck(board, board.side);
  unmakeMove(board);
  return isCheck;
}

/** By side: the set of squares from which its pawn has a move that promotes. */
export function findBrinks({ tables: { steps, firstStep, words }, geometry: { size } }: Board): Int32Array {
  const brinks = new Int32Array(2 * words);
  for (const side of [WHITE, BLACK]) {
    for (let from = 0; from < size; from++) {
      for (let index = firstStep[listIndex(pieceOf(PAWN, side), from)]!; steps[index]; index++) {
        if (hasNewKind(steps[index]!)) brinks[side * words + (from >> 5)]! |= 1 << from;
      }
    }
  }
  return brinks;
}

export function mayPromote({ squares, occupied, side, tables: { words } }: Board, brinks: Int32Array): boolean {
  for (let word = 0; word < words; word++) {
    for (let set = occupied[piecesIndex(side) + word]! & brinks[side * words + word]!; set; set &= set - 1) {
      if (kindOf(squares[lowestSquare(set, word)]!) === PAWN) return true;
    }
  }
  return false;
}
