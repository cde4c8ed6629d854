import { initialPosition, parseFen, unwrap } from 'tabiya';
import { mainline, parsePgn, pgnLimits } from 'tabiya/pgn';
import { allVariants, crazyhouse } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { sans, streamed } from '../../support/pgn.js';

const TEXTS = [
  '[White "Tal"]\r\n\r\n1.e4  {Best}\r\ne5 2. Ke3 1-0 on time',
  '[White "Keres"]\n\n1. d4 d5 2. c4',
  '[White "Tal"]\n1. c4 0-1',
];
const FILE = `My games\n\n${TEXTS[0]}\n\n${TEXTS[1]}\n\nA title\n${TEXTS[2]}\n\n`;

describe('where', () => {
  it('is asked once for each game, and sees a result that stands only after the moves', () => {
    const seen = [];
    const where = (tags) => seen.push(tags.Result) && tags.White === 'Tal';
    const [first, , third] = parsePgn(FILE);
    expect(parsePgn(FILE, { where })).toEqual([first, third]);
    expect(seen).toEqual(['1-0', undefined, '0-1']);
  });

  it('gives a game that is past the limit with its problem, and no text', async () => {
    const text = `[White "Tal"] e4 ${`{${'x'.repeat(pgnLimits.characters / 2)}}\n`.repeat(5)} *\n[White "Keres"] d4`;
    expect(await streamed(text, 1e6, { where: () => true, withText: true })).toMatchObject([
      { text: '', problems: [{ kind: 'pgn-limit' }] },
      { text: '[White "Keres"] d4', line: 7, problems: [] },
    ]);
  });
});

it.each([1, 7, 1000])('gives each game its own text and line, from chunks of %i', async (size) => {
  for (const options of [{}, { tagsOnly: true }, { where: () => true }]) {
    const games = await streamed(FILE, size, { ...options, withText: true });
    expect(games.map(({ text }) => text)).toEqual(TEXTS);
    expect(games.map(({ line }) => line)).toEqual([3, 8, 13]);
  }
});

it('reads no more of a main line than maxPlies, and still its result', () => {
  const games = parsePgn('1. e4 (1. d4 d5 2. c4) e5 2. Ke3 (2. f4) 1-0\n1. c4 *', { maxPlies: 2 });
  expect(games.map((game) => [sans(game), game.tags.Result, game.problems])).toEqual([
    ['e4 e5', '1-0', []],
    ['c4', undefined, []],
  ]);
});

describe('a search', () => {
  const fen = (text) => unwrap(parseFen(text));

  it('finds a position by any order of moves, in main lines alone', () => {
    const position = mainline(parsePgn('c4 e6 Nf3')[0])[2].position;
    const text = 'Nf3 e6 c4 d5 *\ne4 (c4 e6 Nf3) e5 *\nc4 e6 Nf3 *\nc3 e6 c4 Nf6 Nf3 Ng8 *';
    expect(parsePgn(text, { position }).map(sans)).toEqual(['Nf3 e6 c4 d5', 'c4 e6 Nf3']);
  });

  it('counts the start, and only games of the position’s variant', () => {
    const text = '[Event "A"] *\n[Variant "Crazyhouse"] e4 *\n[Variant "Duck"] *';
    expect(parsePgn(text, { position: initialPosition, variants: allVariants })).toMatchObject([
      { tags: { Event: 'A' } },
    ]);
  });

  it('tells of the games that it could not follow far enough', () => {
    const unsearched = [];
    const position = mainline(parsePgn('Nf3 d5')[0])[1].position;
    const text = 'Sf3 d5 *\ne4 Sf6 *\nNc3 *\n[Variant "Duck"] Nf3 d5 *';
    expect(parsePgn(text, { position, onUnsearched: ({ problems }) => unsearched.push(problems[0].line) })).toEqual([]);
    expect(unsearched).toEqual([1, 4]);
  });

  it('follows promotions, and pieces that come back', () => {
    const promotion = '[FEN "8/P6k/8/8/8/8/8/K7 w - - 5 9"] a8=Q Kg6 *';
    const count = (options) => parsePgn(promotion, options).length;
    expect(count({ position: fen('Q7/8/6k1/8/8/8/8/K7 w - - 0 1') })).toBe(1);
    expect(['KPk', 'kQK', 'KRk', 'Kkq', ['KRk', 'KQk']].map((material) => count({ material }))).toEqual([
      1, 1, 0, 0, 1,
    ]);
    const drops = '[Variant "Crazyhouse"] e4 d5 exd5 Qxd5 P@e2 P@d7 *';
    const variants = [crazyhouse];
    const { position } = mainline(parsePgn(drops, { variants })[0], { variants }).at(-1);
    expect(parsePgn(drops, { variants, position })).toHaveLength(1);
  });

  it.each([
    [{ material: 'KRvK' }, /material must be FEN letters/],
    [{ material: 'KR v KB' }, /material must be FEN letters/],
    [{ position: '8/8 w' }, /position must be a position/],
    [{ where: { White: 'Tal' } }, /where must be a function/],
    [{ tagsOnly: true, checkOnly: true }, /tagsOnly and checkOnly cannot be given together/],
    [{ tagsOnly: true, material: 'Kk' }, /tagsOnly and material cannot be given together/],
  ])('refuses %j', (options, message) => {
    expect(() => parsePgn('', options)).toThrow(message);
  });
});
