import type { Arbitrary } from 'fast-check';
import { checkOptionNames } from '../../../core/input/options.js';
import type { Rules } from '../../../core/rules/rules.js';
import { checkRules } from '../../../core/rules/rules.js';
import { quote, unwrap } from '../../../core/values/errors.js';
import type { Variant } from '../../../core/values/position.js';
import { createGrid } from '../oracle/grid.js';
import type { Dice } from './dice.js';
import { shrinkable } from './dice.js';
import { playOn, stagedOpening } from './generate-line.js';
import type { Line } from './line.js';
import { shrinkLine } from './shrink-line.js';

export interface PlayOptions {
  /**
   * Where play begins: at the variant's `'start'`, at one of a list of FENs, or `'anywhere'`, which is the start or a
   * position set up for a rare case. Default: `'anywhere'`.
   */
  readonly from?: 'anywhere' | 'start' | readonly string[] | undefined;
  /** The most moves to play. Default: 80. */
  readonly maxPlies?: number | undefined;
}

export const PLAY_OPTIONS = ['from', 'maxPlies'];

export function checkCount(name: string, count: number, least = 0): number {
  if (Number.isInteger(count) && count >= least) return count;
  throw new TypeError(`${name} must be a whole number from ${least}, not ${quote(count)}`);
}

/** Checks the options, and makes the function that rolls a line. */
export function lineRoller<V extends Variant>(rules: Rules<V>, options: PlayOptions): (dice: Dice) => Line<V> {
  checkRules(rules);
  checkOptionNames(options, PLAY_OPTIONS);
  const { from = 'anywhere', maxPlies = 80 } = options;
  checkCount('maxPlies', maxPlies);
  if (Array.isArray(from) ? from.length === 0 : from !== 'anywhere' && from !== 'start') {
    throw new TypeError(`from is 'anywhere', 'start' or a list of one FEN or more, not ${quote(from)}`);
  }
  const starts = typeof from === 'string' ? [rules.initialPosition] : from.map((fen) => unwrap(rules.parseFen(fen)));
  const grid = createGrid(rules.definition);
  return (dice) => {
    const staged = from === 'anywhere' && !dice.oneIn(4) ? stagedOpening(rules, grid, dice) : null;
    // Most lines stop while their rare case is still on the board.
    const plies = staged && !dice.oneIn(4) ? dice.pick([0, 1, 1, 2])! : dice.upTo(maxPlies);
    return playOn(rules, dice, staged ?? { start: dice.pick(starts)!, wishes: [] }, Math.min(plies, maxPlies));
  };
}

export const arbitraryLine = <V extends Variant>(rules: Rules<V>, options: PlayOptions = {}): Arbitrary<Line<V>> =>
  shrinkable(lineRoller(rules, options), (line) =>
    shrinkLine(rules, line, (options.from ?? 'anywhere') === 'anywhere'),
  );
