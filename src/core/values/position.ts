import { misfit, quote } from './errors.js';

export type Color = 'white' | 'black';

/** A square of the standard board. */
export type Square = `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;

/** A standard piece, by its lower-case FEN letter. */
export type PieceKind = 'p' | 'n' | 'b' | 'r' | 'q' | 'k';

/** The types that differ between variants. As a type argument, it stands for any variant. */
export interface Variant {
  readonly name: string;
  readonly square: string;
  readonly kind: string;
  /** Whether pieces may be dropped from a pocket. */
  readonly drops: boolean;
  /** The variant's own state, such as pockets or check counts. */
  readonly extra: object | null;
}

export interface Standard extends Variant {
  readonly name: 'standard';
  readonly square: Square;
  readonly kind: PieceKind;
  readonly drops: false;
  readonly extra: null;
}

export interface Piece<V extends Variant = Standard> {
  readonly color: Color;
  readonly kind: V['kind'];
}

/** What a FEN records, legal or not: the fields that a position and a setup share. */
export interface Diagram<V extends Variant = Standard> {
  readonly variant: V['name'];
  /** A FEN letter or `.` for each square, in FEN's order: a8 to h8, down to a1 to h1. */
  readonly board: string;
  readonly turn: Color;
  /** `K`, `Q`, `k` and `q` for a rook in its corner, and the file's letter for any other. Empty with no rights. */
  readonly castling: string;
  /** In a position, set only while an en passant capture is legal. */
  readonly enPassant: V['square'] | null;
  /** Plies since the last capture or pawn move. */
  readonly halfmoves: number;
  readonly fullmoves: number;
  readonly extra: V['extra'];
}

/** A legal position, as plain JSON. */
export interface Position<V extends Variant = Standard> extends Diagram<V> {
  readonly unchecked?: never;
}

/** A board for editors and lessons, on which anything may stand anywhere. `toPosition` checks it. */
export interface Setup<V extends Variant = Standard> extends Diagram<V> {
  readonly unchecked: true;
}

export const isColor = (value: unknown): value is Color => value === 'white' || value === 'black';

export function checkColor(color: Color): void {
  if (!isColor(color)) throw new TypeError(`Not a colour: ${quote(color)}`);
}

/** The other side. */
export function opposite(color: Color): Color {
  checkColor(color);
  return color === 'white' ? 'black' : 'white';
}

/** Equal for two positions exactly when one repeats the other (FIDE 9.2.3). */
export function positionKey(position: Position<Variant>): string {
  const { board, turn, castling, enPassant, extra }: Partial<Position<Variant>> = position ?? {};
  if (
    typeof board !== 'string' ||
    !isColor(turn) ||
    typeof castling !== 'string' ||
    typeof (enPassant ?? '') !== 'string'
  ) {
    throw new TypeError(`Not a position: ${misfit(position, 'position')}`);
  }
  return `${board} ${turn[0]} ${castling || '-'} ${enPassant ?? '-'}${extra ? ` ${JSON.stringify(extra, sortedKeys)}` : ''}`;
}

// Stores such as PostgreSQL's jsonb reorder keys, which must not change a position's key.
const sortedKeys = (_: string, value: unknown): unknown =>
  value && typeof value === 'object' && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Whether one position repeats the other (FIDE 9.2.3). Faster than comparing keys. */
export const isSamePosition = (a: Position<Variant>, b: Position<Variant>): boolean =>
  a.board === b.board && positionKey(a) === positionKey(b);
