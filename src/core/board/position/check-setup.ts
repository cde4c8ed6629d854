import { type Either, left, right } from '#either';
import { type InvalidInput, invalid } from '../../values/errors.js';
import type { Diagram, Position, Variant } from '../../values/position.js';
import type { Board } from '../board.js';
import { BLACK, kindOf, PAWN, sideName, sideOf, WHITE } from '../encoding.js';
import { isInCheck } from '../generator/attacks.js';
import { followsDoubleStep } from '../generator/en-passant.js';
import { homeCorner, NO_SQUARE } from '../geometry.js';
import { readCastling } from './castling-field.js';
import { tryLoadDiagram } from './load.js';
import { readPosition } from './read-position.js';

type Problem = readonly [field: string, message: string];

function kingProblem(board: Board, letters: string, side: number): Problem | null {
  if (!board.royals[side]) return null;
  const king = board.kings[side]!;
  const letter = side === WHITE ? 'K' : 'k';
  if (king !== NO_SQUARE && !letters.includes(letter, king + 1)) return null;
  const count = letters.split(letter).length - 1;
  const wasDestroyed = count === 0 && side === board.side && board.hooks.isKingAttacked;
  return wasDestroyed ? null : ['board', `${sideName(side)} has ${count || 'no'} king${count ? 's' : ''}`];
}

function pawnProblem(board: Board, rankOwner: number): Problem | null {
  const { geometry, squares, definition } = board;
  const corner = homeCorner(geometry, rankOwner);
  for (let square = corner; square < corner + geometry.files; square++) {
    if (kindOf(squares[square]!) !== PAWN) continue;
    const isOwnRank = sideOf(squares[square]!) === rankOwner;
    if (isOwnRank ? definition.derived?.hasPawnsAtHome[rankOwner] : !definition.pawns?.promotions.length) continue;
    return ['board', `A pawn cannot stand on ${geometry.names[square]}, on an end rank`];
  }
  return null;
}

function problemWith(board: Board, letters: string, castling: string): Problem | null {
  const waiting = board.side ^ 1;
  const problem =
    kingProblem(board, letters, WHITE) ??
    kingProblem(board, letters, BLACK) ??
    pawnProblem(board, WHITE) ??
    pawnProblem(board, BLACK);
  if (problem) return problem;
  const refusal = readCastling(board, castling);
  if (refusal) return ['castling', `The castling rights ${refusal}`];
  if (isInCheck(board, waiting)) return ['turn', `${sideName(waiting)} is in check, but it is not their turn`];
  const impossibility = board.hooks.impossibility?.(board);
  return impossibility ? ['board', impossibility] : null;
}

/** Makes a position of a setup: refuses what cannot be played, and drops rights that cannot be used. */
export function checkSetup<V extends Variant, Kind extends 'invalid-fen' | 'invalid-position'>(
  board: Board<V>,
  diagram: Diagram<V>,
  errorKind: Kind,
): Either<InvalidInput<Kind>, Position<V>> {
  // Read before the board is loaded: a getter may itself call the library.
  const letters = diagram?.board;
  const castling = diagram?.castling;
  const error = tryLoadDiagram(board, diagram);
  if (error) return left({ ...error, kind: errorKind });
  const problem = problemWith(board, letters, castling);
  if (problem) return left(invalid(errorKind, ...problem));
  if (board.enPassant !== NO_SQUARE && !followsDoubleStep(board)) board.enPassant = NO_SQUARE;
  board.fullmoves ||= 1;
  return right(readPosition(board, letters));
}
