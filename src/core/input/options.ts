import { quote } from '../values/errors.js';

/** The first key that is not known. A misspelt option would otherwise be ignored in silence. */
export const strayOption = (options: object, known: readonly string[]): string | undefined =>
  Object.keys(options).find((name) => !known.includes(name));

export const unknownOption = (name: string, known: readonly string[]): string =>
  `Unknown option ${quote(name)}: the options are ${known.join(', ')}`;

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
