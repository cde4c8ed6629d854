// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, renderHook } from '@testing-library/react';
import { StrictMode } from 'react';
import { toFen } from 'tabiya';
import { useEditor } from 'tabiya/react';
import { allVariants, chess960, crazyhouse } from 'tabiya/variants';
import { afterEach, expect, test } from 'vitest';
import { exampleUnder, scratchFiles } from '../../support/examples.js';

const write = scratchFiles();
afterEach(cleanup);

function edit(options?) {
  const { result } = renderHook(() => useEditor(options), { wrapper: StrictMode });
  const run = (action) => act(() => void action(result.current));
  return {
    result,
    run,
    click: (...squares) => {
      for (const square of squares) run(({ entry }) => entry.press(square));
    },
    drag: (pieceType, square, targetSquare) => {
      const piece = { pieceType, isSparePiece: square === null };
      run(({ board }) => board.onPieceDrag({ ...piece, piece, square }));
      run(({ board }) => board.onPieceDrop({ piece, sourceSquare: square ?? pieceType, targetSquare }));
    },
  };
}

test('the editor of the manual is short, says what is wrong, and gives the position', async () => {
  const recipe = exampleUnder('docs/react.md', 'Setting up a position');
  expect(recipe.trim().split('\n').length).toBeLessThanOrEqual(20);
  const { Editor } = await import(write('editor.tsx', recipe));
  const done = [];
  const { container, getByLabelText, getByText } = render(<Editor onDone={(position) => done.push(toFen(position))} />);
  const put = (name, square) => {
    fireEvent.click(getByLabelText(name));
    fireEvent.click(container.querySelector(`[data-square="${square}"]`));
  };
  expect(getByLabelText('white kingside').disabled).toBe(true);
  put('white rook', 'h1');
  put('white queen', 'e2');
  expect(container.querySelector('p[role="status"]').textContent).toBe('Black is in check, but it is not their turn');
  fireEvent.click(getByText('white to move'));
  fireEvent.click(getByLabelText('white kingside'));
  fireEvent.click(getByText('Done'));
  expect(done).toEqual(['4k3/8/8/8/8/8/4Q3/4K2R b K - 0 1']);
});

test('pieces are dragged on, about and off, and each change is undone by itself', () => {
  const { result, run, drag } = edit({ fen: '4k3/8/8/8/8/8/8/4K3' });
  const rank = () => result.current.fen.split(/[/ ]/)[7];
  drag('bN', null, 'a1');
  drag('bN', 'a1', 'b1');
  drag('wK', 'e1', null);
  expect([rank(), result.current.position, result.current.error.message]).toEqual(['1n6', null, 'White has no king']);
  const undo = () => {
    run((editor) => editor.undo());
    return rank();
  };
  expect([undo(), undo(), undo(), result.current.canUndo]).toEqual(['1n2K3', 'n3K3', '4K3', false]);
});

test('a click that slips is a click, and a double click with a tool is one', () => {
  const { result, run, click, drag } = edit();
  drag('wQ', 'd1', 'd1');
  expect(result.current.marks).toEqual({ d1: ['held'] });
  drag('bQ', 'd8', 'd8');
  drag('bR', null, null);
  click('a4', 'a4');
  run(({ setTool }) => setTool('erase'));
  drag('wP', 'h2', 'h2');
  expect(result.current.fen).toBe('rnbQkbnr/pppppppp/8/8/r7/8/PPPPPPP1/RNB1KBNR w KQkq - 0 1');
});

test('a right to castle goes with its rook, and comes back with it', () => {
  const { result, click } = edit();
  click('h1', 'g4');
  expect([result.current.setup.castling, result.current.castling[0].isPossible]).toEqual(['Qkq', false]);
  click('g4', 'h1');
  expect(result.current.position.castling).toBe('KQkq');
});

test('in Chess960 a right keeps to its own rook when another is switched', () => {
  const { result, run } = edit({ rules: chess960, fen: '2k4r/8/8/8/8/8/8/RR3KR1 w GBh - 0 1' });
  expect(result.current.castling.map(({ isOn }) => isOn)).toEqual([true, true, true, false]);
  run(({ castling }) => castling[0].toggle());
  expect(result.current.position.castling).toBe('Bk');
});

test('en passant is offered where a pawn could take, and lapses with the turn', () => {
  const { result, run } = edit({ fen: '4k3/8/8/1pPp3p/8/8/8/4K3' });
  expect(result.current.enPassantSquares).toEqual(['b6', 'd6']);
  run(({ set }) => set({ enPassant: 'd6' }));
  expect(result.current.position.enPassant).toBe('d6');
  run(({ set }) => set({ turn: 'black' }));
  expect(result.current.fen).toBe('4k3/8/8/1pPp3p/8/8/8/4K3 b - - 0 1');
});

test('text that is no FEN changes nothing, and as an option it throws', () => {
  const { result, run } = edit();
  run(({ setFen }) => expect(setFen('8/8').left.message).toBe('FEN has 2 ranks, not 8'));
  expect(result.current.canUndo).toBe(false);
  expect(() => edit({ fen: '8/8' })).toThrow('2 ranks');
});

test('pockets are kept, and a promoted piece can be taken off', () => {
  const { result, drag } = edit({ rules: crazyhouse, fen: '4k3/8/8/8/8/8/Q~7/4K3[Nn] w - - 0 1' });
  drag('wQ', 'a2', null);
  expect(crazyhouse.toFen(result.current.position)).toBe('4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1');
  expect(result.current.fen).toBe('4k3/8/8/8/8/8/8/4K3[Nn] w - - 0 1');
});

test.each(allVariants.map((rules) => [rules.name, rules]))('the start of %s is built from spare pieces', (_, rules) => {
  const { result, run, click } = edit({ rules });
  expect(result.current.position).toEqual(rules.initialPosition);
  run(({ clear }) => clear());
  for (const { choose, color, kind } of result.current.spares) {
    run(choose);
    click(...rules.findPieces(rules.initialPosition, { color, kind }));
  }
  for (const index of result.current.castling.keys()) run(({ castling }) => castling[index].toggle());
  expect(result.current.position).toEqual(rules.initialPosition);
});
