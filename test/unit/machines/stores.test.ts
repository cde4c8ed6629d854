import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { configureStore, createSlice } from '@reduxjs/toolkit';
import { playMove, unwrap } from 'tabiya';
import { gameReducer, initialGame } from 'tabiya/machines';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { reactive, ref } from 'vue';
import { after, gameOf, isDeeplyFrozen, jsonCopy } from '../../support/games.js';

const first = gameOf({ timeControl: '60+1', waitForPlayers: true });

const events = [
  { type: 'join', player: { name: 'Vera' } },
  { type: 'join', player: 'Sonja' },
  { type: 'start' },
  { type: 'move', move: { from: 'f2', to: 'f3' } },
  { type: 'offerDraw', by: 'white' },
  { type: 'move', move: 'e5' },
  { type: 'undo' },
  { type: 'redo' },
  { type: 'move', move: 'g4' },
  { type: 'move', move: 'Qh4#' },
].map((event, index) => ({ ...event, at: index * 1000 }));

const last = after(first, ...events);

afterEach(() => {
  vi.restoreAllMocks();
});

describe('the reducer', () => {
  it('starts from the initial game', () => {
    expect(gameReducer(undefined, { type: '@@init' })).toBe(initialGame);
  });

  it('gives games that are frozen all the way down', () => {
    events.reduce((game, event) => {
      expect(isDeeplyFrozen(game)).toBe(true);
      return gameReducer(game, event);
    }, first);
    expect(isDeeplyFrozen(last)).toBe(true);
  });

  it('freezes nothing behind a proxy that wraps each read afresh', () => {
    const observed = (value) =>
      value && typeof value === 'object' ? new Proxy(value, { get: (target, key) => observed(target[key]) }) : value;
    const state = jsonCopy(gameOf({ timeControl: '60', players: { white: 'Vera' } }));
    const next = after(observed(state), { type: 'offerDraw', by: 'white', at: 0 });
    expect([state.clock, state.players].map(Object.isFrozen)).toEqual([false, false]);
    expect(jsonCopy(next)).toEqual({ ...state, drawOffer: 'white' });
  });

  it("passes Redux Toolkit's default middleware with no warning", () => {
    const complaints = [vi.spyOn(console, 'error'), vi.spyOn(console, 'warn')];
    const store = configureStore({ reducer: { game: gameReducer } });
    for (const event of [{ type: 'load', game: first }, ...events]) store.dispatch(event);
    expect(store.getState().game).toEqual(last);
    for (const complaint of complaints) expect(complaint).not.toHaveBeenCalled();
  });

  it('works on a draft inside createSlice', () => {
    const { reducer, actions } = createSlice({
      name: 'table',
      initialState: { game: first },
      reducers: {
        sent(table, { payload }) {
          table.game = gameReducer(table.game, payload);
        },
        moved(table, { payload }) {
          table.game = unwrap(playMove(table.game, payload, 0));
        },
      },
    });
    const table = events.map(actions.sent).reduce(reducer, undefined);
    expect(table.game).toEqual(last);
    expect(reducer(table, actions.sent({ type: 'move', move: 'a3', at: 0 }))).toBe(table);
    expect(reducer({ game: initialGame }, actions.moved('e4')).game).toEqual(gameOf({}, 'e4'));
  });

  it('ignores the undo of another slice', () => {
    const store = configureStore({ reducer: gameReducer, preloadedState: last });
    for (const type of ['other/undo', 'game/undo', '@@redux-undo/UNDO']) store.dispatch({ type });
    expect(store.getState()).toBe(last);
  });

  it("works on a draft from another build of immer, such as a production server's `require` loads", () => {
    const require = createRequire(import.meta.url);
    const { produce } = require(join(dirname(require.resolve('immer')), 'immer.cjs.production.js'));
    const send = (table, event) =>
      produce(table, (draft) => {
        draft.game = gameReducer(draft.game, event);
      });
    expect(events.reduce(send, { game: first }).game).toEqual(last);
  });

  it.each(events.map((_, index) => index))('goes on in a Vue ref from a game revived after %i events', (played) => {
    const game = ref(jsonCopy(after(first, ...events.slice(0, played))));
    const earlier = game.value;
    const stored = JSON.stringify(earlier);
    for (const event of events.slice(played)) game.value = gameReducer(game.value, reactive({ ...event }));
    expect([jsonCopy(game.value), JSON.stringify(earlier)]).toEqual([last, stored]);
  });
});
