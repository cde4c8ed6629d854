import { describe, expect, it } from 'vitest';
import { useCli } from '../../support/cli.js';

const cli = useCli();
const perft = (...args) => cli.run(['perft', ...args]);

describe('tabiya perft', () => {
  it.each([
    [['3'], '8902\n'],
    [['0', '--divide'], '1\n'],
    [['2', '--variant', 'capablanca'], '784\n'],
    [['1', '--variant', '3check'], '20\n'],
    [['2', '--divide', '--fen', '7k/8/8/8/8/8/P7/K7 w - - 0 1'], 'a1b1: 3\na1b2: 3\na2a3: 3\na2a4: 3\n\n12\n'],
  ])('counts %j', (args, stdout) => {
    expect(perft(...args)).toMatchObject({ status: 0, stdout });
  });

  it('refuses a depth that is not a whole number', () => {
    expect(perft('2.5')).toMatchObject({ status: 1, stderr: expect.stringContaining('a whole number from 0 to 20') });
  });
});
