import { unwrap } from 'tabiya';
import { checkVariant } from 'tabiya/testing';
import { defineVariant, gardner } from 'tabiya/variants';
import { expect, it } from 'vitest';

it('checkVariant catches a filter that remembers the last check in a variable, as docs/testing.md says', () => {
  let wasInCheck = false;
  const filter = (position, moves, rules) => {
    const mayCheck = !wasInCheck;
    wasInCheck = rules.checkers(position).length > 0;
    return moves.filter((move) => mayCheck || !unwrap(rules.describeMove(position, move)).check);
  };
  const restriction = { reason: 'you gave check last time', filter };
  const faulty = unwrap(defineVariant({ ...gardner.definition, name: 'noPerpetual', restriction }));
  expect(() => checkVariant(faulty, { seed: 1, maxPlies: 10 })).toThrow('noPerpetual breaks');
});
