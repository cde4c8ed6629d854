import type { Shape, ShapeColor } from '../../core/pgn/tree.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Variant } from '../../core/values/position.js';
import { type ChessboardProps, levelPrefixes } from './chessboard-props.js';
import type { BoardBinding } from './use-board.js';

const COLORS: Readonly<Record<ShapeColor, string>> = {
  green: '#15781b',
  red: '#c62828',
  yellow: '#e68f00',
  blue: '#1550b8',
};

/** An arrow between two levels of a 3D board cannot be drawn on either, so its two ends are ringed. */
function drawOn(level: ChessboardProps, prefix: string, shapes: readonly Shape[]): ChessboardProps {
  const squareStyles = { ...level.squareStyles };
  const arrows = new Map<string, ChessboardProps['arrows'][number]>();
  for (const { from, to, color } of shapes) {
    const ends = [from, to].filter((square) => square.startsWith(prefix)).map((square) => square.slice(prefix.length));
    const [startSquare, endSquare] = ends;
    if (startSquare && endSquare && from !== to)
      arrows.set(from + to, { startSquare, endSquare, color: COLORS[color] });
    else if (startSquare) {
      squareStyles[startSquare] = { ...squareStyles[startSquare], boxShadow: `inset 0 0 0 4px ${COLORS[color]}` };
    }
  }
  return { ...level, squareStyles, arrows: [...arrows.values()] };
}

export function withShapes<V extends Variant>(
  rules: Rules<V>,
  binding: BoardBinding<V>,
  shapes: readonly Shape[],
): BoardBinding<V> {
  const onBoard = shapes.filter(({ from, to }) => rules.isSquare(from) && rules.isSquare(to));
  const prefixes = levelPrefixes(rules);
  const levels = binding.levels.map((level, index) => drawOn(level, prefixes[index] ?? '', onBoard));
  return { ...binding, levels, board: levels[0] as ChessboardProps };
}
