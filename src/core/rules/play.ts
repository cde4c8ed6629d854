import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { KINGSIDE, wingOf } from '../board/castling-rights.js';
import { NO_SQUARE } from '../board/geometry.js';
import { loadPosition, tryLoadPosition } from '../board/load.js';
import { makeMove, moverOf, victimOf } from '../board/make-move.js';
import { CASTLING, EN_PASSANT, originOf, targetOf, typeOf } from '../board/move-code.js';
import { colorOf, EMPTY, kindOf, letterOf } from '../board/piece-code.js';
import { resolveRequest } from '../notation/find-move.js';
import { moveObject } from '../notation/move-object.js';
import { readMove } from '../notation/move-request.js';
import { refusalOf } from '../notation/refusal.js';
import { sanWithoutSign, signFor } from '../notation/san.js';
import type { MoveError } from '../values/errors.js';
import type { MoveDetails, MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { isInCheck } from './attacks.js';
import { outcomeOnBoard } from './outcome.js';
import { commitPosition } from './read-position.js';

/** Loads a position and finds a move in it. */
export function loadMove(board: Board, position: Position<Variant>, input: unknown): number | MoveError {
  // The move is read first: a getter on it may itself call the library.
  const request = readMove(board, input);
  return tryLoadPosition(board, position) ?? (resolveRequest(board, request) || refusalOf(board, input, request));
}

export function play<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  input: MoveInput<V>,
): Either<MoveError, Position<V>> {
  const move = loadMove(board, position, input);
  if (typeof move !== 'number') return left(move);
  makeMove(board, move);
  return right(commitPosition(board));
}

export function describeMove<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  input: MoveInput<V>,
): Either<MoveError, MoveDetails<V>> {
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

export function needsPromotion<V extends Variant>(board: Board<V>, position: Position<V>, move: MoveInput<V>): boolean {
  loadPosition(board, position);
  const found = loadMove(board, position, move);
  return typeof found !== 'number' && found.kind === 'promotion-required';
}
