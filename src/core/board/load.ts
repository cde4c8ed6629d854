import { type InvalidInput, invalid, quote } from '../rules/errors.js';
import type { Diagram, Position, Variant } from '../rules/position.js';
import { type Board, occupancyIndex } from './board.js';
import { NO_SQUARE } from './geometry.js';
import { colorOf, EMPTY, isColor, KING, kindOf, sideOf, sideOfColor } from './piece-code.js';

const badField = (field: string, value: unknown): InvalidInput =>
  invalid('invalid-position', field, `Not a position: its ${field} is ${quote(value)}`);

const isCount = (value: number): boolean => Number.isSafeInteger(value) && value >= 0;

export const isRoyal = ({ definition: { royal = 'both' } }: Board, side: number): boolean =>
  royal === 'both' || royal === colorOf(side);

function loadSquares(board: Board, letters: string): boolean {
  const { squares, occupied, kings } = board;
  const { routeOffset } = board.tables;
  let hasOneKingEach = true;
  board.loaded = '';
  board.journalLength = 0;
  occupied.fill(0);
  kings[0] = kings[1] = NO_SQUARE;
  for (let square = 0; square < letters.length; square++) {
    const occupant = letters.charCodeAt(square);
    if (occupant !== EMPTY) {
      if (!routeOffset[occupant]) return false;
      occupied[occupancyIndex(occupant, square)]! |= 1 << square;
      if (kindOf(occupant) === KING && isRoyal(board, sideOf(occupant))) {
        hasOneKingEach &&= kings[sideOf(occupant)] === NO_SQUARE;
        kings[sideOf(occupant)] = square;
      }
    }
    squares[square] = occupant;
  }
  // With two kings to choose from, the next call must not find the choice that a move left behind.
  if (hasOneKingEach) board.loaded = letters;
  return true;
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
      ? invalid('invalid-position', 'variant', `This is a ${variant} position, but the rules are those of ${name}`)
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
  const problem = board.hooks.extra?.load(board, extra);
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
