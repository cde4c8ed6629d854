import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { initialPosition, play, toSan, unwrap } from 'tabiya';
import { bookMoves, makeBook, readBook, writeBook } from 'tabiya/books';
import { parsePgn } from 'tabiya/pgn';
import { afterAll, expect, it } from 'vitest';
import { readCorpus } from '../support/corpus.js';

const folder = mkdtempSync(join(tmpdir(), 'tabiya-books-'));
afterAll(() => rmSync(folder, { recursive: true }));

const polyglot = (args) => {
  // Debian installs it among the games.
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const run = spawnSync('polyglot', args.split(' '), { cwd: folder, env, encoding: 'utf8' });
  if (run.error) throw new Error('This test needs polyglot', { cause: run.error });
};

/** The format leaves open the order of one position's moves. */
const sortedEntries = ({ entries }) => entries.match(/.{32}/g).sort();

it.each([
  ['twic-01-232games', 1000, 1],
  ['lichess_db_1000k', 1000, 1],
  ['cup', 30, 3],
])('makes the book that polyglot makes of %s, to %i plies and from %i games', async (name, maxPlies, minGames) => {
  const text = readCorpus(`pgn/collections/${name}.pgn`);
  writeFileSync(join(folder, 'games.pgn'), text);
  polyglot(`make-book -pgn games.pgn -bin ${name}.bin -max-ply ${maxPlies} -min-game ${minGames}`);
  const theirs = unwrap(readBook(readFileSync(join(folder, `${name}.bin`))));
  expect(sortedEntries(await makeBook(parsePgn(text), { maxPlies, minGames }))).toEqual(sortedEntries(theirs));
});

it('writes a book whose lines polyglot finds, with the same shares', async () => {
  const book = await makeBook(parsePgn(readCorpus('pgn/collections/cup.pgn')), { minGames: 3 });
  writeFileSync(join(folder, 'ours.bin'), writeBook(book));
  polyglot('dump-book -bin ours.bin -color white -out lines.txt');
  const lines = readFileSync(join(folder, 'lines.txt'), 'utf8').match(/^\d+: .*/gm);
  expect(lines.length).toBeGreaterThan(50);
  for (const line of lines) {
    let position = initialPosition;
    for (const [, san, percent] of line
      .replace(/\{(?:trans|cycle).*/, '')
      .matchAll(/ ([a-hNBRQKO][^\s{]+)(?:\{(\d+)%\})?/g)) {
      const moves = bookMoves(book, position);
      const total = moves.reduce((sum, { weight }) => sum + weight, 0);
      const weight = moves.find(({ move }) => unwrap(toSan(position, move)) === san)?.weight;
      if (position.turn === 'white') expect(Math.abs((100 * weight) / total - percent), line).toBeLessThanOrEqual(0.5);
      position = unwrap(play(position, san));
    }
  }
});
