import type { VariantDefinition } from '../board/definition.js';
import { standardPieces } from '../values/pieces.js';
import type { Position, Setup, Standard } from '../values/position.js';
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

/** The starting position. It is spelled out, so that importing it compiles no tables. */
export const initialPosition: Position = /* @__PURE__ */ Object.freeze({
  variant: 'standard',
  board: 'rnbqkbnrpppppppp................................PPPPPPPPRNBQKBNR',
  turn: 'white',
  castling: 'KQkq',
  enPassant: null,
  halfmoves: 0,
  fullmoves: 1,
  extra: null,
});

/** A board with nothing on it, and White to move. */
export const emptySetup: Setup = /* @__PURE__ */ (() =>
  Object.freeze({ ...initialPosition, board: '.'.repeat(64), castling: '', unchecked: true }))();

/** Standard chess as a `Rules` object, for code that takes any variant. */
export const standard: Rules<Standard> = /* @__PURE__ */ createRules(standardDefinition);
