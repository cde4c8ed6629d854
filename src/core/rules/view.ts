import { pieceArgument, sideArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { fileName, fileOf, isLight, LEVEL_A, levelOf, rankOf } from '../board/geometry.js';
import { loadDiagram, shapeError, throwIfInvalid } from '../board/load.js';
import { BLACK, colorOf, EMPTY, kindOf, letterOf, sideOf } from '../board/piece-code.js';
import type { Diagram, Piece, Variant } from './position.js';
import type { BoardCell, SquareColor, ViewOptions } from './rules.js';

const pieceObject = <V extends Variant>(occupant: number): Piece<V> | null =>
  occupant === EMPTY ? null : { color: colorOf(sideOf(occupant)), kind: letterOf(kindOf(occupant)) };

export function pieceAt<V extends Variant>(board: Board<V>, diagram: Diagram<V>, square: V['square']): Piece<V> | null {
  throwIfInvalid(shapeError(board, diagram));
  return pieceObject(diagram.board.charCodeAt(squareArgument(board, square)));
}

export function findPieces<V extends Variant>(board: Board<V>, diagram: Diagram<V>, piece: Piece<V>): V['square'][] {
  const letter = pieceArgument(board, piece);
  throwIfInvalid(shapeError(board, diagram));
  const letters = diagram.board;
  return board.geometry.names.filter((_, square) => letters[square] === letter);
}

export const squareColor = (board: Board, square: string): SquareColor =>
  isLight(board.geometry, squareArgument(board, square)) ? 'light' : 'dark';

/** Each square mapped to a value, in rows as a player sees them. */
function mapRows<A>(
  board: Board,
  diagram: Diagram<Variant>,
  options: ViewOptions | undefined,
  cellAt: (square: number) => A,
): A[][] {
  const isFlipped = sideArgument(options?.orientation ?? 'white') === BLACK;
  loadDiagram(board, diagram);
  const { files, size } = board.geometry;
  const rows: A[][] = [];
  for (let start = 0; start < size; start += files) {
    const row = new Array<A>(files);
    for (let file = 0; file < files; file++) row[file] = cellAt(isFlipped ? size - 1 - start - file : start + file);
    rows.push(row);
  }
  return rows;
}

export const boardRows = <V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  options?: ViewOptions,
): BoardCell<V>[][] =>
  mapRows(board, diagram, options, (square) => ({
    square: board.geometry.names[square]!,
    piece: pieceObject<V>(board.squares[square]!),
  }));

export function toAscii(board: Board, diagram: Diagram<Variant>, options?: ViewOptions): string {
  const { geometry, squares } = board;
  const rows = mapRows(board, diagram, options, (square) => square);
  const rowLabel = (square: number): string =>
    (geometry.levels > 1 ? letterOf(LEVEL_A + levelOf(geometry, square)) : '') + (rankOf(geometry, square) + 1);
  const width = rowLabel(0).length;
  const line = (label: string, row: readonly number[], cellAt: (square: number) => string): string =>
    row.reduce((text, square) => `${text} ${cellAt(square)}`, label.padStart(width));
  const ranks = rows.map((row, index) => {
    const levelBreak = index > 0 && index % geometry.ranks === 0 ? '\n' : '';
    return levelBreak + line(rowLabel(row[0]!), row, (square) => letterOf(squares[square]!));
  });
  return `${ranks.join('\n')}\n${line('', rows[0]!, (square) => fileName(fileOf(geometry, square)))}`;
}
