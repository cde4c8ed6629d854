import { type IProperty, property, stringify } from 'fast-check';
import type { VariantHooks } from '../../../core/board/hooks.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { Position, Variant } from '../../../core/values/position.js';
import { arbitraryPosition } from '../arbitraries.js';
import type { PlayOptions } from '../lines/arbitrary-line.js';

/** Something that is true of every variant. */
export interface Invariant {
  /** What it says, as a test's name. */
  readonly claim: string;
  /** The hooks that overrule it. It is not checked for a variant that has one of them. */
  readonly unless: readonly (keyof VariantHooks)[];
  /** The invariant as a property, for `fc.assert`. */
  property<V extends Variant>(rules: Rules<V>, options?: PlayOptions): IProperty<[unknown]>;
}

/** An invariant that can also be asked of one position. */
export interface PositionInvariant extends Invariant {
  /** Throws an `Error` that says what is wrong, if anything is. */
  check<V extends Variant>(rules: Rules<V>, position: Position<V>): void;
}

export const ofPositions = (
  claim: string,
  unless: Invariant['unless'],
  check: (rules: Rules, position: Position<Variant>) => void,
): PositionInvariant => ({
  claim,
  unless,
  check,
  property: (rules, options) =>
    property(arbitraryPosition(rules, options), (position) => check(rules, position)) as IProperty<[unknown]>,
});

function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b || Array.isArray(a) !== Array.isArray(b)) return false;
  const keys = Object.keys(a) as (keyof typeof a)[];
  return keys.length === Object.keys(b).length && keys.every((key) => key in b && isSame(a[key], b[key]));
}

export function ensureSame(subject: string, actual: unknown, expected: unknown): void {
  if (isSame(actual, expected)) return;
  throw new Error(`${subject}: expected ${stringify(expected)}, but got ${stringify(actual)}`);
}

export function ensureNone(problem: string, found: readonly string[]): void {
  if (found.length > 0) throw new Error(`${problem}: ${found.join(' ')}`);
}

export const jsonCopy = <A>(value: A): A => JSON.parse(JSON.stringify(value));

/** Whether an invariant is meant to hold for a variant: none of the variant's hooks overrules it. */
export const appliesTo = ({ unless }: Invariant, { definition }: Pick<Rules, 'definition'>): boolean =>
  unless.every((hook) => !definition.hooks?.[hook]);
