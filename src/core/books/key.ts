import type { Board } from '../board/board.js';
import { castlingBit, KINGSIDE, wingOf } from '../board/castling-rights.js';
import { BLACK, EMPTY, PAWN, pieceOf, WHITE } from '../board/encoding.js';
import { passedSquare } from '../board/generator/en-passant.js';
import { fileOf, forward, NO_SQUARE, squareNamed } from '../board/geometry.js';
import { anObject, orNull } from '../input/fields.js';
import { checkOptions } from '../input/options.js';
import { withBoard } from '../pgn/replay.js';
import type { Rules } from '../rules/rules.js';
import { standard } from '../rules/standard.js';
import type { Move } from '../values/move.js';
import type { Position, Variant } from '../values/position.js';
import { chess960 } from '../variants/chess960.js';
import { KEY_NUMBERS } from './key-numbers.js';

/** A 64-bit key, as two signed words. */
export interface Key {
  readonly high: number;
  readonly low: number;
}

// The numbers are for each piece on each square, then the castling rights, the en passant files and White's turn.
const PIECE_ORDER = 'pPnNbBrRqQkK';
const CASTLING_NUMBERS = 768;
const EN_PASSANT_NUMBERS = 772;
const TURN_NUMBER = 780;
/** Zeros follow, for the empty squares: a test for one would be mispredicted too often. */
const EMPTY_NUMBERS = 781;

const WORDS = /* @__PURE__ */ Int32Array.from({ length: 2 * (EMPTY_NUMBERS + 64) }, (_, index) =>
  Number.parseInt(KEY_NUMBERS.slice(8 * index, 8 * index + 8) || '0', 16),
);
const FIRST_NUMBER_BY_PIECE = /* @__PURE__ */ Int32Array.from({ length: 128 }, (_, piece) =>
  piece === EMPTY ? EMPTY_NUMBERS : 64 * PIECE_ORDER.indexOf(String.fromCharCode(piece)),
);

/** Polyglot counts squares from a1 and the working board from a8, so this turns either number into the other. */
export const flipRank = (square: number): number => square ^ 56;

/** The rules of a position that a book can hold. Null in other variants, where the same key would mean another game. */
export const bookRules = (position: Position<Variant>): Rules | null => {
  const variant: unknown = position?.variant;
  if (variant === chess960.name) return chess960;
  // Standard chess's board says what is wrong with anything that is no position.
  return variant === standard.name || typeof variant !== 'string' ? standard : null;
};

/** Polyglot counts the en passant file when a pawn stands ready to capture, even if it is pinned. */
export function hasPawnBeside({ enPassant, geometry, side, squares }: Board): boolean {
  if (enPassant === NO_SQUARE) return false;
  const victim = enPassant - forward(geometry, side);
  const file = fileOf(geometry, victim);
  const pawn = pieceOf(PAWN, side);
  return (file > 0 && squares[victim - 1] === pawn) || (file < 7 && squares[victim + 1] === pawn);
}

/** The part of a key that the castling rights, the en passant file and the turn make. */
function stateKey(board: Board): Key {
  const { geometry, kings } = board;
  let high = 0;
  let low = 0;
  const include = (number: number): void => {
    high ^= WORDS[2 * number]!;
    low ^= WORDS[2 * number + 1]!;
  };
  for (let side = WHITE; side <= BLACK; side++) {
    for (let file = 0; file < 8; file++) {
      if (!(board.castling & castlingBit(side, file))) continue;
      include(CASTLING_NUMBERS + 2 * side + (wingOf(fileOf(geometry, kings[side]!), file) === KINGSIDE ? 0 : 1));
    }
  }
  if (hasPawnBeside(board)) include(EN_PASSANT_NUMBERS + fileOf(geometry, board.enPassant));
  if (board.side === WHITE) include(TURN_NUMBER);
  return { high, low };
}

export function keyOf(board: Board): Key {
  const { squares } = board;
  let { high, low } = stateKey(board);
  for (let square = 0; square < 64; square++) {
    const number = FIRST_NUMBER_BY_PIECE[squares[square]!]! + flipRank(square);
    high ^= WORDS[2 * number]!;
    low ^= WORDS[2 * number + 1]!;
  }
  return { high, low };
}

/** A fraction from 0 up to 1, made as a key is. One seed gives unrelated fractions in different positions. */
export function fractionOf({ low }: Key, seed: number): number {
  const value = low + Math.imul(seed, 0x9e3779b1) + Math.floor(seed / 2 ** 32);
  let bits = 0;
  for (let byte = 0; byte < 4; byte++) bits ^= WORDS[256 * byte + ((value >>> (8 * byte)) & 255)]!;
  return (bits >>> 0) / 2 ** 32;
}

/** The character code of a hexadecimal digit. */
export const digitCode = (digit: number): number => digit + (digit < 10 ? 48 : 87);

export function spellKey({ high, low }: Key): string {
  const codes = new Array<number>(16);
  for (let place = 0; place < 8; place++) {
    codes[7 - place] = digitCode((high >>> (4 * place)) & 15);
    codes[15 - place] = digitCode((low >>> (4 * place)) & 15);
  }
  return String.fromCharCode(...codes);
}

export interface KeyOptions {
  /** The move just played. It matters only after a double step beside a pawn that may not capture it. */
  readonly lastMove?: Move<Variant> | null | undefined;
}

/**
 * A position's key in Polyglot books, as 16 hexadecimal digits. Only standard chess and Chess960 have one.
 *
 * @example polyglotKey(initialPosition) // '463b96181691fc9c'
 */
export function polyglotKey(position: Position<Variant>, options?: KeyOptions): string {
  if (options) checkOptions(options, { lastMove: orNull(anObject) });
  const rules = bookRules(position);
  if (!rules) throw new TypeError(`Polyglot keys are for standard chess and Chess960, not for ${position.variant}`);
  return withBoard(rules, position, (board) => {
    const passed = options?.lastMove && passedSquare(board, position, options.lastMove);
    if (passed) board.enPassant = squareNamed(board.geometry, passed);
    return spellKey(keyOf(board));
  });
}
