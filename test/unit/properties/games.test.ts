import fc from 'fast-check';
import { gameInvariants } from 'tabiya/testing';
import { allVariants } from 'tabiya/variants';
import { describe, it } from 'vitest';

describe.each(allVariants)('whatever is sent to a game of $name', (rules) => {
  it.each(Object.values(gameInvariants).map((invariant) => [invariant.claim, invariant]))('%s', (_, invariant) => {
    const [numRuns, maxPlies] = rules.name === 'standard' ? [25, 50] : [2, 20];
    fc.assert(invariant.property(rules, { maxPlies }), { numRuns });
  });
});
