import { sideArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { belongsTo, opponentOf } from '../board/encoding.js';
import { attackersOf, isInCheck, linesTo } from '../board/generator/attacks.js';
import { NO_SQUARE, sortedNames } from '../board/geometry.js';
import { loadDiagram, loadPosition } from '../board/position/load.js';
import type { Color, Diagram, Position, Variant } from '../values/position.js';
import type { Pin, Xray } from './rules.js';

export function attackers<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  color: Color,
): V['square'][] {
  loadDiagram(board, diagram);
  return sortedNames(board.geometry, attackersOf(board, squareArgument(board, square), sideArgument(color)));
}

export function xrays<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  color: Color,
): Xray<V>[] {
  loadDiagram(board, diagram);
  const { names } = board.geometry;
  return linesTo(board, squareArgument(board, square), sideArgument(color))
    .filter(({ through }) => through.length > 0)
    .map(({ from, through }) => ({ from: names[from]!, through: through.map((blocker) => names[blocker]!) }));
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
  return (king === NO_SQUARE ? [] : linesTo(board, king, opponentOf(side)))
    .filter(({ through }) => through.length === 1 && belongsTo(board.squares[through[0]!]!, side))
    .map(({ from, through }) => ({ pinned: names[through[0]!]!, by: names[from]! }));
}
