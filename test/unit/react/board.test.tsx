// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, renderHook } from '@testing-library/react';
import { Chessboard } from 'react-chessboard';
import { renderToString } from 'react-dom/server';
import { initialPosition, play, unwrap } from 'tabiya';
import { parsePgn } from 'tabiya/pgn';
import { useAnalysis, useBoard, useGame } from 'tabiya/react';
import { afterEach, expect, test, vi } from 'vitest';

afterEach(cleanup);

const PROMOTING = '8/P7/8/8/8/8/k6p/4K3 w - - 0 1';

function table(options = {}) {
  const { result } = renderHook(() => useGame(options), { reactStrictMode: true });
  return {
    result,
    click: (...squares) => squares.forEach((square) => void act(() => result.current.board.onSquareClick({ square }))),
    send: (event) => act(() => void result.current.send(event)),
    sans: () => result.current.game.history.map(({ san }) => san).join(' '),
  };
}

const drop = (board, pieceType, sourceSquare, targetSquare) => {
  let isMoved;
  act(() => {
    isMoved = board.onPieceDrop({ piece: { pieceType, isSparePiece: false }, sourceSquare, targetSquare });
  });
  return isMoved;
};

test('a drop says at once whether it was a legal move', () => {
  const { result, sans } = table();
  expect(['e5', null, 'e2', 'e4'].map((to) => drop(result.current.board, 'wP', 'e2', to))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(sans()).toBe('e4');
});

test('a click shows targets, moves to another piece, lets go, and castles king onto rook', () => {
  const { result, click, sans } = table({ fen: '4k3/8/8/8/8/8/P7/4K2R w K - 0 1' });
  click('h1', 'a2');
  expect(result.current.marks).toEqual({ a2: ['held'], a3: ['target'], a4: ['target'] });
  click('a2', 'e8');
  expect(result.current.marks).toEqual({});
  click('e1', 'h1');
  expect(sans()).toBe('O-O');
});

test('a promotion waits for its piece, can be cancelled, and lapses with the game', () => {
  const { result, click, send, sans } = table({ fen: PROMOTING });
  click('a7', 'a8');
  expect(result.current.promotion?.choices).toEqual(['q', 'r', 'b', 'n']);
  act(() => result.current.promotion?.cancel());
  expect([result.current.promotion, sans()]).toEqual([null, '']);
  click('a7', 'a8');
  act(() => result.current.promotion?.choose('n'));
  click('h2', 'h1');
  send({ type: 'resign', by: 'black' });
  expect([result.current.promotion, sans()]).toEqual([null, 'a8=N']);
});

test('autoQueen asks nothing', () => {
  const { click, sans } = table({ fen: PROMOTING, autoQueen: true });
  click('a7', 'a8');
  expect(sans()).toBe('a8=Q+');
});

test('a premove is played once after the reply, and dropped if it is illegal by then', () => {
  const { result, click, send, sans } = table({ player: 'black' });
  click('e2', 'e4', 'e7', 'e5');
  expect([sans(), result.current.board.boardOrientation]).toEqual(['', 'black']);
  send({ type: 'move', move: 'e4' });
  click('e5', 'd4');
  expect(result.current.entry.premove).toEqual({ from: 'e5', to: 'd4' });
  send({ type: 'move', move: 'd3' });
  expect([sans(), result.current.error, result.current.entry.premove]).toEqual(['e4 e5 d3', null, null]);
});

test('a premove outlasts an equal copy of the position, as when a server confirms the move before it', () => {
  const after = (...moves) => moves.reduce((position, move) => unwrap(play(position, move)), initialPosition);
  const onMove = vi.fn();
  const { result, rerender } = renderHook(
    (position) => useBoard({ position, onMove, movable: 'white', premoves: true }),
    { initialProps: after('e4') },
  );
  drop(result.current.board, 'wP', 'd2', 'd4');
  rerender(structuredClone(after('e4')));
  rerender(after('e4', 'e5'));
  expect(onMove.mock.calls).toEqual([[{ from: 'd2', to: 'd4' }]]);
});

test('an undo discards a premove, though it makes it that side’s turn', () => {
  const { click, send, sans } = table({ player: 'white' });
  click('e2', 'e4', 'd2', 'd4');
  send({ type: 'undo' });
  expect(sans()).toBe('');
});

test('a king put on its rook is a castling premove, by a drag or by clicks, while it has the right', () => {
  const after = (fen, enter) => {
    const game = table({ fen, player: 'white' });
    enter(game);
    const queued = game.result.current.entry.premove;
    game.send({ type: 'move', move: 'Ke7' });
    return [queued, game.sans()];
  };
  const fen = '4k3/8/8/8/8/8/8/R3K2R b KQ - 0 1';
  const dragged = ({ result }) => drop(result.current.board, 'wK', 'e1', 'h1');
  expect(after(fen, dragged)).toEqual([{ from: 'e1', to: 'h1' }, 'Ke7 O-O']);
  expect(after(fen, ({ click }) => click('e1', 'a1'))).toEqual([{ from: 'e1', to: 'a1' }, 'Ke7 O-O-O']);
  expect(after(fen.replace('KQ', 'Qk'), dragged)).toEqual([null, 'Ke7']);
});

test('a premove can be clicked onto a piece of one’s own, to recapture there', () => {
  const { click, send, sans } = table({ fen: '3rk3/8/8/8/3N4/8/8/3RK3 b - - 0 1', player: 'white' });
  click('d1', 'd4');
  send({ type: 'move', move: 'Rxd4' });
  expect(sans()).toBe('Rxd4 Rxd4');
});

test('on a shared board a premove outlasts the other side’s move, and a redo does not set it off', () => {
  const { result, click, send, sans } = table({ premoves: true });
  click('e7', 'e5', 'g1', 'g1', 'e2', 'e4');
  expect(sans()).toBe('e4 e5');
  send({ type: 'undo' });
  click('g1', 'f3');
  expect(result.current.entry.premove).toEqual({ from: 'g1', to: 'f3' });
  send({ type: 'redo' });
  expect([sans(), result.current.entry.premove]).toEqual(['e4 e5', null]);
});

test('a drag that stays on its square is a click, and one that has left it is not', () => {
  const { result, click, sans } = table({ fen: '4k3/8/8/3p4/4P3/8/8/4K3 w - - 0 1', premoves: true });
  const putBack = (pieceType, square, leaves = false) => {
    act(() => result.current.board.onPieceDrag({ piece: { pieceType }, isSparePiece: false, square }));
    if (leaves) act(() => result.current.board.onMouseOutSquare());
    drop(result.current.board, pieceType, square, square);
    return result.current.entry.held?.from ?? null;
  };
  expect([putBack('wP', 'e4'), putBack('wP', 'e4'), putBack('wP', 'e4')]).toEqual(['e4', null, 'e4']);
  expect([putBack('bP', 'd5', true), sans()]).toEqual(['d5', '']);
  click('d5', 'e4');
  expect([putBack('bP', 'd5'), sans()]).toEqual([null, 'exd5']);
});

test('a drag that began before the opponent moved ends as a move', () => {
  const { result, send, sans } = table({ player: 'black' });
  const whenItBegan = result.current.board;
  send({ type: 'move', move: 'e4' });
  expect([drop(whenItBegan, 'bP', 'c7', 'c5'), sans()]).toEqual([true, 'e4 c5']);
});

test('react-chessboard is rendered on a server, hydrated with no complaint, and played on', () => {
  const Page = () => <Chessboard options={{ ...useGame({ timeControl: '60' }).board, showAnimations: false }} />;
  const complain = vi.spyOn(console, 'error');
  const container = document.body.appendChild(document.createElement('div'));
  container.innerHTML = renderToString(<Page />);
  render(<Page />, { container, hydrate: true, reactStrictMode: true });
  for (const square of ['g1', 'f3']) fireEvent.click(container.querySelector(`[data-square="${square}"]`));
  expect(container.querySelector('[data-square="f3"] [data-piece="wN"]')).not.toBeNull();
  expect(complain).not.toHaveBeenCalled();
});

test('an analysis shows its arrows, and a move on the board adds one variation', () => {
  const [game] = parsePgn('1. e4 {[%cal Ge7e5,Rz9a1] [%csl Rd5]} e5 *');
  const { result } = renderHook(() => useAnalysis({ game }), { reactStrictMode: true });
  act(() => {
    result.current.send({ type: 'analysis/toEnd' });
    result.current.send({ type: 'analysis/back' });
  });
  expect(result.current.board.arrows).toMatchObject([{ startSquare: 'e7', endSquare: 'e5' }]);
  expect(result.current.board.squareStyles.d5).toHaveProperty('boxShadow');
  drop(result.current.board, 'bP', 'c7', 'c4');
  expect(result.current.error?.kind).toBe('illegal-move');
  drop(result.current.board, 'bP', 'c7', 'c5');
  expect(result.current.analysis.game.nodes.map(({ san }) => san)).toEqual(['', 'e4', 'e5', 'c5']);
  expect([result.current.node.san, result.current.error]).toEqual(['c5', null]);
});
