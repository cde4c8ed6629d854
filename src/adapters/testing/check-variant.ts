import { check, defaultReportMessage } from 'fast-check';
import { checkOptionNames } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { checkRules } from '../../core/rules/rules.js';
import type { Variant } from '../../core/values/position.js';
import { gameInvariants } from './invariants/game-invariants.js';
import { appliesTo, type Invariant } from './invariants/invariant.js';
import { rulesInvariants } from './invariants/rules-invariants.js';
import { checkCount, PLAY_OPTIONS, type PlayOptions } from './lines/arbitrary-line.js';

export interface CheckOptions extends PlayOptions {
  /** How many cases to try for each invariant. Default: fast-check's, which is 100. */
  readonly numRuns?: number | undefined;
  /** Repeats an earlier run. Default: fast-check's, which is random. */
  readonly seed?: number | undefined;
}

export interface VariantReport {
  /** The names of the invariants that held. */
  readonly passed: readonly string[];
  /** The names of those that one of the variant's hooks overrules. */
  readonly skipped: readonly string[];
}

/**
 * Checks a variant against all of the library's invariants. At the first that fails it throws an `Error` with the
 * invariant's claim and the smallest case found, as a board and a PGN.
 *
 * @example it('is sound', () => { checkVariant(myVariant); });
 */
export function checkVariant<V extends Variant>(rules: Rules<V>, options: CheckOptions = {}): VariantReport {
  checkRules(rules);
  checkOptionNames(options, [...PLAY_OPTIONS, 'numRuns', 'seed']);
  const { numRuns, seed, ...play } = options;
  const parameters = {
    includeErrorInReport: true,
    ...(numRuns !== undefined && { numRuns: checkCount('numRuns', numRuns, 1) }),
    ...(seed !== undefined && { seed }),
  };
  const passed: string[] = [];
  const skipped: string[] = [];
  for (const [name, invariant] of Object.entries<Invariant>({ ...rulesInvariants, ...gameInvariants })) {
    if (!appliesTo(invariant, rules)) {
      skipped.push(name);
      continue;
    }
    const run = check(invariant.property(rules, play), parameters);
    if (run.failed) {
      const message = `${rules.name} breaks ${name}: ${invariant.claim}\n${defaultReportMessage(run)}`;
      throw new Error(message, { cause: run.errorInstance });
    }
    passed.push(name);
  }
  return { passed, skipped };
}
