import type { Movement, PieceDefinition } from './definition.js';

const straight: Movement = { step: [1, 0], range: Infinity };
const diagonal: Movement = { step: [1, 1], range: Infinity };

export const rook: PieceDefinition = { name: 'rook', moves: [straight] };
export const bishop: PieceDefinition = { name: 'bishop', moves: [diagonal] };
export const queen: PieceDefinition = { name: 'queen', moves: [straight, diagonal] };
export const knight: PieceDefinition = { name: 'knight', moves: [{ step: [1, 2] }] };
export const king: PieceDefinition = { name: 'king', moves: [{ step: [1, 0] }, { step: [1, 1] }] };
export const pawn: PieceDefinition = {
  name: 'pawn',
  moves: [
    { step: [0, 1], directions: 'exact', only: 'move' },
    { step: [1, 1], directions: 'exact', only: 'capture' },
  ],
};

export const standardPieces: Readonly<Record<'p' | 'n' | 'b' | 'r' | 'q' | 'k', PieceDefinition>> = {
  p: pawn,
  n: knight,
  b: bishop,
  r: rook,
  q: queen,
  k: king,
};
