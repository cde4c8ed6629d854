import type { Outcome } from '../../values/move.js';
import { type Board, piecesIndex } from '../board.js';
import { CASTLING, colorOf, KING, kindOf, originOf, targetOf, typeOf } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { MAY_MOVE } from '../steps.js';
import { isInCheck } from './attacks.js';
import { addCastling, castlingDanger } from './castling.js';
import { addEnPassant } from './en-passant.js';
import { keepSafeSteps, keepsKingSafe } from './king-safety.js';
import { addPieceMoves } from './piece-moves.js';
import { findThreats, keepParries } from './threats.js';

export const ALL_MOVES = 0;
export const CAPTURES = 1;
/** Stops as soon as it is known that there is a move. */
const ANY_MOVE = 2;

const inWord = (square: number, word: number): number => (square >> 5 === word ? 1 << square : 0);

/**
 * The one move generator. Fills `moves` with the legal moves of any variant, and returns their count. Given an
 * `origin`, it may leave out the moves from other squares.
 */
export function generateMoves(board: Board, moves: Int32Array, scope: number, origin: number = NO_SQUARE): number {
  const { side, hooks, occupied, tables } = board;
  if (hooks.ending?.(board)) return 0;
  const king = board.kings[side]!;
  const quiet = scope === CAPTURES ? 0 : MAY_MOVE;
  // A restriction such as compulsory capture has to see every move.
  const stopsEarly = scope === ANY_MOVE && !hooks.restriction;
  const wantsAll = origin === NO_SQUARE || !!hooks.restriction;
  const tryEach = hooks.safetyTrial?.(board);
  const isCheck = tryEach ? isInCheck(board, side) : findThreats(board);
  const keepLegal = tryEach ?? keepParries;
  let count = 0;

  for (let word = 0; word < tables.words; word++) {
    let pieces = occupied[piecesIndex(side) + word]! & ~inWord(king, word) & (wantsAll ? -1 : inWord(origin, word));
    while (pieces !== 0) {
      const batch = stopsEarly ? pieces & -pieces : pieces;
      count = keepLegal(board, moves, count, addPieceMoves(board, batch, word, moves, count, quiet));
      if (stopsEarly && count > 0) return count;
      pieces ^= batch;
    }
  }
  if (king !== NO_SQUARE && (wantsAll || origin === king)) {
    const end = addPieceMoves(board, 1 << king, king >> 5, moves, count, quiet);
    count = (tryEach ?? keepSafeSteps)(board, moves, count, end);
  }
  if (quiet && !isCheck && board.castling !== 0 && (wantsAll || kindOf(board.squares[origin]!) === KING)) {
    count = addCastling(board, moves, count);
  }
  if (board.enPassant !== NO_SQUARE) count = addEnPassant(board, moves, count);
  if (quiet && hooks.drops) count = keepLegal(board, moves, count, hooks.drops.generate(board, moves, count));
  return hooks.restriction ? hooks.restriction.narrow(board, moves, count) : count;
}

export const hasLegalMove = (board: Board): boolean => generateMoves(board, board.scratch, ANY_MOVE) > 0;

// The checks on a single move that its piece is able to make.

export function isSafe(board: Board, move: number): boolean {
  if (typeOf(move) === CASTLING) {
    return !isInCheck(board, board.side) && castlingDanger(board, originOf(move), targetOf(move)) === NO_SQUARE;
  }
  return keepsKingSafe(board, move);
}

export function isLegal(board: Board, move: number): boolean {
  const { hooks, scratch } = board;
  if (hooks.restriction) return scratch.subarray(0, generateMoves(board, scratch, ALL_MOVES)).includes(move);
  return !hooks.ending?.(board) && isSafe(board, move);
}

/** How the game has ended for want of a move, or by a variant's own rule. */
export function finalOutcome(board: Board): Outcome | null {
  const { hooks, side } = board;
  const ending = hooks.ending?.(board);
  if (ending || hasLegalMove(board)) return ending ?? null;
  if (isInCheck(board, side)) return { status: 'checkmate', reason: 'checkmate', winner: colorOf(side ^ 1) };
  return hooks.noMoves?.(board) ?? { status: 'stalemate', reason: 'stalemate', winner: null };
}
