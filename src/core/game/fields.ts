import { type Either, flatMap, right } from '#either';
import type { ChessError } from '../errors.js';
import { strayOption, unknownOption } from '../options.js';
import { quote } from '../rules/errors.js';
import type { Color } from '../rules/position.js';
import { type InvalidGameInput, malformed } from './errors.js';

/** An object from outside, whose fields are yet to be checked. */
export type Fields = Readonly<Record<string, unknown>>;

/** What a field must hold: a test, and the same in words. */
export interface Expectation<A> {
  readonly description: string;
  readonly holds: (value: unknown) => value is A;
}

export const expectation = <A>(description: string, holds: (value: unknown) => boolean): Expectation<A> => ({
  description,
  holds: holds as Expectation<A>['holds'],
});

export const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const oneOf = <const A>(...choices: readonly A[]): Expectation<A> =>
  expectation(`one of ${choices.map(quote).join(', ')}`, (value) => choices.includes(value as A));

export const orNull = <A>({ description, holds }: Expectation<A>): Expectation<A | null> =>
  expectation(description, (value) => value === null || holds(value));

export const anObject = /* @__PURE__ */ expectation<Fields>('an object', isFields);
export const anArray = /* @__PURE__ */ expectation<readonly unknown[]>('an array', Array.isArray);
export const aString = /* @__PURE__ */ expectation<string>('a string', (value) => typeof value === 'string');
export const aBoolean = /* @__PURE__ */ oneOf(true, false);
export const aColor = /* @__PURE__ */ oneOf<Color>('white', 'black');

/** Within the range of `Date`, so that no sum of times overflows. */
export const aMoment = /* @__PURE__ */ expectation<number>(
  'a time in epoch milliseconds',
  (value) => typeof value === 'number' && Math.abs(value) <= 8.64e15,
);

export const aDuration = /* @__PURE__ */ expectation<number>(
  'a number of milliseconds, zero or more',
  (value) => aMoment.holds(value) && value >= 0,
);

/** Checks one field of some input. */
export type FieldReader = <A>(field: string, value: unknown, expected: Expectation<A>) => Either<ChessError, A>;

/** A reader whose refusals are of one `kind`, and begin with `subject`. */
export const fieldReader =
  (kind: InvalidGameInput['kind'], subject: string): FieldReader =>
  (field, value, { holds, description }) =>
    holds(value)
      ? right(value)
      : malformed(kind, field, `${subject}: ${field} must be ${description}, not ${quote(value)}`);

/** Refuses a key that is not known. */
export const withKnownKeys = (
  kind: InvalidGameInput['kind'],
  fields: Fields,
  known: readonly string[],
): Either<ChessError, Fields> => {
  const stray = strayOption(fields, known);
  return stray === undefined ? right(fields) : malformed(kind, stray, unknownOption(stray, known));
};

export const readOption = /* @__PURE__ */ fieldReader('invalid-options', 'Bad options');

/** The options of a function that returns an `Either`, with no name among them that is not known. */
export const readOptions = (options: unknown, known: readonly string[]): Either<ChessError, Fields> =>
  flatMap(readOption('options', options, anObject), (given) => withKnownKeys('invalid-options', given, known));
