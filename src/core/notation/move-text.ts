import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { resolveRequest } from '../board/generator/find-move.js';
import { moveObject } from '../board/generator/legal-moves.js';
import { unmakeMove } from '../board/make-move.js';
import { tryLoadPosition } from '../board/position/load.js';
import { aBoolean } from '../input/fields.js';
import { checkOptions } from '../input/options.js';
import { invalid, type MoveError, quote } from '../values/errors.js';
import type { Move, MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import {
  aLanguage,
  fromEnglish,
  inEnglish,
  type LanguageOptions,
  letterClash,
  notInLanguage,
  refusalIn,
  type SanOptions,
} from './languages.js';
import { readMove } from './move-request.js';
import { refusalOf } from './refusal.js';
import { makeMoveWithSan } from './san.js';

/** Loads a position and finds a move in it. */
export function loadMove(board: Board, position: Position<Variant>, input: unknown): number | MoveError {
  // The move is read first: a getter on it may itself call the library.
  const request = readMove(board, input);
  return tryLoadPosition(board, position) ?? (resolveRequest(board, request) || refusalOf(board, input, request));
}

export function parseSan<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  text: string,
  options?: LanguageOptions,
): Either<MoveError, Move<V>> {
  if (options) checkOptions(options, { language: aLanguage });
  if (typeof text !== 'string') return left(invalid('invalid-move', 'move', `A move's text cannot be ${quote(text)}`));
  const language = options?.language ?? 'en';
  const english = inEnglish(text, language, board);
  const move = english === null ? notInLanguage(text, language) : loadMove(board, position, english);
  return typeof move === 'number' ? right(moveObject(board, move)) : left(refusalIn(language, move, text, board));
}

const UCI = /^\s*(?:(?:[A-Z]?[a-z]\d+|[A-Za-z]@)[A-Z]?[a-z]\d+|[A-Z]\d+[A-Z]\d+)[A-Za-z]?\s*$/;

export const parseUci = <V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  text: string,
): Either<MoveError, Move<V>> =>
  typeof text !== 'string' || UCI.test(text)
    ? parseSan(board, position, text)
    : left(invalid('invalid-move', 'move', `Not a move in UCI, such as e2e4 or e7e8q: ${quote(text)}`));

export function toSan<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  input: MoveInput<V>,
  options?: SanOptions,
): Either<MoveError, string> {
  if (options) checkOptions(options, { figurines: aBoolean, language: aLanguage });
  const move = loadMove(board, position, input);
  if (typeof move !== 'number') return left(move);
  const { san } = makeMoveWithSan(board, move);
  unmakeMove(board);
  if (!options) return right(san);
  const written = fromEnglish(san, options, board.geometry.levels > 1);
  return written === null ? left(letterClash(san, options)) : right(written);
}
