import type { Board } from '../board/board.js';
import { spellRights } from '../board/castling-rights.js';
import { NO_SQUARE } from '../board/geometry.js';
import { EN_PASSANT, typeOf } from '../board/move-code.js';
import { colorOf } from '../board/piece-code.js';
import { addEnPassant } from './en-passant.js';
import { ALL_MOVES, generateMoves } from './generate.js';
import type { Position, Variant } from './position.js';

export function canCaptureEnPassant(board: Board): boolean {
  const { scratch, hooks } = board;
  if (board.enPassant === NO_SQUARE || addEnPassant(board, scratch, 0) === 0) return false;
  if (!hooks.restriction && !hooks.ending) return true;
  return scratch.subarray(0, generateMoves(board, scratch, ALL_MOVES)).some((move) => typeOf(move) === EN_PASSANT);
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
    castling: board.castling ? spellRights(board.castlingLayout, geometry, board.castling) : '',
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
