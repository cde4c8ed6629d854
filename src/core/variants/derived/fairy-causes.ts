import type { Board } from '../../board/board.js';
import { EMPTY, kindOf, letterOf, sideOf, targetOf } from '../../board/encoding.js';
import { obstaclesOn, piecesOn, routesBetween } from '../../board/generator/lines.js';
import { fileOf, isInRegion, levelOf, rankOf } from '../../board/geometry.js';
import type { Cause } from '../../board/hooks.js';
import { directionsOf, MAY_CAPTURE, MAY_MOVE } from '../../board/steps.js';
import { firstStepOf, lastStepOf } from '../../board/tables.js';
import { inTheWay, mention, nameOf } from '../../notation/illegal-causes.js';
import type { Movement } from '../../values/pieces.js';

/** Only a hopper's ray looks at its own square. */
const isHop = ({ tables }: Board, from: number, route: number): boolean =>
  tables.steps.subarray(firstStepOf(route), lastStepOf(route)).some((step) => targetOf(step) === from);

function whyNoHop(board: Board, from: number, to: number, route: number): Cause | undefined {
  const hopper = mention(board, [from]);
  const between = piecesOn(board, route);
  if (between.length === 0)
    return ['unreachable', `${hopper} has no piece to hop over on its way to ${nameOf(board, to)}`];
  const obstacles = obstaclesOn(board, route);
  if (!obstacles) return ['unreachable', `${hopper} must land just beyond the first piece in its way`];
  if (obstacles.length === 0) return undefined;
  return ['blocked', `${hopper} can hop over only one piece, and ${mention(board, between)} are in the way`, between];
}

/** Whether some number of a movement's steps lead from one square to another. */
function joins({ geometry, squares }: Board, movement: Movement, from: number, to: number): boolean {
  const distance = [fileOf, rankOf, levelOf].map((along) => along(geometry, to) - along(geometry, from));
  return directionsOf(movement, sideOf(squares[from]!)).some((direction) => {
    const count = Math.max(...distance.map(Math.abs)) / Math.max(...direction.map(Math.abs));
    const fits = Number.isInteger(count) && count > 0 && count <= (movement.range ?? 1);
    return fits && direction.every((length, axis) => length * count === distance[axis]);
  });
}

function whyOutOfBounds(board: Board, from: number, to: number): Cause | undefined {
  const piece = board.squares[from]!;
  const isBarred = board.definition.pieces[letterOf(kindOf(piece))]!.moves.some(
    (movement) =>
      !isInRegion(board.geometry, movement.region ?? {}, sideOf(piece), to) && joins(board, movement, from, to),
  );
  const clause = `${nameOf(board, to)} is outside the region in which ${mention(board, [from])} may make that move`;
  return isBarred ? ['unreachable', clause] : undefined;
}

function causeFor(board: Board, from: number, to: number): Cause | undefined {
  const moves = routesBetween(board, from, to, MAY_MOVE);
  const captures = routesBetween(board, from, to, MAY_CAPTURE);
  if (moves.length + captures.length === 0) return whyOutOfBounds(board, from, to);
  const isCapture = board.squares[to] !== EMPTY;
  // A piece that could also get there without hopping is simply blocked.
  const hopIn = (routes: number[]): number | undefined =>
    routes.every((route) => isHop(board, from, route)) ? routes[0] : undefined;
  if (isCapture && captures.length === 0) return hopIn(moves) ? inTheWay(board, to) : undefined;
  const hop = hopIn(isCapture ? captures : moves);
  return hop ? whyNoHop(board, from, to, hop) : undefined;
}

export const whyNoFairyMove = (board: Board, movers: readonly number[], to: number): Cause | undefined =>
  movers.map((from) => causeFor(board, from, to)).find(Boolean);
