import { afterEach, expect, it, vi } from 'vitest';
import { showProgress } from '../../../src/apps/cli/pgn/progress.js';

const wasTTY = process.stderr.isTTY;
afterEach(() => {
  process.stderr.isTTY = wasTTY;
  vi.restoreAllMocks();
});

/** What standard error gets while a file is read in two halves, with other output after each. */
const drawn = (isTTY, size) => {
  process.stderr.isTTY = isTTY;
  const write = vi.spyOn(process.stderr, 'write').mockReturnValue(true);
  const progress = showProgress('games.pgn', size);
  return [0, 1].map(() => {
    write.mockClear();
    progress.advance(size / 2);
    progress.hide();
    return write.mock.calls.map(([text]) => text).join('');
  });
};

it('draws a long file’s progress on a terminal, and clears its line before other output', () => {
  const CLEAR_LINE = '\x1b[2K';
  const [first, second] = drawn(true, 10_000_000);
  expect(first.split('50% games.pgn').slice(1).at(-1)).toContain(CLEAR_LINE);
  expect(second.split('100% games.pgn').slice(1).at(-1)).toContain(CLEAR_LINE);
});

it.each([
  ['a short file', true, 1000],
  ['a pipe', false, 10_000_000],
])('draws nothing for %s', (_, isTTY, size) => {
  expect(drawn(isTTY, size)).toEqual(['', '']);
});
