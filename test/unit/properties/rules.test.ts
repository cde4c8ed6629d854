import fc from 'fast-check';
import { appliesTo, rulesInvariants } from 'tabiya/testing';
import { allVariants } from 'tabiya/variants';
import { describe, it } from 'vitest';

// These make thousands of calls in each position. `npm run verify` gives them their full share of runs.
const HEAVY = [rulesInvariants.singleMoveMatchesList, rulesInvariants.callsAreIndependent];

describe.each(allVariants)('in any position of $name', (rules) => {
  const invariants = Object.values(rulesInvariants).filter((invariant) => appliesTo(invariant, rules));

  it.each(invariants.map((invariant) => [invariant.claim, invariant]))('%s', (_, invariant) => {
    const [light, heavy] = rules.name === 'standard' ? [40, 8] : [3, 1];
    fc.assert(invariant.property(rules, { maxPlies: 30 }), { numRuns: HEAVY.includes(invariant) ? heavy : light });
  });
});
