import type { VariantDefinition } from '../board/definition.js';
import { createRules } from '../rules/create-rules.js';
import type { Rules } from '../rules/rules.js';
import { standardDefinition } from '../rules/standard.js';
import type { PieceDefinition } from '../values/pieces.js';
import type { PieceKind, Square, Variant } from '../values/position.js';
import { withDerived } from './derive.js';

/** The types of a variant that has the standard board and pieces. */
export interface OnStandardBoard<Name extends string> extends Variant {
  readonly name: Name;
  readonly square: Square;
  readonly kind: PieceKind;
  readonly drops: false;
  readonly extra: null;
}

/** A definition that passes its variant's types on to one that spreads it. The `types` fields are never set. */
export type TypedDefinition<V extends Variant> = Omit<VariantDefinition, 'board' | 'pieces' | 'derived'> & {
  readonly board: VariantDefinition['board'] & { readonly types?: Pick<V, 'square'> };
  readonly pieces: Readonly<Record<V['kind'], PieceDefinition>>;
} & (V['extra'] extends null ? unknown : { readonly types?: Pick<V, 'drops' | 'extra'> });

/** A variant's rules, with a `definition` that `defineVariant` can build on. */
export interface VariantRules<V extends Variant> extends Rules<V> {
  readonly definition: TypedDefinition<V>;
}

/** The definition that a `hooks` object was made for, so that a spread copy can be traced. */
export const origins = /* @__PURE__ */ new WeakMap<object, VariantDefinition>();

/** Under this key a list of PGN names says whose it is, in a way that another copy of the library can read too. */
export const OWNER: unique symbol = /* @__PURE__ */ Symbol.for('tabiya.pgnNamesOf');

export const namesOwnedBy = (owner: string, names: readonly string[]): readonly string[] =>
  Object.freeze(Object.defineProperty([...names], OWNER, { value: owner }));

/** The rules of a variant that ships with the library, and so needs no checking. */
export function builtIn<V extends Variant>(definition: VariantDefinition): VariantRules<V> {
  const { name, hooks, pgnNames = [name] } = definition;
  if (hooks) origins.set(hooks, definition);
  return createRules<V>(withDerived({ ...definition, pgnNames: namesOwnedBy(name, pgnNames) })) as VariantRules<V>;
}

/** What lichess's variants start from: standard chess, but playable from a Chess960 array too. */
export const lichessBase: VariantDefinition = /* @__PURE__ */ (() => ({
  ...standardDefinition,
  castling: { kingTo: ['c', 'g'], shuffled: true },
}))();
