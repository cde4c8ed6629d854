import { aColor, orNull } from '../../input/fields.js';
import { checkOptions } from '../../input/options.js';
import type { Color, Diagram, Piece, Setup, Standard, Variant } from '../../values/position.js';
import { badField, lettersOf, pieceArgument, squareArgument, throwIfInvalid } from '../arguments.js';
import type { Board } from '../board.js';
import { colorOf, EMPTY, kindOf, letterOf, sideOf } from '../encoding.js';
import { isLight } from '../geometry.js';
import { isKnownPiece } from '../tables.js';

export interface ViewOptions {
  /** The side at the bottom. Default: white. */
  readonly orientation?: Color | undefined;
}

export type SquareColor = 'light' | 'dark';

export interface BoardCell<V extends Variant = Standard> {
  readonly square: V['square'];
  readonly piece: Piece<V> | null;
}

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
  if (options) checkOptions(options, { orientation: orNull(aColor) });
  return options?.orientation === 'black';
}

/** The square that a player sees at an index, counted in rows from the top left. */
export const seenAt = ({ geometry }: Board, flipped: boolean, index: number): number =>
  flipped ? geometry.size - 1 - index : index;

// Cells are frozen and shared, as moves are, so that rows allocate only their arrays.
const sharedCells = /* @__PURE__ */ new WeakMap<Board, BoardCell<Variant>[]>();

function cellsOf(board: Board): BoardCell<Variant>[] {
  const known = sharedCells.get(board);
  if (known) return known;
  const cells = new Array<BoardCell<Variant>>(board.tables.traits.length * board.geometry.size);
  sharedCells.set(board, cells);
  return cells;
}

function createCell(board: Board, letters: string, square: number): BoardCell<Variant> {
  const occupant = letters.charCodeAt(square);
  if (occupant !== EMPTY && !isKnownPiece(board.tables, occupant)) throwIfInvalid(badField('board', letters));
  return Object.freeze({ square: board.geometry.names[square]!, piece: Object.freeze(pieceObject<Variant>(occupant)) });
}

export function boardRows<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  options?: ViewOptions,
): BoardCell<V>[][] {
  const flipped = isFlipped(options);
  const letters = lettersOf(board, diagram);
  const shared = cellsOf(board);
  const { files, size } = board.geometry;
  const rows = new Array<BoardCell<V>[]>(size / files);
  for (let row = 0; row < rows.length; row++) {
    const cells = new Array<BoardCell<V>>(files);
    for (let file = 0; file < files; file++) {
      const square = seenAt(board, flipped, row * files + file);
      const index = letters.charCodeAt(square) * size + square;
      shared[index] ??= createCell(board, letters, square);
      cells[file] = shared[index] as BoardCell<V>;
    }
    rows[row] = cells;
  }
  return rows;
}

function withLetter<V extends Variant>(board: Board<V>, diagram: Diagram<V>, name: string, letter: string): Setup<V> {
  const before = lettersOf(board, diagram);
  const square = squareArgument(board, name);
  const letters = before.slice(0, square) + letter + before.slice(square + 1);
  // Spelled out, since a spread that adds a field takes ten times as long.
  const { variant, turn, castling, enPassant, halfmoves, fullmoves, extra } = diagram;
  return { variant, board: letters, turn, castling, enPassant, halfmoves, fullmoves, extra, unchecked: true };
}

export const putPiece = <V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  piece: Piece<V>,
): Setup<V> => withLetter(board, diagram, square, pieceArgument(board, piece));

export const removePiece = <V extends Variant>(board: Board<V>, diagram: Diagram<V>, square: V['square']): Setup<V> =>
  withLetter(board, diagram, square, '.');
