import { initialPosition, newGame, parseFen, play, toSan, toUci, unwrap } from 'tabiya';
import { bookLine, bookMoves, chooseBookMove, makeBook, polyglotKey, readBook, writeBook } from 'tabiya/books';
import { mainline, parsePgn } from 'tabiya/pgn';
import { atomic, chess960 } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { randomLines, seededRandom } from '../../support/random-lines.js';

const after = (moves) =>
  moves
    .split(' ')
    .filter(Boolean)
    .reduce((from, move) => unwrap(play(from, move)), initialPosition);
const listed = (book, position) => bookMoves(book, position).map(({ move, weight }) => `${toUci(move)} ${weight}`);
const bookFrom = (text, options) => makeBook(parsePgn(text, { variants: [atomic] }), options);
const hex = (book) => Buffer.from(writeBook(book)).toString('hex');
const fileOf = (...entries) => Buffer.from(entries.join('').replaceAll(' ', ''), 'hex');
const START = '463b96181691fc9c';

/** After d5, White's pawn stands beside Black's, but is pinned. */
const PINNED = '[FEN "4r2k/3p4/8/4P3/8/8/8/4K3 b - - 0 1"] 1... d5 2. Kd2 *';

it('makes the same book from games and from their lines, sent as JSON', async () => {
  const games = parsePgn('1. e4 e5 2. Nf3 1-0  1. e4 -- 2. d4 *  [Variant "Atomic"] 1. d4 *', { variants: [atomic] });
  const lines = JSON.parse(JSON.stringify(games.map(bookLine)));
  for (const options of [{}, { maxPlies: 1 }, { minGames: 2 }]) {
    expect(await makeBook(lines, options)).toEqual(await makeBook(games, options));
  }
  expect(listed(await makeBook(lines), initialPosition)).toEqual(['e2e4 3']);
});

describe('polyglotKey', () => {
  it.each([
    ['', START],
    ['e4', '823c9b50fd114196'],
    ['e4 d5', '0756b94461c50fb0'],
    ['e4 d5 e5', '662fafb965db29d4'],
    ['e4 d5 e5 f5', '22a48b5a8e47ff78'],
    ['e4 d5 e5 f5 Ke2', '652a607ca3f242c1'],
    ['e4 d5 e5 f5 Ke2 Kf7', '00fdd303c946bdd9'],
    ['a4 b5 h4 b4 c4', '3c8123ea7b067637'],
    ['a4 b5 h4 b4 c4 bxc3 Ra3', '5c3f9b829b279560'],
  ])("gives the format's test key after '%s'", (moves, key) => {
    expect(polyglotKey(after(moves))).toBe(key);
  });

  it('counts an illegal en passant capture when it is told the last move', async () => {
    const [{ position, move }] = mainline(parsePgn(PINNED)[0]);
    const key = polyglotKey(position, { lastMove: move });
    expect(key).not.toBe(polyglotKey(position));
    expect(hex(await bookFrom(PINNED))).toContain(key);
    expect(polyglotKey(after('e4'), { lastMove: { from: 'e2', to: 'e4' } })).toBe('823c9b50fd114196');
  });

  it('is the same in Chess960, and is refused for other variants and for a game', () => {
    expect(polyglotKey(chess960.initialPosition)).toBe(START);
    expect(() => polyglotKey(atomic.initialPosition)).toThrow('not for atomic');
    expect(() => polyglotKey(unwrap(newGame()))).toThrow('pass its .position');
  });
});

describe('readBook', () => {
  const file = fileOf(
    `${START} 02db 0005 0000002a`,
    `${START} 031c fff0 00000000`,
    `ffffffffffffffff 031c 0001 00000000`,
  );

  it('gives plain JSON that is written back byte for byte, from any view of the bytes', () => {
    const padded = Uint8Array.from([7, ...file]);
    for (const bytes of [file, padded.subarray(1), Uint8Array.from(file).buffer]) {
      const book = JSON.parse(JSON.stringify(unwrap(readBook(bytes))));
      expect(listed(book, initialPosition)).toEqual(['e2e4 65520', 'd2d4 5']);
      expect(hex(book)).toBe(file.toString('hex'));
    }
  });

  it.each([
    ['a file that was cut short', file.subarray(0, 40), 'its 40 bytes are not whole entries'],
    ['a PGN file', Buffer.from('[Event "London"]\n\n1. e4 e5 1-0\n\n'), 'entry 2 is not in the order'],
    [
      'keys out of order in their last byte',
      fileOf(`${START}031c000100000000`, '463b96181691fc9b031c000100000000'),
      'entry 2',
    ],
    ["a file's name", 'book.bin', 'from bytes, not from "book.bin"'],
  ])('refuses %s', (_, bytes, cause) => {
    expect(readBook(bytes).left).toMatchObject({ kind: 'invalid-book', message: expect.stringContaining(cause) });
  });

  it('must be unwrapped', () => {
    expect(() => bookMoves(readBook(file), initialPosition)).toThrow('unwrapped from readBook');
  });
});

describe('bookMoves', () => {
  it('leaves out the null move and illegal moves', () => {
    const book = unwrap(readBook(fileOf(...['0000', '0324', '031c'].map((move) => `${START} ${move} 0001 00000000`))));
    expect(listed(book, initialPosition)).toEqual(['e2e4 1']);
  });

  it('has nothing in an empty book, an unknown position or another variant', async () => {
    const book = await bookFrom('1. e4 *');
    expect(bookMoves(unwrap(readBook(new Uint8Array())), initialPosition)).toEqual([]);
    expect([bookMoves(book, after('a3')), bookMoves(book, atomic.initialPosition)]).toEqual([[], []]);
  });

  it('finds a position whose key counts an illegal en passant capture, but not one whose capture is gone', async () => {
    expect(listed(await bookFrom(PINNED), mainline(parsePgn(PINNED)[0])[0].position)).toEqual(['e1d2 1']);
    const book = await bookFrom('[FEN "7k/3p4/8/4P3/8/8/8/4K3 b - - 0 1"] 1... d5 2. Kd2 *');
    expect(listed(book, unwrap(parseFen('7k/8/8/3pP3/8/8/8/4K3 w - - 0 2')))).toEqual([]);
  });

  it.each([
    ['r3k3/8/8/8/8/8/8/4K2R w Kq - 0 1', 'O-O', '0107', 'e1g1'],
    ['r3k3/8/8/8/8/8/8/4K2R b Kq - 0 1', 'O-O-O', '0f38', 'e8c8'],
    ['4k3/8/8/8/8/8/8/1RK5 w B - 0 1', 'O-O-O', '0081', 'c1b1'],
    ['4k3/P7/8/8/8/8/8/4K3 w - - 0 1', 'a8=N', '1c38', 'a7a8n'],
    ['4k3/P7/8/8/8/8/8/4K3 w - - 0 1', 'a8=Q', '4c38', 'a7a8q'],
  ])('in %s stores %s as %s', async (fen, san, code, uci) => {
    const games = parsePgn(`[FEN "${fen}"] ${san} *`);
    const book = await makeBook(games);
    expect([hex(book).slice(16, 20), listed(book, games[0].start)]).toEqual([code, [`${uci} 1`]]);
  });
});

describe('makeBook', () => {
  const GAMES = '1. e4 e5 (1... c5) 1-0 1. e4 c6 1/2-1/2 1. d4 d5 0-1 1. c4 -- 2. g3 * [Variant "Atomic"] 1. f3 1-0';

  it('weighs main lines by twice the wins plus the draws', async () => {
    const book = await bookFrom(GAMES);
    expect(['', 'e4', 'd4'].map((moves) => listed(book, after(moves)))).toEqual([
      ['e2e4 3', 'c2c4 1'],
      ['c7c6 1'],
      ['d7d5 2'],
    ]);
    expect(writeBook(book)).toHaveLength(4 * 16);
  });

  it('keeps to its ply limit and its least number of games', async () => {
    expect(writeBook(await bookFrom(GAMES, { maxPlies: 1 }))).toHaveLength(2 * 16);
    expect(hex(await bookFrom(GAMES, { minGames: 2 }))).toBe(`${START}031c000300000000`);
  });

  it('scales weights that would not fit, and loses no move by it', async () => {
    const [won, rare] = parsePgn('1. e4 1-0 1. d4 *');
    async function* games() {
      for (let count = 0; count < 70_000; count++) yield won;
      yield rare;
    }
    expect(listed(await makeBook(games()), initialPosition)).toEqual(['e2e4 65535', 'd2d4 1']);
  });

  it('holds every move of many games, in a file that reads back', async () => {
    const games = parsePgn(
      randomLines(60, 40, seededRandom(18))
        .map((line) => `${line.join(' ')} *`)
        .join('\n'),
    );
    const book = unwrap(readBook(writeBook(await makeBook(games, { maxPlies: Infinity }))));
    for (const line of games.map((game) => mainline(game))) {
      for (const [ply, { san }] of line.entries()) {
        const position = line[ply - 1]?.position ?? initialPosition;
        expect(bookMoves(book, position).map(({ move }) => unwrap(toSan(position, move)))).toContain(san);
      }
    }
  });

  it.each([
    ['1. e4 *', {}, 'a list of PGN games'],
    [[unwrap(newGame())], {}, 'fromGame'],
    [[], { plies: 4 }, 'Unknown option "plies"'],
    [[], { minGames: 0 }, 'minGames must be a whole number'],
  ])('names the mistake in %j with %j', (games, options, cause) =>
    expect(makeBook(games, options)).rejects.toThrow(cause),
  );
});

describe('chooseBookMove', () => {
  it('follows the weights, and chooses anew in each position under one seed', async () => {
    const book = await bookFrom(`${'1. e4 e5 * 1. e4 c5 * '.repeat(3)}1. d4 * 1. d4 *`);
    const counts = {};
    for (let seed = 0; seed < 4000; seed++) {
      const first = toUci(chooseBookMove(book, initialPosition, seed));
      const line = `${first} ${toUci(chooseBookMove(book, after('e4'), seed))}`;
      counts[line] = (counts[line] ?? 0) + 1 / 4000;
    }
    const [often, seldom] = [3 / 8, 1 / 8].map((share) => expect.closeTo(share, 1.3));
    expect(counts).toEqual({ 'e2e4 e7e5': often, 'e2e4 c7c5': often, 'd2d4 e7e5': seldom, 'd2d4 c7c5': seldom });
  });

  it('never plays a move of no weight, and wants a seed', () => {
    const book = unwrap(readBook(fileOf(`${START} 031c 0000 00000000`)));
    expect([listed(book, initialPosition), chooseBookMove(book, initialPosition, 1)]).toEqual([['e2e4 0'], null]);
    expect(() => chooseBookMove(book, initialPosition, 0.5)).toThrow('seed must be a whole number');
  });
});
