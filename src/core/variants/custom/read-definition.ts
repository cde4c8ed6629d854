import { anArray, anObject, type Expectation, expectation, fieldReader, strayOption } from '../../input/fields.js';
import { type InvalidInput, invalid } from '../../values/errors.js';

// Readers for the parts of an untrusted definition. Each returns a frozen copy, or throws a `Refusal`.

/** Carries an error from deep in a definition up to `defineVariant`, which returns it. */
export class Refusal {
  readonly error: InvalidInput<'invalid-variant'>;
  constructor(error: InvalidInput<'invalid-variant'>) {
    this.error = error;
  }
}

export function refuse(field: string, problem: string): never {
  throw new Refusal(invalid('invalid-variant', field, `Not a variant: ${field} ${problem}`));
}

const readField = /* @__PURE__ */ fieldReader('invalid-variant', 'Not a variant');

export function read<A>(field: string, value: unknown, expected: Expectation<A>): A {
  const checked = readField(field, value, expected);
  if (checked._tag === 'Left') throw new Refusal(checked.left);
  return checked.right;
}

export const readOptional = <A>(field: string, value: unknown, expected: Expectation<A>): A | undefined =>
  value === undefined ? undefined : read(field, value, expected);

/** An object with no fields but the given ones, so that a misspelt rule is never passed over. */
export function readObject<Key extends string>(
  field: string,
  value: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  const fields = { ...read(field, value, anObject) };
  const stray = strayOption(fields, keys)?.slice(0, 40);
  if (stray !== undefined) {
    refuse(field === 'definition' ? stray : `${field}.${stray}`, `is not a known field: use ${keys.join(', ')}`);
  }
  return fields as Partial<Record<Key, unknown>>;
}

export function readList<A>(
  field: string,
  value: unknown,
  [min, max]: readonly [number, number],
  readItem: (field: string, item: unknown) => A,
): readonly A[] {
  const list = read(field, value, anArray);
  if (list.length < min || list.length > max) {
    refuse(field, `must be a list of ${min === max ? min : `${min} to ${max}`} items, not a list of ${list.length}`);
  }
  return Object.freeze(Array.from(list, (item, index) => readItem(`${field}.${index}`, item)));
}

const MAX_TEXT = 200;

const aLineOfText = /* @__PURE__ */ expectation<string>(
  `one line of text, of 1 to ${MAX_TEXT} characters`,
  (value) => typeof value === 'string' && value.length <= MAX_TEXT && value.trim() !== '' && !/\p{Cc}/u.test(value),
);

export const readText = (field: string, value: unknown): string => read(field, value, aLineOfText);

export const optional = <A>(value: unknown, readGiven: (value: unknown) => A): A | undefined =>
  value === undefined ? undefined : readGiven(value);

/** Freezes an object's fields, leaving out those that are undefined. */
export const compact = <A>(fields: { readonly [Key in keyof A]: A[Key] | undefined }): A =>
  Object.freeze(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))) as A;

/** Two items, of which the second is not less than the first. */
export function readSpan<A>(field: string, value: unknown, expected: Expectation<A>): readonly [A, A] {
  const span = readList(field, value, [2, 2], (at, item) => read(at, item, expected)) as readonly [A, A];
  return span[0] <= span[1] ? span : refuse(field, 'must name the lower one first');
}
