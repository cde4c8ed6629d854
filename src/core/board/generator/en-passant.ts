import type { Move } from '../../values/move.js';
import type { Diagram, Variant } from '../../values/position.js';
import type { Board } from '../board.js';
import { DOUBLE_STEP, EMPTY, EN_PASSANT, kindOf, PAWN, pieceOf, sideOfColor, typeOf, WHITE } from '../encoding.js';
import { forward, rankOf } from '../geometry.js';
import { lastStepOf, routeOf } from '../tables.js';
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

/** Whether the waiting side's pawn can just have passed over the en passant square. */
export function followsDoubleStep({ definition, geometry, squares, side, enPassant }: Board): boolean {
  const origin = enPassant + forward(geometry, side);
  const rank = rankOf(geometry, enPassant);
  const originRank = side === WHITE ? geometry.ranks - 1 - rank : rank;
  return squares[origin] === EMPTY && originRank === Math.max(...(definition.pawns?.doubleStepRanks ?? []));
}

/** The square that the last move passed over, if it was a double step (PGN 16.1.3.4). */
export function passedSquare(
  { geometry, tables }: Board,
  diagram: Diagram<Variant>,
  move: Move<Variant>,
): string | null {
  const from = 'from' in move ? geometry.squareByName.get(move.from) : undefined;
  const to = geometry.squareByName.get(move.to);
  if (from === undefined || to === undefined || kindOf(diagram.board.charCodeAt(to)) !== PAWN) return null;
  const step = tables.steps[lastStepOf(routeOf(tables, diagram.board.charCodeAt(to), from, to))]!;
  return typeOf(step) === DOUBLE_STEP ? geometry.names[to + forward(geometry, sideOfColor(diagram.turn))]! : null;
}
