import { parseFen, toUci, unwrap } from 'tabiya';
import { createMemory, search } from 'tabiya/engine';
import { createGameKit } from 'tabiya/machines';
import { allVariants, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { scramble } from '../../src/core/engine/scramble.js';
import { readCorpus, readProblems } from '../support/corpus.js';

/** Plays a game between two functions from a game to a move. */
const playOut = (rules, fen, white, black, plies) => {
  const { newGame, playMove } = createGameKit(rules);
  let game = unwrap(newGame(fen ? { fen } : {}));
  while (game.result === '*' && game.history.length < plies) {
    game = unwrap(playMove(game, (game.position.turn === 'white' ? white : black)(game)));
  }
  return game;
};

const engine = (options) => {
  const memory = createMemory(1);
  return (game) => search(game, { ...options, memory }).move;
};

// At 3,000 nodes the search stops short of many combinations, so the count there follows the evaluation's guesses and
// moves with each refit. What the search owes to any evaluation is that looking further finds more. The floor is set where
// tactics decide: over three standard errors (6.5 problems of 300) under the 248 that 30,000 nodes solve.
it('solves three quarters of Win At Chess in 30,000 nodes each, and misses a third fewer than in 3,000', () => {
  const problems = readProblems('epd/wacnew.epd');
  const [missedSooner, missedLater] = [3000, 30_000].map(
    (nodes) =>
      problems.filter(({ position, best }) => {
        const found = toUci(search(position, { nodes }).move);
        return !best.some((move) => toUci(move) === found);
      }).length,
  );
  expect(problems).toHaveLength(300);
  expect(missedLater).toBeLessThanOrEqual(75);
  expect(missedLater).toBeLessThanOrEqual((missedSooner * 2) / 3);
});

it('finds the mates in two at depth 3, and keeps it', () => {
  const positions = [...readCorpus('epd/mates2000.epd').matchAll(/^((?:\S+ ){4})bm #2;/gm)].map(([, fen]) => fen);
  expect(positions.length).toBeGreaterThan(3);
  for (const fen of positions) {
    const mates = [3, 8].map((depth) => search(unwrap(parseFen(fen)), { depth }).mate);
    expect(mates, fen).toEqual([2, 2]);
  }
});

it.each(allVariants)('beats random moves with both colours in $name', (rules) => {
  const random = ({ position, history }) => {
    const moves = rules.legalMoves(position);
    return moves[scramble(history.length, 1) % moves.length];
  };
  const player = () => engine({ rules, nodes: 1000 });
  expect(playOut(rules, null, player(), random, 400).result).toBe('1-0');
  expect(playOut(rules, null, random, player(), 400).result).toBe('0-1');
});

it.each([
  ['a queen', '8/8/8/4k3/8/8/8/KQ6 w - - 0 1', 2000],
  ['a rook', '8/8/8/4k3/8/8/8/KR6 w - - 0 1', 4000],
  ['two bishops', '8/8/8/4k3/8/8/8/KBB5 w - - 0 1', 10_000],
])('mates with %s', (_, fen, nodes) => {
  expect(playOut(standard, fen, engine({ nodes }), engine({ nodes: 1000 }), 200).status).toBe('checkmate');
});

it('sees through a blocked pawn ending by its transpositions', () => {
  const { move, score } = search(unwrap(parseFen('8/k7/3p4/p2P1p2/P2P1P2/8/8/K7 w - - 0 1')), { nodes: 700_000 });
  expect(toUci(move)).toBe('a1b1');
  expect(score).toBeGreaterThan(300);
});
