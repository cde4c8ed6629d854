import type { VariantDefinition } from '../board/definition.js';
import { standardPieces } from '../board/pieces.js';
import type { Standard } from '../values/position.js';
import { createRules } from './create-rules.js';
import type { Rules } from './rules.js';

export const standardDefinition: VariantDefinition = {
  name: 'standard',
  pgnNames: ['Standard', 'Chess', 'Normal', 'Regular', 'From Position'],
  board: { files: 8, ranks: 8 },
  pieces: standardPieces,
  start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
  pawns: { promotions: ['q', 'r', 'b', 'n'], doubleStepRanks: [2] },
  castling: { kingTo: ['c', 'g'] },
};

/** Standard chess as a `Rules` object, for code that takes any variant. */
export const standard: Rules<Standard> = /* @__PURE__ */ createRules(standardDefinition);
