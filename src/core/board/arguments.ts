import { quote } from '../rules/errors.js';
import type { Color, Piece, Variant } from '../rules/position.js';
import type { Board } from './board.js';
import { isColor, letterOf, pieceOf, sideOfColor } from './piece-code.js';

// Arguments of functions that return no `Either`. The types forbid a bad one, so it is the programmer's mistake.

export function squareArgument(board: Board, name: string): number {
  const square = board.geometry.squareByName.get(name);
  if (square === undefined) throw new TypeError(`Not a square: ${quote(name)}`);
  return square;
}

export function sideArgument(color: Color): number {
  if (!isColor(color)) throw new TypeError(`Not a colour: ${quote(color)}`);
  return sideOfColor(color);
}

/** The piece's letter on a board. */
export function pieceArgument(board: Board, piece: Piece<Variant>): string {
  const kind: unknown = piece?.kind;
  if (typeof kind !== 'string' || !Object.hasOwn(board.definition.pieces, kind)) {
    throw new TypeError(`Not a piece: its kind is ${quote(kind)}`);
  }
  return letterOf(pieceOf(kind.charCodeAt(0), sideArgument(piece.color)));
}
