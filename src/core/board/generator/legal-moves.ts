import { quote } from '../../values/errors.js';
import type { Move } from '../../values/move.js';
import type { Position, Variant } from '../../values/position.js';
import { squareArgument } from '../arguments.js';
import { type Board, createMoveList } from '../board.js';
import { CASTLING, DROP, hasNewKind, letterOf, newKindOf, originOf, targetOf, typeOf } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { makeMove, unmakeMove } from '../make-move.js';
import { loadPosition } from '../position/load.js';
import { writtenTarget } from './castling.js';
import { ALL_MOVES, generateMoves } from './generate.js';

function createMove(
  { geometry: { names, size }, moveObjects, newPieceMoves }: Board,
  move: number,
  target: number,
): Move<Variant> {
  const from = names[originOf(move)]!;
  const to = names[target]!;
  const kind = letterOf(newKindOf(move));
  const object = Object.freeze(
    typeOf(move) === DROP ? { drop: kind, to } : hasNewKind(move) ? { from, to, promotion: kind } : { from, to },
  );
  if (hasNewKind(move)) newPieceMoves[move] = object;
  else moveObjects[originOf(move) * size + target] = object;
  return object;
}

/** The public form of a move about to be played. It is frozen and shared, so a move list allocates one array. */
export function moveObject<V extends Variant>(board: Board<V>, move: number): Move<V> {
  const from = originOf(move);
  const to = typeOf(move) === CASTLING ? writtenTarget(board, board.side, from, targetOf(move)) : targetOf(move);
  const known = hasNewKind(move)
    ? board.newPieceMoves[move]
    : board.moveObjects[Math.imul(from, board.geometry.size) + to];
  return (known ?? createMove(board, move, to)) as Move<V>;
}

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
