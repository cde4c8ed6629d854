import type { Board } from '../../board/board.js';
import { kindOf, opponentOf } from '../../board/encoding.js';
import { candidatesFor } from '../../board/generator/attacks.js';
import { keepsKingSafe } from '../../board/generator/king-safety.js';
import { NO_SQUARE } from '../../board/geometry.js';
import type { MoveFilter, VariantHooks } from '../../board/hooks.js';
import { MAY_CAPTURE, MAY_MOVE } from '../../board/steps.js';
import { lastStepOf, lowestSquare, type Tables } from '../../board/tables.js';

// Where checks and pins do not tell which moves to keep, each has to be tried.

const keepSafe: MoveFilter = (board, moves, start, end) => {
  let count = start;
  for (let index = start; index < end; index++) if (keepsKingSafe(board, moves[index]!)) moves[count++] = moves[index]!;
  return count;
};

const keepSafeOnce: MoveFilter = (board, moves, start, end) => {
  let count = start;
  for (let index = start; index < end; index++) {
    if (moves.indexOf(moves[index]!, start) >= count) moves[count++] = moves[index]!;
  }
  return keepSafe(board, moves, start, count);
};

/** Whether some piece has two routes to one square for one use, so that a move could be listed twice. */
function hasOverlaps({ steps, otherRoute }: Tables): boolean {
  for (let index = 0; index < steps.length; index++) {
    for (let route = otherRoute[index]!; route; route = otherRoute[lastStepOf(route)]!) {
      if (steps[index]! & steps[lastStepOf(route)]! & (MAY_MOVE | MAY_CAPTURE)) return true;
    }
  }
  return false;
}

/** Whether an enemy hopper is in line with the mover's king, so that any move may make or remove its screen. */
function facesHopper(board: Board, hoppers: readonly number[]): boolean {
  const king = board.kings[board.side]!;
  for (let word = 0; king !== NO_SQUARE && word < board.tables.words; word++) {
    for (let set = candidatesFor(board, king, opponentOf(board.side), word); set; set &= set - 1) {
      if (hoppers.includes(kindOf(board.squares[lowestSquare(set, word)]!))) return true;
    }
  }
  return false;
}

export function safetyTrialFor(
  { isKingAttacked }: VariantHooks,
  hoppers: readonly number[],
): NonNullable<VariantHooks['safetyTrial']> {
  let listsTwice: boolean | undefined;
  return (board) => {
    listsTwice ??= hasOverlaps(board.tables);
    if (listsTwice) return keepSafeOnce;
    return isKingAttacked || (hoppers.length > 0 && facesHopper(board, hoppers)) ? keepSafe : undefined;
  };
}
