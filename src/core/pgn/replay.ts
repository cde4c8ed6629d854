import type { Board } from '../board/board.js';
import { DOUBLE_STEP, EMPTY, kindOf, NO_MOVE, PAWN, pieceOf, targetOf, typeOf, WHITE } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { makeMove, makeNullMove, moverOf, unmakeMove, victimOf } from '../board/make-move.js';
import { findMove } from '../notation/find-move.js';
import { refusalOf } from '../notation/refusal.js';
import { makeMoveWithSan } from '../notation/san.js';
import type { MoveError } from '../values/errors.js';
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

export const refusalOfPly = (board: Board, text: string): MoveError =>
  isNullMove(text)
    ? { kind: 'illegal-move', message: 'A null move is illegal in check', reason: 'king-in-check', by: [] }
    : refusalOf(board, text);

export const makePly = (board: Board, move: number): void =>
  move === PASS ? makeNullMove(board) : makeMove(board, move);

/** Whether the text that found a move is a strict `e4`, `Nf3` or `Nxf3`. Having found it, it needs no origin. */
const isPlainSan = (board: Board, move: number, text: string): boolean => {
  if (typeOf(move) > DOUBLE_STEP || board.geometry.levels > 1) return false;
  const piece = moverOf(board, move);
  const isCapture = victimOf(board, move) !== EMPTY;
  const target = board.geometry.names[targetOf(move)]!;
  const prefix = text.length - target.length;
  if (kindOf(piece) === PAWN) return text === target && !isCapture;
  if (text.charCodeAt(0) !== pieceOf(piece, WHITE)) return false;
  return isCapture ? prefix === 2 && text[1] === 'x' : prefix === 1;
};

/** Plays the move that a text found, and returns its SAN. Most often that is the text itself. */
export const makePlyWithSan = (board: Board, move: number, text: string): string => {
  if (move === PASS) {
    makeNullMove(board);
    return NULL_MOVE;
  }
  if (!board.hooks.ending && !board.hooks.noMoves && isPlainSan(board, move, text)) {
    makeMove(board, move);
    if (!isInCheck(board, board.side)) return text;
    unmakeMove(board);
  }
  return makeMoveWithSan(board, move);
};

/** Plays a tree's own move. Only a tree that was changed by hand can hold an illegal one. */
export const replayPly = (board: Board, san: string): number => {
  const move = findPly(board, san);
  if (move === NO_MOVE) throw new TypeError(`The tree holds a bad move. ${refusalOfPly(board, san).message}`);
  makePly(board, move);
  return move;
};

export const isPass = (move: number): boolean => move === PASS;
