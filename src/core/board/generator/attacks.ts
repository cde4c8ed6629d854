import { type Board, piecesIndex, RIDERS_INDEX } from '../board.js';
import { belongsTo, EMPTY, targetOf } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { MAY_CAPTURE, restOfRay } from '../steps.js';
import { attackRow, firstStepOf, lastStepOf, lowestSquare, routeOf, sourcesOf } from '../tables.js';

/** Whether a piece that follows its ray, as the generator would, comes to a route's last step. */
export function isOpen({ squares, tables: { steps } }: Board, route: number): boolean {
  const last = lastStepOf(route);
  let index = firstStepOf(route);
  while (index < last) {
    const step = steps[index]!;
    index = (index + (squares[targetOf(step)] === EMPTY ? 1 : restOfRay(step))) | 0;
  }
  return index === last;
}

/** The step with which the piece on `from` gets to `to` as things stand, for a use such as `MAY_MOVE`; or 0. */
export function openStep(board: Board, from: number, to: number, use: number): number {
  const { tables } = board;
  let route = routeOf(tables, board.squares[from]!, from, to);
  for (; route; route = tables.otherRoute[lastStepOf(route)]!) {
    const step = tables.steps[lastStepOf(route)]!;
    if (step & use && isOpen(board, route)) return step;
  }
  return 0;
}

/** One word of the set of a side's pieces that stand where a piece of their sort could capture on a square from. */
export const candidatesFor = ({ occupied, tables }: Board, square: number, side: number, word: number): number =>
  occupied[piecesIndex(side) + word]! &
  (sourcesOf(tables, attackRow(side, 0, square), word) |
    (sourcesOf(tables, attackRow(side, 1, square), word) & occupied[RIDERS_INDEX + word]!));

/**
 * The first square from which a side's piece attacks a square, or `NO_SQUARE`. Given a list, it adds every such square
 * to that instead. `board.squares` has the last word on what stands where, so a caller can try a move there alone.
 */
export function findAttacker(board: Board, square: number, side: number, all?: number[]): number {
  for (let word = 0; word < board.tables.words; word++) {
    for (let set = candidatesFor(board, square, side, word); set; set &= set - 1) {
      const from = lowestSquare(set, word);
      if (!openStep(board, from, square, MAY_CAPTURE) || !belongsTo(board.squares[from]!, side)) continue;
      if (!all) return from;
      all.push(from);
    }
  }
  return NO_SQUARE;
}

export function attackersOf(board: Board, square: number, side: number): number[] {
  const attackers: number[] = [];
  findAttacker(board, square, side, attackers);
  return attackers;
}

/** Whether a side's king would be in check on a square. */
export const isUnsafeForKing = (board: Board, square: number, side: number): boolean =>
  board.hooks.isKingAttacked
    ? board.hooks.isKingAttacked(board, square, side)
    : square !== NO_SQUARE && findAttacker(board, square, side ^ 1) !== NO_SQUARE;

export const isInCheck = (board: Board, side: number): boolean => isUnsafeForKing(board, board.kings[side]!, side);
