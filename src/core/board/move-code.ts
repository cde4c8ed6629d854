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
