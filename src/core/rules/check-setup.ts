import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { castlingBit, KINGSIDE, QUEENSIDE, startingRank, wingOf } from '../board/castling-rights.js';
import { isRoyal } from '../board/definition.js';
import { directionsOf } from '../board/directions.js';
import { FILE_A, forward, homeCorner, isOnHomeRank, NO_SQUARE, rankOf } from '../board/geometry.js';
import { tryLoadDiagram } from '../board/load.js';
import {
  BLACK,
  EMPTY,
  KING,
  kindOf,
  letterOf,
  PAWN,
  pieceOf,
  QUEEN,
  ROOK,
  sideName,
  sideOf,
  WHITE,
} from '../board/piece-code.js';
import { isInCheck } from './attacks.js';
import { cornerOf } from './castling.js';
import { type InvalidInput, invalid, quote } from './errors.js';
import type { Diagram, Position, Variant } from './position.js';
import { readPosition } from './read-position.js';

type Problem = readonly [field: string, message: string];

function kingProblem(board: Board, letters: string, side: number): Problem | null {
  if (!isRoyal(board.definition, side)) return null;
  const king = board.kings[side]!;
  const letter = side === WHITE ? 'K' : 'k';
  if (king !== NO_SQUARE && !letters.includes(letter, king + 1)) return null;
  const count = letters.split(letter).length - 1;
  const wasDestroyed = count === 0 && side === board.side && board.hooks.isKingAttacked;
  return wasDestroyed ? null : ['board', `${sideName(side)} has ${count || 'no'} king${count ? 's' : ''}`];
}

function mayStandOnHomeRank({ definition }: Board, side: number): boolean {
  const retreats = definition.pieces.p!.moves.some((move) =>
    directionsOf(move, WHITE).some(([, y, z]) => y < 0 || (z < 0 && !!definition.board.levels)),
  );
  return retreats || startingRank(definition, side).includes(letterOf(pieceOf(PAWN, side)));
}

function pawnProblem(board: Board, rankOwner: number): Problem | null {
  const { geometry, squares } = board;
  const corner = homeCorner(geometry, rankOwner);
  for (let square = corner; square < corner + geometry.files; square++) {
    if (kindOf(squares[square]!) !== PAWN) continue;
    const isOwnRank = sideOf(squares[square]!) === rankOwner;
    if (isOwnRank ? mayStandOnHomeRank(board, rankOwner) : !board.definition.pawns?.promotions.length) continue;
    return ['board', `A pawn cannot stand on ${geometry.names[square]}, on an end rank`];
  }
  return null;
}

/** The rook that a letter of X-FEN or Shredder-FEN names, or `NO_SQUARE`. K and Q name the outermost one. */
export function rookNamedBy(board: Board, letter: number): number {
  const side = sideOf(letter);
  const kind = kindOf(letter);
  const king = board.kings[side]!;
  const isRook = (square: number): boolean => board.squares[square] === pieceOf(ROOK, side);
  if (!isOnHomeRank(board.geometry, king, side)) return NO_SQUARE;
  if (kind !== KING && kind !== QUEEN) {
    const square = homeCorner(board.geometry, side) + kind - FILE_A;
    return isRook(square) ? square : NO_SQUARE;
  }
  let square = cornerOf(board, side, kind === KING ? KINGSIDE : QUEENSIDE);
  while (square !== king && !isRook(square)) square += kind === KING ? -1 : 1;
  return square === king ? NO_SQUARE : square;
}

function isShuffledStart(board: Board, letters: string, side: number): boolean {
  const corner = homeCorner(board.geometry, side);
  const sorted = (rank: string): string => [...rank].sort().join('');
  return sorted(letters.slice(corner, corner + board.geometry.files)) === sorted(startingRank(board.definition, side));
}

/** Keeps the castling rights that the board bears out. */
function settleCastling(board: Board, letters: string, text: string): Problem | null {
  const { castling: rules } = board.definition;
  let wingsTaken = 0;
  board.castling = 0;
  for (let index = 0; index < text.length; index++) {
    const letter = text.charCodeAt(index);
    const kind = kindOf(letter);
    const namesWing = kind === KING || kind === QUEEN;
    if (!namesWing && !(kind >= FILE_A && kind < FILE_A + board.geometry.files)) {
      return ['castling', `The castling rights cannot be ${quote(text)}`];
    }
    if (!rules) continue;
    const side = sideOf(letter);
    const king = board.kings[side]!;
    const rook = rookNamedBy(board, letter);
    const wing = wingOf(king, rook);
    if (
      !rules.shuffled &&
      !(namesWing && king === board.castlingLayout.kingHome[side] && rook === cornerOf(board, side, wing))
    ) {
      if (namesWing && (rook === NO_SQUARE || !isShuffledStart(board, letters, side))) continue;
      return ['castling', `The castling rights ${quote(text)} belong to Chess960 here: use the chess960 variant`];
    }
    if (rook === NO_SQUARE) continue;
    const right = castlingBit(side, rook - homeCorner(board.geometry, side));
    const wingBit = 1 << (side * 2 + wing);
    if (wingsTaken & wingBit && !(board.castling & right)) {
      return ['castling', `The castling rights ${quote(text)} name two rooks on one side of the king`];
    }
    wingsTaken |= wingBit;
    board.castling |= right;
  }
  return null;
}

/** Whether the waiting side's pawn can just have passed over the en passant square. */
function followsDoubleStep({ definition, geometry, squares, side, enPassant }: Board): boolean {
  const origin = enPassant + forward(geometry, side);
  const rank = rankOf(geometry, enPassant);
  const originRank = side === WHITE ? geometry.ranks - 1 - rank : rank;
  return squares[origin] === EMPTY && originRank === Math.max(...(definition.pawns?.doubleStepRanks ?? []));
}

function problemWith(board: Board, letters: string, castling: string): Problem | null {
  const waiting = board.side ^ 1;
  const problem =
    kingProblem(board, letters, WHITE) ??
    kingProblem(board, letters, BLACK) ??
    pawnProblem(board, WHITE) ??
    pawnProblem(board, BLACK) ??
    settleCastling(board, letters, castling);
  if (problem) return problem;
  if (isInCheck(board, waiting)) return ['turn', `${sideName(waiting)} is in check, but it is not their turn`];
  const impossibility = board.hooks.impossibility?.(board);
  return impossibility ? ['board', impossibility] : null;
}

/** Makes a position of a setup: refuses what cannot be played, and drops rights that cannot be used. */
export function checkSetup<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  errorKind: InvalidInput['kind'],
): Either<InvalidInput, Position<V>> {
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
