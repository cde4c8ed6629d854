import { squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { NO_SQUARE } from '../board/geometry.js';
import { loadPosition } from '../board/load.js';
import { DROP, originOf, typeOf } from '../board/move-code.js';
import { moveObject } from '../notation/move-object.js';
import type { Move } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { ALL_MOVES, generateMoves } from './generate.js';

export function legalMoves<V extends Variant>(board: Board<V>, position: Position<V>, from?: V['square']): Move<V>[] {
  loadPosition(board, position);
  const { scratch } = board;
  const origin = from === undefined ? NO_SQUARE : squareArgument(board, from);
  const count = generateMoves(board, scratch, ALL_MOVES, origin);
  const moves = new Array<Move<V>>(count);
  let kept = 0;
  for (let index = 0; index < count; index++) {
    const move = scratch[index]!;
    if (origin === NO_SQUARE || (originOf(move) === origin && typeOf(move) !== DROP))
      moves[kept++] = moveObject(board, move);
  }
  return kept < count ? moves.slice(0, kept) : moves;
}
