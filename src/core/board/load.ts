import { type InvalidInput, invalid, quote } from '../rules/errors.js';
import type { Diagram, Position, Variant } from '../rules/position.js';
import { type Board, piecesIndex } from './board.js';
import { NO_SQUARE } from './geometry.js';
import { BLACK, isColor, sideOf, sideOfColor, WHITE } from './piece-code.js';
import { STRANGER } from './tables.js';

const badField = (field: string, value: unknown): InvalidInput =>
  invalid('invalid-position', field, `Not a position: its ${field} is ${quote(value)}`);

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

/** Copies a letter, and returns its traits in the place of its square among four. */
function loadSquare(squares: number[], traits: Int32Array, letters: string, square: number): number {
  const occupant = letters.charCodeAt(square);
  squares[square] = occupant;
  return (traits[occupant] ?? STRANGER) << (square & 3);
}

/** Copies the letters and sorts them into each side's set, four at a time and without a branch on each. */
function loadSquares(board: Board, letters: string): boolean {
  const { squares, occupied, kings } = board;
  const { traits } = board.tables;
  const last = letters.length - 1;
  let white = 0;
  let black = 0;
  let seen = 0;
  kings[WHITE] = kings[BLACK] = NO_SQUARE;
  for (let first = last & ~3; first >= 0; first -= 4) {
    const four =
      loadSquare(squares, traits, letters, first) |
      loadSquare(squares, traits, letters, Math.min(first + 1, last)) |
      loadSquare(squares, traits, letters, Math.min(first + 2, last)) |
      loadSquare(squares, traits, letters, Math.min(first + 3, last));
    seen |= four;
    occupied[piecesIndex(WHITE) + (first >> 5)] = white = (white << 4) | (four & 15);
    occupied[piecesIndex(BLACK) + (first >> 5)] = black = (black << 4) | ((four >> 4) & 15);
    for (let royals = (four >> 8) & 15; royals; royals ^= 1 << (31 - Math.clz32(royals))) {
      const king = first + 31 - Math.clz32(royals);
      kings[sideOf(squares[king]!)] = king;
    }
  }
  board.journalLength = 0;
  board.loaded = seen < STRANGER ? letters : '';
  return seen < STRANGER;
}

/** Checks that a value has the shape of this variant's positions and setups, short of reading its letters. */
export function shapeError(board: Board, diagram: Diagram<Variant>): InvalidInput | null {
  if (typeof diagram !== 'object' || !diagram) {
    return invalid('invalid-position', 'position', `Not a position: ${quote(diagram)}`);
  }
  const { variant, board: letters, turn, castling, enPassant, halfmoves, fullmoves } = diagram;
  const { name } = board.definition;
  if (variant !== name) {
    return typeof variant === 'string'
      ? invalid('invalid-position', 'variant', `This is a position of ${variant}, but the rules are those of ${name}`)
      : badField('variant', variant);
  }
  if (typeof letters !== 'string' || letters.length !== board.geometry.size) return badField('board', letters);
  if (!isColor(turn)) return badField('turn', turn);
  if (typeof castling !== 'string') return badField('castling', castling);
  if (enPassant !== null && !board.geometry.squareByName.has(enPassant)) return badField('enPassant', enPassant);
  if (!isCount(halfmoves)) return badField('halfmoves', halfmoves);
  return isCount(fullmoves) ? null : badField('fullmoves', fullmoves);
}

/** Loads a position or a setup, or says why it is neither. */
export function tryLoadDiagram(board: Board, diagram: Diagram<Variant>): InvalidInput | null {
  const error = shapeError(board, diagram);
  if (error) return error;
  // Every field is read before the board changes: a getter may itself call the library.
  const { board: letters, turn, castling, enPassant, halfmoves, fullmoves, extra } = diagram;
  // Compared by value, since drafts and reactive objects change in place.
  const isLoaded = board.journalLength === 0 && letters === board.loaded;
  if (!isLoaded && !loadSquares(board, letters)) return badField('board', letters);

  let rights = 0;
  for (let index = 0; index < castling.length; index++) {
    rights |= board.castlingLayout.rightByLetter[castling.charCodeAt(index)] ?? 0;
  }
  board.castling = rights;
  board.side = sideOfColor(turn);
  board.enPassant = enPassant === null ? NO_SQUARE : board.geometry.squareByName.get(enPassant)!;
  board.halfmoves = halfmoves;
  board.fullmoves = fullmoves;
  const load = ++board.loads;
  const problem = board.hooks.extra?.load(board, extra);
  // A getter inside `extra` has used the board meanwhile. A copy has no getters.
  if (board.loads !== load) return tryLoadDiagram(board, JSON.parse(JSON.stringify(diagram)));
  return problem ? invalid('invalid-position', 'extra', `Not a position: ${problem}`) : null;
}

/** Loads a position, or says why it is not one. */
export const tryLoadPosition = (board: Board, position: Position<Variant>): InvalidInput | null =>
  position?.unchecked
    ? invalid('invalid-position', 'unchecked', 'This is an unchecked setup: pass it through toPosition first')
    : tryLoadDiagram(board, position);

/** For functions that return no `Either`, where a bad argument is the programmer's mistake. */
export function throwIfInvalid(error: InvalidInput | null): void {
  if (error) throw new TypeError(error.message);
}

export const loadPosition = (board: Board, position: Position<Variant>): void =>
  throwIfInvalid(tryLoadPosition(board, position));

export const loadDiagram = (board: Board, diagram: Diagram<Variant>): void =>
  throwIfInvalid(tryLoadDiagram(board, diagram));
