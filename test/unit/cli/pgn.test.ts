import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import iconv from 'iconv-lite';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { afterAll, describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const { run } = useCli();
const folder = mkdtempSync(join(tmpdir(), 'tabiya-pgn-'));
afterAll(() => rmSync(folder, { recursive: true }));

const file = (name, content) => {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
};

const GAME = '[White "Réti"]\n[Black "Sämisch"]\n\n1. Nf3 {“Hypermodern” – the best} d5 ½-½\n\n';
const formatted = (text) =>
  parsePgn(text)
    .map((game) => `${toPgn(game)}\n`)
    .join('');

describe('tabiya pgn check', () => {
  it('counts the games of a sound pipe', () => {
    expect(run(['pgn', 'check'], `${GAME}[Variant "Capablanca"] j4`)).toMatchObject({
      status: 0,
      stdout: '2 games, 0 problems\n',
      stderr: '',
    });
  });

  it('locates the problems of every file, and goes on past one that is missing', () => {
    const [missing, faulty] = [join(folder, 'missing.pgn'), file('faulty.pgn', `${GAME}1. e4 e4 *`)];
    const { status, stdout } = run(['pgn', 'check', missing, faulty, '-'], 'e4 )');
    expect(status).toBe(1);
    expect(stdout.split('\n')).toEqual([
      `${missing}: Cannot be read: no such file or directory`,
      expect.stringContaining(`${faulty}:6:7: Black's move 1: e4 is illegal`),
      'stdin:1:4: This ) closes nothing',
      '3 games, 3 problems',
      '',
    ]);
  });

  it('refuses an unknown encoding', () => {
    expect(run(['pgn', 'check', '--encoding', 'klingon'])).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('klingon'),
    });
  });
});

describe('tabiya pgn format', () => {
  it('writes JSON lines, and keeps problems out of them', () => {
    const text = `${GAME}1. e5 *`;
    const { status, stdout, stderr } = run(['pgn', 'format', '--json'], text);
    expect(
      stdout
        .trimEnd()
        .split('\n')
        .map((line) => JSON.parse(line)),
    ).toEqual(parsePgn(text));
    expect([status, stderr]).toEqual([1, expect.stringMatching(/^stdin:6:4: .*\n2 games, 1 problem\n$/)]);
  });

  it('gives the right accents in each encoding, also after a long head of plain ASCII', () => {
    const head = `1. e4 {${'Plain words. '.repeat(20_000)}} *\n\n`;
    const saved = [
      [GAME, 'utf8', false],
      [GAME, 'utf8', true],
      ['[White "Müller"]\n1. e4 *', 'utf8', false],
      ['1. e4 {This is the best of the moves, and the one that Réti was thinking of} *', 'utf8', false],
      ['1. e4 {„groß“} *', 'win1252', false],
      ['[White "Þórður"] 1. e4 {Þýðing, créée, ½½½½} *', 'win1252', false],
      [GAME, 'utf16le', true],
      [GAME, 'utf16be', true],
      [GAME, 'utf16le', false],
      [GAME, 'win1252', false],
      [head + GAME, 'win1252', false],
      [head + GAME, 'utf8', false],
      [`${'e4 {\ufffd😀}*\n'.repeat(6000)}\n`, 'utf8', false],
      ['e4 {\ufffd}', 'utf16le', true],
    ];
    const paths = saved.map(([text, encoding, addBOM], index) =>
      file(`${index}.pgn`, iconv.encode(text, encoding, { addBOM })),
    );
    const { status, stdout } = run(['pgn', 'format', ...paths.slice(0, -2)]);
    expect([status, stdout]).toEqual([
      0,
      saved
        .slice(0, -2)
        .map(([text]) => formatted(text))
        .join(''),
    ]);
    // These hold the replacement character itself.
    expect(run(['pgn', 'check', ...paths.slice(-2)]).stdout).toBe('6001 games, 0 problems\n');
  });

  it('names the UTF-8 lines of a file that was joined from two encodings', () => {
    const bytes = Buffer.concat([iconv.encode(GAME, 'win1252'), Buffer.from('[White "Müller"] *')]);
    const { status, stdout } = run(['pgn', 'check'], bytes);
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^stdin:6:10: This is utf-8.*--encoding\n2 games, 1 problem/),
    ]);
  });

  it('reads Cyrillic that is long enough to be recognised', () => {
    const prose = '1. e4 {Лучший ход в этой позиции, и белые стоят лучше} *';
    expect(run(['pgn', 'format', file('cyrillic.pgn', iconv.encode(prose, 'win1251'))]).stdout).toContain(
      formatted(prose),
    );
  });

  it('takes the encoding that it is told', () => {
    const { stdout } = run(
      ['pgn', 'format', '--encoding', 'windows-1250'],
      iconv.encode('[White "Dvořák"] *', 'win1250'),
    );
    expect(stdout).toContain('[White "Dvořák"]');
  });

  it('names each line with bytes that are invalid in the encoding, and the flag', () => {
    const bytes = Buffer.concat([Buffer.from('{\ufffd é}\r\n'), iconv.encode('e4\r\ne5 {é è}\r\n{à}', 'latin1')]);
    const { status, stderr } = run(['pgn', 'format', '--encoding', 'utf-8'], bytes);
    const cause = "These bytes are not valid utf-8: name the file's encoding with --encoding";
    expect([status, stderr]).toEqual([1, `stdin:3:5: ${cause}\nstdin:4:2: ${cause}\n1 game, 2 problems\n`]);
  });
});
