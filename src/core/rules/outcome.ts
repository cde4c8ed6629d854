import { sideArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { BLACK, WHITE } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { finalOutcome } from '../board/generator/generate.js';
import { lacksWinningMaterial } from '../board/material.js';
import { loadPosition } from '../board/position/load.js';
import { checkOptionNames } from '../input/options.js';
import { isLockedByPawns } from '../unwinnable/pawn-wall.js';
import { everyLineFails } from '../unwinnable/search.js';
import { quote } from '../values/errors.js';
import type { Outcome, PositionStatus } from '../values/move.js';
import type { Color, Position, Variant } from '../values/position.js';
import type { UnwinnableOptions } from './rules.js';

export const outcomeOnBoard = (board: Board): Outcome | null =>
  finalOutcome(board) ??
  (lacksWinningMaterial(board, WHITE) && lacksWinningMaterial(board, BLACK)
    ? { status: 'draw', reason: 'insufficient-material', winner: null }
    : isLockedByPawns(board)
      ? { status: 'draw', reason: 'dead-position', winner: null }
      : null);

export function outcome(board: Board, position: Position<Variant>): Outcome | null {
  loadPosition(board, position);
  return outcomeOnBoard(board);
}

export const status = (board: Board, position: Position<Variant>): PositionStatus =>
  outcome(board, position)?.status ?? (isInCheck(board, board.side) ? 'check' : 'active');

function isThorough(options: UnwinnableOptions = {}): boolean {
  checkOptionNames(options, ['effort']);
  const { effort = 'quick' } = typeof options === 'number' ? { effort: options } : options;
  if (effort !== 'quick' && effort !== 'thorough') {
    throw new TypeError(`Not an effort: ${quote(effort)}. Use 'quick' or 'thorough'`);
  }
  return effort === 'thorough';
}

export function isUnwinnable(
  board: Board,
  position: Position<Variant>,
  color: Color,
  options?: UnwinnableOptions,
): boolean {
  const side = sideArgument(color);
  const searches = isThorough(options);
  const ended = outcome(board, position);
  if (ended) return ended.winner !== color;
  const hasWon = (): boolean => finalOutcome(board)?.winner === color;
  return lacksWinningMaterial(board, side) || (searches && everyLineFails(board, side, hasWon));
}
