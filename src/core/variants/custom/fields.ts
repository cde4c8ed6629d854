import { type InvalidInput, invalid, quote } from '../../values/errors.js';

// Readers for the parts of an untrusted definition. Each returns a frozen copy, or throws a `Refusal`.

/** Carries an error from deep in a definition up to `defineVariant`, which returns it. */
export class Refusal {
  readonly error: InvalidInput;
  constructor(error: InvalidInput) {
    this.error = error;
  }
}

export function refuse(field: string, problem: string): never {
  throw new Refusal(invalid('invalid-variant', field, `Not a variant: ${field} ${problem}`));
}

export function mustBe(field: string, expected: string, value: unknown): never {
  return refuse(field, `must be ${expected}, not ${Array.isArray(value) ? `a list of ${value.length}` : quote(value)}`);
}

export function readEntries(field: string, value: unknown): [string, unknown][] {
  return typeof value === 'object' && value && !Array.isArray(value)
    ? Object.entries(value)
    : mustBe(field, 'an object', value);
}

/** An object with no fields but the given ones, so that a misspelt rule is never passed over. */
export function readObject<Key extends string>(
  field: string,
  value: unknown,
  keys: readonly Key[],
): Partial<Record<Key, unknown>> {
  const entries = readEntries(field, value);
  const stray = entries.find(([key]) => !keys.includes(key as Key))?.[0].slice(0, 40);
  if (stray !== undefined) {
    refuse(field === 'definition' ? stray : `${field}.${stray}`, `is not a known field: use ${keys.join(', ')}`);
  }
  return Object.fromEntries(entries) as Partial<Record<Key, unknown>>;
}

export function readList<A>(
  field: string,
  value: unknown,
  [min, max]: readonly [number, number],
  readItem: (field: string, item: unknown) => A,
): readonly A[] {
  if (!Array.isArray(value) || value.length < min || value.length > max) {
    mustBe(field, `a list of ${min === max ? min : `${min} to ${max}`} items`, value);
  }
  return Object.freeze(Array.from({ length: value.length }, (_, index) => readItem(`${field}.${index}`, value[index])));
}

export const readInteger = (field: string, value: unknown, min: number, max: number): number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max
    ? value
    : mustBe(field, `a whole number from ${min} to ${max}`, value);

export const readChoice = <const A>(field: string, value: unknown, choices: readonly A[]): A =>
  choices.includes(value as A) ? (value as A) : mustBe(field, `one of ${choices.map(quote).join(', ')}`, value);

const MAX_TEXT = 200;

export const readText = (field: string, value: unknown): string =>
  typeof value === 'string' && value.length <= MAX_TEXT && value.trim() && !/\p{Cc}/u.test(value)
    ? value
    : mustBe(field, `one line of text, of 1 to ${MAX_TEXT} characters`, value);

export const readFunction = <F>(field: string, value: unknown): F =>
  typeof value === 'function' ? (value as F) : mustBe(field, 'a function', value);

export const optional = <A>(value: unknown, read: (value: unknown) => A): A | undefined =>
  value === undefined ? undefined : read(value);

/** Freezes an object's fields, leaving out those that are undefined. */
export const compact = <A>(fields: { readonly [Key in keyof A]: A[Key] | undefined }): A =>
  Object.freeze(Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined))) as A;
