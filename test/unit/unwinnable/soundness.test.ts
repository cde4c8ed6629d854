import fc from 'fast-check';
import { unwrap } from 'tabiya';
import { defineVariant, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { winsNearby } from '../../support/helpmates.js';

// On a narrow board, a plain search can visit every position that a proof speaks of.
const FILES = 4;
const RANKS = 6;
const narrow = unwrap(
  defineVariant({
    name: 'narrow',
    board: { files: FILES, ranks: RANKS },
    pieces: standard.definition.pieces,
    pawns: standard.definition.pawns,
    start: 'k3/pppp/4/4/PPPP/K3 w - - 0 1',
  }),
);

const square = fc.nat(FILES * RANKS - 1);
const blockedFens = fc
  .record({
    pairs: fc.array(fc.integer({ min: FILES, max: FILES * (RANKS - 2) - 1 }), { minLength: 3, maxLength: 5 }),
    others: fc.array(fc.tuple(square, fc.constantFrom(...'BbBbPpPpNnRr')), { maxLength: 2 }),
    kings: fc.tuple(square, square),
    turn: fc.constantFrom('w', 'b'),
  })
  .map(({ pairs, others, kings, turn }) => {
    const letters = Array(FILES * RANKS).fill('1');
    for (const at of pairs) [letters[at], letters[at + FILES]] = 'pP';
    for (const [at, letter] of [...others, [kings[0], 'K'], [kings[1], 'k']]) letters[at] = letter;
    const rows = letters.join('').match(new RegExp(`.{${FILES}}`, 'g'));
    return `${rows.join('/').replace(/1+/g, (run) => `${run.length}`)} ${turn} - -`;
  })
  .filter((fen) => narrow.parseFen(fen)._tag === 'Right');

it('never rules out a side for which a plain search finds a mate', () => {
  const proofs = { quick: 0, thorough: 0 };
  fc.assert(
    fc.property(blockedFens, fc.constantFrom('white', 'black'), (fen, color) => {
      const position = unwrap(narrow.parseFen(fen));
      const effort = ['quick', 'thorough'].find((effort) => narrow.isUnwinnable(position, color, { effort }));
      if (!effort) return;
      proofs[effort]++;
      expect(winsNearby(narrow, position, color, 2000)).toBe(false);
    }),
    { numRuns: 500 },
  );
  expect(Math.min(proofs.quick, proofs.thorough)).toBeGreaterThan(5);
});

it('checks those proofs with a search that can find a mate', () => {
  expect(winsNearby(narrow, unwrap(narrow.parseFen('k3/4/1K2/4/3P/4 w - -')), 'white', 2000)).toBe(true);
});
