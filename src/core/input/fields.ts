import { type Either, right } from '#either';
import { type InputKind, type InvalidInput, malformed, quote } from '../values/errors.js';
import type { Color, Position, Variant } from '../values/position.js';

/** An object from outside, whose fields are yet to be checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** What a field must hold: a test, and the same in words, which only a refusal needs. */
export interface Expectation<A> {
  readonly describe: () => string;
  readonly holds: (value: unknown) => value is A;
}

export const expectation = <A>(description: string, holds: (value: unknown) => boolean): Expectation<A> => ({
  describe: () => description,
  holds: holds as Expectation<A>['holds'],
});

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const oneOf = <const A>(...choices: readonly A[]): Expectation<A> => ({
  describe: () => `one of ${choices.map(quote).join(', ')}`,
  holds: (value): value is A => choices.includes(value as A),
});

export const orNull = <A>({ describe, holds }: Expectation<A>): Expectation<A | null> => ({
  describe,
  holds: (value) => value === null || holds(value),
});

export const anObject = /* @__PURE__ */ expectation<Fields>('an object', isFields);
export const anArray = /* @__PURE__ */ expectation<readonly unknown[]>('an array', Array.isArray);
export const aString = /* @__PURE__ */ expectation<string>('a string', (value) => typeof value === 'string');
export const aFunction = /* @__PURE__ */ expectation<(...args: never[]) => unknown>(
  'a function',
  (value) => typeof value === 'function',
);
export const aBoolean = /* @__PURE__ */ oneOf(true, false);
export const aColor = /* @__PURE__ */ oneOf<Color>('white', 'black');

/** Only its outline: the rules check the rest. */
export const aPosition = /* @__PURE__ */ expectation<Position<Variant>>(
  'a position',
  (value) => isFields(value) && typeof value.board === 'string',
);

/** With no `most`, `Infinity` passes too, as the way to ask for no limit. */
export const aWholeNumber = (least: number, most: number = Infinity): Expectation<number> => ({
  describe: () => (most === Infinity ? `a whole number, ${least} or more` : `a whole number from ${least} to ${most}`),
  holds: (value): value is number =>
    typeof value === 'number' && Math.floor(value) === value && value >= least && value <= most,
});

/** Within the range of `Date`, so that no sum of times overflows. */
export const aMoment = /* @__PURE__ */ expectation<number>(
  'a time in epoch milliseconds',
  (value) => typeof value === 'number' && Math.abs(value) <= 8.64e15,
);

export const aDuration = /* @__PURE__ */ expectation<number>(
  'a number of milliseconds, zero or more',
  (value) => aMoment.holds(value) && value >= 0,
);

/** The words for any value that is not as expected. */
export const mustBe = (field: string, expected: string, value: unknown): string =>
  `${field} must be ${expected}, not ${quote(value)}`;

/** Checks one field of some input. */
export type FieldReader<Kind extends InputKind = InputKind> = <A>(
  field: string,
  value: unknown,
  expected: Expectation<A>,
) => Either<InvalidInput<Kind>, A>;

/** A reader whose refusals are of one `kind`, and begin with `subject`. */
export const fieldReader =
  <Kind extends InputKind>(kind: Kind, subject: string): FieldReader<Kind> =>
  (field, value, { holds, describe }) =>
    holds(value) ? right(value) : malformed(kind, field, `${subject}: ${mustBe(field, describe(), value)}`);

type ErrorOf<Result> = Result extends { readonly left: infer Error } ? (unknown extends Error ? never : Error) : never;
type ValueOf<Result> = Result extends { readonly right: infer Value } ? Value : never;
type ValuesOf<Given> = { readonly [Name in keyof Given]: ValueOf<Given[Name]> };

/** The fields as one frozen object, or the first refusal among them. */
export const allFields = <Given extends Record<string, Either<unknown, unknown>>>(
  fields: Given,
): Either<ErrorOf<Given[keyof Given]>, ValuesOf<Given>> => {
  const values: Record<string, unknown> = {};
  for (const name in fields) {
    const field: Either<unknown, unknown> = fields[name]!;
    if (field._tag === 'Left') return field as Either<ErrorOf<Given[keyof Given]>, never>;
    values[name] = field.right;
  }
  return right(Object.freeze(values) as ValuesOf<Given>);
};

/** The first key that is not known. A misspelt option would otherwise be ignored in silence. */
export const strayOption = (options: object, known: readonly string[]): string | undefined =>
  Object.keys(options).find((name) => !known.includes(name));

export const unknownOption = (name: string, known: readonly string[]): string =>
  `Unknown option ${quote(name)}: the options are ${known.join(', ')}`;

/** Refuses a key that is not known. */
export const withKnownKeys = <Kind extends InputKind>(
  kind: Kind,
  fields: Fields,
  known: readonly string[],
): Either<InvalidInput<Kind>, Fields> => {
  const stray = strayOption(fields, known);
  return stray === undefined ? right(fields) : malformed(kind, stray, unknownOption(stray, known));
};

export const readOption = /* @__PURE__ */ fieldReader('invalid-options', 'Bad options');

/** The options of a function that returns an `Either`, with no name among them that is not known. */
export const readOptions = (
  options: unknown,
  known: readonly string[],
): Either<InvalidInput<'invalid-options'>, Fields> =>
  isFields(options) ? withKnownKeys('invalid-options', options, known) : readOption('options', options, anObject);
