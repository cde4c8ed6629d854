import type { Board } from '../board/board.js';
import { targetOf } from '../board/move-code.js';
import { belongsTo, EMPTY } from '../board/piece-code.js';
import { MAY_CAPTURE } from '../board/steps.js';
import { firstStepOf, lastStepOf, routeOf } from '../board/tables.js';

/** For each way in which the piece on `from` could get to `to`, the occupied squares in between. */
export function obstaclesOnRoutes({ squares, tables }: Board, from: number, to: number, use: number): number[][] {
  const found: number[][] = [];
  for (let route = routeOf(tables, squares[from]!, from, to); route; route = tables.otherRoute[lastStepOf(route)]!) {
    const path = [...tables.steps.subarray(firstStepOf(route), lastStepOf(route))].map(targetOf);
    if (tables.steps[lastStepOf(route)]! & use) found.push(path.filter((square) => squares[square] !== EMPTY));
  }
  return found;
}

export interface Line {
  readonly from: number;
  readonly through: readonly number[];
}

/** Every line along which a side's pieces bear on a square, open or not. */
export function linesTo(board: Board, square: number, side: number): Line[] {
  const lines: Line[] = [];
  board.squares.forEach((occupant, from) => {
    if (!belongsTo(occupant, side)) return;
    for (const through of obstaclesOnRoutes(board, from, square, MAY_CAPTURE)) lines.push({ from, through });
  });
  return lines;
}
