// @vitest-environment happy-dom
import { act, cleanup, renderHook, waitFor } from '@testing-library/react';
import { renderToString } from 'react-dom/server';
import { loadGame, newGame, playMove, saveGame, timeLeft, unwrap } from 'tabiya';
import { useMatch } from 'tabiya/react';
import { gardner } from 'tabiya/variants';
import { afterEach, expect, test } from 'vitest';
import { exampleUnder } from '../../support/examples.js';
import { sans, useStockWorker } from '../../support/players.js';

afterEach(cleanup);
const worker = useStockWorker();

function sitDown({ engine = {}, ...options } = {}) {
  const hook = renderHook((more) => useMatch({ engine: { worker, depth: 2, ...engine }, ...options, ...more }), {
    reactStrictMode: true,
  });
  const now = () => hook.result.current;
  return {
    ...hook,
    now,
    click: (...squares) => squares.forEach((square) => void act(() => now().board.onSquareClick({ square }))),
    plies: (count) => waitFor(() => expect(now().game.history).toHaveLength(count), { timeout: 20_000 }),
  };
}

test('the computer replies, a premove follows, and undo goes back to the person’s turn', async () => {
  const { now, click, plies } = sitDown();
  expect([now().canUndo, now().isThinking]).toEqual([false, false]);
  click('g1', 'f3', 'b1', 'a3');
  expect(now().isThinking).toBe(true);
  await plies(4);
  act(() => void now().undo());
  expect(sans(now())).toMatch(/^Nf3 \S+$/);
  click('h2', 'h3');
  act(() => void now().undo());
  expect([now().game.history.length, now().isThinking, now().game.future]).toEqual([2, false, []]);
});

test('a mate by either side can be undone, and a resignation cannot', async () => {
  const { now, click, plies } = sitDown({ fen: 'r5k1/5ppp/8/8/8/8/1R3PPP/6K1 w - - 0 1' });
  click('b2', 'b3');
  await plies(2);
  click('b3', 'b1');
  await plies(4);
  expect([sans(now()), now().canUndo]).toEqual(['Rb3 Ra1+ Rb1 Rxb1#', true]);
  act(() => void now().undo());
  expect([sans(now()), now().game.status]).toEqual(['Rb3 Ra1+', 'check']);
  act(() => void now().send({ type: 'resign' }));
  act(() => void now().undo());
  expect([now().game.result, now().canUndo, now().error?.kind]).toEqual(['0-1', false, 'game-over']);

  const winning = sitDown({ fen: '6k1/5ppp/8/8/8/8/1R6/6K1 w - - 0 1' });
  winning.click('b2', 'b8');
  act(() => void winning.now().undo());
  expect([sans(winning.now()), winning.now().game.status]).toEqual(['', 'active']);
});

test('it opens for White in a variant, refuses the person a move of its own, and changes sides', async () => {
  const { now, plies, rerender } = sitDown({ rules: gardner, player: 'black' });
  act(() => void now().send({ type: 'move', move: 'a3' }));
  expect([now().error?.kind, now().board.boardOrientation]).toEqual(['not-your-turn', 'black']);
  await plies(1);
  expect([now().error, now().canUndo]).toEqual([null, false]);
  rerender({ player: 'white', level: 1 });
  await plies(2);
});

test('the computer is not charged for the time in which it was not running, and the person is', async () => {
  const game = unwrap(playMove(unwrap(newGame({ timeControl: '60' })), 'e4', Date.now() - 100_000));
  const { now, plies } = sitDown({ game });
  await plies(2);
  expect(timeLeft(unwrap(loadGame(saveGame(now().game))), 'black', 0)).toBeGreaterThan(40_000);
  act(() => void now().send({ type: 'load', game }));
  await plies(2);

  const late = sitDown({ game, player: 'black' });
  await waitFor(() => expect(late.now().game).toMatchObject({ status: 'timeout', result: '1-0' }));
});

test('a computer that cannot start says so, and can be tried again; its worker ends with the component', async () => {
  let thread = null;
  let isBroken = true;
  const flaky = () => {
    if (isBroken) throw new Error('Workers are off');
    thread = worker();
    return thread;
  };
  const { now, plies, unmount } = sitDown({ player: 'black', engine: { worker: flaky } });
  await waitFor(() => expect(now().error?.message).toBe('The engine could not start: Workers are off'));
  isBroken = false;
  act(() => now().retry());
  await plies(1);
  expect([now().retry, now().error]).toEqual([null, null]);
  unmount();
  await expect.poll(() => thread.threadId).toBe(-1);
});

test('a server renders it without starting a worker, and a misspelt option is named', () => {
  const Page = (options) => useMatch(options).board.position.e2?.pieceType;
  const refuse = () => expect.unreachable();
  expect(renderToString(<Page player="black" engine={{ worker: refuse }} />)).toBe('wP');
  expect(() => renderToString(<Page levle={3} />)).toThrow(/levle/);
});

test('its recipe has at most 20 lines', () => {
  expect(exampleUnder('docs/react.md', 'Playing the computer').split('\n').length).toBeLessThanOrEqual(20);
});
