import type { Board } from '../board.js';
import { EMPTY, originOf, targetOf } from '../encoding.js';
import { firstStepOf, lastStepOf, routeOf } from '../tables.js';
import { isOpen } from './attacks.js';

// Routes that may be closed, and what closes them: for pins, x-rays and the reasons for a refusal.

/** Each way in which the piece on `from` could get to `to`, open or not, for a use such as `MAY_MOVE`. */
export function routesBetween({ squares, tables }: Board, from: number, to: number, use: number): number[] {
  const found: number[] = [];
  for (let route = routeOf(tables, squares[from]!, from, to); route; route = tables.otherRoute[lastStepOf(route)]!) {
    if (tables.steps[lastStepOf(route)]! & use) found.push(route);
  }
  return found;
}

/** The occupied squares between a route's ends, the nearest to its piece first. */
export function piecesOn({ squares, tables: { steps } }: Board, route: number): number[] {
  const last = steps[lastStepOf(route)]!;
  const pieces: number[] = [];
  for (let index = firstStepOf(route); index < lastStepOf(route); index++) {
    const square = targetOf(steps[index]!);
    // A hopper's ray passes over its whole line before it lands anywhere.
    if (square === targetOf(last) || square === originOf(last)) break;
    if (squares[square] !== EMPTY) pieces.push(square);
  }
  return pieces;
}

/** Asks a question about attacks while a square is empty. */
export function whileLifted<A>({ squares }: Board, square: number, ask: () => A): A {
  const piece = squares[square]!;
  squares[square] = EMPTY;
  const answer = ask();
  squares[square] = piece;
  return answer;
}

/** The pieces that must go for a route to open. Null if it would stay closed, as a hopper's does with no screen. */
export function obstaclesOn(board: Board, route: number): number[] | null {
  if (isOpen(board, route)) return [];
  const [nearest] = piecesOn(board, route);
  if (nearest === undefined) return null;
  const others = whileLifted(board, nearest, () => obstaclesOn(board, route));
  return others && [nearest, ...others];
}
