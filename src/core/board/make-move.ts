import { type Board, landingSquare, piecesIndex, RIDERS_INDEX } from './board.js';
import { rookLanding, wingOf, withoutRightsOf } from './castling-rights.js';
import {
  BLACK,
  CASTLING,
  DOUBLE_STEP,
  DROP,
  EMPTY,
  EN_PASSANT,
  hasNewKind,
  kindOf,
  newKindOf,
  originOf,
  PAWN,
  pieceOf,
  ROOK,
  sideOf,
  targetOf,
  typeOf,
  WHITE,
} from './encoding.js';
import { forward, NO_SQUARE } from './geometry.js';
import { riderBit } from './tables.js';

// The journal holds a frame for each move: the state before it, a change for each square or counter written, and
// the frame's start. Unmaking rewinds the changes, so castling, promotion and explosions need no code to undo them.

export const FRAME_HEADER = 5;
/** Changes name squares below this, and counters from it upwards. */
export const FIRST_COUNTER = 256;
export const changedCell = (change: number): number => change & 1023;
export const valueBefore = (change: number): number => change >> 10;

function write({ squares, occupied, tables }: Board, square: number, piece: number): void {
  const word = square >> 5;
  const bit = 1 << square;
  const before = squares[square]!;
  squares[square] = piece;
  if (before !== EMPTY) occupied[piecesIndex(sideOf(before)) + word]! ^= bit;
  if (piece === EMPTY) return;
  occupied[piecesIndex(sideOf(piece)) + word]! ^= bit;
  occupied[RIDERS_INDEX + word] = (occupied[RIDERS_INDEX + word]! & ~bit) | (riderBit(tables, piece) << square);
}

/** Puts a piece, or `EMPTY`, on a square, as part of the move being made. */
export function put(board: Board, square: number, piece: number): void {
  board.journal[board.journalLength++] = square | (board.squares[square]! << 10);
  write(board, square, piece);
}

/** Sets one of the variant's counters, as part of the move being made. */
export function setCounter(board: Board, counter: number, value: number): void {
  board.journal[board.journalLength++] = (FIRST_COUNTER + counter) | (board.counters[counter]! << 10);
  board.counters[counter] = value;
}

function openFrame(board: Board): number {
  const { journal, kings, journalLength: start } = board;
  journal[start] = board.castling;
  journal[start + 1] = board.enPassant;
  journal[start + 2] = board.halfmoves;
  journal[start + 3] = kings[WHITE]!;
  journal[start + 4] = kings[BLACK]!;
  board.journalLength = start + FRAME_HEADER;
  board.enPassant = NO_SQUARE;
  board.halfmoves++;
  board.fullmoves += board.side;
  board.side ^= 1;
  return start;
}

/** The square of the piece that a move would capture. It is empty for a quiet move, and the rook's for castling. */
const victimSquare = (board: Board, move: number): number =>
  targetOf(move) - (typeOf(move) === EN_PASSANT ? forward(board.geometry, board.side) : 0);

/** The piece that a move would capture, or `EMPTY`. */
export const victimOf = (board: Board, move: number): number =>
  typeOf(move) === CASTLING ? EMPTY : board.squares[victimSquare(board, move)]!;

/** The piece that a move would move or drop. */
export const moverOf = (board: Board, move: number): number =>
  typeOf(move) === DROP ? pieceOf(newKindOf(move), board.side) : board.squares[originOf(move)]!;

/** Plays a move that the generator could have listed. */
export function makeMove(board: Board, move: number): void {
  const { side, kings } = board;
  const from = originOf(move);
  const type = typeOf(move);
  const piece = moverOf(board, move);
  const captured = victimOf(board, move);
  const frame = openFrame(board);
  let to = targetOf(move);

  if (type !== DROP) {
    const { rightAt } = board.castlingLayout;
    board.castling &= ~(rightAt[from]! | rightAt[to]!);
    put(board, from, EMPTY);
    if (type === DOUBLE_STEP) board.enPassant = (from + to) >> 1;
    else if (type === EN_PASSANT) put(board, to - forward(board.geometry, side), EMPTY);
    else if (type === CASTLING) to = moveCastlingRook(board, side, from, to);
    if (from === kings[side]) {
      kings[side] = to;
      board.castling = withoutRightsOf(board.castling, side);
    }
  }
  put(board, to, hasNewKind(move) ? pieceOf(newKindOf(move), side) : piece);
  if (captured !== EMPTY || kindOf(piece) === PAWN) board.halfmoves = 0;
  // Only a position edited by hand lets a king be taken.
  if (to === kings[side ^ 1]) kings[side ^ 1] = NO_SQUARE;

  board.hooks.afterMove?.(board, move, captured);
  board.journal[board.journalLength++] = frame;
}

/** Moves the rook, and returns the square for the king. */
function moveCastlingRook(board: Board, side: number, king: number, rook: number): number {
  const wing = wingOf(king, rook);
  const kingLands = landingSquare(board, side, wing);
  put(board, rook, EMPTY);
  put(board, rookLanding(kingLands, wing), pieceOf(ROOK, side));
  return kingLands;
}

/** Passes the turn. `unmakeMove` takes it back. */
export function makeNullMove(board: Board): void {
  const frame = openFrame(board);
  board.journal[board.journalLength++] = frame;
}

/** Takes back the last move made. */
export function unmakeMove(board: Board): void {
  const { journal, kings } = board;
  const start = journal[board.journalLength - 1]!;
  for (let index = board.journalLength - 2; index >= start + FRAME_HEADER; index--) {
    const change = journal[index]!;
    const cell = changedCell(change);
    if (cell < FIRST_COUNTER) write(board, cell, valueBefore(change));
    else board.counters[cell - FIRST_COUNTER] = valueBefore(change);
  }
  board.castling = journal[start]!;
  board.enPassant = journal[start + 1]!;
  board.halfmoves = journal[start + 2]!;
  kings[WHITE] = journal[start + 3]!;
  kings[BLACK] = journal[start + 4]!;
  board.journalLength = start;
  board.side ^= 1;
  board.fullmoves -= board.side;
}
