import type { Position, Variant } from '../../values/position.js';
import type { Board } from '../board.js';
import { spellRights } from '../castling-rights.js';
import { colorOf } from '../encoding.js';
import { addEnPassant } from '../generator/en-passant.js';
import { isLegal } from '../generator/generate.js';
import { NO_SQUARE } from '../geometry.js';

export function canCaptureEnPassant(board: Board): boolean {
  const count = board.enPassant === NO_SQUARE ? 0 : addEnPassant(board, board.scratch, 0);
  // A variant's own rules may still forbid it.
  return count > 0 && board.scratch.slice(0, count).some((move) => isLegal(board, move));
}

/** The position on the board. Pass `letters` if the board's string is known already. */
export function readPosition<V extends Variant>(
  board: Board<V>,
  letters: string = String.fromCharCode(...board.squares),
): Position<V> {
  const { geometry } = board;
  return {
    variant: board.definition.name,
    board: letters,
    turn: colorOf(board.side),
    castling: spellRights(board.castlingLayout, board.castling),
    enPassant: canCaptureEnPassant(board) ? geometry.names[board.enPassant]! : null,
    halfmoves: board.halfmoves,
    fullmoves: board.fullmoves,
    extra: board.hooks.extra ? board.hooks.extra.read(board) : null,
  };
}

/** Reads the position and makes it the loaded one, so that the next call on it has nothing to load. */
export function commitPosition<V extends Variant>(board: Board<V>): Position<V> {
  const position = readPosition(board);
  board.journalLength = 0;
  board.loaded = position.board;
  return position;
}
