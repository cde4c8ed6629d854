import type { VariantDefinition } from '../board/definition.js';
import { colorOf } from '../board/encoding.js';
import { createRules } from '../rules/create-rules.js';
import type { Rules } from '../rules/rules.js';
import { standardDefinition } from '../rules/standard.js';
import type { Outcome } from '../values/move.js';
import type { PieceDefinition } from '../values/pieces.js';
import type { PieceKind, Square, Variant } from '../values/position.js';

/** The types of a variant that has the standard board and pieces. */
export interface OnStandardBoard<Name extends string> extends Variant {
  readonly name: Name;
  readonly square: Square;
  readonly kind: PieceKind;
  readonly drops: false;
  readonly extra: null;
}

/** A definition that passes its variant's types on to one that spreads it. The `types` fields are never set. */
export type TypedDefinition<V extends Variant> = Omit<VariantDefinition, 'board' | 'pieces'> & {
  readonly board: VariantDefinition['board'] & { readonly types?: Pick<V, 'square'> };
  readonly pieces: Readonly<Record<V['kind'], PieceDefinition>>;
} & (V['extra'] extends null ? unknown : { readonly types?: Pick<V, 'drops' | 'extra'> });

/** A variant's rules, with a `definition` that `defineVariant` can build on. */
export interface VariantRules<V extends Variant> extends Rules<V> {
  readonly definition: TypedDefinition<V>;
}

/** The definition that a `hooks` object or a list of PGN names was made for, so that a spread copy can be traced. */
export const origins = /* @__PURE__ */ new WeakMap<object, VariantDefinition>();

/** The rules of a variant that ships with the library, and so needs no checking. */
export function builtIn<V extends Variant>(definition: VariantDefinition): VariantRules<V> {
  for (const part of [definition.hooks, definition.pgnNames]) if (part) origins.set(part, definition);
  return createRules<V>(definition) as VariantRules<V>;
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
