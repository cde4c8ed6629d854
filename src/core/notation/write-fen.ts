import { shapeError, throwIfInvalid } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { DOUBLE_STEP, EMPTY, kindOf, PAWN, sideOfColor, typeOf } from '../board/encoding.js';
import { forward } from '../board/geometry.js';
import { writeCastling } from '../board/position/castling-field.js';
import { loadDiagram } from '../board/position/load.js';
import { lastStepOf, routeOf, STRANGER } from '../board/tables.js';
import { checkOptionNames } from '../input/options.js';
import { quote } from '../values/errors.js';
import type { Move } from '../values/move.js';
import type { Diagram, Standard, Variant } from '../values/position.js';
import { appendText, BAR, SLASH, SPACE, textOf, ZERO } from './characters.js';

export interface FenOptions<V extends Variant = Standard> {
  /** The move just played. If it was a double step, its en passant square is written even with no capture to make. */
  readonly lastMove?: Move<V> | null | undefined;
  /** `'shredder'` writes every castling right as a file letter. Default: `'x-fen'`, which is plain FEN where it can be. */
  readonly castling?: 'x-fen' | 'shredder';
}

/**
 * Writes the placement, without a branch on any letter, since no processor can guess where the pieces stand, and then
 * the other fields.
 */
function writeFields(board: Board, diagram: Diagram<Variant>, otherFields: readonly string[]): string {
  const { files, ranks, size } = board.geometry;
  const { traits } = board.tables;
  const letters = diagram.board;
  const codes = board.characters;
  let length = 0;
  let seen = 0;
  for (let square = 0, row = 1; square < size; row++) {
    let gap = 0;
    for (const rankEnd = square + files; square < rankEnd; square++) {
      const occupant = letters.charCodeAt(square);
      const trait = traits[occupant] ?? STRANGER;
      const emptyMask = (trait - 1) >> 31;
      seen |= trait;
      // A gap that goes on overwrites its count.
      length = (length + (emptyMask & ((0 - gap) >> 31))) | 0;
      gap = (gap + 1) & emptyMask;
      codes[length++] = occupant + ((ZERO - EMPTY + gap) & emptyMask);
    }
    codes[length++] = row % ranks ? SLASH : BAR;
  }
  // Loading it raises the error that names the cause.
  if (seen >= STRANGER) loadDiagram(board, diagram);
  length--;
  for (const field of otherFields) {
    codes[length++] = SPACE;
    length = appendText(codes, length, field);
  }
  const text = textOf(codes, length);
  // A count above 9 has run on into the characters after the digits.
  return files > 9 ? text.replace(/[:-@]/g, (count) => `${count.charCodeAt(0) - ZERO}`) : text;
}

/** The square that the last move passed over, if it was a double step (PGN 16.1.3.4). */
function passedSquare({ geometry, tables }: Board, diagram: Diagram<Variant>, move: Move<Variant>): string | null {
  const from = 'from' in move ? geometry.squareByName.get(move.from) : undefined;
  const to = geometry.squareByName.get(move.to);
  if (from === undefined || to === undefined || kindOf(diagram.board.charCodeAt(to)) !== PAWN) return null;
  const step = tables.steps[lastStepOf(routeOf(tables, diagram.board.charCodeAt(to), from, to))]!;
  return typeOf(step) === DOUBLE_STEP ? geometry.names[to + forward(geometry, sideOfColor(diagram.turn))]! : null;
}

function checkOptions(options: FenOptions<Variant>): void {
  checkOptionNames(options, ['lastMove', 'castling']);
  const { lastMove, castling = 'x-fen' } = options;
  if (castling !== 'x-fen' && castling !== 'shredder') {
    throw new TypeError(`The option castling must be 'x-fen' or 'shredder', not ${quote(castling)}`);
  }
  if (lastMove != null && typeof lastMove.to !== 'string') {
    throw new TypeError(`The option lastMove must be a move object, not ${quote(lastMove)}`);
  }
}

export function toFen<V extends Variant>(board: Board<V>, diagram: Diagram<V>, options?: FenOptions<V>): string {
  if (options) checkOptions(options);
  throwIfInvalid(shapeError(board, diagram));
  const turn = diagram.turn === 'white' ? 'w' : 'b';
  const castling = diagram.castling ? writeCastling(board, diagram, options?.castling === 'shredder') : '-';
  const enPassant = diagram.enPassant ?? (options?.lastMove && passedSquare(board, diagram, options.lastMove)) ?? '-';
  const fen = writeFields(board, diagram, [turn, castling, enPassant, `${diagram.halfmoves}`, `${diagram.fullmoves}`]);
  const { extra } = board.hooks;
  if (!extra) return fen;
  loadDiagram(board, diagram);
  return extra.joinFen(board, fen.split(' '), diagram);
}
