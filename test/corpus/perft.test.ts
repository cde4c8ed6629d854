import { chess960, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { checkPerft, readPerftEpd, readPerftFile } from '../support/perft-files.js';

// Every position, to the depth that a CI run can afford. `npm run verify` goes deeper.

const expectCounts = (rules, entries, maxNodes) => {
  const { wrong, checked } = checkPerft(rules, entries, maxNodes);
  expect(wrong).toEqual([]);
  expect(checked).toBeGreaterThanOrEqual(entries.length);
};

// A few of these positions have castling rights that only Chess960 can use.
const needsChess960 = ({ fen }) => standard.parseFen(fen).right?.castling !== chess960.parseFen(fen).right.castling;

describe('standard perft', () => {
  it.each([
    ['tricky.perft', readPerftFile, 2e7],
    ['shakmaty-tricky.perft', readPerftFile, 2e7],
    ['perftsuite.epd', readPerftEpd, 5e6],
    ['sedlak-tricky.epd', readPerftEpd, 1e8],
    ['random.perft', readPerftFile, 1e5],
  ])('agrees with %s', (file, read, maxNodes) => {
    const entries = read(`perft/standard/${file}`);
    const shuffled = entries.filter(needsChess960);
    expect(shuffled.length).toBeLessThanOrEqual(8);
    expectCounts(
      standard,
      entries.filter((entry) => !shuffled.includes(entry)),
      maxNodes,
    );
    expectCounts(chess960, shuffled, maxNodes);
  });
});

it('agrees with the perft counts of all 960 arrays', () => {
  const entries = readPerftFile('perft/chess960/chess960.perft');
  expect(entries).toHaveLength(960);
  expectCounts(chess960, entries, 6e5);
});
