import type { Board } from '../board/board.js';
import { BLACK, belongsTo, kindOf, opponentOf, PAWN, pieceOf, targetOf, WHITE } from '../board/encoding.js';
import { NO_SQUARE } from '../board/geometry.js';
import { MAY_CAPTURE } from '../board/steps.js';
import { walkRays } from './men.js';
import { countLockedPawns } from './pawn-wall.js';

// Where a capture explodes, fills a pocket or is compulsory, a position is dead only if nothing can ever be captured.
// Each variant adds what else it takes. The pieces must be the standard ones, which attack just where they can go.

/** One side's men, while no pawn moves. */
export interface Camp {
  readonly pawnAttacks: ReadonlySet<number>;
  /** The squares of its men other than pawns and a royal king. */
  readonly pieces: readonly number[];
  /** Every square that those may ever stand on or attack. */
  readonly range: ReadonlySet<number>;
}

export const hasPawn = ({ squares }: Board, square: number): boolean => kindOf(squares[square]!) === PAWN;

/** Every square that a piece may come to or attack, if only pawns and a fence stop it. */
export function rangeOf(board: Board, origin: number, fence?: ReadonlySet<number>): number[] {
  const range = new Set([origin]);
  for (const from of range) {
    if (hasPawn(board, from)) continue;
    walkRays(board, board.squares[origin]!, from, (step) => {
      if (!fence?.has(targetOf(step))) range.add(targetOf(step));
      return !hasPawn(board, targetOf(step));
    });
  }
  return [...range];
}

function campOf(board: Board, side: number): Camp {
  const pawnAttacks = new Set<number>();
  const pieces: number[] = [];
  board.squares.forEach((piece, square) => {
    if (!belongsTo(piece, side) || square === board.kings[side]) return;
    if (kindOf(piece) !== PAWN) pieces.push(square);
    else {
      walkRays(board, piece, square, (step) => {
        if (step & MAY_CAPTURE) pawnAttacks.add(targetOf(step));
        return false;
      });
    }
  });
  return { pawnAttacks, pieces, range: new Set(pieces.flatMap((square) => rangeOf(board, square))) };
}

/** Whether one of a side's men, other than a royal king, may ever stand on a square. */
const mayHold = (board: Board, camps: readonly Camp[], side: number, square: number): boolean =>
  hasPawn(board, square) ? board.squares[square] === pieceOf(PAWN, side) : camps[side]!.range.has(square);

/** By side, the camps of a position in which no pawn can move and, royal kings aside, no men can meet. Or null. */
export function findStandoff(board: Board): readonly Camp[] | null {
  // Castling could take a king or a rook out of its range.
  if (board.castling || !countLockedPawns(board)) return null;
  const camps = [WHITE, BLACK].map((side) => campOf(board, side));
  const mayCapture = ({ pawnAttacks, range }: Camp, side: number): boolean =>
    [...pawnAttacks, ...range].some((square) => mayHold(board, camps, opponentOf(side), square));
  return camps.some(mayCapture) ? null : camps;
}

/** Where a royal king may come to or attack, if it keeps off the squares that enemy pawns attack. */
export const kingRange = (board: Board, camps: readonly Camp[], side: number): number[] =>
  board.kings[side] === NO_SQUARE ? [] : rangeOf(board, board.kings[side]!, camps[opponentOf(side)]!.pawnAttacks);

/** Whether there can never be a capture or a check, nor a king on a square that `isGoal`. */
export function isPeaceful(board: Board, isGoal?: (board: Board, square: number) => boolean): boolean {
  const camps = findStandoff(board);
  return !!camps?.every((_, side) =>
    kingRange(board, camps, side).every(
      (square) =>
        !mayHold(board, camps, opponentOf(side), square) && (hasPawn(board, square) || !isGoal?.(board, square)),
    ),
  );
}
