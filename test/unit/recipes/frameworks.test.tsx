// @vitest-environment happy-dom
import { act, cleanup, fireEvent, render, screen } from '@testing-library/react';
import { StrictMode } from 'react';
import { renderToString } from 'react-dom/server';
import { compile } from 'svelte/compiler';
import { toFen } from 'tabiya';
import { initialGame } from 'tabiya/machines';
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { createApp, h, nextTick, ref, watch } from 'vue';
import { bundle } from '../../support/bundles.js';
import { exampleUnder, scratchFiles } from '../../support/examples.js';
import { after, FOOLS_MATE, gameOf, jsonCopy } from '../../support/games.js';
import { root } from '../../support/markdown.js';

const write = scratchFiles();
const recipe = (heading) => exampleUnder('docs/recipes.md', heading);
const importRecipe = (heading) => import(write(`${heading.replace(/\W/g, '')}.tsx`, recipe(heading)));
const newElement = () => document.body.appendChild(document.createElement('div'));
const shown = () => document.querySelector('output').textContent;

const complaints = [];

beforeEach(() => {
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation((text) => complaints.push(text));
});

afterEach(() => {
  cleanup();
  document.body.replaceChildren();
  vi.useRealTimers();
  vi.restoreAllMocks();
  expect(complaints.splice(0)).toEqual([]);
});

describe('the Vue recipe', () => {
  it('plays on from a game revived from JSON in a deep ref, with one render and one watcher call a move', async () => {
    const { useChess } = await importRecipe('Vue');
    const stored = JSON.stringify(gameOf({ timeControl: '600', players: { white: 'Vera' } }, `f3@${Date.now()}`));
    const revived = JSON.parse(stored);
    const { game, fen, targets, send } = useChess(ref(revived));

    const watcher = vi.fn(() => targets.value);
    watch(game, watcher, { deep: true });
    const view = vi.fn(() => h('output', `${fen.value} ${Object.keys(targets.value).length}`));
    createApp({ render: view }).mount(newElement());

    for (const move of ['e5', 'Ke3', 'g4', 'Qh4#']) {
      send({ type: 'move', move });
      await nextTick();
    }
    expect(shown()).toBe(`${toFen(gameOf({}, FOOLS_MATE).position)} 0`);
    expect([watcher.mock.calls.length, view.mock.calls.length]).toEqual([3, 4]);
    expect([game.value.status, JSON.stringify(revived), Object.isFrozen(revived)]).toEqual([
      'checkmate',
      stored,
      false,
    ]);
  });
});

describe('the Svelte recipe', () => {
  it.each(['$state.raw', '$state'])('plays to mate and undoes it, with %s', async (rune) => {
    const { js, warnings } = compile(
      recipe('Svelte').replace('$state.raw', () => rune),
      {},
    );
    // Bundled as for a browser, since under Node 'svelte' is the server's half.
    const { code } = await bundle(`${js.code}\nexport { mount, flushSync } from 'svelte';`, root, [/^tabiya/]);
    const { default: Component, mount, flushSync } = await import(write(`svelte-${rune.length}.js`, code));
    mount(Component, { target: newElement() });
    const listed = () => [...document.querySelectorAll('li')].map((item) => item.textContent).join(' ');

    for (const value of ['f3', 'e7e5', 'nonsense', 'g4', 'Qh4'])
      flushSync(() => fireEvent.change(screen.getByLabelText('Move'), { target: { value } }));
    expect([listed(), shown(), warnings]).toEqual([FOOLS_MATE, 'Black wins by checkmate', []]);
    flushSync(() => fireEvent.click(screen.getByText('Undo')));
    expect([listed(), shown()]).toEqual(['f3 e5 g4', 'black to move']);
  });
});

describe('the Zustand recipe', () => {
  it('undoes one ply under StrictMode, and leaves past state as it was', async () => {
    const { useChess, MoveList } = await importRecipe('Zustand');
    const { send } = useChess.getState();
    send({ type: 'load', game: initialGame });
    render(<MoveList />, { wrapper: StrictMode });

    for (const move of ['d4', 'd5', 'c4']) act(() => send({ type: 'move', move }));
    const past = useChess.getState().game;
    act(() => send({ type: 'undo' }));
    expect([shown(), past]).toEqual(['d4 d5', gameOf({}, 'd4 d5 c4')]);
    expect(renderToString(<MoveList />)).toBe('<output></output>');
  });
});

describe('the @xstate/react recipe', () => {
  let Table;
  beforeAll(async () => {
    ({ Table } = await importRecipe('@xstate/react'));
  });

  it('plays to mate and undoes one ply under StrictMode', async () => {
    render(<Table game={initialGame} />, { wrapper: StrictMode });
    expect(screen.getByText('Undo').disabled).toBe(true);
    for (const value of FOOLS_MATE.split(' ')) {
      fireEvent.change(screen.getByLabelText('Move'), { target: { value } });
      await act(async () => fireEvent.submit(document.querySelector('form')));
    }
    expect(shown()).toBe('Black wins by checkmate');
    fireEvent.click(screen.getByText('Undo'));
    expect(shown()).toBe('black to move');
  });

  it('shows a flag fall by itself under StrictMode, and leaves no timer when unmounted', () => {
    vi.useFakeTimers({ now: 0, toFake: ['Date', 'setTimeout', 'clearTimeout'] });
    const game = gameOf({ timeControl: '60' }, 'e4@0');
    render(<Table game={game} />, { wrapper: StrictMode }).unmount();
    expect(vi.getTimerCount()).toBe(0);

    render(<Table game={game} />, { wrapper: StrictMode });
    act(() => vi.advanceTimersByTime(59_999));
    expect(shown()).toBe('black to move');
    act(() => vi.advanceTimersByTime(1));
    expect(shown()).toBe('White wins on time');
  });

  it('renders on a server, and starts no timer there', () => {
    vi.useFakeTimers({ now: 0 });
    const game = jsonCopy(gameOf({ timeControl: '60' }, 'e4@0'));
    expect([renderToString(<Table game={game} />), vi.getTimerCount()]).toEqual([
      expect.stringContaining('black to move'),
      0,
    ]);
  });
});

describe('the chessground recipe', () => {
  const mounted = async (game) => {
    const { board, actor } = (await importRecipe('chessground')).mountBoard(newElement(), game);
    const click = async (...squares) => {
      for (const square of squares) board.selectSquare(square);
      // chessground reports a move a millisecond later.
      await new Promise((resolve) => setTimeout(resolve, 5));
    };
    return { board, actor, click };
  };

  it('castles, takes en passant and promotes by clicks, and refuses an illegal move', async () => {
    const first = gameOf({ fen: '4k3/1P1p4/8/4P3/8/8/8/4K2R w K - 0 1' });
    const { board, actor, click } = await mounted(first);
    for (const move of ['e5 e7', 'e1 g1', 'd7 d5', 'e5 d6', 'e8 d8', 'b7 b8']) await click(...move.split(' '));

    expect(actor.getSnapshot().context).toEqual(after(first, 'O-O d5 exd6 Kd8 b8=Q+'));
    expect(board.getFen()).toBe('1Q1k4/8/3P4/8/8/8/8/5RK1');
    expect(board.state).toMatchObject({ check: 'd8', lastMove: ['b7', 'b8'], turnColor: 'black' });
  });

  it('follows an undo, and allows no move once the game is over', async () => {
    const { board, actor, click } = await mounted(gameOf({}, 'e4'));
    actor.send({ type: 'undo' });
    actor.send({ type: 'resign', by: 'black' });
    await click('d2', 'd4');
    expect([board.getFen(), board.state.lastMove]).toEqual([toFen(initialGame.position).split(' ')[0], []]);
  });
});
