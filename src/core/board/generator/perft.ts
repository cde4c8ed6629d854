import { quote } from '../../values/errors.js';
import type { Position, Variant } from '../../values/position.js';
import { type Board, createMoveList } from '../board.js';
import { makeMove, unmakeMove } from '../make-move.js';
import { loadPosition } from '../position/load.js';
import { ALL_MOVES, generateMoves } from './generate.js';

const MAX_DEPTH = 64;

function countLeaves(board: Board, lists: readonly Int32Array[], depth: number): number {
  const moves = lists[depth - 1]!;
  const count = generateMoves(board, moves, ALL_MOVES);
  if (depth === 1) return count;
  let leaves = 0;
  for (let index = 0; index < count; index++) {
    makeMove(board, moves[index]!);
    leaves += countLeaves(board, lists, depth - 1);
    unmakeMove(board);
  }
  return leaves;
}

export function perft(board: Board, position: Position<Variant>, depth: number): number {
  if (!Number.isInteger(depth) || depth < 0 || depth > MAX_DEPTH) {
    throw new TypeError(`Perft's depth must be a whole number from 0 to ${MAX_DEPTH}, not ${quote(depth)}`);
  }
  loadPosition(board, position);
  const lists = Array.from({ length: depth }, () => createMoveList(board));
  return depth === 0 ? 1 : countLeaves(board, lists, depth);
}
