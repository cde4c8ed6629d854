import { mainline, parsePgn, pgnLimits, toPgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { expectNextGame, NEXT_GAME, only, streamed } from '../support/pgn.js';
import { repertoire } from '../support/pgn-trees.js';

describe('limits', () => {
  const nested = (depth) => `1. e4 ${'(1. d4 '.repeat(depth)}${')'.repeat(depth)} *`;

  it('takes a repertoire of 50,000 moves', () => {
    const game = repertoire(50_000);
    const text = toPgn(game);
    const read = only(text);
    expect(read.nodes).toHaveLength(50_001);
    expect(toPgn(read) === text).toBe(true);
  });

  it('takes variations as deep as the limit, and can copy and write them', () => {
    const lines = ['Nf3 (Nc3 Nc6 Nb1 Nb8 '.repeat(pgnLimits.nesting), ')'.repeat(pgnLimits.nesting)];
    const game = structuredClone(only(lines.join('')));
    expect(only(toPgn(game)).nodes).toHaveLength(5 * pgnLimits.nesting + 1);
    expect(mainline(game)).toHaveLength(1);
  });

  it.each([
    ['10,000 levels of variations', () => nested(pgnLimits.nesting + 1)],
    ['500,000 moves', () => '-- '.repeat(pgnLimits.moves + 1)],
    ['10,000 problems', () => `e4 ${')'.repeat(pgnLimits.problems + 1)}`],
    ['16,000,000 characters', () => `e4 {${'x'.repeat(pgnLimits.characters - 2)}}`],
  ])('refuses a game with more than %s, and reads the next', (limit, text) => {
    const games = parsePgn(`[Event "Big"] ${text()}${NEXT_GAME}`);
    expect(games[0]).toMatchObject({ tags: { Event: 'Big' }, start: null, nodes: [{ children: [] }] });
    expect(games[0].problems.at(-1)).toMatchObject({ kind: 'pgn-limit', message: `The game has more than ${limit}` });
    expectNextGame(games);
  });

  // At these sizes quadratic work takes minutes, so the test's own time limit is the check.
  it.each(['{', '[', '[a "', '[%', '[%a ', '(', '!', '.', '1', '"', '\\', ' ', '*', ';', 'e4 {\n[a "b"]\n'])(
    'reads a flood of %j, whole or in small chunks',
    async (piece) => {
      const flood = piece.repeat(200_000 / piece.length);
      for (const text of [`e4 ${flood}`, `e4 {${flood}]}`, `[a "${flood}`]) {
        expect((await streamed(text, 512)).length).toBe(parsePgn(text).length);
      }
    },
  );
});
