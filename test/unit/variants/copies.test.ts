import { unwrap } from 'tabiya';
import { parsePgn } from 'tabiya/pgn';
import { allVariants, defineVariant, grasshopper, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const throughJson = (value) => JSON.parse(JSON.stringify(value));

describe('a definition that went through JSON', () => {
  const named = (list) => list.map((rules) => [rules.name, rules]);

  it.each(named(allVariants.filter(({ definition }) => !definition.hooks)))('defines %s again', (_, rules) => {
    const copy = unwrap(defineVariant({ ...throughJson(rules.definition), name: 'copy' }));
    expect(copy.definition.pieces).toEqual(rules.definition.pieces);
    expect(copy.perft(copy.initialPosition, 2)).toBe(rules.perft(rules.initialPosition, 2));
  });

  it.each(named(allVariants.filter(({ definition }) => definition.hooks)))(
    'is refused for the code of %s',
    (_, rules) => {
      expect(defineVariant({ ...throughJson(rules.definition), name: 'copy' }).left.field).toBe('hooks');
    },
  );
});

describe.each([
  ['a variant through JSON', throughJson(grasshopper)],
  ['standard chess through JSON', throughJson(standard)],
  ['rules with a spread definition', { ...grasshopper, definition: { ...grasshopper.definition } }],
])('%s', (_, rules) => {
  it('is refused by PGN', () => {
    expect(() => parsePgn('*', { variants: [rules] })).toThrow('give a copied definition to defineVariant');
  });
});
