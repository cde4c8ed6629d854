import { goesByName, plainName } from '../game/fixed-tags.js';
import { anArray, readOption } from '../input/fields.js';
import { checkOptionNames, orThrow } from '../input/options.js';
import type { Rules } from '../rules/rules.js';
import { checkRules } from '../rules/rules.js';
import { standard } from '../rules/standard.js';
import { quote } from '../values/errors.js';
import type { Position, Variant } from '../values/position.js';
import { chess960 } from '../variants/chess960.js';
import type { PgnGame } from './tree.js';

export interface VariantOptions {
  /** The variants to know besides standard chess and Chess960. */
  readonly variants?: readonly Rules[] | undefined;
}

/** Other programs' names for our variants, unless a variant claims them. `?` and `-` reduce to the empty one. */
const OTHER_NAMES: readonly (readonly [RegExp, string])[] = [
  [/^(?:|classical|classic|orthodox|odds|thematic|bullet|lightning|blitz|rapid|untimed)$/, 'standard'],
  [/^(?:wildfr|fischer|fisherrandom|9lx|dfrc)$/, 'chess960'],
];

/** Games that are easily taken for antichess. A replay would go well for a while, and then refuse a move or misjudge the end. */
const LOOKALIKES: readonly (readonly [RegExp, string])[] = [
  [/^giveaway/, 'It is not antichess: its kings may castle'],
  [/^suicide/, 'It is not antichess: its stalemate is won by the side with fewer pieces'],
  [/^losers/, 'It is not antichess: its kings can be checked and mated'],
  [/^losing/, 'It names several games, of which antichess is one'],
];

const known = (variants: readonly Rules[]): readonly Rules[] => [...variants, standard, chess960];

/** The `variants` option, once it is known to be a list of rules. */
export const variantsIn = ({ variants = [] }: VariantOptions): readonly Rules[] => {
  orThrow(readOption('variants', variants, anArray));
  for (const rules of variants) checkRules(rules);
  return variants;
};

export const isStandard = ({ name }: Pick<Rules, 'name'>): boolean => name === standard.name;

/** Standard chess can, since the reader takes such a game for Chess960. */
const mayStartShuffled = (rules: Rules): boolean =>
  isStandard(rules) || !rules.definition.castling || rules.definition.castling.shuffled === true;

/** The rules that a `Variant` tag names. Sites add 960 to a name for a shuffled start, which the FEN tag gives. */
export const rulesNamed = (tag: string, variants: readonly Rules[]): Rules | undefined => {
  const named = (wanted: string | undefined): Rules | undefined =>
    wanted === undefined ? undefined : known(variants).find((rules) => goesByName(rules, wanted));
  const plain = plainName(tag);
  const unshuffled = plain.replace(/^(?:chess)?960|960$/, '');
  const stem = unshuffled.replace(/^chess|chess$/, '');
  const kin = named(unshuffled) ?? named(stem) ?? named(OTHER_NAMES.find(([names]) => names.test(stem))?.[1]);
  return named(plain) ?? (kin && (unshuffled === plain || mayStartShuffled(kin)) ? kin : undefined);
};

/** Why a `Variant` tag names no rules. */
export const whyUnknown = (tag: string): string => {
  const difference = LOOKALIKES.find(([names]) => names.test(plainName(tag)))?.[1];
  return `Unknown variant ${quote(tag)}${difference ? `. ${difference}` : ''}`;
};

/** The rules that a game with a starting position is played by. */
export const rulesOf = <V extends Variant>(start: Position<V>, options: VariantOptions): Rules<V> => {
  checkOptionNames(options, ['variants']);
  const rules = known(variantsIn(options)).find(({ name }) => name === start.variant);
  if (!rules) throw new TypeError(`This is a game of ${start.variant}: pass its rules in the variants option`);
  return rules as unknown as Rules<V>;
};

/** The tags that say which variant a game is, and where it starts. */
export const startTags = <V extends Variant>(rules: Rules<V>, start: Position<V>): PgnGame['tags'] => {
  const fen = rules.toFen(start);
  const isUsual = fen === rules.toFen(rules.initialPosition) && !rules.definition.castling?.shuffled;
  return {
    ...(!isStandard(rules) && { Variant: rules.definition.pgnNames?.[0] ?? rules.name }),
    ...(!isUsual && { SetUp: '1', FEN: fen }),
  };
};
