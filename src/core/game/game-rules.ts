import type { Rules } from '../rules/rules.js';
import type { Variant } from '../values/position.js';

/** All that playing a game asks of the rules. A bundle of the standard game carries no more of them than this. */
export type GameRules<V extends Variant> = Pick<
  Rules<V>,
  'name' | 'definition' | 'initialPosition' | 'toPosition' | 'describeMove' | 'checkers' | 'outcome' | 'isUnwinnable'
>;

/** Beginning a game, or reading a save, may also take a FEN. */
export type GameRulesWithFen<V extends Variant> = GameRules<V> & Pick<Rules<V>, 'parseFen'>;
