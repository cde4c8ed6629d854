import type { Color } from '../values/position.js';

// On the working board a piece is the character code of its FEN letter, so a position's string loads as it is.

export const EMPTY = 46;
export const PAWN = 112;
export const KNIGHT = 110;
export const BISHOP = 98;
export const ROOK = 114;
export const QUEEN = 113;
export const KING = 107;

/** A side is 0 for White and 1 for Black, so `side ^ 1` is the opponent. */
export const WHITE = 0;
export const BLACK = 1;

const LOWER_CASE = 32;

/** A piece's kind: the code of its lower-case letter. */
export const kindOf = (piece: number): number => piece | LOWER_CASE;
export const sideOf = (piece: number): number => (piece >> 5) & 1;
export const pieceOf = (kind: number, side: number): number => (kind & ~LOWER_CASE) | (side << 5);
export const belongsTo = (occupant: number, side: number): boolean => occupant >> 5 === 2 + side;
export const areEnemies = (piece: number, other: number): boolean => ((piece ^ other) & LOWER_CASE) !== 0;
export const letterOf = (piece: number): string => String.fromCharCode(piece);

export const colorOf = (side: number): Color => (side === WHITE ? 'white' : 'black');
export const sideOfColor = (color: Color): number => (color === 'white' ? WHITE : BLACK);
export const isColor = (value: unknown): value is Color => value === 'white' || value === 'black';
export const sideName = (side: number): string => (side === WHITE ? 'White' : 'Black');
