import { parseFen, unwrap } from 'tabiya';
import { expect, it } from 'vitest';
import { enterRoot } from '../../../src/core/engine/tree/path.js';
import { quiesce } from '../../../src/core/engine/tree/quiescence.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { standard } from '../../../src/core/rules/standard.js';

const LOOSE_ROOK = '1nb1kb2/1ppp1ppp/8/r7/8/8/1PPP1PPP/R1B1KBN1 w - - 0 1';
const ROOK_TAKEN = '1nb1kb2/1ppp1ppp/8/R7/8/8/1PPP1PPP/2B1KBN1 b - - 0 1';
const A5 = standard.squares.indexOf('a5');

const searcherAt = (fen) => {
  const searcher = createSearcher(standard.definition, 1024);
  enterRoot(searcher, [unwrap(parseFen(fen))]);
  return searcher;
};

const searchWithin = (fen, alpha, beta) => {
  const searcher = searcherAt(fen);
  return { score: quiesce(searcher, searcher.root, alpha, beta), captures: searcher.nodes };
};

// A capture is left out on the strength of its victim's exchange value, without evaluating what it leads to. The bound
// is then an estimate, which the evaluation may exceed by any amount. So these claims use the searcher's own figures,
// and hold for any evaluation that prefers to be a rook ahead.
const { root, profile, board } = searcherAt(LOOSE_ROOK);
const withRook = root.staticScore + profile.values[board.squares[A5]];

it('scores a free capture as the position that it leads to, when the window is open', () => {
  const afterCapture = -searchWithin(ROOK_TAKEN, -5000, 5000).score;
  expect(afterCapture).toBeGreaterThan(root.staticScore);
  expect(searchWithin(LOOSE_ROOK, -5000, 5000)).toEqual({ score: afterCapture, captures: 1 });
});

it("plays a capture whose victim's value reaches the window", () => {
  expect(searchWithin(LOOSE_ROOK, withRook, withRook + 1).captures).toBe(1);
});

it('leaves out a capture too small to reach the window, but counts its victim in the bound', () => {
  const alpha = withRook + 1000;
  const { score, captures } = searchWithin(LOOSE_ROOK, alpha, alpha + 1);
  expect(captures).toBe(0);
  expect(score).toBeGreaterThan(withRook);
  expect(score).toBeLessThan(alpha);
});
