import { parseFen, unwrap } from 'tabiya';
import { bookMoves, chooseBookMove, makeBook, polyglotKey, readBook, writeBook } from 'tabiya/books';
import { parsePgn } from 'tabiya/pgn';
import { readCorpus } from '../support/corpus.js';
import { seededRandom } from '../support/random-lines.js';
import { compare } from './harness.js';
import { realGames, shuffled } from './real-games.js';

const games = parsePgn(readCorpus(process.env.BENCH_GAMES ?? 'pgn/collections/twic-01-232games.pgn'));
const positions = shuffled(realGames(200).flatMap((plies) => plies.slice(0, 20))).map(({ fen }) =>
  unwrap(parseFen(fen)),
);
const real = Buffer.from(writeBook(await makeBook(games)));

/** The real games' book, filled up with entries for positions that do not exist. */
const fileOf = (entries) => {
  const random = seededRandom(1924);
  const word = () =>
    Math.floor(random() * 2 ** 32)
      .toString(16)
      .padStart(8, '0');
  const all = real.toString('hex').match(/.{32}/g);
  while (all.length < entries) all.push(`${word()}${word()}031c000100000000`);
  return Buffer.from(all.sort().join(''), 'hex');
};

const eachPosition = (name, answer) =>
  compare(
    name,
    { operations: positions.length },
    { tabiya: () => positions.reduce((sum, position) => sum + answer(position), 0) },
  );

eachPosition('polyglotKey', (position) => polyglotKey(position).length);
for (const entries of [10_000, 1_000_000]) {
  const size = `${entries.toLocaleString('en')} entries`;
  const file = fileOf(entries);
  const book = unwrap(readBook(file));
  eachPosition(`bookMoves, ${size}`, (position) => bookMoves(book, position).length);
  eachPosition(`chooseBookMove, ${size}`, (position) => (chooseBookMove(book, position, 1) ? 1 : 0));
  compare(`readBook, ${size}`, {}, { tabiya: () => unwrap(readBook(file)).entries.length });
  compare(`writeBook, ${size}`, {}, { tabiya: () => writeBook(book).length });
}
