import type { Either } from '#either';
import { quote } from '../values/errors.js';
import { type Expectation, fieldReader, readOption, strayOption, unknownOption } from './fields.js';

// The throwing forms of the checks, for functions that return no `Either`. There, bad input is the programmer's mistake.

/** The value that a check passed. A refusal is thrown as a `TypeError`. */
export function orThrow<A>(checked: Either<{ readonly message: string }, A>): A {
  if (checked._tag === 'Left') throw new TypeError(checked.left.message);
  return checked.right;
}

const readArgument = /* @__PURE__ */ fieldReader('invalid-options', 'Bad argument');

export const checkArgument = <A>(name: string, value: unknown, expected: Expectation<A>): A =>
  orThrow(readArgument(name, value, expected));

export const conflictingOptions = (name: string, other: string): string =>
  `The options ${name} and ${other} cannot be given together`;

/** Throws a `TypeError` for an option that is not known. A number passes, since `games.map(toPgn)` gives an index. */
export function checkOptionNames(options: object, known: readonly string[]): void {
  if (typeof options === 'number') return;
  if (typeof options !== 'object' || !options) throw new TypeError(`Options must be an object, not ${quote(options)}`);
  const stray = strayOption(options, known);
  if (stray !== undefined) throw new TypeError(unknownOption(stray, known));
}

/** Throws a `TypeError` if the option `name` is given with one of those that it leaves no use for. */
export function checkAlone<Options>(options: Options, name: keyof Options & string, others: readonly string[]): void {
  const isGiven = (option: string): boolean => options[option as keyof Options] !== undefined;
  const other = isGiven(name) && others.find(isGiven);
  if (other) throw new TypeError(conflictingOptions(name, other));
}

/** What each option must hold, if it is given. */
export type OptionExpectations<Options> = { readonly [Name in keyof Options]-?: Expectation<unknown> };

/** Throws a `TypeError` for an option that is not known, or is not as expected. */
export function checkOptions(options: object, expected: Readonly<Record<string, Expectation<unknown>>>): void {
  checkOptionNames(options, Object.keys(expected));
  for (const [name, value] of Object.entries(options)) {
    if (value !== undefined) orThrow(readOption(name, value, expected[name]!));
  }
}
