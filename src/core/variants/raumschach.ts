import { bishop, king, knight, queen, rook } from '../values/pieces.js';
import type { PieceKind, Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';

export interface Raumschach extends Variant {
  readonly name: 'raumschach';
  /** Level, file and rank. */
  readonly square: `${'A' | 'B' | 'C' | 'D' | 'E'}${'a' | 'b' | 'c' | 'd' | 'e'}${1 | 2 | 3 | 4 | 5}`;
  readonly kind: PieceKind | 'u';
  readonly drops: false;
  readonly extra: null;
}

/** Chess in a 5x5x5 cube. The flat pieces move in any of its planes, and the unicorn through its corners. */
export const raumschach: VariantRules<Raumschach> = /* @__PURE__ */ (() =>
  builtIn({
    name: 'raumschach',
    pgnNames: ['Raumschach', 'Space Chess'],
    board: { files: 5, ranks: 5, levels: 5 },
    pieces: {
      p: {
        name: 'pawn',
        moves: [
          { step: [0, 1, 0], directions: 'exact', only: 'move' },
          { step: [0, 0, 1], directions: 'exact', only: 'move' },
          { step: [1, 1, 0], directions: 'exact', only: 'capture' },
          { step: [1, 0, 1], directions: 'exact', only: 'capture' },
        ],
      },
      n: knight,
      b: bishop,
      r: rook,
      u: { name: 'unicorn', moves: [{ step: [1, 1, 1], range: Infinity }] },
      q: { name: 'queen', moves: [...queen.moves, { step: [1, 1, 1], range: Infinity }] },
      k: { name: 'king', moves: [...king.moves, { step: [1, 1, 1] }] },
    },
    start: 'rnknr/ppppp/5/5/5|ubqub/ppppp/5/5/5|5/5/5/5/5|5/5/5/PPPPP/BUQBU|5/5/5/PPPPP/RNKNR w - - 0 1',
    pawns: { promotions: ['q', 'b', 'n', 'r', 'u'] },
  }))();
