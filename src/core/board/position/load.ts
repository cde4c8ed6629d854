import type { PositionError } from '../../values/errors.js';
import type { Diagram, Position, Variant } from '../../values/position.js';
import { badField, lettersOf, notPosition, shapeError, throwIfInvalid } from '../arguments.js';
import { type Board, piecesIndex, RIDERS_INDEX } from '../board.js';
import { BLACK, sideOfColor, WHITE } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { STRANGER } from '../tables.js';

/** In place of White's king, until the kings have been looked for. */
const NOT_SOUGHT = -2;

/** Copies a letter, and returns its traits. */
function loadSquare(squares: number[], traits: Int32Array, letters: string, square: number): number {
  const occupant = letters.charCodeAt(square);
  squares[square] = occupant;
  return traits[occupant] ?? STRANGER;
}

/** Copies the letters and sorts them into sets, four at a time and without a branch on each. */
function loadSquares(board: Board, letters: string): boolean {
  // Compared by value, since drafts and reactive objects change in place.
  if (board.journalLength === 0 && letters === board.loaded) return true;
  const { squares, occupied } = board;
  const { traits } = board.tables;
  let white = 0;
  let black = 0;
  let riders = 0;
  let seen = 0;
  for (let end = letters.length; end > 0; ) {
    let four = 0;
    if (end & 3) while (end & 3) four = (four << 1) | loadSquare(squares, traits, letters, --end);
    else {
      four =
        (loadSquare(squares, traits, letters, --end) << 3) |
        (loadSquare(squares, traits, letters, --end) << 2) |
        (loadSquare(squares, traits, letters, --end) << 1) |
        loadSquare(squares, traits, letters, --end);
    }
    seen |= four;
    occupied[piecesIndex(WHITE) + (end >> 5)] = white = (white << 4) | (four & 15);
    occupied[piecesIndex(BLACK) + (end >> 5)] = black = (black << 4) | ((four >> 4) & 15);
    occupied[RIDERS_INDEX + (end >> 5)] = riders = (riders << 4) | ((four >> 8) & 15);
  }
  board.kings[WHITE] = NOT_SOUGHT;
  board.journalLength = 0;
  board.loaded = seen < STRANGER ? letters : '';
  return seen < STRANGER;
}

/** Loads a position or a setup, or says why it is neither. */
export function tryLoadDiagram(board: Board, diagram: Diagram<Variant>): PositionError | null {
  const error = shapeError(board, diagram);
  if (error) return error;
  // Every field is read before the board changes: a getter may itself call the library.
  const { board: letters, turn, castling, enPassant, halfmoves, fullmoves, extra } = diagram;
  const counters = board.hooks.extra?.countersFor(board, extra, letters);
  if (typeof counters === 'string') return notPosition('extra', counters);
  if (!loadSquares(board, letters)) return badField('board', letters);
  const { kings, royals } = board;
  if (kings[WHITE] === NOT_SOUGHT) {
    kings[WHITE] = royals[WHITE] ? letters.indexOf('K') : NO_SQUARE;
    kings[BLACK] = royals[BLACK] ? letters.indexOf('k') : NO_SQUARE;
  }

  let rights = 0;
  for (let index = 0; index < castling.length; index++) {
    rights |= board.castlingLayout.rightByLetter[castling.charCodeAt(index)] ?? 0;
  }
  board.castling = rights;
  board.side = sideOfColor(turn);
  board.enPassant = enPassant === null ? NO_SQUARE : board.geometry.squareByName.get(enPassant)!;
  board.halfmoves = halfmoves;
  board.fullmoves = fullmoves;
  if (counters) board.counters = counters;
  return null;
}

/** Loads a position, or says why it is not one. */
export const tryLoadPosition = (board: Board, position: Position<Variant>): PositionError | null =>
  position?.unchecked
    ? notPosition('unchecked', 'it is an unchecked setup, so pass it through toPosition first')
    : tryLoadDiagram(board, position);

export const loadPosition = (board: Board, position: Position<Variant>): void =>
  throwIfInvalid(tryLoadPosition(board, position));

export const loadDiagram = (board: Board, diagram: Diagram<Variant>): void =>
  throwIfInvalid(tryLoadDiagram(board, diagram));

/** Loads the pieces alone, for a question to which the turn, the rights and the kings' safety make no difference. */
export function loadPieces(board: Board, diagram: Diagram<Variant>): void {
  const letters = lettersOf(board, diagram);
  if (!loadSquares(board, letters)) throwIfInvalid(badField('board', letters));
}
