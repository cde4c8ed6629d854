import { parseFen, unwrap } from 'tabiya';
import { expect, it } from 'vitest';
import { enterRoot } from '../../../src/core/engine/tree/path.js';
import { quiesce } from '../../../src/core/engine/tree/quiescence.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { standard } from '../../../src/core/rules/standard.js';

const scoreWithin = (fen, alpha, beta) => {
  const searcher = createSearcher(standard.definition, 1024);
  enterRoot(searcher, [unwrap(parseFen(fen))]);
  return quiesce(searcher, searcher.root, alpha, beta);
};

it('counts a capture too small to reach the window in the bound that it gives', () => {
  const looseRook = '1nb1kb2/1ppp1ppp/8/r7/8/8/1PPP1PPP/R1B1KBN1 w - - 0 1';
  expect(scoreWithin(looseRook, -5000, 5000)).toBeGreaterThan(500);
  expect(scoreWithin(looseRook, 1500, 1501)).toBeGreaterThan(500);
});
