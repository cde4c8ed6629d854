import { invalid, misfit, type PositionError, quote } from '../values/errors.js';
import { type Color, checkColor, type Diagram, isColor, type Piece, type Variant } from '../values/position.js';
import type { Board } from './board.js';
import { kindOf, letterOf, pieceOf, sideOfColor } from './encoding.js';
import { NO_SQUARE, squareNamed } from './geometry.js';
import { isKnownPiece } from './tables.js';

export const notPosition = (field: string, cause: string): PositionError =>
  invalid('invalid-position', field, `Not a position: ${cause}`);

export const badField = (field: string, value: unknown): PositionError =>
  notPosition(field, `its ${field} is ${quote(value)}`);

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

/** Why a value does not name the board's variant. Most often it only holds a position. */
function variantError({ definition: { name } }: Board, value: Diagram<Variant>): PositionError {
  if (typeof value !== 'object' || !value || '_tag' in value || 'position' in value)
    return notPosition('position', misfit(value, 'position'));
  const { variant } = value;
  return typeof variant === 'string'
    ? invalid('invalid-position', 'variant', `This is a position of ${variant}, but the rules are those of ${name}`)
    : badField('variant', variant);
}

/** Checks that a value has the shape of this variant's positions and setups, short of reading its letters. */
export function shapeError(board: Board, diagram: Diagram<Variant>): PositionError | null {
  if (diagram?.variant !== board.definition.name) return variantError(board, diagram);
  const { board: letters, turn, castling, enPassant, halfmoves, fullmoves } = diagram;
  if (typeof letters !== 'string' || letters.length !== board.geometry.size) return badField('board', letters);
  if (!isColor(turn)) return badField('turn', turn);
  if (typeof castling !== 'string') return badField('castling', castling);
  if (enPassant !== null && !board.geometry.squareByName.has(enPassant)) return badField('enPassant', enPassant);
  if (!isCount(halfmoves)) return badField('halfmoves', halfmoves);
  return isCount(fullmoves) ? null : badField('fullmoves', fullmoves);
}

/** For functions that return no `Either`, where a bad argument is the programmer's mistake. */
export function throwIfInvalid(error: PositionError | null): void {
  if (error) throw new TypeError(error.message);
}

/** A diagram's letters, for functions that need not load it. */
export function lettersOf(board: Board, diagram: Diagram<Variant>): string {
  throwIfInvalid(shapeError(board, diagram));
  return diagram.board;
}

// Arguments of functions that return no `Either`. The types forbid a bad one, so it is the programmer's mistake.

export function squareArgument(board: Board, name: string): number {
  const square = squareNamed(board.geometry, name);
  if (square === NO_SQUARE) throw new TypeError(`Not a square: ${quote(name)}`);
  return square;
}

export function sideArgument(color: Color): number {
  checkColor(color);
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
