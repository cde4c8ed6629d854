import { type Either, left, right } from '#either';
import { squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { KINGSIDE, wingOf } from '../board/castling-rights.js';
import { NO_SQUARE } from '../board/geometry.js';
import { loadPosition, tryLoadPosition } from '../board/load.js';
import { makeMove, moverOf, unmakeMove, victimOf } from '../board/make-move.js';
import { CASTLING, DROP, EN_PASSANT, originOf, targetOf, typeOf } from '../board/move-code.js';
import { colorOf, EMPTY, kindOf, letterOf } from '../board/piece-code.js';
import type { ChessError } from '../errors.js';
import { resolveRequest } from '../notation/find-move.js';
import { moveObject } from '../notation/move-object.js';
import { figurineOf, readMove } from '../notation/move-request.js';
import { refusalOf } from '../notation/refusal.js';
import { makeMoveWithSan, sanWithoutSign, signFor } from '../notation/san.js';
import { isInCheck } from './attacks.js';
import { invalid, quote, type RulesError } from './errors.js';
import { ALL_MOVES, generateMoves } from './generate.js';
import type { Move, MoveDetails, MoveInput } from './move.js';
import { outcomeOnBoard } from './outcome.js';
import type { Position, Variant } from './position.js';
import { commitPosition } from './read-position.js';
import type { SanOptions } from './rules.js';

/** Loads a position and finds a move in it. */
function loadMove(board: Board, position: Position<Variant>, input: unknown): number | RulesError {
  // The move is read first: a getter on it may itself call the library.
  const request = readMove(board, input);
  return tryLoadPosition(board, position) ?? (resolveRequest(board, request) || refusalOf(board, input, request));
}

export function legalMoves<V extends Variant>(board: Board<V>, position: Position<V>, from?: V['square']): Move<V>[] {
  loadPosition(board, position);
  const { scratch } = board;
  const origin = from === undefined ? NO_SQUARE : squareArgument(board, from);
  let count = generateMoves(board, scratch, ALL_MOVES, origin);
  if (origin !== NO_SQUARE) count = keepMovesFrom(scratch, count, origin);
  const moves = new Array<Move<V>>(count);
  for (let index = 0; index < count; index++) moves[index] = moveObject(board, scratch[index]!);
  return moves;
}

function keepMovesFrom(moves: Int32Array, count: number, from: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = moves[index]!;
    if (originOf(move) === from && typeOf(move) !== DROP) moves[kept++] = move;
  }
  return kept;
}

export function play<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  input: MoveInput<V>,
): Either<ChessError, Position<V>> {
  const move = loadMove(board, position, input);
  if (typeof move !== 'number') return left(move);
  makeMove(board, move);
  return right(commitPosition(board));
}

export function describeMove<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  input: MoveInput<V>,
): Either<ChessError, MoveDetails<V>> {
  const move = loadMove(board, position, input);
  if (typeof move !== 'number') return left(move);
  const object = moveObject(board, move);
  const san = sanWithoutSign(board, move);
  const piece = moverOf(board, move);
  const victim = victimOf(board, move);
  const wing = wingOf(originOf(move), targetOf(move)) === KINGSIDE ? 'kingside' : 'queenside';
  makeMove(board, move);
  const check = isInCheck(board, board.side) && board.kings[board.side] !== NO_SQUARE;
  const outcome = outcomeOnBoard(board);
  return right({
    move: object,
    san: san + signFor(check, outcome),
    color: colorOf(board.side ^ 1),
    piece: letterOf(kindOf(piece)),
    captured: victim === EMPTY ? null : letterOf(kindOf(victim)),
    castling: typeOf(move) === CASTLING ? wing : null,
    enPassant: typeOf(move) === EN_PASSANT,
    check,
    position: commitPosition(board),
    outcome,
  });
}

export function parseSan<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  text: string,
): Either<ChessError, Move<V>> {
  if (typeof text !== 'string') return left(invalid('invalid-move', 'move', `A move's text cannot be ${quote(text)}`));
  const move = loadMove(board, position, text);
  return typeof move === 'number' ? right(moveObject(board, move)) : left(move);
}

const UCI = /^\s*(?:[A-Z]?[a-z]\d+|[A-Za-z]@)[A-Z]?[a-z]\d+[A-Za-z]?\s*$/;

export const parseUci = <V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  text: string,
): Either<ChessError, Move<V>> =>
  typeof text !== 'string' || UCI.test(text)
    ? parseSan(board, position, text)
    : left(invalid('invalid-move', 'move', `Not a move in UCI, such as e2e4 or e7e8q: ${quote(text)}`));

export function toSan<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  input: MoveInput<V>,
  options?: SanOptions,
): Either<ChessError, string> {
  const move = loadMove(board, position, input);
  if (typeof move !== 'number') return left(move);
  const san = makeMoveWithSan(board, move);
  unmakeMove(board);
  if (!options?.figurines) return right(san);
  // On a 3D board, a capital that starts a square is a level.
  return right(san.replace(board.geometry.levels > 1 ? /[A-Z](?![a-z]\d)/g : /[A-Z]/g, figurineOf));
}

export function needsPromotion<V extends Variant>(board: Board<V>, position: Position<V>, move: MoveInput<V>): boolean {
  loadPosition(board, position);
  const found = loadMove(board, position, move);
  return typeof found !== 'number' && found.kind === 'promotion-required';
}
