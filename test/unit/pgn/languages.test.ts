import { initialPosition, languages, parseFen, parseSan, toSan, unwrap } from 'tabiya';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { allVariants as variants } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { only, sans, streamed } from '../../support/pgn.js';

const fen = (text) => unwrap(parseFen(text));
const written = (game, options) =>
  toPgn(game, { tags: false, ...options })
    .replaceAll('\n', ' ')
    .trim();
const GAME = 'e4 d5 exd5 c6 dxc6 Nf6 cxb7 Bd7 bxa8=Q Rg8 Nf3 Qc8 Be2 Kd8 O-O (Kf1 {Be careful})';

it.each([
  ['en', 'NBRQK'],
  ['cs', 'JSVDK'],
  ['da', 'SLTDK'],
  ['de', 'SLTDK'],
  ['no', 'SLTDK'],
  ['sv', 'SLTDK'],
  ['nl', 'PLTDK'],
  ['et', 'ROVLK'],
  ['fi', 'RLTDK'],
  ['fr', 'CFTDR'],
  ['hu', 'HFBVK'],
  ['is', 'RBHDK'],
  ['it', 'CATDR'],
  ['es', 'CATDR'],
  ['pl', 'SGWHK'],
  ['pt', 'CBTDR'],
  ['ro', 'CNTDR'],
  ['ru', [...'КСЛФ', 'Кр']],
])('writes and reads PGN in %s', (language, [N, B, R, Q, K]) => {
  const game = only(GAME);
  const text = written(game, { language });
  expect(text).toBe(
    `1. e4 d5 2. exd5 c6 3. dxc6 ${N}f6 4. cxb7 ${B}d7 5. bxa8=${Q} ${R}g8 6. ${N}f3 ${Q}c8 7. ${B}e2 ${K}d8 8. O-O (8. ${K}f1 {Be careful}) *`,
  );
  expect(only(text, { language }).nodes).toEqual(game.nodes);
  expect(only(written(game, { language, figurines: true }), { language }).nodes).toEqual(game.nodes);
  expect(languages).toContain(language);
});

it.each([
  ['Crazyhouse', 'e4 d5 exd5 Qxd5 P@e4 Qxe4+ Be2 P@d5', 'nl', /3\. O@e4 Dxe4\+/],
  ['Raumschach', 'Cb2 Cd4 NAb1Ac3', 'fr', /1\. Cb2 Cd4 2\. CAb1Ac3/],
  ['Capablanca', 'Ad3 Nc6', 'de', /1\. Ad3 Sc6/],
])('translates %s', (variant, moves, language, expected) => {
  const game = only(`[Variant "${variant}"] ${moves}`, { variants });
  expect(written(game, { language })).toMatch(expected);
  expect(only(toPgn(game, { language }), { variants, language }).nodes).toEqual(game.nodes);
});

it.each([
  ['[Variant "Capablanca"] Ad3 (Cg3 Nc6) Nc6', '1. c1d3 (1. h1g3 Cc6) 1... Cc6 *'],
  ['[Variant "Capablanca"] [FEN "k9/4P5/10/10/10/10/10/K9 w - - 0 1"] e8=C+ (e8=N)', '1. e7e8c (1. e8=C) *'],
])('writes coordinates rather than give two pieces one letter: %s', (text, expected) => {
  const game = only(text, { variants });
  const options = { language: 'es', variants };
  expect(written(game, options)).toBe(expected);
  expect(only(toPgn(game, options), options).nodes).toEqual(game.nodes);
});

it('writes coordinates beside figurines too, since a letter is still read in the language', () => {
  const game = only('[Variant "Capablanca"] [FEN "4k5/10/10/10/10/10/10/1N1CK5 w - - 0 1"] Cc3 (Nc3)', { variants });
  expect(written(game, { language: 'fr', figurines: true, variants })).toBe('1. d1c3 (1. ♘c3) *');
  expect(written(game, { figurines: true, variants })).toBe('1. Cc3 (1. ♘c3) *');
});

describe('SAN', () => {
  it('moves the king for a French Rd1', () => {
    const position = fen('4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
    expect(unwrap(parseSan(position, 'Rd1', { language: 'fr' }))).toEqual({ from: 'e1', to: 'd1' });
    expect(unwrap(toSan(position, 'a1d1', { language: 'fr' }))).toBe('Td1');
  });

  it.each([
    ['de', ['Lxc3', 'L:c3', 'Lc3:', ' Ld2xc3+ ', 'D2C3', 'd2c3', '♗xc3']],
    ['ru', ['С:c3', 'Cxc3', 'Схс3']],
  ])('is read in %s as people type it', (language, texts) => {
    const position = fen('7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1');
    for (const text of texts) expect(unwrap(parseSan(position, text, { language }))).toEqual({ from: 'd2', to: 'c3' });
  });

  it.each([
    ['fr', 'rd1', 'Kd1'],
    ['fr', 'td1', 'Rd1'],
    ['de', 'b8=d', 'b8=Q+'],
    ['de', 'b8s', 'b8=N'],
    ['ro', 'b8=n', 'b8=B'],
    ['fi', 'b8=r', 'b8=N'],
    ['fi', 'b7b8r', 'b8=R+'],
    ['ru', 'крd1', 'Kd1'],
    ['ru', 'b8=ф', 'b8=Q+'],
    ['de', 'rd1', undefined],
  ])('takes a small letter for a piece of the language: %s %s', (language, text, san) => {
    const position = fen('4k3/1P6/8/8/8/8/8/R3K3 w - - 0 1');
    const move = parseSan(position, text, { language }).right;
    expect(move && unwrap(toSan(position, move))).toBe(san);
  });

  it('reads Russian in look-alike letters', () => {
    expect(sans(only('1. е4 е5 2. Kf3 Кс6 3. Kpe2 Крe7', { language: 'ru' }))).toBe('e4 e5 Nf3 Nc6 Ke2 Ke7');
    const castled = only('[FEN "r3k3/8/8/8/8/8/8/4K2R w Kq -"] О-О О-О-О', { language: 'ru' });
    expect(sans(castled)).toBe('O-O O-O-O');
  });

  it.each([
    ['Nf3', 'Not a move in the language "de": "Nf3"'],
    ['Bc4', 'Not a move in the language "de": "Bc4"'],
    ['Sf6', expect.stringMatching(/^Sf6 is illegal/)],
  ])('refuses %s in German', (text, message) => {
    expect(parseSan(initialPosition, text, { language: 'de' }).left).toMatchObject({ message });
  });

  it('offers an ambiguous move’s candidates in the same language', () => {
    expect(parseSan(fen('4k3/8/8/8/8/8/4K3/R6R w - - 0 1'), 'Td1', { language: 'de' }).left).toMatchObject({
      message: 'Td1 is ambiguous: Tad1 or Thd1?',
      candidates: ['Tad1', 'Thd1'],
    });
  });

  it('names the languages when given another', () => {
    expect(() => parseSan(initialPosition, 'e4', { language: 'German' })).toThrow(/language must be one of "en", "de"/);
    expect(() => parsePgn('', { language: 'xx' })).toThrow(/language must be one of/);
  });
});

describe('a game in another language than the one asked for', () => {
  it.each([
    ['1. e4 e5 2. Sf3 Sc6 3. Lb5', undefined, '"de" or "da" or "no" or "sv"'],
    ['1. e4 e5 2. Re2 Cf6 3. Re1 Fc5', undefined, '"fr"'],
    ['1. e4 e5 2. Nf3 Nc6 3. Bb5', 'de', '"en"'],
  ])('says so: %s', async (moves, language, codes) => {
    const text = `[Event "A"] d4 *\n[Event "B"]\n${moves} *`;
    const games = parsePgn(text, { language });
    expect(games[1].problems[0].message).toMatch(
      new RegExp(`\\. The game would replay with the language option set to ${codes}$`),
    );
    expect(await streamed(text, 3, { language })).toEqual(games);
  });

  it('is not suspected of a plain mistake', () => {
    expect(parsePgn('1. e4 e5 2. Nf3 Nf3')[0].problems[0].message).not.toMatch(/language/);
  });
});
