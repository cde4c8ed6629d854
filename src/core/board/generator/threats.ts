import type { Board } from '../board.js';
import { belongsTo, EMPTY, originOf, targetOf } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { MAY_CAPTURE } from '../steps.js';
import { firstStepOf, lastStepOf, lowestSquare, routeOf } from '../tables.js';
import { candidatesFor } from './attacks.js';

// A threat is an enemy route to the king with no piece on it (a check) or one of the mover's (a pin). It takes two
// entries of `board.threats`: the route, and the pinned square or NO_SQUARE. Nothing here assumes a straight line.

const HARMLESS = -2;

/**
 * The mover's piece that alone closes a route, `NO_SQUARE` if the route is open, and otherwise `HARMLESS`. The far end
 * comes first: a king has its guards there.
 */
function soleShield({ squares, side, tables: { steps } }: Board, route: number): number {
  let shield = NO_SQUARE;
  for (let index = lastStepOf(route) - 1, first = firstStepOf(route); index >= first; index--) {
    const square = targetOf(steps[index]!);
    if (squares[square] === EMPTY || square === shield) continue;
    if (shield !== NO_SQUARE || !belongsTo(squares[square]!, side)) return HARMLESS;
    shield = square;
  }
  return shield;
}

/** Finds the checks and pins against the side to move. Returns whether there is a check. */
export function findThreats(board: Board): boolean {
  const { squares, tables, threats, side } = board;
  const king = board.kings[side]!;
  let count = 0;
  let isCheck = false;
  for (let word = 0; king !== NO_SQUARE && word < tables.words; word++) {
    for (let set = candidatesFor(board, king, side ^ 1, word); set; set &= set - 1) {
      const from = lowestSquare(set, word);
      let route = routeOf(tables, squares[from]!, from, king);
      for (; route; route = tables.otherRoute[lastStepOf(route)]!) {
        const shield = tables.steps[lastStepOf(route)]! & MAY_CAPTURE ? soleShield(board, route) : HARMLESS;
        if (shield === HARMLESS) continue;
        isCheck ||= shield === NO_SQUARE;
        threats[count++] = route;
        threats[count++] = shield;
      }
    }
  }
  board.threatCount = count;
  return isCheck;
}

/** Whether a piece that lands on a square takes the route's attacker or stands in its way. */
function parries(steps: Int32Array, route: number, square: number): boolean {
  for (let index = firstStepOf(route); index < lastStepOf(route); index++) {
    if (targetOf(steps[index]!) === square) return true;
  }
  return originOf(steps[lastStepOf(route)]!) === square;
}

/**
 * Keeps the moves from `start` on that meet every threat, and returns the new count. None may be the king's. A drop's
 * origin reads as a corner, where no piece can be pinned.
 */
export function keepParries(board: Board, moves: Int32Array, start: number, total: number): number {
  const { threats, threatCount, tables } = board;
  let count = total;
  for (let threat = 0; threat < threatCount; threat += 2) {
    const shield = threats[threat + 1];
    const end = count;
    count = start;
    for (let index = start; index < end; index++) {
      const move = moves[index]!;
      const isFree = originOf(move) !== shield && shield !== NO_SQUARE;
      if (isFree || parries(tables.steps, threats[threat]!, targetOf(move))) moves[count++] = move;
    }
  }
  return count;
}
