import { pieceArgument, sideArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { isLight } from '../board/geometry.js';
import { loadDiagram } from '../board/load.js';
import { BLACK, colorOf, EMPTY, kindOf, letterOf, sideOf } from '../board/piece-code.js';
import { lettersOf } from '../board/shape.js';
import { checkOptionNames } from '../options.js';
import type { Diagram, Piece, Variant } from './position.js';
import type { BoardCell, SquareColor, ViewOptions } from './rules.js';

const pieceObject = <V extends Variant>(occupant: number): Piece<V> | null =>
  occupant === EMPTY ? null : { color: colorOf(sideOf(occupant)), kind: letterOf(kindOf(occupant)) };

export const pieceAt = <V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
): Piece<V> | null => pieceObject(lettersOf(board, diagram).charCodeAt(squareArgument(board, square)));

export function findPieces<V extends Variant>(board: Board<V>, diagram: Diagram<V>, piece: Piece<V>): V['square'][] {
  const letter = pieceArgument(board, piece);
  const letters = lettersOf(board, diagram);
  const found: V['square'][] = [];
  for (let square = letters.indexOf(letter); square >= 0; square = letters.indexOf(letter, square + 1)) {
    found.push(board.geometry.names[square]!);
  }
  return found;
}

export const squareColor = (board: Board, square: string): SquareColor =>
  isLight(board.geometry, squareArgument(board, square)) ? 'light' : 'dark';

export function isFlipped(options?: ViewOptions): boolean {
  if (options) checkOptionNames(options, ['orientation']);
  return sideArgument(options?.orientation ?? 'white') === BLACK;
}

/** The square that a player sees at an index, counted in rows from the top left. */
export const seenAt = ({ geometry }: Board, flipped: boolean, index: number): number =>
  flipped ? geometry.size - 1 - index : index;

export function boardRows<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  options?: ViewOptions,
): BoardCell<V>[][] {
  const flipped = isFlipped(options);
  loadDiagram(board, diagram);
  const { files, size, names } = board.geometry;
  const rows = new Array<BoardCell<V>[]>(size / files);
  for (let row = 0; row < rows.length; row++) {
    const cells = new Array<BoardCell<V>>(files);
    for (let file = 0; file < files; file++) {
      const square = seenAt(board, flipped, row * files + file);
      cells[file] = { square: names[square]!, piece: pieceObject<V>(board.squares[square]!) };
    }
    rows[row] = cells;
  }
  return rows;
}
