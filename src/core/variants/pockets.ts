import type { Board } from '../board/board.js';
import { BLACK, colorOf, letterOf, pieceOf, WHITE } from '../board/encoding.js';
import { setCounter } from '../board/make-move.js';
import { quote } from '../values/errors.js';
import type { Color } from '../values/position.js';

/** The state that drops need. */
export interface Pockets<Kind extends string = string, Square extends string = string> {
  /** How many pieces of each kind each side has in hand. */
  readonly pockets: Readonly<Record<Color, Readonly<Record<Kind, number>>>>;
  /** The squares of pieces that were once pawns, in the order of `position.board`. */
  readonly promoted: readonly Square[];
}

// The board's counters hold a count for each side and letter, and then the promoted squares, sixteen to a counter.
export const FIRST_KIND = 97;
export const KINDS = 26;
const FIRST_MARKS = 52;
export const NO_POCKETS: readonly number[] = /* @__PURE__ */ Array.from({ length: 68 }, () => 0);
/** The largest board has this many squares. */
const MAX_IN_HAND = 256;

export const pocketIndex = (side: number, kind: number): number => side * KINDS + kind - FIRST_KIND;
const marksIndex = (square: number): number => FIRST_MARKS + (square >> 4);
const markOf = (square: number): number => 1 << (square & 15);

export const isPromoted = ({ counters }: Board, square: number): boolean =>
  (counters[marksIndex(square)]! & markOf(square)) !== 0;

export function setPromoted(board: Board, square: number, promoted: boolean): void {
  if (isPromoted(board, square) === promoted) return;
  setCounter(board, marksIndex(square), board.counters[marksIndex(square)]! ^ markOf(square));
}

export const addToPocket = (board: Board, side: number, kind: number, count: number): void =>
  setCounter(board, pocketIndex(side, kind), board.counters[pocketIndex(side, kind)]! + count);

export const pocketKinds = ({ definition }: Board): string[] =>
  Object.keys(definition.pieces).filter((kind) => kind !== 'k');

export function pocketsOf(board: Board, countOf: (piece: string, index: number) => number): Pockets['pockets'] {
  const pocketOf = (side: number): Record<string, number> => {
    const pocket: Record<string, number> = {};
    for (const kind of pocketKinds(board)) {
      const code = kind.charCodeAt(0);
      pocket[kind] = countOf(letterOf(pieceOf(code, side)), pocketIndex(side, code));
    }
    return pocket;
  };
  return { white: pocketOf(WHITE), black: pocketOf(BLACK) };
}

/** Both pockets as FEN spells them. */
export function pocketLetters(board: Board): string {
  let letters = '';
  for (const side of [WHITE, BLACK]) {
    for (const kind of pocketKinds(board)) {
      const code = kind.charCodeAt(0);
      letters += letterOf(pieceOf(code, side)).repeat(board.counters[pocketIndex(side, code)]!);
    }
  }
  return letters;
}

export function countersFor(board: Board, extra: unknown, letters: string): number[] | string {
  const { geometry } = board;
  const { pockets, promoted } = (extra ?? {}) as Partial<Pockets>;
  const counters = [...NO_POCKETS];
  for (let side = WHITE; side <= BLACK; side++) {
    const pocket = side === WHITE ? pockets?.white : pockets?.black;
    if (typeof pocket !== 'object' || !pocket) return `extra.pockets.${colorOf(side)} is ${quote(pocket)}`;
    for (const kind in pocket) {
      const count = pocket[kind]!;
      if (count === 0) continue;
      const isKind = kind !== 'k' && Object.hasOwn(board.definition.pieces, kind);
      if (!isKind || !Number.isInteger(count) || count < 0 || count > MAX_IN_HAND) {
        return `extra.pockets.${colorOf(side)} cannot hold ${quote(count)} of ${quote(kind)}`;
      }
      counters[pocketIndex(side, kind.charCodeAt(0))] = count;
    }
  }
  if (!Array.isArray(promoted)) return `extra.promoted is ${quote(promoted)}`;
  for (const name of promoted) {
    const square = geometry.squareByName.get(name);
    if (square === undefined) return `extra.promoted has ${quote(name)}, which is not a square`;
    // A mark that an editor has left on an empty square, a pawn or a king means nothing.
    if (!/[.pk]/i.test(letters[square]!)) counters[marksIndex(square)]! |= markOf(square);
  }
  return counters;
}

export const readPockets = (board: Board): Pockets => ({
  pockets: pocketsOf(board, (_, index) => board.counters[index]!),
  promoted: board.geometry.names.filter((_, square) => isPromoted(board, square)),
});
