import { BLACK, KING, pieceOf, WHITE } from '../board/piece-code.js';
import { builtIn, type OnStandardBoard, type VariantRules } from './built-in.js';
import { hasPieces } from './census.js';
import { hordeCannotWin } from './horde-material.js';
import { lichessBase, winFor } from './lichess.js';

export type Horde = OnStandardBoard<'horde'>;

/** White has 36 pawns and no king, and must mate. Black must capture them all. */
export const horde: VariantRules<Horde> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'horde',
    pgnNames: ['Horde', 'Horde Chess'],
    start: 'rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1',
    pawns: { promotions: ['q', 'r', 'b', 'n'], doubleStepRanks: [1, 2] },
    royal: 'black',
    hooks: {
      ending: (board) => (hasPieces(board, WHITE) ? null : winFor(BLACK, 'capturing-every-piece')),
      cannotWin: hordeCannotWin,
      impossibility: ({ squares }) => (squares.includes(pieceOf(KING, WHITE)) ? 'The horde has no king' : null),
    },
  }))();
