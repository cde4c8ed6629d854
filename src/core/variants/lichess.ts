import type { VariantDefinition } from '../board/definition.js';
import { colorOf } from '../board/piece-code.js';
import type { Outcome } from '../rules/move.js';
import type { PieceKind, Square, Variant } from '../rules/position.js';
import { standardDefinition } from './standard.js';

/** The types of a variant that has the standard board and pieces. */
export interface OnStandardBoard<Name extends string> extends Variant {
  readonly name: Name;
  readonly square: Square;
  readonly kind: PieceKind;
  readonly drops: false;
  readonly extra: null;
}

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
