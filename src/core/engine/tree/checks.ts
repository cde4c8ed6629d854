import type { Board } from '../../board/board.js';
import { targetOf } from '../../board/encoding.js';
import { isInCheck, openStep } from '../../board/generator/attacks.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { makeMove, moverOf, unmakeMove } from '../../board/make-move.js';
import { MAY_CAPTURE } from '../../board/steps.js';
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
