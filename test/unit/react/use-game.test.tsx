// @vitest-environment happy-dom
import { createInspector, type StatelyInspectionEvent } from '@statelyai/inspect';
import { act, cleanup, render, renderHook } from '@testing-library/react';
import { StrictMode, useEffect } from 'react';
import { type Game, newGame, playMove, unwrap } from 'tabiya';
import { formatClock, useClock, useGame, useGameState } from 'tabiya/react';
import { capablanca } from 'tabiya/variants';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const strict = { reactStrictMode: true };
const sans = (game) => game.history.map(({ san }) => san).join(' ');
const playAll = (hook, moves) =>
  act(() => moves.split(' ').forEach((move) => void hook.current.send({ type: 'move', move })));

beforeEach(() => void vi.useFakeTimers({ now: 1_000_000 }));
afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

test('under StrictMode each event is applied and reported once', () => {
  const onEvent = vi.fn();
  const { result } = renderHook(() => useGame({ onEvent }), strict);
  playAll(result, 'e4 e5 Nf3');
  act(() => void result.current.send({ type: 'undo' }));
  expect(sans(result.current.game)).toBe('e4 e5');
  expect(onEvent.mock.calls.map(([{ event }]) => event.type)).toEqual(['move', 'move', 'move', 'undo']);
});

test('a refusal keeps the game, and its reason lasts until the game changes', () => {
  const { result } = renderHook(() => useGame(), strict);
  const { game, send } = result.current;
  act(() => expect(send({ type: 'move', move: 'e5' })._tag).toBe('Left'));
  act(() => void send({ type: 'tick' }));
  expect(result.current.game).toBe(game);
  expect(result.current.error?.kind).toBe('illegal-move');
  playAll(result, 'e4');
  expect([result.current.error, result.current.send]).toEqual([null, send]);
});

test('an event that a child sends before the machine has started is kept', () => {
  const Opener = ({ send }) => useEffect(() => void send({ type: 'move', move: 'd4' }), [send]) ?? null;
  const Parent = () => {
    const { game, send } = useGameState();
    return (
      <p>
        {sans(game)}
        <Opener send={send} />
      </p>
    );
  };
  expect(render(<Parent />).container.textContent).toBe('d4');
});

test('a listener can answer a fallen flag with a rematch', () => {
  const rematch = unwrap(playMove(unwrap(newGame({ timeControl: '600' })), 'd4', Date.now()));
  const onEvent = ({ game }) => game.status === 'timeout' && result.current.send({ type: 'load', game: rematch });
  const { result } = renderHook(() => useGame({ timeControl: '60', onEvent }), strict);
  playAll(result, 'e4');
  act(() => void vi.advanceTimersByTime(60_000));
  expect(result.current.game).toEqual(rematch);
  playAll(result, 'd5');
  expect(sans(result.current.game)).toBe('d4 d5');
});

test('events are stamped, and the flag falls by itself', () => {
  const onEvent = vi.fn();
  const { result } = renderHook(() => useGame({ timeControl: '60+1', onEvent }), strict);
  playAll(result, 'e4');
  act(() => void vi.advanceTimersByTime(5000));
  playAll(result, 'e5');
  expect(result.current.game.clock?.black).toBe(56_000);
  act(() => void vi.advanceTimersByTime(60_000));
  expect(result.current.game).toMatchObject({ status: 'timeout', result: '0-1' });
  expect(onEvent.mock.calls.map(([{ event }]) => event.type)).toEqual(['move', 'move', 'tick']);
});

test('a move that comes after the flag, before any timer has fired, is not played and says so', () => {
  const { result } = renderHook(() => useGame({ timeControl: '60' }), strict);
  playAll(result, 'e4');
  vi.setSystemTime(Date.now() + 60_000);
  act(() => expect(result.current.send({ type: 'move', move: 'e5' })).toMatchObject({ left: { kind: 'too-late' } }));
  expect([sans(result.current.game), result.current.game.status]).toEqual(['e4', 'timeout']);
  expect(result.current.error?.message).toMatch(/not played/);
});

test('a restored game flags on time, and unmounting leaves no timer', () => {
  const game = JSON.parse(JSON.stringify(unwrap(playMove(unwrap(newGame({ timeControl: '60' })), 'e4', Date.now()))));
  renderHook(() => useGame({ game }), strict).unmount();
  expect(vi.getTimerCount()).toBe(0);
  const { result } = renderHook(() => useGame({ game }), strict);
  act(() => void vi.advanceTimersByTime(60_000));
  expect(result.current.game.status).toBe('timeout');
});

test('the clock ticks without rendering the board again', () => {
  const renders = vi.fn();
  const Clock = ({ game }: { game: Game }) => formatClock(useClock(game, 'white') ?? 0);
  const Table = () => {
    const { game, send } = useGame({ timeControl: '12' });
    useEffect(() => void send({ type: 'start' }), [send]);
    renders();
    return <Clock game={game} />;
  };
  const { container } = render(<Table />, { wrapper: StrictMode });
  renders.mockClear();
  const shown = [999, 1, 1000, 100].map((wait) => {
    act(() => void vi.advanceTimersByTime(wait));
    return container.textContent;
  });
  expect(shown).toEqual(['0:12', '0:11', '0:10', '0:09.9']);
  expect(renders).not.toHaveBeenCalled();
});

test.each([
  [0, '0:00.0'],
  [1, '0:00.1'],
  [9901, '0:10'],
  [59_001, '1:00'],
  [5_400_000, '1:30:00'],
])('%i ms is shown as %s', (time, shown) => expect(formatClock(time)).toBe(shown));

test('a variant is played by its rules, on a board of its size', () => {
  const { result } = renderHook(() => useGame({ rules: capablanca }), strict);
  playAll(result, 'Ad3');
  expect(result.current.board).toMatchObject({ chessboardColumns: 10, position: { d3: { pieceType: 'wA' } } });
});

test('an inspector sees the game only while it is given', () => {
  const seen: StatelyInspectionEvent[] = [];
  const { inspect } = createInspector({ send: (event) => void seen.push(event) });
  const { result, rerender } = renderHook((options) => useGame(options), { ...strict, initialProps: {} });
  const after = (options, moves) => {
    rerender(options);
    playAll(result, moves);
    act(() => void vi.advanceTimersByTime(100));
  };
  after({}, 'f3');
  expect(seen).toEqual([]);
  after({ inspect }, 'e5 g4 Qh4');
  expect(JSON.parse(seen.find(({ type }) => type === '@xstate.actor')?.definition).id).toBe('game');
  expect(seen.findLast(({ type }) => type === '@xstate.snapshot')?.snapshot.value).toEqual({ over: 'checkmate' });
  seen.length = 0;
  rerender({});
  act(() => void result.current.send({ type: 'undo' }));
  act(() => void vi.advanceTimersByTime(100));
  expect(seen.filter(({ event }) => event?.type === 'undo')).toEqual([]);
  expect(sans(result.current.game)).toBe('f3 e5 g4');
});
