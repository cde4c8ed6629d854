import { quote } from '../values/errors.js';
import type { Color, Piece, Variant } from '../values/position.js';
import type { Board } from './board.js';
import { NO_SQUARE, squareNamed } from './geometry.js';
import { isColor, kindOf, letterOf, pieceOf, sideOfColor } from './piece-code.js';
import { isKnownPiece } from './tables.js';

// Arguments of functions that return no `Either`. The types forbid a bad one, so it is the programmer's mistake.

export function squareArgument(board: Board, name: string): number {
  const square = squareNamed(board.geometry, name);
  if (square === NO_SQUARE) throw new TypeError(`Not a square: ${quote(name)}`);
  return square;
}

export function sideArgument(color: Color): number {
  if (!isColor(color)) throw new TypeError(`Not a colour: ${quote(color)}`);
  return sideOfColor(color);
}

/** The piece's letter on a board. */
export function pieceArgument(board: Board, piece: Piece<Variant>): string {
  const kind: unknown = piece?.kind;
  const code = typeof kind === 'string' && kind.length === 1 ? kind.charCodeAt(0) : 0;
  if (!isKnownPiece(board.tables, code) || code !== kindOf(code))
    throw new TypeError(`Not a piece: its kind is ${quote(kind)}`);
  return letterOf(pieceOf(code, sideArgument(piece.color)));
}
