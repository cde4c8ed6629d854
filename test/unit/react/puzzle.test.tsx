// @vitest-environment happy-dom
import { cleanup, fireEvent, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { exampleUnder, scratchFiles } from '../../support/examples.js';
import { only } from '../../support/pgn.js';

const write = scratchFiles();
afterEach(cleanup);

test('the puzzle of the manual explains, rejects, replies and ends', async () => {
  const { Puzzle } = await import(write('puzzle.tsx', exampleUnder('docs/react.md', 'A puzzle')));
  const puzzle = only('[FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"] 1. Ra6 bxa6 2. b7#');
  const { container } = render(<Puzzle puzzle={puzzle} />);
  const noteAfter = (squares) => {
    for (const square of squares.split(' ')) fireEvent.click(container.querySelector(`[data-square="${square}"]`));
    return container.querySelector('p[role="status"]').textContent;
  };

  expect(['a1 b2', 'a1 a2', 'a1 a6', 'b6 b7'].map(noteAfter)).toEqual([
    'Ra1-b2 is illegal: the rook on a1 cannot move to b2',
    'Ra2 is not the move',
    'Right',
    'Solved',
  ]);
});
