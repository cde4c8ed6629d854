import { type Board, createBoard } from '../board/board.js';
import { NO_MOVE } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { type MoveRequest, resolveRequest, UNSTATED } from '../board/generator/find-move.js';
import { makeMove, makeNullMove } from '../board/make-move.js';
import { loadPosition } from '../board/position/load.js';
import { readMove } from '../notation/move-request.js';
import { refusalOf } from '../notation/refusal.js';
import { makeMoveWithSan } from '../notation/san.js';
import type { Rules } from '../rules/rules.js';
import type { MoveError } from '../values/errors.js';
import type { Position, Variant } from '../values/position.js';
import { NULL_MOVE } from './tree.js';

// The working board's moves, and the null move, which exists only in PGN trees.

const PASS = -1;

const NULL_MOVES = /^(?:--|[Zz]0|0000|@@@@|<>|null|NULL|pass|PASS)$/;

export const isNullMove = (text: unknown): boolean => typeof text === 'string' && NULL_MOVES.test(text);

/** The move that a text means, or `NO_MOVE`. A side in check cannot pass: its king could then be taken. */
export const findPly = (board: Board, text: string, request = readMove(board, text)): number => {
  const move = resolveRequest(board, request);
  return move === NO_MOVE && isNullMove(text) && !isInCheck(board, board.side) ? PASS : move;
};

export const refusalOfPly = (board: Board, text: string): MoveError =>
  isNullMove(text)
    ? { kind: 'illegal-move', message: 'A null move is illegal in check', reason: 'king-in-check', by: [] }
    : refusalOf(board, text);

export const makePly = (board: Board, move: number): void =>
  move === PASS ? makeNullMove(board) : makeMove(board, move);

/** A request that found one move without naming its origin has ruled out all rivals, but for a capture en passant. */
const hasNoRivals = (board: Board, request: MoveRequest | string): boolean =>
  typeof request !== 'string' &&
  request.from === UNSTATED &&
  request.fromFile === UNSTATED &&
  request.fromRank === UNSTATED &&
  request.to !== board.enPassant;

/** Plays the move that a request found, and returns its SAN. */
export const makePlyWithSan = (board: Board, move: number, request: MoveRequest | string): string => {
  if (move !== PASS) return makeMoveWithSan(board, move, hasNoRivals(board, request)).san;
  makeNullMove(board);
  return NULL_MOVE;
};

/** A tree's own move. Only a tree that was changed by hand can hold an illegal one. */
export const ownPly = (board: Board, san: string): number => {
  const move = findPly(board, san);
  if (move === NO_MOVE) throw new TypeError(`The tree holds a bad move. ${refusalOfPly(board, san).message}`);
  return move;
};

export const replayPly = (board: Board, san: string): number => {
  const move = ownPly(board, san);
  makePly(board, move);
  return move;
};

export const isPass = (move: number): boolean => move === PASS;

// Making a board costs as much as forty moves, so each variant keeps a spare. A replay can be re-entered, by a getter
// or another stream, and the second then makes its own.

const spares = /* @__PURE__ */ new WeakMap<object, Board | null>();

/** A working board with a position on it, which nothing else uses until it is given back. */
export const borrowBoard = <V extends Variant>(rules: Rules<V>, position: Position<V>): Board<V> => {
  const board = (spares.get(rules.definition) as Board<V> | null) ?? createBoard<V>(rules.definition);
  spares.set(rules.definition, null);
  loadPosition(board, position);
  return board;
};

export const giveBack = (board: Board): void => void spares.set(board.definition, board);

export const withBoard = <V extends Variant, A>(
  rules: Rules<V>,
  position: Position<V>,
  use: (board: Board<V>) => A,
): A => {
  const board = borrowBoard(rules, position);
  const result = use(board);
  giveBack(board);
  return result;
};
