import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const { run, folder } = useCli();
const GERMAN = '1. e4 e5 2. Sf3 Sc6 3. Lb5 *';

describe('--language', () => {
  it('is named by pgn check for a game that needs it', () => {
    expect(run(['pgn', 'check'], GERMAN)).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/language option set to "de"/),
    });
  });

  it.each([
    [[], '2. Nf3 Nc6 3. Bb5 *'],
    [['--output-language', 'ru'], '2. Кf3 Кc6 3. Сb5 *'],
    [['--figurines'], '2. ♘f3 ♘c6 3. ♗b5 *'],
  ])('is read by pgn format, which writes with %j', (args, moves) => {
    expect(run(['pgn', 'format', '--language', 'de', ...args], GERMAN)).toMatchObject({
      status: 0,
      stdout: expect.stringContaining(moves),
    });
  });

  it('loses no game whose own piece has a letter that the language needs', () => {
    const { status, stdout, stderr } = run(
      ['pgn', 'format', '--output-language', 'es'],
      'Nf3 *\n\n[Variant "Capablanca"] Nc3 e5 Cg3 *',
    );
    expect([status, stderr]).toEqual([0, '2 games, 0 problems\n']);
    expect(stdout).toMatch(/1\. Cf3 \*.*1\. Cc3 e5 2\. h1g3 \*/s);
  });

  it('is read and written by the book commands', () => {
    const book = join(folder, 'book.bin');
    run(['book', 'make', '--language', 'de', '-o', book], GERMAN);
    expect(run(['book', 'moves', book, '--language', 'fr', '1. e4 e5 2. Cf3 Cc6']).stdout).toMatch(/^Fb5 /);
  });

  it('is typed and shown in play, where a French R is the king', () => {
    const { stdout, stderr } = run(
      ['play', '--language', 'fr', '--fen', '4k3/8/8/8/8/8/p7/R3K3 w - - 0 1'],
      'Rd1 Rd7\nTh8\nmoves history fen',
    );
    expect(stderr).toMatch(/^Th8 is illegal/);
    expect(stdout).toMatch(/Last move: 1\.\.\. Rd7\n.*Re2 Tb1 Tc1 Txa2\n1\. Rd1 Rd7\n8\/3k4\/8\/8\/8\/8\/p7\/R2K4 w/s);
  });
});
