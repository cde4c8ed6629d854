import type { Rules } from 'tabiya';
import { MAX_LEVEL } from 'tabiya/engine';
import { uciVariantName } from 'tabiya/players';
import { allVariants, chess960, standard } from 'tabiya/variants';
import { type Either, left, right } from '#either';

/** The options' values, under their UCI names. */
export const DEFAULTS = {
  Hash: 16,
  MultiPV: 1,
  Level: MAX_LEVEL as number,
  'Move Overhead': 10,
  Ponder: false,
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
  read: (text) => (text === 'true' || text === 'false' ? text === 'true' : undefined),
};

const combo = (choices: readonly string[]): OptionType => ({
  type: 'combo',
  range: choices.map((choice) => ` var ${choice}`).join(''),
  expected: `one of ${choices.join(', ')}`,
  read: (text) => choices.find((choice) => choice === text),
});

const TYPES: Readonly<Record<keyof Settings, OptionType>> = {
  Hash: spin(1, 1024),
  MultiPV: spin(1, 256),
  Level: spin(1, MAX_LEVEL),
  'Move Overhead': spin(0, 5000),
  Ponder: check,
  UCI_Chess960: check,
  UCI_Variant: combo([...new Set(allVariants.map(uciVariantName))]),
};

const NAMES = Object.keys(TYPES) as (keyof Settings)[];

export const declarations = (): string[] => [
  ...NAMES.map((name) => `option name ${name} type ${TYPES[name].type} default ${DEFAULTS[name]}${TYPES[name].range}`),
  `option name ${CLEAR_HASH} type button`,
];

/** The settings after a `setoption`. Names and values are taken in any case. */
export function withOption(settings: Settings, given: string, text: string): Either<string, Settings> {
  const name = NAMES.find((known) => known.toLowerCase() === given.toLowerCase());
  if (!name) return left(`No such option: ${given}`);
  const value = TYPES[name].read(text.toLowerCase());
  return value === undefined
    ? left(`${name} must be ${TYPES[name].expected}, not "${text}"`)
    : right({ ...settings, [name]: value });
}

export const rulesOf = ({ UCI_Variant, UCI_Chess960 }: Settings): Rules =>
  UCI_Variant === 'chess' && UCI_Chess960
    ? chess960
    : (allVariants.find((rules) => uciVariantName(rules) === UCI_Variant) ?? standard);
