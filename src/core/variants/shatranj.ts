import { king, knight, pawn, rook } from '../values/pieces.js';
import { builtIn, type OnStandardBoard, type VariantRules } from './built-in.js';

export type Shatranj = OnStandardBoard<'shatranj'>;

/** Medieval chess, with a ferz for the queen and an alfil for the bishop. Stalemate and baring the king win too. */
export const shatranj: VariantRules<Shatranj> = /* @__PURE__ */ builtIn({
  name: 'shatranj',
  pgnNames: ['Shatranj'],
  board: { files: 8, ranks: 8 },
  pieces: {
    p: pawn,
    n: knight,
    b: { name: 'alfil', moves: [{ step: [2, 2] }], value: 120 },
    r: rook,
    q: { name: 'ferz', moves: [{ step: [1, 1] }], value: 170 },
    k: king,
  },
  start: 'rnbkqbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBKQBNR w - - 0 1',
  pawns: { promotions: ['q'] },
  stalemate: 'loss',
  bareKing: 'loss-unless-answered',
  moveLimit: 70,
});
