import fc from 'fast-check';
import { appliesTo, rulesInvariants } from 'tabiya/testing';
import { allVariants } from 'tabiya/variants';
import { describe, it } from 'vitest';

describe.each(allVariants)('in any position of $name', (rules) => {
  const invariants = Object.values(rulesInvariants).filter((invariant) => appliesTo(invariant, rules));

  it.each(invariants.map((invariant) => [invariant.claim, invariant]))('%s', (_, invariant) => {
    fc.assert(invariant.property(rules), { numRuns: rules.name === 'standard' ? 30 : 4 });
  });
});
