import fc from 'fast-check';
import { gameInvariants } from 'tabiya/testing';
import { allVariants } from 'tabiya/variants';
import { describe, it } from 'vitest';
import { cases } from '../../support/seed.js';

describe.each(allVariants)('whatever is sent to a game of $name', (rules) => {
  it.each(Object.values(gameInvariants).map((invariant) => [invariant.claim, invariant]))('%s', (_, invariant) => {
    const [runs, maxPlies] = rules.name === 'standard' ? [{ quick: 25, full: 400 }, 50] : [{ quick: 2, full: 40 }, 20];
    fc.assert(invariant.property(rules, { maxPlies }), { numRuns: cases(runs) });
  });
});
