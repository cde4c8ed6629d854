import { bishop, knight, rook, standardPieces } from '../board/pieces.js';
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
