import { sideArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { belongsTo, opponentOf } from '../board/encoding.js';
import { attackersOf, isInCheck, isOpen } from '../board/generator/attacks.js';
import { obstaclesOn, piecesOn, routesBetween, whileLifted } from '../board/generator/lines.js';
import { NO_SQUARE, sortedNames } from '../board/geometry.js';
import { loadPieces, loadPosition } from '../board/position/load.js';
import { MAY_CAPTURE } from '../board/steps.js';
import type { Color, Diagram, Position, Variant } from '../values/position.js';
import type { Pin, Xray } from './rules.js';

export function attackers<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  color: Color,
): V['square'][] {
  loadPieces(board, diagram);
  return sortedNames(board.geometry, attackersOf(board, squareArgument(board, square), sideArgument(color)));
}

/** Each route along which a side's pieces bear on a square without attacking it. */
function closedLinesTo(board: Board, square: number, side: number): { from: number; route: number }[] {
  const lines: { from: number; route: number }[] = [];
  board.squares.forEach((occupant, from) => {
    if (!belongsTo(occupant, side)) return;
    for (const route of routesBetween(board, from, square, MAY_CAPTURE)) {
      if (!isOpen(board, route)) lines.push({ from, route });
    }
  });
  return lines;
}

export function xrays<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  color: Color,
): Xray<V>[] {
  loadPieces(board, diagram);
  const { names } = board.geometry;
  return closedLinesTo(board, squareArgument(board, square), sideArgument(color)).flatMap(({ from, route }) => {
    const through = obstaclesOn(board, route)?.map((blocker) => names[blocker]!);
    return through ? { from: names[from]!, through } : [];
  });
}

export function checkers<V extends Variant>(board: Board<V>, position: Position<V>): V['square'][] {
  loadPosition(board, position);
  const { side } = board;
  const king = board.kings[side]!;
  return king !== NO_SQUARE && isInCheck(board, side)
    ? sortedNames(board.geometry, attackersOf(board, king, opponentOf(side)))
    : [];
}

export function pins<V extends Variant>(board: Board<V>, position: Position<V>, color?: Color): Pin<V>[] {
  loadPosition(board, position);
  const side = color === undefined ? board.side : sideArgument(color);
  const king = board.kings[side]!;
  const { names } = board.geometry;
  return (king === NO_SQUARE ? [] : closedLinesTo(board, king, opponentOf(side))).flatMap(({ from, route }) =>
    piecesOn(board, route)
      .filter((shield) => belongsTo(board.squares[shield]!, side))
      .filter((shield) => whileLifted(board, shield, () => isOpen(board, route)))
      .map((shield) => ({ pinned: names[shield]!, by: names[from]! })),
  );
}
