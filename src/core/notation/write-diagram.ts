import { badField, shapeError, throwIfInvalid } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { EMPTY } from '../board/encoding.js';
import { passedSquare } from '../board/generator/en-passant.js';
import { FILE_A, fileOf, type Geometry, levelName, rankOf } from '../board/geometry.js';
import { writeCastling } from '../board/position/castling-field.js';
import { loadDiagram } from '../board/position/load.js';
import { isFlipped, seenAt, type ViewOptions } from '../board/position/squares.js';
import { isKnownPiece } from '../board/tables.js';
import { expectation, isFields, oneOf, orNull } from '../input/fields.js';
import { checkOptions, type OptionExpectations } from '../input/options.js';
import type { Move } from '../values/move.js';
import type { Diagram, Standard, Variant } from '../values/position.js';
import { BAR, NEWLINE, SLASH, SPACE, ZERO } from './characters.js';

export interface FenOptions<V extends Variant = Standard> {
  /** The move just played. If it was a double step, its en passant square is written even with no capture to make. */
  readonly lastMove?: Move<V> | null | undefined;
  /** `'shredder'` writes every castling right as a file letter. Default: `'x-fen'`, which is plain FEN where it can be. */
  readonly castling?: 'x-fen' | 'shredder';
}

function addGap(codes: number[], gap: number): void {
  if (gap > 9) codes.push(ZERO + Math.floor(gap / 10));
  if (gap > 0) codes.push(ZERO + (gap % 10));
}

/**
 * The first field: each rank's letters, with a number for each run of empty squares. It is gathered as character
 * codes, which is about 1.5 times as fast as adding to a string.
 */
function writePlacement({ geometry: { files, ranks, size }, tables }: Board, letters: string): string {
  const codes: number[] = [];
  for (let square = 0, row = 0; square < size; row++) {
    if (row > 0) codes.push(row % ranks ? SLASH : BAR);
    let gap = 0;
    for (const rankEnd = square + files; square < rankEnd; square++) {
      const occupant = letters.charCodeAt(square);
      if (occupant === EMPTY) gap++;
      else if (isKnownPiece(tables, occupant)) {
        addGap(codes, gap);
        gap = 0;
        codes.push(occupant);
      } else throwIfInvalid(badField('board', letters));
    }
    addGap(codes, gap);
  }
  return String.fromCharCode(...codes);
}

const FEN_OPTIONS: OptionExpectations<FenOptions> = /* @__PURE__ */ (() => ({
  lastMove: orNull(expectation('a move object', (move) => isFields(move) && typeof move.to === 'string')),
  castling: oneOf('x-fen', 'shredder'),
}))();

export function toFen<V extends Variant>(board: Board<V>, diagram: Diagram<V>, options?: FenOptions<V>): string {
  if (options) checkOptions(options, FEN_OPTIONS);
  throwIfInvalid(shapeError(board, diagram));
  const turn = diagram.turn === 'white' ? 'w' : 'b';
  const castling = diagram.castling ? writeCastling(board, diagram, options?.castling === 'shredder') : '-';
  const enPassant = diagram.enPassant ?? (options?.lastMove && passedSquare(board, diagram, options.lastMove)) ?? '-';
  const fen = `${writePlacement(board, diagram.board)} ${turn} ${castling} ${enPassant} ${diagram.halfmoves} ${diagram.fullmoves}`;
  const { extra } = board.hooks;
  if (!extra) return fen;
  loadDiagram(board, diagram);
  return extra.joinFen(board, fen.split(' '), diagram);
}

const rowLabel = (geometry: Geometry, square: number): string =>
  levelName(geometry, square) + (rankOf(geometry, square) + 1);

export function toAscii(board: Board, diagram: Diagram<Variant>, options?: ViewOptions): string {
  const flipped = isFlipped(options);
  loadDiagram(board, diagram);
  const { geometry, squares } = board;
  const { files, ranks, levels, size } = geometry;
  const margin = rowLabel(geometry, 0).length;
  // Character codes in an array of the right length are twice as fast to gather as small strings.
  const lineCount = ranks * levels + 1;
  const lineBreaks = lineCount - 1 + (levels - 1);
  const codes = new Array<number>(lineCount * (margin + files * 2) + lineBreaks);
  let length = 0;
  const addLabel = (label: string): void => {
    for (let at = label.length - margin; at < label.length; at++)
      codes[length++] = at < 0 ? SPACE : label.charCodeAt(at);
  };
  const addCell = (code: number): void => {
    codes[length++] = SPACE;
    codes[length++] = code;
  };

  for (let start = 0; start < size; start += files) {
    const startsLevel = start > 0 && start % (files * ranks) === 0;
    if (startsLevel) codes[length++] = NEWLINE;
    addLabel(rowLabel(geometry, seenAt(board, flipped, start)));
    for (let index = start; index < start + files; index++) addCell(squares[seenAt(board, flipped, index)]!);
    codes[length++] = NEWLINE;
  }
  addLabel('');
  for (let index = 0; index < files; index++) addCell(FILE_A + fileOf(geometry, seenAt(board, flipped, index)));
  return String.fromCharCode(...codes);
}
