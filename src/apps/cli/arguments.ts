import { Argument, type Command, InvalidArgumentError, Option } from 'commander';
import type { ChessError, Either, Rules } from 'tabiya';
import { allVariants, standard } from 'tabiya/variants';

const simplified = (name: string): string => name.toLowerCase().replace(/[\s_-]/g, '');

const findVariant = (name: string): Rules => {
  const rules = allVariants.find(({ definition }) =>
    [definition.name, ...(definition.pgnNames ?? [])].map(simplified).includes(simplified(name)),
  );
  if (rules) return rules;
  throw new InvalidArgumentError(`The variants are ${allVariants.map((variant) => variant.name).join(', ')}.`);
};

/** `--variant NAME`, whose value is that variant's `Rules`. */
export const variantOption = (description = 'the rules to play by'): Option =>
  new Option('--variant <name>', description).argParser(findVariant).default(standard, 'standard');

/** An argument parser for a whole number in a range. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

/** The value of a success. A refusal ends the program with its message. */
export const orExit = <A>(command: Command, result: Either<ChessError, A>): A =>
  result._tag === 'Right' ? result.right : command.error(`error: ${result.left.message}`);

const DAY = 86_400_000;

/** `--move-time MS`, the engine's time for one search. */
export const moveTimeOption = (description: string): Option =>
  new Option('--move-time <ms>', description).argParser(wholeNumber(1, DAY));

/** An argument parser for an option that may be given more than once. */
export const repeatable =
  <A>(parse: (text: string) => A) =>
  (text: string, earlier: readonly A[] = []): readonly A[] => [...earlier, parse(text)];

export const filesArgument = (): Argument =>
  new Argument('[files...]', 'PGN files, or - for standard input (the default)');

/** `--encoding NAME`, which `inputFiles` reads. */
export const encodingOption = (): Option =>
  new Option('--encoding <name>', 'such as utf-8, utf-16le or windows-1250 (default: detected)');

const MOST_THREADS = 256;

export const threadsOption = (): Option =>
  new Option('--threads <count>', 'how many threads share a large file (default: one a core)').argParser(
    wholeNumber(1, MOST_THREADS),
  );
