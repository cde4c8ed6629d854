import type { Board } from '../../board/board.js';
import {
  CASTLING,
  DROP,
  EMPTY,
  hasNewKind,
  newKindOf,
  originOf,
  PAWN,
  targetOf,
  typeOf,
} from '../../board/encoding.js';
import { candidatesFor, openStep } from '../../board/generator/attacks.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { moverOf, victimOf } from '../../board/make-move.js';
import { MAY_CAPTURE } from '../../board/steps.js';
import { lowestSquare, pieceRow, sourcesOf } from '../../board/tables.js';

/** 1 if a piece would get from one square to another on an empty board. It is far cheaper to ask than for the route. */
export const isInReach = ({ tables }: Board, piece: number, from: number, to: number): number =>
  (sourcesOf(tables, pieceRow(tables, piece, to), from >> 5) >> from) & 1;

function cheapestAttacker(board: Board, values: Int32Array, square: number, side: number): number {
  let cheapest = NO_SQUARE;
  let lowest = 1 << 20;
  for (let word = 0; word < board.tables.words; word++) {
    for (let set = candidatesFor(board, square, side, word); set; set &= set - 1) {
      const from = lowestSquare(set, word);
      const piece = board.squares[from]!;
      if (piece === EMPTY || values[piece]! >= lowest || !isInReach(board, piece, from, square)) continue;
      if (!openStep(board, from, square, MAY_CAPTURE)) continue;
      cheapest = from;
      lowest = values[piece]!;
    }
  }
  return cheapest;
}

/**
 * Whether a side does well to capture on a square, where the piece there is worth `prize` more than it needs. Pieces
 * are lifted as they capture, which lets those behind them through.
 */
function recaptureSucceeds(board: Board, values: Int32Array, square: number, side: number, prize: number): boolean {
  const from = cheapestAttacker(board, values, square, side);
  if (from === NO_SQUARE) return false;
  return survives(board, values, from, square, side, values[board.squares[from]!]! - prize);
}

/** Whether a side's capture stands, when losing the capturing piece would leave it `shortfall` short. */
function survives(
  board: Board,
  values: Int32Array,
  from: number,
  to: number,
  side: number,
  shortfall: number,
): boolean {
  if (shortfall <= 0) return true;
  const piece = board.squares[from]!;
  board.squares[from] = EMPTY;
  const isRefuted = recaptureSucceeds(board, values, to, side ^ 1, shortfall - 1);
  board.squares[from] = piece;
  return !isRefuted;
}

/** The material that a move wins before any reply. */
export function immediateGain(board: Board, values: Int32Array, move: number): number {
  return (
    values[victimOf(board, move)]! +
    (hasNewKind(move) && typeOf(move) !== DROP ? values[newKindOf(move)]! - values[PAWN]! : 0)
  );
}

/** Whether a move wins at least `threshold` once all captures on its square are played out. */
export function winsExchange(board: Board, values: Int32Array, move: number, threshold: number): boolean {
  const surplus = immediateGain(board, values, move) - threshold;
  if (surplus < 0 || typeOf(move) === CASTLING) return surplus >= 0;
  const atRisk = values[hasNewKind(move) ? newKindOf(move) : moverOf(board, move)]!;
  const from = typeOf(move) === DROP ? targetOf(move) : originOf(move);
  return survives(board, values, from, targetOf(move), board.side, atRisk - surplus);
}
