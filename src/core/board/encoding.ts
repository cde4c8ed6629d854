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

export const opponentOf = (side: number): number => side ^ 1;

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
export const sideName = (side: number): string => (side === WHITE ? 'White' : 'Black');

// On the working board a move is one integer:
//   bits 0-7 target square, 8-15 origin, 16-20 the kind promoted to or dropped, 21-23 the type.

export const NO_MOVE = 0;

export const ORDINARY = 0;
export const DOUBLE_STEP = 1;
export const EN_PASSANT = 2;
/** Goes from the king's square to the rook's, which names it in any starting array. */
export const CASTLING = 3;
export const DROP = 4;

const KIND_BITS = 31 << 16;
export const MOVE_BITS = (1 << 24) - 1;

export const encodeMove = (from: number, to: number, type: number): number => to | (from << 8) | (type << 21);
export const targetOf = (move: number): number => move & 255;
export const originOf = (move: number): number => (move >> 8) & 255;
export const typeOf = (move: number): number => (move >> 21) & 7;

/** Whether the move brings a new piece onto the board, by promotion or by a drop. */
export const hasNewKind = (move: number): boolean => (move & KIND_BITS) !== 0;
export const newKindOf = (move: number): number => 96 | ((move >> 16) & 31);
export const withNewKind = (move: number, kind: number): number => (move & ~KIND_BITS) | ((kind & 31) << 16);

export const isCastling = (move: number): boolean => typeOf(move) === CASTLING;
export const isEnPassant = (move: number): boolean => typeOf(move) === EN_PASSANT;
export const isDrop = (move: number): boolean => typeOf(move) === DROP;
export const castlingMove = (king: number, rook: number): number => encodeMove(king, rook, CASTLING);
export const dropMove = (kind: number, to: number): number => withNewKind(encodeMove(0, to, DROP), kind);
