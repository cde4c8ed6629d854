import { bishop, knight, rook, standardPieces } from '../values/pieces.js';
import type { PieceKind, Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';

export interface Capablanca extends Variant {
  readonly name: 'capablanca';
  readonly square: `${'a' | 'b' | 'c' | 'd' | 'e' | 'f' | 'g' | 'h' | 'i' | 'j'}${1 | 2 | 3 | 4 | 5 | 6 | 7 | 8}`;
  readonly kind: PieceKind | 'a' | 'c';
  readonly drops: false;
  readonly extra: null;
}

/** Chess on ten files, with an archbishop and a chancellor. The king castles three squares. */
export const capablanca: VariantRules<Capablanca> = /* @__PURE__ */ (() =>
  builtIn({
    name: 'capablanca',
    pgnNames: ['Capablanca', 'Capablanca Chess'],
    board: { files: 10, ranks: 8 },
    pieces: {
      ...standardPieces,
      a: { name: 'archbishop', moves: [...bishop.moves, ...knight.moves] },
      c: { name: 'chancellor', moves: [...rook.moves, ...knight.moves] },
    },
    start: 'rnabqkbcnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNABQKBCNR w KQkq - 0 1',
    pawns: { promotions: ['q', 'c', 'a', 'r', 'b', 'n'], doubleStepRanks: [2] },
    castling: { kingTo: ['c', 'i'] },
  }))();

export interface Gothic extends Variant {
  readonly name: 'gothic';
  readonly square: Capablanca['square'];
  readonly kind: Capablanca['kind'];
  readonly drops: false;
  readonly extra: null;
}

/** Capablanca's chess from an array in which every pawn is protected. */
export const gothic: VariantRules<Gothic> = /* @__PURE__ */ (() =>
  builtIn({
    ...capablanca.definition,
    name: 'gothic',
    pgnNames: ['Gothic', 'Gothic Chess'],
    start: 'rnbqckabnr/pppppppppp/10/10/10/10/PPPPPPPPPP/RNBQCKABNR w KQkq - 0 1',
  }))();
