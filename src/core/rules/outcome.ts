import { sideArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { BLACK, WHITE } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { finalOutcome } from '../board/generator/generate.js';
import { lacksWinningMaterial } from '../board/material.js';
import { loadPosition } from '../board/position/load.js';
import { oneOf } from '../input/fields.js';
import { checkOptions } from '../input/options.js';
import { isLockedByPawns } from '../unwinnable/pawn-wall.js';
import { everyLineFails } from '../unwinnable/search.js';
import type { Outcome, PositionStatus } from '../values/move.js';
import type { Color, Position, Variant } from '../values/position.js';
import type { UnwinnableOptions } from './rules.js';

/** How the position on the board ends the game. Pass its `finalOutcome` if that is known already. */
export const outcomeOnBoard = (board: Board, ending: Outcome | null = finalOutcome(board)): Outcome | null =>
  ending ??
  (lacksWinningMaterial(board, WHITE) && lacksWinningMaterial(board, BLACK)
    ? { status: 'draw', reason: 'insufficient-material', winner: null }
    : (board.hooks.isDead ?? isLockedByPawns)(board)
      ? { status: 'draw', reason: 'dead-position', winner: null }
      : null);

export function outcome(board: Board, position: Position<Variant>): Outcome | null {
  loadPosition(board, position);
  return outcomeOnBoard(board);
}

export const status = (board: Board, position: Position<Variant>): PositionStatus =>
  outcome(board, position)?.status ?? (isInCheck(board, board.side) ? 'check' : 'active');

function isThorough(options: UnwinnableOptions = {}): boolean {
  // A bare number is refused as an effort, and not passed over as an index would be.
  checkOptions(typeof options === 'number' ? { effort: options } : options, { effort: oneOf('quick', 'thorough') });
  return options.effort === 'thorough';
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
