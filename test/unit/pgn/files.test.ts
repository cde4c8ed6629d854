import { initialGame } from 'tabiya/machines';
import { fromGame, parsePgn, streamPgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { movetext, only, sans, streamed } from '../../support/pgn.js';

const CLEAN = `[Event "A"]
[White "Réti"]
[Result "1/2-1/2"]

1. Nf3 {Flexible, and
quiet} 1... d5 (1... Nf6 2. c4)
2. g3 Nf6 3. Bg2 e6 4. O-O 1/2-1/2

[Event "B"]
[White "Tal"]
[Result "1-0"]

1. e4 $1
1... e5 1-0
`;

const inMoves = (change) => (text) => text.replace(/^[^[].*/gm, change);

const savedForms = {
  'a byte-order mark before each game': (text) => text.replaceAll('[Event', '\ufeff[Event'),
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  CR: (text) => text.replaceAll('\n', '\r'),
  'CR CR LF': (text) => text.replaceAll('\n', '\r\r\n'),
  'a blank line after every line': (text) => text.replaceAll('\n', '\n\n'),
  'no blank lines': (text) => text.replaceAll('\n\n', '\n'),
  'no line breaks': (text) => text.replaceAll('\n', ' '),
  'indents and trailing tabs': (text) => text.replaceAll('\n', '\t\n    '),
  'no last line break': (text) => text.trimEnd(),
  'a DOS end-of-file mark': (text) => `${text}\x1a`,
  'no end markers': (text) => text.replace(/ (1\/2-1\/2|1-0)$/gm, ''),
  'doubled end markers': (text) => text.replace(/ (1\/2-1\/2|1-0)$/gm, '$&$&'),
  'end markers repeated on the next line': (text) => text.replace(/ (1\/2-1\/2|1-0)$/gm, '$&\n$1'),
  'titles and no end markers': (text) =>
    text.replace(/ (1\/2-1\/2|1-0)$/gm, '').replaceAll('[Event', 'Game 2. Tal (Riga)\n[Event'),
  'no move numbers': inMoves((line) => line.replace(/\d+\.+ /g, '')),
  'no space after move numbers': inMoves((line) => line.replaceAll('. ', '.')),
  'parentheses after move numbers': (text) => text.replace(/([1-4])\. (?!c4)/g, '$1) '),
  'a dot and a parenthesis after move numbers': (text) => text.replace(/([1-4])\. (?!c4)/g, '$1.) '),
  'no space before end markers': (text) => text.replace(/ (1\/2-1\/2|1-0)$/gm, '$1'),
  'zeros for castling': (text) => text.replace('O-O', '0-0'),
  'spaced dots': (text) => text.replaceAll('1...', '1. ...'),
  ellipses: (text) => text.replaceAll('...', '…'),
  halves: (text) => text.replaceAll('1/2', '½'),
  'typographic dashes': (text) => text.replaceAll('-', '–'),
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  'curly quotes': (text) => text.replace(/"(.*)"/g, '“$1”'),
  'a Markdown fence': (text) => `\`\`\`pgn\n${text}\`\`\`\n`,
  'a closing line': (text) => `${text}\nDownloaded on 2024.01.05 (c) the club\n`,
  ...Object.fromEntries(
    [
      'My best games',
      '1972 World Championship',
      '1. Fischer - Spassky',
      '1) Fischer - Spassky',
      'Tal-Keres1-0 (game 1) (part 2)',
      'Game 1. Tal 1-0 Réti (Riga',
      '*** Top 10 of 1972 ***\n=====',
      '[My collection]',
      '* Best games',
      '0-1 in 20 moves',
      'B20 Sicilian: 1.e4 c5',
      'B2 group',
      '; A comment',
      '% An escape [Event "no"]',
    ].map((title) => [
      `${JSON.stringify(title)} above each game`,
      (text) => text.replaceAll('[Event', `${title}\n[Event`),
    ]),
  ),
};

describe('files as people save them', () => {
  const clean = parsePgn(CLEAN);

  it('starts from a sample that has no problems', () => {
    expect(clean.map((game) => [sans(game), game.problems])).toEqual([
      ['Nf3 d5 g3 Nf6 Bg2 e6 O-O', []],
      ['e4 e5', []],
    ]);
  });

  it.each(Object.entries(savedForms))('gives the same games with %s', async (_, save) => {
    const text = save(CLEAN);
    expect(text).not.toBe(CLEAN);
    expect(parsePgn(text)).toEqual(clean);
    expect(await streamed(text, 1)).toEqual(clean);
    expect(parsePgn(text, { tagsOnly: true }).map(({ tags }) => tags)).toEqual(clean.map(({ tags }) => tags));
  });

  it.each([
    ['', []],
    ['\ufeff \n', []],
    ['*', ['']],
    ['[Event "A"]\n\n[Event "B"]\n\n1. e4', ['', 'e4']],
    ['[Event "A"]\n[Event "B"]\n', ['', '']],
    ['[Event "A"]\n[White "a"]\n\n[White "b"]\n', ['', '']],
    ['[White "a"]\n\n[Event "B"]\n[White "b"]\ne4', ['', 'e4']],
    ['[Event "A"]\n{a comment}\n[Site "a"]\n[Site "a"]\n1. e4', ['e4']],
    ['1. e4 e5 1-0 1. d4 * c4', ['e4 e5', 'd4', 'c4']],
    ['1. e4 e5\n\n1. d4 d5 2. c4\n1. c4', ['e4 e5', 'd4 d5 c4', 'c4']],
    ['1. e4 (1. d4 d5 2. c4)\n\n1... e5', ['e4 e5']],
    ['1. e4 e5\n1. d4 d5\n1. c4', ['e4 e5', 'd4 d5', 'c4']],
    ['[White "a"]\n\n[Black "b"]\n\n[Event "E"]\n\n1. e4', ['e4']],
    ['1. e4 a6 2. e5 d5 3. exd6\n\ne.p. 3... h6', ['e4 a6 e5 d5 exd6 h6']],
    ['1) e4 e5 (1... c5 2) 2)Nf3\n1) d4', ['e4 e5 Nf3', 'd4']],
    [
      '1. f3 e5 2. g4 Qh4#0-1 1. e4 f5 2. Qh5+½–½ 1. e41-0 1. Nf3 Nc60:1',
      ['f3 e5 g4 Qh4#', 'e4 f5 Qh5+', 'e4', 'Nf3 Nc6'],
    ],
    ['1. e4 {He tried\n1. d4 {and lost} e5', ['e4 e5']],
    ['1. e4 {He tried\r\n1. d4 {and lost} e5', ['e4 e5']],
    ['1. e4 {Compare:\n\n1. d4 d5} e5', ['e4 e5']],
    ['My game\n1. e4 e5\n[Event "B"] d4', ['e4 e5', 'd4']],
  ])('finds the games in %j', (text, expected) => {
    const games = parsePgn(text);
    expect(games.map(sans)).toEqual(expected);
    expect(games.flatMap(({ problems }) => problems)).toEqual([]);
  });
});

describe('text that could be misread', () => {
  it('keeps the words after a result', () => {
    expect(parsePgn('1. e4 1-0 Black resigned (on move 1)\n\n1. d4 * Adjourned 1. c4').map(movetext)).toEqual([
      '1. e4 {Black resigned (on move 1)} 1-0',
      '1. d4 {Adjourned} *',
      '1. c4 *',
    ]);
  });

  it.each([
    ['1. e4 e5 1-0 2. Nf3 Nc6', 'start at number 2'],
    ['1. e4 *\n\nSecond game: 1. d4 d5 *', 'Second game'],
    ['1. e4 *\n\n1. d4\n\nA fine move\n\n1... d5\n', 'A fine move'],
    ['1. e4 *\n\n1. d4\n\nA fine move', 'A fine move'],
  ])('reports the second part of %j', (text, message) => {
    expect(parsePgn(text).map(({ problems }) => problems)).toMatchObject([
      [],
      [{ message: expect.stringContaining(message) }],
    ]);
  });

  it.each(['1. E2E4 E7E5\n\n1. D2D4 D7D5', 'E2-E4 E7-E5 *\nD2-D4 D7-D5', '1. E4 E5\n1. D4 D5'])(
    'does not take the capitals of %j for a title',
    (text) => {
      const games = parsePgn(text);
      expect(games.map(sans)).toEqual(['e4 e5', 'd4 d5']);
      expect(games.flatMap(({ problems }) => problems)).toEqual([]);
      expect(parsePgn(text, { tagsOnly: true })).toHaveLength(2);
    },
  );

  it('lists a game with no readable move, and words after its result', () => {
    expect(parsePgn('Title: 1. e4 * Adjourned', { tagsOnly: true })).toHaveLength(1);
  });

  it.each(['[Event\u00a0"B"]', '[Event “B”]'])('ends an unclosed comment at %s', (tag) => {
    expect(parsePgn(`1. e4 {open\n\n${tag}\n1. d4 {closed} d5`).map(sans)).toEqual(['e4', 'd4 d5']);
  });

  it.each([
    ['1. e4 {open\n\n1. d4 d5', 'e4'],
    ['1. e4 {open\n1.25 after\n1... e5\n1) d4 d5', 'e4'],
    ['1. e4 {open\r\n\r\n1. d4 {closed} d5', 'e4'],
    ['1. e4 {open e5 1-0\n1. d4 {closed} d5', 'e4'],
    ['1. e4 (1. c4 {open\n\n1. d4 d5', 'e4'],
    ['[Event "A"] {open 1. e4 1-0\n\n1. d4 d5', ''],
  ])('ends an unclosed comment at a game with no tags, in %j', async (text, first) => {
    const games = parsePgn(text);
    expect(games.map(sans)).toEqual([first, 'd4 d5']);
    expect(games.map(({ problems }) => problems.length > 0)).toEqual([true, false]);
    expect(await streamed(text, 1)).toEqual(games);
  });

  it('reads the moves below an unclosed comment that opens their game', () => {
    expect(parsePgn('[Event "A"] {open\n1. e4 e5').map(movetext)).toEqual(['{open} 1. e4 e5 *']);
  });

  it('reads the tags that set a game up, however they are typed', () => {
    const { tags, start } = only('[Fen "4k3/8/8/8/8/8/4P3/4K3\u00a0b – – 0 1"] Kd7');
    expect([tags, start.turn]).toEqual([{ FEN: '4k3/8/8/8/8/8/4P3/4K3 b - - 0 1' }, 'black']);
    expect(parsePgn('[variant "Duck"] e4')[0].problems).toMatchObject([{ kind: 'pgn-variant' }]);
    expect(fromGame(initialGame, { tags: { variant: 'Duck' } }).tags).not.toHaveProperty('variant');
  });
});

describe('streamPgn', () => {
  it('gives a game as soon as it has ended, and closes its source when the reader stops', async () => {
    const events = [];
    async function* source() {
      try {
        yield '1. e4 1-0\n\n';
        events.push('asked for more');
      } finally {
        events.push('closed');
      }
    }
    for await (const game of streamPgn(source())) {
      events.push(sans(game));
      break;
    }
    expect(events).toEqual(['e4', 'closed']);
  });

  it('keeps two streams apart when they are read in turns', async () => {
    const [first, second] = await Promise.all([streamed(CLEAN, 3), streamed('d4\nd5\nc4\ne6\nNc3\n'.padEnd(99), 2)]);
    expect([first, second.map(sans)]).toEqual([parsePgn(CLEAN), ['d4 d5 c4 e6 Nc3']]);
  });
});
