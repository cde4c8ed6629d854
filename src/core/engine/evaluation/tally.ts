import type { Board } from '../../board/board.js';
import { EMPTY, kindOf, PAWN, sideOf, WHITE } from '../../board/encoding.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { changedCell, FIRST_COUNTER, FRAME_HEADER, valueBefore } from '../../board/make-move.js';
import { canCaptureEnPassant } from '../../board/position/read-position.js';
import { NO_SUMS } from '../network/accumulator.js';
import { scramble } from '../scramble.js';
import { COUNTER_RANGE } from './goals.js';
import { cellIndex, type Profile } from './profile.js';

/** The sums over a position that a move changes only a little. */
export interface Tally {
  /** With `lock`, a 60-bit hash of all that makes a position repeat. */
  key: number;
  lock: number;
  /** The part of both that stands for the turn, castling and en passant. */
  rightsKey: number;
  pawnKey: number;
  /** For White's other pieces. */
  whiteKey: number;
  /** Material and placement, from White's side. */
  middlegame: number;
  endgame: number;
  whiteForce: number;
  blackForce: number;
  /** Where the network's sums are for the last position on the way here that it saw. */
  sums: number;
}

/** The tally of an empty board. Its pawn key differs from that of an unused cache entry. */
const emptyTally = (): Tally => ({
  key: 0,
  lock: 0,
  rightsKey: 0,
  pawnKey: 1,
  whiteKey: 0,
  middlegame: 0,
  endgame: 0,
  whiteForce: 0,
  blackForce: 0,
  sums: NO_SUMS,
});

export const forceOf = (tally: Tally, side: number): number => (side === WHITE ? tally.whiteForce : tally.blackForce);

/** Adds a piece on a square, or with a `sign` of -1 takes it away. */
function countPiece(tally: Tally, { cells, forces }: Profile, index: number, piece: number, sign: number): void {
  tally.key ^= cells[index]!;
  tally.lock ^= cells[index + 1]!;
  tally.middlegame += Math.imul(sign, cells[index + 2]!);
  tally.endgame += Math.imul(sign, cells[index + 3]!);
  if (kindOf(piece) === PAWN) tally.pawnKey ^= cells[index]!;
  else if (sideOf(piece) !== WHITE) tally.blackForce += Math.imul(sign, forces[piece]!);
  else {
    tally.whiteForce += Math.imul(sign, forces[piece]!);
    tally.whiteKey ^= cells[index]!;
  }
}

function countCounter(tally: Tally, { counterWorth }: Profile, counter: number, value: number, sign: number): void {
  const worth = Math.imul(
    sign,
    counterWorth[counter * COUNTER_RANGE + Math.max(0, Math.min(value, COUNTER_RANGE - 1))]!,
  );
  tally.key ^= scramble(value, 2 * counter + 3);
  tally.lock ^= scramble(value, 2 * counter + 4);
  tally.middlegame += worth;
  tally.endgame += worth;
}

function countRights(tally: Tally, board: Board): void {
  const enPassant = board.enPassant !== NO_SQUARE && canCaptureEnPassant(board) ? board.enPassant : NO_SQUARE;
  const rightsKey = scramble(board.castling, enPassant * 2 + board.side);
  tally.key ^= tally.rightsKey ^ rightsKey;
  tally.lock ^= tally.rightsKey ^ rightsKey;
  tally.rightsKey = rightsKey;
}

export function copyTally(tally: Tally, source: Tally): void {
  tally.key = source.key;
  tally.lock = source.lock;
  tally.rightsKey = source.rightsKey;
  tally.pawnKey = source.pawnKey;
  tally.whiteKey = source.whiteKey;
  tally.middlegame = source.middlegame;
  tally.endgame = source.endgame;
  tally.whiteForce = source.whiteForce;
  tally.blackForce = source.blackForce;
  tally.sums = source.sums;
}

/** Counts a position afresh. The search passes a frame as `tally`, so that its hot code meets one shape of object. */
export function tallyBoard(board: Board, profile: Profile, tally: Tally = emptyTally()): Tally {
  Object.assign(tally, emptyTally());
  board.squares.forEach((piece, square) => {
    if (piece !== EMPTY) countPiece(tally, profile, cellIndex(board.geometry.size, piece, square), piece, 1);
  });
  board.counters.forEach((value, counter) => {
    countCounter(tally, profile, counter, value, 1);
  });
  countRights(tally, board);
  return tally;
}

/** Brings a tally up to date with the move just made. It reads the journal, so it follows whatever a hook did. */
export function tallyMove(tally: Tally, board: Board, profile: Profile): void {
  const { journal, squares } = board;
  const { size } = board.geometry;
  const end = board.journalLength - 1;
  const start = journal[end]! + FRAME_HEADER;
  for (let index = start; index < end; index++) {
    const cell = changedCell(journal[index]!);
    let first = start;
    while (changedCell(journal[first]!) !== cell) first++;
    // Of several changes to one cell, the first holds what was there before the move.
    if (first < index) continue;
    const before = valueBefore(journal[index]!);
    if (cell < FIRST_COUNTER) {
      const after = squares[cell]!;
      if (before !== EMPTY) countPiece(tally, profile, cellIndex(size, before, cell), before, -1);
      if (after !== EMPTY) countPiece(tally, profile, cellIndex(size, after, cell), after, 1);
    } else {
      countCounter(tally, profile, cell - FIRST_COUNTER, before, -1);
      countCounter(tally, profile, cell - FIRST_COUNTER, board.counters[cell - FIRST_COUNTER]!, 1);
    }
  }
  countRights(tally, board);
}
