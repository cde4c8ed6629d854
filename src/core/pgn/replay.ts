import type { Board } from '../board/board.js';
import { makeMove, makeNullMove } from '../board/make-move.js';
import { NO_MOVE } from '../board/move-code.js';
import { findMove } from '../notation/find-move.js';
import { refusalOf } from '../notation/refusal.js';
import { makeMoveWithSan } from '../notation/san.js';
import { isInCheck } from '../rules/attacks.js';
import type { RulesError } from '../rules/errors.js';
import { NULL_MOVE } from './tree.js';

// The working board's moves, and the null move, which exists only in PGN trees.

const PASS = -1;

export const isNullMove = (text: unknown): boolean =>
  text === NULL_MOVE || text === 'Z0' || text === '0000' || text === '@@@@' || text === 'null';

/** The move that a text means, or `NO_MOVE`. A side in check cannot pass: its king could then be taken. */
export const findPly = (board: Board, text: string): number => {
  const move = findMove(board, text);
  return move === NO_MOVE && isNullMove(text) && !isInCheck(board, board.side) ? PASS : move;
};

export const refusalOfPly = (board: Board, text: string): RulesError =>
  isNullMove(text)
    ? { kind: 'illegal-move', message: 'A null move is illegal in check', reason: 'king-in-check', by: [] }
    : refusalOf(board, text);

export const makePly = (board: Board, move: number): void =>
  move === PASS ? makeNullMove(board) : makeMove(board, move);

export const makePlyWithSan = (board: Board, move: number): string => {
  if (move !== PASS) return makeMoveWithSan(board, move);
  makeNullMove(board);
  return NULL_MOVE;
};

/** Plays a tree's own move. Only a tree that was changed by hand can hold an illegal one. */
export const replayPly = (board: Board, san: string): number => {
  const move = findPly(board, san);
  if (move === NO_MOVE) throw new TypeError(`The tree holds a bad move. ${refusalOfPly(board, san).message}`);
  makePly(board, move);
  return move;
};

export const isPass = (move: number): boolean => move === PASS;
