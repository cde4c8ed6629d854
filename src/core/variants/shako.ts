import { standardPieces } from '../values/pieces.js';
import type { PieceKind, Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';

export interface Shako extends Variant {
  readonly name: 'shako';
  readonly square: `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10}`;
  readonly kind: PieceKind | 'c' | 'e';
  readonly drops: false;
  readonly extra: null;
}

/** Jean-Louis Cazaux's chess on 10x10 squares, with cannons and elephants. The king castles on its second rank. */
export const shako: VariantRules<Shako> = /* @__PURE__ */ (() =>
  builtIn({
    name: 'shako',
    pgnNames: ['Shako'],
    board: { files: 10, ranks: 10 },
    pieces: {
      ...standardPieces,
      c: {
        name: 'cannon',
        moves: [
          { step: [1, 0], range: Infinity, only: 'move' },
          { step: [1, 0], range: Infinity, only: 'capture', hop: 'cannon' },
        ],
        value: 330,
      },
      e: { name: 'elephant', moves: [{ step: [1, 1] }, { step: [2, 2] }], value: 275 },
    },
    start: 'c8c/ernbqkbnre/pppppppppp/10/10/10/10/PPPPPPPPPP/ERNBQKBNRE/C8C w KQkq - 0 1',
    pawns: { promotions: ['q', 'r', 'c', 'b', 'n', 'e'], doubleStepRanks: [3] },
    castling: { kingTo: ['d', 'h'], rookFrom: ['b', 'i'], rank: 2 },
  }))();
