import { type Board, piecesIndex } from '../board/board.js';
import { NO_SQUARE } from '../board/geometry.js';
import { targetOf } from '../board/move-code.js';
import { EMPTY } from '../board/piece-code.js';
import { MAY_CAPTURE } from '../board/steps.js';
import { firstStepOf, lastStepOf, lowestSquare, routeOf, sourcesIndex } from '../board/tables.js';

/** An occupied square on a route before its end, or `NO_SQUARE`. The far end comes first: a king has its guards there. */
export function firstBlocker({ squares, tables: { steps } }: Board, route: number): number {
  for (let index = lastStepOf(route) - 1, first = firstStepOf(route); index >= first; index--) {
    const square = targetOf(steps[index]!);
    if (squares[square] !== EMPTY) return square;
  }
  return NO_SQUARE;
}

/** One word of the set of a side's pieces that stand where some piece could reach a square from. */
export const candidatesFor = ({ occupied, tables }: Board, square: number, side: number, word: number): number =>
  tables.sources[sourcesIndex(tables.words, side, square) + word]! & occupied[piecesIndex(side) + word]!;

/** The square of one of a side's pieces that attacks a square, or `NO_SQUARE`. */
export function findAttacker(board: Board, square: number, side: number): number {
  const { squares, tables } = board;
  for (let word = 0; word < tables.words; word++) {
    for (let set = candidatesFor(board, square, side, word); set; set &= set - 1) {
      const from = lowestSquare(set, word);
      let route = routeOf(tables, squares[from]!, from, square);
      for (; route; route = tables.otherRoute[lastStepOf(route)]!) {
        if (tables.steps[lastStepOf(route)]! & MAY_CAPTURE && firstBlocker(board, route) === NO_SQUARE) return from;
      }
    }
  }
  return NO_SQUARE;
}

/** Whether a side's king would be in check on a square. */
export const isUnsafeForKing = (board: Board, square: number, side: number): boolean =>
  board.hooks.isKingAttacked
    ? board.hooks.isKingAttacked(board, square, side)
    : square !== NO_SQUARE && findAttacker(board, square, side ^ 1) !== NO_SQUARE;

export const isInCheck = (board: Board, side: number): boolean => isUnsafeForKing(board, board.kings[side]!, side);
