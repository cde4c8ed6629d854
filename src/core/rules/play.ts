import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { KINGSIDE, wingOf } from '../board/castling-rights.js';
import { colorOf, EMPTY, isCastling, isEnPassant, kindOf, letterOf, originOf, targetOf } from '../board/encoding.js';
import { moveObject } from '../board/generator/legal-moves.js';
import { NO_SQUARE } from '../board/geometry.js';
import { makeMove, moverOf, victimOf } from '../board/make-move.js';
import { loadPosition } from '../board/position/load.js';
import { commitPosition } from '../board/position/read-position.js';
import { loadMove } from '../notation/move-text.js';
import { makeMoveWithSan } from '../notation/san.js';
import type { MoveError } from '../values/errors.js';
import type { MoveDetails, MoveInput } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { outcomeOnBoard } from './outcome.js';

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
  const color = colorOf(board.side);
  const piece = moverOf(board, move);
  const victim = victimOf(board, move);
  const wing = wingOf(originOf(move), targetOf(move)) === KINGSIDE ? 'kingside' : 'queenside';
  const { san, isCheck, ending } = makeMoveWithSan(board, move);
  const outcome = outcomeOnBoard(board, ending);
  return right({
    move: object,
    san,
    color,
    piece: letterOf(kindOf(piece)),
    captured: victim === EMPTY ? null : letterOf(kindOf(victim)),
    castling: isCastling(move) ? wing : null,
    enPassant: isEnPassant(move),
    // A king that an explosion has removed is not in check.
    check: isCheck && board.kings[board.side] !== NO_SQUARE,
    position: commitPosition(board),
    outcome,
  });
}

export function needsPromotion<V extends Variant>(board: Board<V>, position: Position<V>, move: MoveInput<V>): boolean {
  loadPosition(board, position);
  const found = loadMove(board, position, move);
  return typeof found !== 'number' && found.kind === 'promotion-required';
}
