import type { Board } from '../../board/board.js';
import { BLACK, belongsTo, colorOf, DROP, EMPTY, sideOf, sideOfColor, typeOf, WHITE } from '../../board/encoding.js';
import { ALL_MOVES, finalOutcome, generateMoves } from '../../board/generator/generate.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { moverOf, put } from '../../board/make-move.js';
import { loadPosition } from '../../board/position/load.js';
import { readPosition } from '../../board/position/read-position.js';
import type { Color } from '../../values/position.js';

// A variant's hooks are opaque, so the engine learns what they reward by experiments on the starting position.

/** Runs a trial with a side to move. The board is put back as it was. */
function experiment<A>(board: Board, side: number, trial: () => A): A {
  const before = readPosition(board);
  board.side = side;
  const seen = trial();
  loadPosition(board, before);
  return seen;
}

const winnerByRule = (board: Board): Color | null | undefined => board.hooks.ending?.(board)?.winner;

/** Whether a side wins by losing its pieces. */
export const winsByShedding = (board: Board, side: number): boolean =>
  experiment(board, side, () => {
    board.squares.forEach((occupant, square) => {
      if (belongsTo(occupant, side) && square !== board.kings[side]) put(board, square, EMPTY);
    });
    return finalOutcome(board)?.winner === colorOf(side);
  });

/** The squares of the pieces, other than royal kings, whose loss alone ends the game. */
export const vitalSquares = (board: Board): number[] =>
  [...board.squares.keys()].filter(
    (square) =>
      board.hooks.ending &&
      board.squares[square] !== EMPTY &&
      !board.kings.includes(square) &&
      experiment(board, sideOf(board.squares[square]!), () => {
        put(board, square, EMPTY);
        return winnerByRule(board);
      }),
  );

/** The squares on which a piece wins the game by standing there, and not by what it would capture there. */
export function winningSquares(board: Board, piece: number, vital: readonly number[]): number[] {
  const { hooks, squares, kings } = board;
  const side = sideOf(piece);
  const king = kings[side]!;
  const winsOn = (square: number, turn: number): boolean =>
    experiment(board, turn, () => {
      if (king !== NO_SQUARE && squares[king] === piece) {
        put(board, king, EMPTY);
        kings[side] = square;
      }
      put(board, square, piece);
      return winnerByRule(board) === colorOf(side);
    });
  const isFree = (square: number): boolean => !kings.includes(square) && !vital.includes(square);
  const goals = hooks.ending
    ? [...squares.keys()].filter((square) => isFree(square) && (winsOn(square, side ^ 1) || winsOn(square, side)))
    : [];
  // A piece that wins almost anywhere wins by being made, as by promotion, and has nowhere to go.
  return goals.length * 2 > squares.length ? [] : goals;
}

/** The piece that a counter holds in a pocket, or `EMPTY`. */
export function pocketedPiece(board: Board, counter: number): number {
  const droppedBy = (side: number): number =>
    experiment(board, side, () => {
      const { counters, scratch } = board;
      counters.fill(0)[counter] = 1;
      const drop = scratch.subarray(0, generateMoves(board, scratch, ALL_MOVES)).find((move) => typeOf(move) === DROP);
      return drop === undefined ? EMPTY : moverOf(board, drop);
    });
  return (board.hooks.drops && [WHITE, BLACK].map(droppedBy).find((piece) => piece !== EMPTY)) ?? EMPTY;
}

/** How many of a counter's values the evaluation tells apart. */
export const COUNTER_RANGE = 32;

/** The nearest value at which a counter ends the game, such as a third check, and who then wins. */
export function winningCount(board: Board, counter: number): { count: number; side: number } | null {
  const start = board.counters[counter]!;
  const counts = [...Array(COUNTER_RANGE).keys()].sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
  for (const count of board.hooks.ending ? counts : []) {
    const winner = experiment(board, WHITE, () => {
      board.counters[counter] = count;
      return winnerByRule(board);
    });
    if (winner && count !== start) return { count, side: sideOfColor(winner) };
  }
  return null;
}
