import fc from 'fast-check';
import { unwrap } from 'tabiya';
import { defineVariant, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { blockedFens, narrowBoard } from '../../support/blocked-positions.js';
import { winsNearby } from '../../support/helpmates.js';

const narrow = unwrap(
  defineVariant({
    name: 'narrow',
    board: narrowBoard,
    pieces: standard.definition.pieces,
    pawns: standard.definition.pawns,
    start: 'k3/pppp/4/4/PPPP/K3 w - - 0 1',
  }),
);

const legalFens = blockedFens({ kings: 'Kk', extras: 'BbBbPpPpNnRr', pairs: [3, 5] }).filter(
  (fen) => narrow.parseFen(fen)._tag === 'Right',
);

it('never rules out a side for which a plain search finds a mate', () => {
  const proofs = { quick: 0, thorough: 0 };
  fc.assert(
    fc.property(legalFens, fc.constantFrom('white', 'black'), (fen, color) => {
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
