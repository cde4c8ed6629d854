import type { Board } from '../board/board.js';
import {
  EMPTY,
  hasNewKind,
  letterOf,
  NO_MOVE,
  newKindOf,
  opponentOf,
  originOf,
  PAWN,
  pieceOf,
  targetOf,
  WHITE,
} from '../board/encoding.js';
import { followsDoubleStep } from '../board/generator/en-passant.js';
import { moveObject } from '../board/generator/legal-moves.js';
import { forward, NO_SQUARE, squareAt } from '../board/geometry.js';
import { canCaptureEnPassant } from '../board/position/read-position.js';
import { expectation } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import { findMove } from '../notation/move-request.js';
import { withBoard } from '../pgn/replay.js';
import type { Move } from '../values/move.js';
import type { Position, Standard, Variant } from '../values/position.js';
import { type Book, checkBook, type Entry, entriesWith } from './book.js';
import { bookRules, flipRank, fractionOf, hasPawnBeside, keyOf, spellKey } from './key.js';

/** A legal move that a book holds. */
export interface BookMove<V extends Variant = Standard> {
  readonly move: Move<V>;
  /** From 0 to 65,535: its share of the position's weights is how often it should be played. */
  readonly weight: number;
}

// A move's code is its target in bits 0-5, its origin in 6-11 and its promotion in 12-14. As on the working board,
// castling goes from the king to the rook.
const PROMOTIONS = ['', 'n', 'b', 'r', 'q'];

export const codeOf = (move: number): number =>
  flipRank(targetOf(move)) |
  (flipRank(originOf(move)) << 6) |
  (hasNewKind(move) ? PROMOTIONS.indexOf(letterOf(newKindOf(move))) << 12 : 0);

/** `NO_MOVE` for one that is illegal here, as in a damaged book or when two positions share a key. */
function moveOf(board: Board, code: number): number {
  const { names } = board.geometry;
  const [from, to] = [names[flipRank((code >> 6) & 63)], names[flipRank(code & 63)]];
  return findMove(board, { from, to, promotion: PROMOTIONS[code >> 12] });
}

/**
 * A position forgets a double step that cannot legally be captured, but its key in a book may not. So each such step
 * that the last move could have been is tried too.
 */
function entriesFor(book: Book, board: Board): Entry[] {
  const entries = entriesWith(book, spellKey(keyOf(board)));
  if (board.enPassant !== NO_SQUARE || board.halfmoves > 0) return entries;
  const { geometry, side, squares } = board;
  for (let file = 0; file < geometry.files && entries.length === 0; file++) {
    const passed = squareAt(geometry, file, side === WHITE ? 5 : 2, 0);
    if (squares[passed] !== EMPTY || squares[passed - forward(geometry, side)] !== pieceOf(PAWN, opponentOf(side)))
      continue;
    board.enPassant = passed;
    if (hasPawnBeside(board) && followsDoubleStep(board) && !canCaptureEnPassant(board)) {
      entries.push(...entriesWith(book, spellKey(keyOf(board))));
    }
    board.enPassant = NO_SQUARE;
  }
  return entries;
}

function movesOnBoard<V extends Variant>(book: Book, board: Board): BookMove<V>[] {
  const moves: BookMove<V>[] = [];
  for (const { code, weight } of entriesFor(book, board)) {
    const move = moveOf(board, code);
    if (move !== NO_MOVE) moves.push({ move: moveObject(board, move) as Move<V>, weight });
  }
  return moves.length > 1 ? moves.sort((a, b) => b.weight - a.weight) : moves;
}

/**
 * A book's moves in a position, the heaviest first. There are none in variants other than Chess960.
 *
 * @example bookMoves(book, initialPosition) // [{ move: { from: 'e2', to: 'e4' }, weight: 12 }, …]
 */
export function bookMoves<V extends Variant = Standard>(book: Book, position: Position<V>): BookMove<V>[] {
  checkBook(book);
  const rules = bookRules(position);
  return rules ? withBoard<Variant, BookMove<V>[]>(rules, position, (board) => movesOnBoard(book, board)) : [];
}

const aSeed = /* @__PURE__ */ expectation<number>('a whole number', Number.isSafeInteger);

/**
 * One of a book's moves, with chances in proportion to their weights, or null if none has any. The same seed gives the
 * same choice, and one seed serves a whole game.
 *
 * @example chooseBookMove(book, initialPosition, Date.now()) // { from: 'd2', to: 'd4' }
 */
export function chooseBookMove<V extends Variant = Standard>(
  book: Book,
  position: Position<V>,
  seed: number,
): Move<V> | null {
  checkArgument('seed', seed, aSeed);
  const moves = bookMoves(book, position);
  if (moves.length === 0) return null;
  const fraction = fractionOf(withBoard(bookRules(position)!, position, keyOf), seed);
  let rest = Math.floor(fraction * moves.reduce((total, { weight }) => total + weight, 0));
  for (const { move, weight } of moves) {
    rest -= weight;
    if (rest < 0) return move;
  }
  return null;
}
