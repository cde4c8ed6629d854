import type { Rules } from 'tabiya';
import { LEVEL_RATINGS, MAX_LEVEL } from 'tabiya/engine';
import { uciVariantName } from 'tabiya/players';
import { allVariants, chess960, standard } from 'tabiya/variants';
import { type Either, left, right } from '#either';

/** How UCI writes an empty string. */
export const NO_FILE = '<empty>';

/** The options' values, under their UCI names. */
export const DEFAULTS = {
  Hash: 16,
  MultiPV: 1,
  Level: MAX_LEVEL as number,
  'Move Overhead': 10,
  Ponder: false,
  OwnBook: false,
  BookFile: NO_FILE as string,
  UCI_LimitStrength: false,
  UCI_Elo: 1500,
  UCI_Chess960: false,
  UCI_Variant: 'chess',
};

export type Settings = Readonly<typeof DEFAULTS>;

export const CLEAR_HASH = 'Clear Hash';

interface OptionType {
  readonly type: string;
  readonly range: string;
  readonly expected: string;
  readonly read: (text: string) => number | boolean | string | undefined;
}

const spin = (least: number, most: number): OptionType => ({
  type: 'spin',
  range: ` min ${least} max ${most}`,
  expected: `a whole number from ${least} to ${most}`,
  read: (text) => (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : undefined),
});

const check: OptionType = {
  type: 'check',
  range: '',
  expected: 'true or false',
  read: (text) => (/^(true|false)$/i.test(text) ? /true/i.test(text) : undefined),
};

const path: OptionType = { type: 'string', range: '', expected: 'a path', read: (text) => text || NO_FILE };

const combo = (choices: readonly string[]): OptionType => ({
  type: 'combo',
  range: choices.map((choice) => ` var ${choice}`).join(''),
  expected: `one of ${choices.join(', ')}`,
  read: (text) => choices.find((choice) => choice === text.toLowerCase()),
});

const TYPES: Readonly<Record<keyof Settings, OptionType>> = {
  Hash: spin(1, 1024),
  MultiPV: spin(1, 256),
  Level: spin(1, MAX_LEVEL),
  'Move Overhead': spin(0, 5000),
  Ponder: check,
  OwnBook: check,
  BookFile: path,
  UCI_LimitStrength: check,
  UCI_Elo: spin(Math.min(...LEVEL_RATINGS), Math.max(...LEVEL_RATINGS)),
  UCI_Chess960: check,
  UCI_Variant: combo([...new Set(allVariants.map(uciVariantName))]),
};

const NAMES = Object.keys(TYPES) as (keyof Settings)[];

export const declarations = (): string[] => [
  ...NAMES.map((name) => `option name ${name} type ${TYPES[name].type} default ${DEFAULTS[name]}${TYPES[name].range}`),
  `option name ${CLEAR_HASH} type button`,
];

/** The settings after a `setoption`. Names, and values but a path, are taken in any case. */
export function withOption(settings: Settings, given: string, text: string): Either<string, Settings> {
  const name = NAMES.find((known) => known.toLowerCase() === given.toLowerCase());
  if (!name) return left(`No such option: ${given}`);
  const value = TYPES[name].read(text);
  return value === undefined
    ? left(`${name} must be ${TYPES[name].expected}, not "${text}"`)
    : right({ ...settings, [name]: value });
}

export const rulesOf = ({ UCI_Variant, UCI_Chess960 }: Settings): Rules =>
  UCI_Variant === 'chess' && UCI_Chess960
    ? chess960
    : (allVariants.find((rules) => uciVariantName(rules) === UCI_Variant) ?? standard);
