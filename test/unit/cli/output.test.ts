import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';
import { randomLines, seededRandom } from '../../support/random-lines.js';

const { shell, file, folder } = useCli();
const GAME = `[White "Tal"]\n\n1. e4 {${'Plain words. '.repeat(200)}} 1-0\n`;
const failure = (cause) => ({ status: 1, stderr: expect.stringMatching(new RegExp(`^error: .*: ${cause}\n$`)) });

describe.runIf(existsSync('/dev/full'))('with no room for its output', () => {
  file('game.pgn', GAME);

  it.each([
    'tabiya --version',
    'tabiya pgn check game.pgn',
    'tabiya pgn filter game.pgn',
    'tabiya perft 1',
    'echo e4 | tabiya play',
    'echo uci | tabiya uci',
  ])('%s fails with the cause', (command) => {
    expect(shell(`${command} > /dev/full`)).toMatchObject(failure('no space left on device'));
  });

  it('a command fails when only its last write is cut short', () => {
    expect(shell('ulimit -f 1; tabiya pgn format game.pgn > half.pgn')).toMatchObject(failure('file too large'));
  });

  it('book make leaves the old book whole', () => {
    const book = file('old.bin', 'the old book');
    file(
      'games.pgn',
      randomLines(5, 30, seededRandom(1))
        .map((line) => `${line.join(' ')} *\n`)
        .join(''),
    );
    expect(shell('ulimit -f 1; tabiya book make games.pgn -o old.bin')).toMatchObject(failure('file too large'));
    expect([readFileSync(book, 'utf8'), readdirSync(folder).filter((name) => name.startsWith('old'))]).toEqual([
      'the old book',
      ['old.bin'],
    ]);
  });
});

describe.skipIf(process.platform === 'win32')('a command', () => {
  it('ends quietly when its reader has seen enough', () => {
    file('many.pgn', GAME.repeat(1000));
    expect(shell('tabiya pgn filter many.pgn | head -n 1')).toMatchObject({ stdout: '[White "Tal"]\n', stderr: '' });
  });

  it('does not read the file that it is writing', () => {
    const own = file('own.pgn', GAME);
    const { status, stderr } = shell('tabiya pgn filter own.pgn >> own.pgn');
    expect([status, stderr, readFileSync(own, 'utf8')]).toEqual([
      1,
      expect.stringContaining('it is also the output'),
      GAME,
    ]);
  });
});
