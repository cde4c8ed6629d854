import { squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { NO_SQUARE } from '../board/geometry.js';
import { loadPosition } from '../board/load.js';
import { moveObject } from '../notation/move-object.js';
import { ALL_MOVES, generateMoves } from './generate.js';
import type { Move } from './move.js';
import type { Position, Variant } from './position.js';

export function legalMoves<V extends Variant>(board: Board<V>, position: Position<V>, from?: V['square']): Move<V>[] {
  loadPosition(board, position);
  const { scratch } = board;
  const count = generateMoves(board, scratch, ALL_MOVES, from === undefined ? NO_SQUARE : squareArgument(board, from));
  const moves = new Array<Move<V>>(count);
  for (let index = 0; index < count; index++) moves[index] = moveObject(board, scratch[index]!);
  return from === undefined ? moves : moves.filter((move) => 'from' in move && move.from === from);
}
