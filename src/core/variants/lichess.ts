import type { VariantDefinition } from '../board/definition.js';
import { colorOf } from '../board/piece-code.js';
import { standardDefinition } from '../rules/standard.js';
import type { Outcome } from '../values/move.js';

/** What lichess's variants start from: standard chess, but playable from a Chess960 array too. */
export const lichessBase: VariantDefinition = /* @__PURE__ */ (() => ({
  ...standardDefinition,
  castling: { kingTo: ['c', 'g'], shuffled: true },
}))();

/** A win by a variant's own rule. The reason completes "White wins by …". */
export const winFor = (side: number, reason: string): Outcome => ({
  status: 'variantEnd',
  reason,
  winner: colorOf(side),
});
