import { initialPosition, parseFen, toUci, unwrap } from 'tabiya';
import { LEVEL_RATINGS, MAX_LEVEL, search } from 'tabiya/engine';
import { expect, it } from 'vitest';

const seeds = [...Array(24).keys()];
const movesAt = (fen, options) => seeds.map((seed) => toUci(search(unwrap(parseFen(fen)), { ...options, seed }).move));
const count = (moves, wanted) => moves.filter((move) => move === wanted).length;

it('a seed decides a weak level’s move, and means nothing at full strength', () => {
  const fen = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1';
  const moves = movesAt(fen, { level: 1 });
  expect(movesAt(fen, { level: 1 })).toEqual(moves);
  expect(new Set(moves).size).toBeGreaterThan(5);
  expect(new Set(movesAt(fen, { level: MAX_LEVEL, depth: 1 })).size).toBe(1);
});

it('a beginner sometimes misses a long-range defender, and a club player does not', () => {
  const fen = '6k1/b4ppp/8/8/3n4/8/5PPP/3Q2K1 w - - 0 1';
  const blunders = count(movesAt(fen, { level: 1 }), 'd1d4');
  expect(blunders).toBeGreaterThan(0);
  expect(blunders).toBeLessThan(seeds.length / 2);
  expect(count(movesAt(fen, { level: 7, depth: 2 }), 'd1d4')).toBe(0);
});

it('even a beginner takes a free queen, and mates in one', () => {
  expect(count(movesAt('6k1/5ppp/8/3q4/4P3/8/5PPP/1N4K1 w - - 0 1', { level: 1 }), 'e4d5')).toBe(24);
  expect(count(movesAt('6k1/5ppp/8/8/8/8/5PPP/R5K1 w - - 0 1', { level: 1 }), 'a1a8')).toBe(24);
});

it('a weak level keeps to its own depth, and reports only the lines asked for', () => {
  expect(search(initialPosition, { level: 3, depth: 20 })).toMatchObject({ depth: 2, lines: { length: 1 } });
});

it('the ratings rise with the levels, and each plays as its level does', () => {
  expect(LEVEL_RATINGS).toHaveLength(MAX_LEVEL);
  expect(LEVEL_RATINGS).toEqual([...new Set(LEVEL_RATINGS)].toSorted((a, b) => a - b));
  for (const level of [1, 2, 5]) {
    expect(search(initialPosition, { elo: LEVEL_RATINGS[level - 1], seed: 7 })).toEqual(
      search(initialPosition, { level, seed: 7 }),
    );
  }
});

it('a rating between two levels plays as the nearer more often', () => {
  const shareOfLevelTwo = (fraction) => {
    const elo = Math.round(LEVEL_RATINGS[0] + fraction * (LEVEL_RATINGS[1] - LEVEL_RATINGS[0]));
    return (
      count(
        Array.from({ length: 100 }, (_, seed) => search(initialPosition, { elo, seed }).depth),
        2,
      ) / 100
    );
  };
  for (const fraction of [0.2, 0.8]) expect(Math.abs(shareOfLevelTwo(fraction) - fraction)).toBeLessThan(0.12);
});

it('a rating out of range, or beside a level, is refused', () => {
  expect(() => search(initialPosition, { elo: 9000 })).toThrow(`from ${LEVEL_RATINGS[0]} to ${LEVEL_RATINGS.at(-1)}`);
  expect(() => search(initialPosition, { elo: 1500, level: 3 })).toThrow('not both');
});
