import iconv from 'iconv-lite';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const { run, file } = useCli();

const GAME = '[Event "Cup"]\n[White "Réti"]\n[Black "Sämisch"]\n\n1. Nf3 {“Hypermodern” – the best} d5 ½-½\n\n';
const PLAIN = '[Event "Open"]\r\n[White "Tal"]\r\n\r\n1. e4 e5 1-0\r\n\r\n';
/** More plain ASCII than one read of a file takes. */
const LONG = `1. e4 {${'Plain words. '.repeat(30_000)}} *\n\n`;
const between = (white, black) => `[White "${white}"]\n[Black "${black}"]\n\n1. d4 *\n\n`;
const formatted = (text) =>
  parsePgn(text)
    .map((game) => `${toPgn(game)}\n`)
    .join('');
const joined = (...parts) => Buffer.concat(parts.map(([text, encoding]) => iconv.encode(text, encoding)));

describe('a file in one encoding', () => {
  it('gives the right names and comments, also when they are few and far between', () => {
    const saved = [
      [GAME, 'utf8', false],
      [GAME, 'utf8', true],
      [between('Müller', 'Tal'), 'utf8'],
      ['1. e4 {This is the best of the moves, and the one that Réti was thinking of} *', 'utf8'],
      ['1. e4 {„groß“ und\nWeiß… gewinnt} *', 'win1252'],
      ['[White "Þórður"] 1. e4 {Þýðing, créée, ½½½½} *', 'win1252'],
      [GAME, 'utf16le', true],
      [GAME, 'utf16be', true],
      [GAME, 'utf16le', false],
      [GAME, 'win1252'],
      [LONG + GAME, 'win1252'],
      [LONG + GAME, 'utf8'],
      ['1. e4 {Лучший ход в этой позиции, и белые стоят лучше} *', 'win1251'],
      [LONG + between('Таль', 'Сёмин') + LONG, 'win1251'],
      [between('Іванчук, Василь', 'Карпов'), 'win1251'],
      [between('Dvořák', 'Láznička'), 'win1250'],
      [between('Réti', 'Tal') + LONG + between('Wojtaszek, Radosław', 'Ljubojević'), 'win1250'],
      [between('Yılmaz', 'Şanal'), 'win1254'],
      // These hold the replacement character itself.
      [`e4 {${'\ufffd😀 '.repeat(60_000)}} *`, 'utf8'],
      ['e4 {\ufffd}', 'utf16le', true],
    ];
    const paths = saved.map(([text, encoding, addBOM], index) =>
      file(`${index}.pgn`, iconv.encode(text, encoding, { addBOM })),
    );
    const { status, stdout } = run(['pgn', 'format', ...paths]);
    expect([status, stdout]).toEqual([0, saved.map(([text]) => formatted(text)).join('')]);
  });

  it.each([
    ['windows-1250', 'Erdős'],
    ['cp850', 'Hübner'],
  ])('is read as %s when it is told to be', (encoding, name) => {
    const { stdout } = run(['pgn', 'format', '--encoding', encoding], iconv.encode(between(name, 'Tal'), encoding));
    expect(stdout).toContain(`[White "${name}"]`);
  });

  it('has a problem on each line with bytes that are invalid in it', () => {
    const { status, stderr } = run(
      ['pgn', 'format', '--encoding', 'utf-8'],
      joined(['{é}\r\n', 'utf8'], ['e4\r\ne5 {é è}\r\n{à}', 'latin1']),
    );
    const cause = 'These bytes are not valid utf-8: save the file in one encoding, or name it with --encoding';
    expect([status, stderr]).toEqual([1, `stdin:3:5: ${cause}\nstdin:4:2: ${cause}\n1 game, 2 problems\n`]);
  });
});

describe('a damaged file', () => {
  /** Fills a file's first chunk, but for some bytes. */
  const filler = (spare) => '1. e4 *\n'.padEnd(2 ** 18 - spare, '\n');
  const format = (...parts) => run(['pgn', 'format', file('damaged.pgn', joined(...parts))]).stdout;

  it('is not taken for UTF-16 where a chunk starts with zeros', () => {
    expect(format([`${filler(0)}\0\0\0\0${PLAIN}`, 'ascii'])).toBe(formatted(filler(0) + PLAIN));
  });

  it('keeps to its byte-order mark, and keeps a letter that two chunks share', () => {
    const sound = `${filler('...[White "R.'.length)}${between('Réti', 'Tal')}`;
    expect(format([`\ufeff${sound}`, 'utf8'], ['1. c4 {é}', 'latin1'])).toBe(formatted(`${sound}1. c4 {\ufffd}`));
  });

  it('keeps its UTF-8 when names are appended in UTF-16', () => {
    expect(format([GAME, 'utf8'], [between('Müller', 'Tal'), 'utf16le'])).toContain(formatted(GAME));
  });
});

describe('a file that was joined from two encodings', () => {
  it.each(['', '\ufeff'])('keeps the games that were appended in UTF-16, and says where they start (%j)', (mark) => {
    const { status, stdout, stderr } = run(
      ['pgn', 'format'],
      joined([PLAIN, 'ascii'], [mark + PLAIN.repeat(3), 'utf16le']),
    );
    expect([status, stdout]).toEqual([1, formatted(PLAIN.repeat(4))]);
    expect(stderr).toMatch(/^stdin:6:\d: This is utf-16, .*\n4 games, 1 problem\n$/);
  });

  it.each([
    ['win1252', GAME, 'utf8', between('Müller', 'Tal'), /^stdin:7:10: This is utf-8, in a file read as /],
    ['utf8', between('Réti', 'Tal'), 'win1252', GAME, /^stdin:1:10: This is utf-8, in a file read as /],
    ['utf16le', `\ufeff${GAME}`, 'utf8', PLAIN, /^stdin:7:1: This is text of single bytes, in a file read as utf-16le/],
  ])('has a problem when %s is followed by another', (first, head, second, tail, problem) => {
    expect(run(['pgn', 'check'], joined([head, first], [tail, second]))).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(problem),
    });
  });
});

it.each(['1. Кf3 *', '1. e4 e5 2. Кf3 Кc6 3. Сb5 a6 4. Сa4 Кf6 5. O-O Сe7 6. Лe1 b5 7. Сb3 d6 8. Фe2 Крd7 *'])(
  'reads Russian moves in Windows-1251 when they are all its Cyrillic: %s',
  (moves) => {
    const text = `[White "Tal"]\n\n${moves}\n`;
    expect(run(['pgn', 'format', '--language', 'ru'], iconv.encode(text, 'win1251'))).toMatchObject({
      status: 0,
      stdout: `${toPgn(parsePgn(text, { language: 'ru' })[0])}\n`,
    });
  },
);
