import fc from 'fast-check';
import { appliesTo, rulesInvariants } from 'tabiya/testing';
import { allVariants } from 'tabiya/variants';
import { describe, it } from 'vitest';
import { cases } from '../../support/seed.js';

const HEADLINE = { standard: { quick: 40, full: 5000 }, variant: { quick: 3, full: 500 } };
const USUAL = { standard: { quick: 40, full: 2000 }, variant: { quick: 3, full: 200 } };
// For those that make thousands of calls in each position.
const HEAVY = { standard: { quick: 8, full: 100 }, variant: { quick: 1, full: 10 } };

const RUNS = {
  kingStaysSafe: HEADLINE,
  singleMoveMatchesList: HEAVY,
  refusalsAreTrue: HEAVY,
  callsAreIndependent: HEAVY,
};

describe.each(allVariants)('in any position of $name', (rules) => {
  const invariants = Object.entries(rulesInvariants).filter(([, invariant]) => appliesTo(invariant, rules));

  it.each(invariants.map(([name, invariant]) => [invariant.claim, name, invariant]))('%s', (_, name, invariant) => {
    const { standard, variant } = RUNS[name] ?? USUAL;
    const numRuns = cases(rules.name === 'standard' ? standard : variant);
    fc.assert(invariant.property(rules, { maxPlies: 30 }), { numRuns });
  });
});
