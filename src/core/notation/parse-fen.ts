import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { checkSetup } from '../board/position/check-setup.js';
import { isKnownPiece } from '../board/tables.js';
import { type FenError, invalid, quote } from '../values/errors.js';
import type { Position, Setup, Variant } from '../values/position.js';
import { BAR, isDigit, SLASH, withPlainDashes, ZERO } from './characters.js';

const MAX_FEN_LENGTH = 4096;

export const fenError = (field: string, message: string): FenError => invalid('invalid-fen', field, `FEN ${message}`);

const badField = (field: string, label: string, expected: string, text: string): Either<FenError, never> =>
  left(fenError(field, `${label} must be ${expected}, not ${quote(text)}`));

/** Expands the first field to a letter per square. */
function parsePlacement({ geometry, tables, blank }: Board, text: string): string | FenError {
  const { files, ranks, levels, size } = geometry;
  const rows = ranks * levels;
  const letters = [...blank];
  let row = 0;
  let file = 0;
  let gap = 0;
  for (let index = 0; index <= text.length; index++) {
    const code = index < text.length ? text.charCodeAt(index) : SLASH;
    if (isDigit(code) && (gap > 0 || code !== ZERO)) {
      gap = gap * 10 + code - ZERO;
      continue;
    }
    file += gap;
    gap = 0;
    if (code === SLASH || (code === BAR && levels > 1)) {
      if (file !== files && row < rows) {
        return fenError('board', `rank ${ranks - (row % ranks)} has ${file} squares, not ${files}`);
      }
      row++;
      file = 0;
    } else if (isKnownPiece(tables, code)) {
      const square = row * files + file++;
      if (square < size) letters[square] = code;
    } else {
      return fenError('board', `has the unknown piece ${quote([...text.slice(index)][0])}`);
    }
  }
  return row === rows ? String.fromCharCode(...letters) : fenError('board', `has ${row} ranks, not ${rows}`);
}

const COUNTER = /^\d{1,9}$/;

const isDash = (text: string): boolean => text === '-' || withPlainDashes(text) === '-';

const REQUIRED_FIELDS = ['board', 'turn', 'castling', 'enPassant'];
const FIELDS = /^\s*(\S+)\s*(\S+)?\s*(\S+)?\s*(\S+)?\s*(\S+)?\s*(\S+)?\s*(\S+)?/;

/** Reads a FEN's syntax alone. A setup needs only the first field. */
export function parseSetup<V extends Variant>(
  board: Board<V>,
  text: string,
  requiredFields = 1,
): Either<FenError, Setup<V>> {
  if (typeof text !== 'string') return left(fenError('fen', `must be a string, not ${quote(text)}`));
  if (text.length > MAX_FEN_LENGTH) return left(fenError('fen', `is longer than ${MAX_FEN_LENGTH} characters`));
  const split = board.hooks.extra?.splitFen(board, text);
  if (split?._tag === 'Left') return split;
  const fen = split?.right.fen ?? text;
  const fields = FIELDS.exec(fen);
  if (!fields) return left(fenError('board', 'is empty'));
  const letters = parsePlacement(board, fields[1]!);
  if (typeof letters !== 'string') return left(letters);
  if (fen.includes(';')) return left(fenError('fen', 'has operations: use parseEpd'));
  if (!fields[requiredFields]) {
    const missing = REQUIRED_FIELDS.find((_, index) => !fields[index + 1])!;
    return left(fenError(missing, `lacks its ${missing} field`));
  }
  const { 2: turn = 'w', 3: castling = '-', 4: passed = '-', 5: clock = '0', 6: moveNumber = '1', 7: surplus } = fields;
  const rights = isDash(castling) ? '' : castling;
  const enPassant = isDash(passed) ? null : passed;
  if (turn !== 'w' && turn !== 'b') return badField('turn', 'turn', 'w or b', turn);
  if (/[^a-z]/i.test(rights)) return badField('castling', 'castling rights', 'letters or -', castling);
  if (enPassant && !board.geometry.squareByName.has(enPassant)) {
    return badField('enPassant', 'en passant', 'a square or -', enPassant);
  }
  if (!COUNTER.test(clock)) return badField('halfmoves', 'halfmove clock', 'a number of 1 to 9 digits', clock);
  if (!COUNTER.test(moveNumber)) return badField('fullmoves', 'move number', 'a number of 1 to 9 digits', moveNumber);
  if (surplus) return left(fenError('fen', `goes on after its six fields, with ${quote(surplus)}`));
  return right({
    variant: board.definition.name,
    board: letters,
    turn: turn === 'w' ? 'white' : 'black',
    castling: rights,
    enPassant,
    halfmoves: +clock,
    fullmoves: +moveNumber,
    extra: split ? split.right.extra : null,
    unchecked: true,
  });
}

export function parseFen<V extends Variant>(board: Board<V>, text: string): Either<FenError, Position<V>> {
  const setup = parseSetup(board, text, REQUIRED_FIELDS.length);
  return setup._tag === 'Left' ? setup : checkSetup(board, setup.right, 'invalid-fen');
}
