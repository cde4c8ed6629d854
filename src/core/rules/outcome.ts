import { sideArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { loadPosition } from '../board/load.js';
import { BLACK, colorOf, WHITE } from '../board/piece-code.js';
import { isInCheck } from './attacks.js';
import { hasLegalMove } from './generate.js';
import { lacksWinningMaterial } from './material.js';
import type { Outcome, PositionStatus } from './move.js';
import type { Color, Position, Variant } from './position.js';

/** How the game has ended for want of a move, or by a variant's own rule. */
export function finalOutcome(board: Board): Outcome | null {
  const { hooks, side } = board;
  const ending = hooks.ending?.(board);
  if (ending || hasLegalMove(board)) return ending ?? null;
  if (isInCheck(board, side)) return { status: 'checkmate', reason: 'checkmate', winner: colorOf(side ^ 1) };
  return hooks.noMoves?.(board) ?? { status: 'stalemate', reason: 'stalemate', winner: null };
}

export const outcomeOnBoard = (board: Board): Outcome | null =>
  finalOutcome(board) ??
  (lacksWinningMaterial(board, WHITE) && lacksWinningMaterial(board, BLACK)
    ? { status: 'draw', reason: 'insufficient-material', winner: null }
    : null);

export function outcome(board: Board, position: Position<Variant>): Outcome | null {
  loadPosition(board, position);
  return outcomeOnBoard(board);
}

export const status = (board: Board, position: Position<Variant>): PositionStatus =>
  outcome(board, position)?.status ?? (isInCheck(board, board.side) ? 'check' : 'active');

export function isUnwinnable(board: Board, position: Position<Variant>, color: Color, _options?: unknown): boolean {
  const side = sideArgument(color);
  const ended = outcome(board, position);
  return ended ? ended.winner !== color : lacksWinningMaterial(board, side);
}
