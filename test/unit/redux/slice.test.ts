import {
  bindActionCreators,
  combineSlices,
  configureStore,
  createSlice,
  isAnyOf,
  isFluxStandardAction,
} from '@reduxjs/toolkit';
import { gameReducer, initialGame } from 'tabiya/machines';
import { createGameSlice } from 'tabiya/redux';
import { allVariants } from 'tabiya/variants';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { after, FOOLS_MATE, gameOf, jsonCopy, SHUFFLE, sans } from '../../support/games.js';

const NOW = 1_000_000;
const complaints = [];

beforeEach(() => {
  vi.useFakeTimers({ now: NOW });
  for (const level of ['warn', 'error']) vi.spyOn(console, level).mockImplementation((text) => complaints.push(text));
});

// Every test runs under Redux Toolkit's default checks, none of which may speak.
afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
  expect(complaints.splice(0)).toEqual([]);
});

const slice = createGameSlice();
const { actions } = slice;

const storeOf = (game = initialGame) =>
  configureStore({
    reducer: combineSlices(slice),
    preloadedState: { game },
    middleware: (defaults) => defaults().concat(slice.flagMiddleware()),
  });

describe('an action creator', () => {
  const timed = (...events) =>
    gameOf(
      { timeControl: '60', policy: 'fide' },
      ...events.flatMap((event) =>
        typeof event === 'string'
          ? event.split(' ').map((move) => ({ type: 'move', move, at: NOW - 500 }))
          : { ...event, at: NOW - 500 },
      ),
    );
  const opened = timed('e4 e5');
  const offered = timed('e4 e5', { type: 'offerDraw', by: 'white' });
  const asked = timed('e4 e5', { type: 'requestTakeback', by: 'black' });

  const cases = [
    ['move', opened, ['Nf3', { by: 'white' }], { move: 'Nf3', by: 'white' }],
    ['move', timed(SHUFFLE, 'Nc3 Nc6 Nb1'), ['Nb8', { claimDraw: true }], { move: 'Nb8', claimDraw: true }],
    ['undo', opened, [], {}],
    ['redo', timed('e4 e5', { type: 'undo' }), [], {}],
    ['start', timed(), [], {}],
    ['tick', opened, [{ at: NOW + 60_000 }], { at: NOW + 60_000 }],
    ['join', gameOf({ waitForPlayers: true }), [{ by: 'black', player: 'Vera' }], { by: 'black', player: 'Vera' }],
    ['abort', opened, [], {}],
    ['load', opened, [asked], { game: asked }],
    ['resign', opened, ['black'], { by: 'black' }],
    ['forfeit', opened, ['white'], { by: 'white' }],
    ['offerDraw', opened, ['white'], { by: 'white' }],
    ['acceptDraw', offered, ['black'], { by: 'black' }],
    ['declineDraw', offered, ['black'], { by: 'black' }],
    ['claimDraw', timed(SHUFFLE, SHUFFLE), ['white'], { by: 'white' }],
    ['requestTakeback', opened, ['white'], { by: 'white' }],
    ['acceptTakeback', asked, ['white'], { by: 'white' }],
    ['declineTakeback', asked, ['white'], { by: 'white' }],
  ];

  it.each(cases)('%s stamps the time, and does what its event does', (type, game, args, fields) => {
    const action = actions[type](...args);
    expect(action).toStrictEqual({ type: `game/${type}`, payload: { at: NOW, ...fields } });
    expect(isFluxStandardAction(action)).toBe(true);

    const store = storeOf(game);
    store.dispatch(action);
    expect(store.getState().game).toEqual(after(game, { type, at: NOW, ...fields }));
    expect(store.getState().game).not.toEqual(game);
  });

  it('is tested for every event', () => {
    expect(new Set(cases.map(([type]) => type))).toEqual(new Set(Object.keys(actions)));
  });

  it('takes nothing from a click that it is handed', () => {
    const store = storeOf(gameOf({}, 'e4'));
    const action = bindActionCreators(actions, store.dispatch).undo({ type: 'click', preventDefault() {} });
    expect([action.payload, store.getState().game.history]).toEqual([{ at: NOW }, []]);
  });

  it('reads the clock that it is given', () => {
    expect(createGameSlice({ now: () => 7 }).actions.move('e4', { at: undefined }).payload.at).toBe(7);
  });

  it("works in another slice's extraReducers", () => {
    const log = createSlice({
      name: 'log',
      initialState: [],
      reducers: {},
      extraReducers: (builder) =>
        builder
          .addCase(actions.move, (lines, { payload }) => [...lines, payload.move])
          .addMatcher(isAnyOf(actions.undo, actions.redo), (lines, { type }) => [...lines, type]),
    });
    const sent = [actions.move('e4'), actions.undo(), actions.resign('white')];
    expect(sent.reduce(log.reducer, undefined)).toEqual(['e4', 'game/undo']);
  });
});

describe('the reducer of a slice', () => {
  it('can be mounted twice', () => {
    const [left, right] = ['left', 'left/inner'].map((name) => createGameSlice({ name }));
    const store = configureStore({ reducer: { left: left.reducer, right: right.reducer } });
    const sent = [left.actions.move('e4'), right.actions.move('d4'), right.actions.move('d5'), right.actions.undo()];
    for (const action of sent) store.dispatch(action);
    expect(Object.values(store.getState()).map(({ history }) => sans(history))).toEqual(['e4', 'd4']);
  });

  it.each([
    { type: 'undo' },
    { type: 'other/undo' },
    { type: 'move', move: 'e5' },
    { type: 'game/constructor' },
    { type: 'game/move' },
    { type: 'game/move', payload: null },
    { type: 'game/move', payload: { type: 'undo' } },
    { type: 'game/move', payload: { move: 'Ke3' } },
    null,
  ])('keeps the same game on %j, and step says why', (action) => {
    const game = gameOf({}, 'e4');
    expect(slice.reducer(game, action)).toBe(game);
    expect(slice.step(game, action).left.message).toMatch(/\w/);
  });

  it('gives the same game whenever its actions are replayed', () => {
    const first = gameOf({ timeControl: '60+1' });
    const log = FOOLS_MATE.split(' ').map((move) => vi.advanceTimersByTime(1500) && actions.move(move));
    const game = log.reduce(slice.reducer, first);
    vi.advanceTimersByTime(3_600_000);
    expect(jsonCopy(log).reduce(slice.reducer, first)).toEqual(game);
    expect([game.status, game.clock.white, game.clock.black]).toEqual(['checkmate', 59_500, 59_000]);
  });

  it('works on a draft inside createSlice, also one that has been changed', () => {
    const table = createSlice({
      name: 'table',
      initialState: { game: gameOf({ players: { white: 'Vera' } }) },
      reducers: {},
      extraReducers: (builder) =>
        builder.addCase(actions.move, (draft, action) => {
          draft.game.players.white.rating += 1;
          draft.game = slice.reducer(draft.game, action);
        }),
    });
    const store = configureStore({ reducer: table.reducer });
    for (const move of ['e4', 'Ke3', 'e5']) store.dispatch(actions.move(move));
    const { history, players } = structuredClone(store.getState().game);
    expect([sans(history), players.white.rating]).toEqual(['e4 e5', 3]);
  });

  it('begins with the given game, after checking it', () => {
    const game = gameOf({}, 'e4');
    expect(createGameSlice({ game: jsonCopy(game) }).reducer(undefined, { type: 'init' })).toEqual(game);
    expect(() => createGameSlice({ game: { ...game, history: [] } })).toThrow('does not follow from its moves');
  });

  it.each(allVariants)('plays $name', (rules) => {
    const { reducer, actions } = createGameSlice({ rules });
    const store = configureStore({ reducer });
    const [move] = rules.legalMoves(rules.initialPosition);
    store.dispatch(actions.move(move));
    expect(store.getState().position).toEqual(rules.play(rules.initialPosition, move).right);
  });
});

describe('the flag middleware', () => {
  const statusAfter = (store, ms) => vi.advanceTimersByTime(ms) && store.getState().game.status;

  it('ends the game at the moment the flag falls, counted from the last move', () => {
    const store = storeOf(gameOf({ timeControl: '60' }));
    store.dispatch(actions.move('e4'));
    vi.advanceTimersByTime(30_000);
    store.dispatch(actions.move('e5'));
    expect([statusAfter(store, 59_999), statusAfter(store, 1)]).toEqual(['active', 'timeout']);
    expect([store.getState().game.result, vi.getTimerCount()]).toEqual(['0-1', 0]);
  });

  it('watches a preloaded game, also for longer than one timer can wait', () => {
    const days = 30 * 86_400;
    const store = storeOf(gameOf({ timeControl: `${days}` }, `e4@${NOW}`));
    expect([statusAfter(store, days * 1000 - 1), statusAfter(store, 1)]).toEqual(['active', 'timeout']);
  });

  it('keeps no timer for a game that has ended', () => {
    const store = storeOf(gameOf({ timeControl: '60' }, `e4@${NOW}`));
    expect(vi.getTimerCount()).toBe(1);
    store.dispatch(actions.resign('black'));
    expect(vi.getTimerCount()).toBe(0);
  });

  it('takes a selector for a game that is mounted elsewhere, and asks for one', () => {
    const game = gameReducer(gameOf({ timeControl: '1' }), { type: 'move', move: 'e4', at: NOW });
    const mount = (select) =>
      configureStore({
        reducer: slice.reducer,
        preloadedState: game,
        middleware: () => [slice.flagMiddleware(select)],
      });
    const store = mount((state) => state);
    vi.advanceTimersByTime(1000);
    expect(store.getState().status).toBe('timeout');
    expect(() => mount()).toThrow('give flagMiddleware a selector');
  });
});
