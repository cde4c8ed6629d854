// @vitest-environment happy-dom
import { cleanup, fireEvent, render } from '@testing-library/react';
import { afterEach, expect, test } from 'vitest';
import { exampleUnder, scratchFiles } from '../../support/examples.js';
import { only } from '../../support/pgn.js';

const write = scratchFiles();
afterEach(cleanup);

async function attempt(pgn, moves) {
  const { Puzzle } = await import(write('puzzle.tsx', exampleUnder('docs/react.md', 'A puzzle')));
  const { container } = render(<Puzzle puzzle={only(pgn)} />);
  const notes = moves.map((squares) => {
    for (const square of squares.split(' ')) fireEvent.click(container.querySelector(`[data-square="${square}"]`));
    return container.querySelector('p[role="status"]').textContent;
  });
  return {
    notes,
    pieceOn: (square) => container.querySelector(`[data-square="${square}"] [data-piece]`)?.dataset.piece,
  };
}

test('the puzzle of the manual explains, rejects, replies and ends', async () => {
  const { notes } = await attempt('[FEN "kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1"] 1. Ra6 bxa6 2. b7#', [
    'a1 b2',
    'a1 a2',
    'a1 a6',
    'b6 b7',
  ]);
  expect(notes).toEqual([
    'Ra1-b2 is illegal: the rook on a1 cannot move to b2',
    'Ra2 is not the move',
    'Right',
    'Solved',
  ]);
});

test('it takes another mate than the solution’s, and shows the one that was played', async () => {
  const { notes, pieceOn } = await attempt('[FEN "7k/6pp/8/8/8/8/8/RR4K1 w - - 0 1"] 1. Ra8#', ['b1 b8']);
  expect([notes, pieceOn('b8'), pieceOn('a8')]).toEqual([['Solved'], 'wR', undefined]);
});
