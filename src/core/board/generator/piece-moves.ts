import { type Board, piecesIndex } from '../board.js';
import {
  areEnemies,
  belongsTo,
  EMPTY,
  EN_PASSANT,
  encodeMove,
  kindOf,
  NO_MOVE,
  PAWN,
  pieceOf,
  targetOf,
} from '../encoding.js';
import { forward } from '../geometry.js';
import { MAY_CAPTURE, MAY_MOVE, moveOf, restOfRay } from '../steps.js';
import { listIndex, lowestSquare, pieceRow, routeOf, sourcesOf } from '../tables.js';
import { openStep } from './attacks.js';

// How a piece moves, with no thought for its king.

/**
 * Appends the moves of one side's pieces in a word of a set of squares, and returns the new count. `quiet` is
 * `MAY_MOVE`, or 0 for captures only. This is the hot loop.
 */
export function addPieceMoves(
  board: Board,
  pieces: number,
  word: number,
  moves: Int32Array,
  start: number,
  quiet: number,
): number {
  const { squares } = board;
  const { steps, firstStep } = board.tables;
  // The `| 0`s tell the JIT that these are integers, which it otherwise checks at every step.
  const mayMove = quiet | 0;
  let count = start | 0;
  for (let set = pieces | 0; set !== 0; set &= set - 1) {
    const from = lowestSquare(set, word);
    const piece = squares[from]!;
    let index = firstStep[listIndex(piece, from)]!;
    for (let step = steps[index]!; step !== 0; step = steps[index]!) {
      const occupant = squares[targetOf(step)]!;
      if (occupant === EMPTY) {
        if (step & mayMove) moves[count++] = moveOf(step);
        index = (index + 1) | 0;
      } else {
        if (step & MAY_CAPTURE && areEnemies(occupant, piece)) moves[count++] = moveOf(step);
        index = (index + restOfRay(step)) | 0;
      }
    }
  }
  return count;
}

/** The move of the mover's piece on `from` to `to`, or `NO_MOVE`. A promotion comes with the first choice of piece. */
export function pieceMove(board: Board, from: number, to: number): number {
  const { squares, side } = board;
  const occupant = squares[to]!;
  if (occupant !== EMPTY) return belongsTo(occupant, side) ? NO_MOVE : moveOf(openStep(board, from, to, MAY_CAPTURE));
  const step = openStep(board, from, to, MAY_MOVE);
  if (step || to !== board.enPassant || kindOf(squares[from]!) !== PAWN) return moveOf(step);
  const hasVictim = squares[to - forward(board.geometry, side)] === pieceOf(PAWN, side ^ 1);
  return hasVictim && openStep(board, from, to, MAY_CAPTURE) ? encodeMove(from, to, EN_PASSANT) : NO_MOVE;
}

/** Appends the moves to a square of the mover's pieces of one kind, and returns the new count. */
export function addMovesTo(board: Board, piece: number, to: number, moves: Int32Array, start: number): number {
  const { tables, occupied, side } = board;
  const row = pieceRow(tables, piece, to);
  let count = start;
  for (let word = 0; word < tables.words; word++) {
    for (let set = sourcesOf(tables, row, word) & occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
      const from = lowestSquare(set, word);
      const move = board.squares[from] === piece ? pieceMove(board, from, to) : NO_MOVE;
      if (move) moves[count++] = move;
    }
  }
  return count;
}

/** Where the piece on a square can step or capture, whoever's turn it is. */
export function targetsOf(board: Board, from: number): number[] {
  const { squares, scratch } = board;
  const count = squares[from] === EMPTY ? 0 : addPieceMoves(board, 1 << from, from >> 5, scratch, 0, MAY_MOVE);
  // Passed by name, `targetOf` would not be written out by the build anywhere in this file.
  return [...new Set(scratch.subarray(0, count).map((move) => targetOf(move)))];
}

/** Where the piece on a square could step or capture if nothing stood in its way. */
export const targetsOnEmptyBoard = ({ squares, tables }: Board, from: number): number[] =>
  [...squares.keys()].filter((to) => routeOf(tables, squares[from]!, from, to));
