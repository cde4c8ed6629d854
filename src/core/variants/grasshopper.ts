import { standardDefinition } from '../rules/standard.js';
import { queen, standardPieces } from '../values/pieces.js';
import type { PieceKind, Square, Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';

export interface Grasshopper extends Variant {
  readonly name: 'grasshopper';
  readonly square: Square;
  readonly kind: PieceKind | 'g';
  readonly drops: false;
  readonly extra: null;
}

/** Chess with a rank of grasshoppers behind the pawns, which start on the third rank and have no double step. */
export const grasshopper: VariantRules<Grasshopper> = /* @__PURE__ */ (() =>
  builtIn({
    ...standardDefinition,
    name: 'grasshopper',
    pgnNames: ['Grasshopper', 'Grasshopper Chess'],
    pieces: {
      ...standardPieces,
      g: { name: 'grasshopper', moves: queen.moves.map((line) => ({ ...line, hop: 'grasshopper' })), value: 180 },
    },
    start: 'rnbqkbnr/gggggggg/pppppppp/8/8/PPPPPPPP/GGGGGGGG/RNBQKBNR w KQkq - 0 1',
    pawns: { promotions: ['q', 'r', 'b', 'n', 'g'] },
  }))();
