import { existsSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { makeBook, writeBook } from 'tabiya/books';
import { parsePgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const { run, file, folder } = useCli();
const GAMES = '1. e4 e5 2. Nf3 1-0\n1. e4 c5 2. Nf3 1/2-1/2\n1. d4 d5 *\n';
const games = file('games.pgn', GAMES);
const bytesOf = async (options) => Buffer.from(writeBook(await makeBook(parsePgn(GAMES), options)));

describe('tabiya book make', () => {
  it("writes the library's book, with the same defaults and limits", async () => {
    const output = join(folder, 'made.bin');
    expect(run(['book', 'make', games, '-o', output])).toMatchObject({
      status: 0,
      stderr: '6 moves from 3 games, 0 problems\n',
    });
    expect(readFileSync(output)).toEqual(await bytesOf());
    run(['book', 'make', '-o', output, '--max-plies', '1', '--min-games', '2'], GAMES);
    expect(readFileSync(output)).toEqual(await bytesOf({ maxPlies: 1, minGames: 2 }));
  });

  it('makes the same book of a large file in three threads, with the same line numbers', async () => {
    const tagged = GAMES.replace(/^1\. /gm, `[Event "Open"]\n\n{${'Plain words. '.repeat(150)}}\n1. `);
    const text = `${tagged.repeat(800)}[Event "Last"]\n\n1. c4 c4 *\n`;
    const output = join(folder, 'large.bin');
    const { stderr } = run(['book', 'make', file('large.pgn', text), '-o', output, '--threads', '3']);
    expect(stderr).toMatch(/^.*large.pgn:9603:7: .*\n7 moves from 2401 games, 1 problem\n$/);
    expect(readFileSync(output)).toEqual(Buffer.from(writeBook(await makeBook(parsePgn(text)))));
  });

  it('takes the moves before a mistake, and reports it', () => {
    const { status, stderr } = run(['book', 'make', '-o', join(folder, 'part.bin')], '1. e4 e4 *');
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^stdin:1:7: .*\n1 move from 1 game, 1 problem\n$/)]);
  });

  it.each([
    ['an empty book', [games, '--min-games', '9'], 'none.bin', 'enough of the 3 games'],
    ['a book that lacks a file', [games, 'missing.pgn'], 'none.bin', 'a file could not be read'],
    ['a book in place of games', [games], 'more.pgn', 'must not replace games'],
    ['a book in no folder', [games], 'no/book.bin', 'no such file or directory'],
  ])('does not write %s', (_, args, name, cause) => {
    const { status, stderr } = run(['book', 'make', ...args, '-o', join(folder, name)]);
    expect([status, stderr, existsSync(join(folder, name))]).toEqual([1, expect.stringContaining(cause), false]);
  });
});

describe('tabiya book moves', async () => {
  const book = file('book.bin', await bytesOf());

  it.each([
    [[], 'e4          3   75.0%\nd4          1   25.0%\n'],
    [['1.', 'e4 c5'], 'Nf3         1  100.0%\n'],
    [['--fen', 'rnbqkbnr/pppppppp/8/8/3P4/8/PPP1PPPP/RNBQKBNR b KQkq d3 0 1'], 'd5          1  100.0%\n'],
    [['a3'], ''],
  ])('lists the moves after %j', (args, stdout) => {
    expect(run(['book', 'moves', book, ...args])).toMatchObject({ status: 0, stdout });
  });

  const huge = file('huge.bin', '');
  truncateSync(huge, 2 ** 31 + 16);

  it.each([
    [[games], 'Not a Polyglot book'],
    [[huge], 'huge.bin cannot be read: file too large'],
    [['missing.bin'], 'missing.bin cannot be read: no such file'],
    [[book, 'e5'], 'e5 is illegal'],
  ])('refuses %j', (args, cause) => {
    expect(run(['book', 'moves', ...args])).toMatchObject({ status: 1, stderr: expect.stringContaining(cause) });
  });
});
