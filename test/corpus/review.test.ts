import { unwrap } from 'tabiya';
import { mainline, parsePgn } from 'tabiya/pgn';
import { analyseGame, evaluate, uciPlayer } from 'tabiya/players';
import { JUDGEMENT_NAGS, reviewGame } from 'tabiya/review';
import { allVariants } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { readCorpus } from '../support/corpus.js';

const options = { variants: allVariants };
const stockfish = uciPlayer({ command: process.env.STOCKFISH ?? '/usr/games/stockfish' });

it("agrees with lichess's own marks on 99% of moves, and of the marked ones", () => {
  const games = parsePgn(readCorpus('pgn/online/lichess-clk-eval-1000.pgn'), options).filter(({ nodes }) =>
    nodes.some(({ nags }) => nags.length > 0),
  );
  const pairs = games.flatMap((game) =>
    unwrap(reviewGame(game, options)).moves.map(({ id, judgement }) => [
      game.nodes[id].nags[0],
      JUDGEMENT_NAGS[judgement],
    ]),
  );
  const agreement = (some) => some.filter(([theirs, ours]) => theirs === ours).length / some.length;
  expect(games.length).toBeGreaterThan(700);
  expect(agreement(pairs)).toBeGreaterThan(0.99);
  expect(agreement(pairs.filter(([theirs]) => theirs))).toBeGreaterThan(0.99);
});

it('reviews with Stockfish, the same with one process as with two', async () => {
  const [game] = parsePgn('1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5 4. Ng5 Qxg5 5. O-O Qxg2+ 6. Kxg2');
  const [alone, shared] = await Promise.all(
    [1, 2].map((workers) => analyseGame(game, { engine: stockfish, depth: 8, workers })),
  );
  const blunders = mainline(alone).filter(({ nags }) => nags.includes(4));
  expect(blunders.map(({ san }) => san)).toEqual(['Ng5', 'Qxg2+']);
  expect(shared).toEqual(alone);
  expect((await evaluate(blunders[0].position, { engine: stockfish })).line[0]).toBe('Qxg5');
});
