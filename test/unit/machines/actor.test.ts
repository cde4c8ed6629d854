import { gameMachine, initialGame } from 'tabiya/machines';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { FOOLS_MATE, gameOf, jsonCopy } from '../../support/games.js';

const actorOf = (game) => createActor(gameMachine, { input: { game } }).start();
const stateOf = (actor) => actor.getSnapshot().value;

const play = (actor, moves) => {
  for (const move of moves.split(' ')) actor.send({ type: 'move', move, at: Date.now() });
};

const listenTo = (actor) => {
  const heard = [];
  actor.on('*', ({ type, ply, color, game }) => heard.push(`${type} ${ply?.san ?? color ?? game.reason}`));
  return heard;
};

beforeEach(() => {
  vi.useFakeTimers({ now: 0 });
});
afterEach(() => {
  vi.useRealTimers();
});

describe('the game actor', () => {
  it('begins a new game when it is given none', () => {
    expect(createActor(gameMachine).getSnapshot()).toMatchObject({
      value: { playing: 'active' },
      context: initialGame,
    });
  });

  it("begins in its game's state", () => {
    expect(stateOf(actorOf(gameOf({ waitForPlayers: true })))).toBe('waiting');
    expect(stateOf(actorOf(gameOf({}, 'e4 f5 Qh5+')))).toEqual({ playing: 'check' });
    expect(stateOf(actorOf(gameOf({}, FOOLS_MATE)))).toEqual({ over: 'checkmate' });
  });

  it('fails at once, with the cause, when its input is no game', () => {
    const { status, error } = createActor(gameMachine, { input: { game: {} } }).getSnapshot();
    expect([status, error.cause.kind]).toEqual(['error', 'invalid-game']);
  });

  it('announces moves, checks and the end', () => {
    const actor = actorOf(initialGame);
    const heard = listenTo(actor);
    play(actor, 'e4 f5 Qh5+ Kf7 g6');
    actor.send({ type: 'undo' });
    actor.send({ type: 'redo' });
    actor.send({ type: 'resign', by: 'white' });
    actor.send({ type: 'load', game: gameOf({}, 'f3 e5 g4') });
    play(actor, 'Qh4#');
    expect(heard.join(', ')).toBe(
      'move e4, move f5, move Qh5+, check black, move g6, move g6, gameOver resignation, move Qh4#, gameOver checkmate',
    );
  });

  it('lets a listener answer a move with a move', () => {
    const actor = actorOf(initialGame);
    actor.on('move', ({ ply }) => ply.color === 'white' && play(actor, 'e5'));
    play(actor, 'e4');
    expect(actor.getSnapshot().context).toEqual(gameOf({}, 'e4 e5'));
  });

  it('judges an event afresh each time it is sent', () => {
    const actor = actorOf(initialGame);
    const event = { type: 'move', move: 'e4' };
    expect(actor.getSnapshot().can(event)).toBe(true);
    actor.send(Object.assign(event, { move: 'd4' }));
    expect(actor.getSnapshot().context).toEqual(gameOf({}, 'd4'));
  });
});

describe('the flag timer', () => {
  const running = (timeControl = '60') => gameOf({ timeControl }, 'e4@0');

  it('ends the game on time by itself', () => {
    const actor = actorOf(gameOf({ timeControl: '60+5' }));
    const heard = listenTo(actor);
    play(actor, 'e4');
    vi.advanceTimersByTime(50_000);
    play(actor, 'e5');
    vi.advanceTimersByTime(59_999);
    expect(stateOf(actor)).toEqual({ playing: 'active' });
    vi.advanceTimersByTime(1);
    expect([stateOf(actor), actor.getSnapshot().context.result]).toEqual([{ over: 'timeout' }, '0-1']);
    expect(heard).toEqual(['move e4', 'move e5', 'gameOver timeout']);
  });

  it("runs by XState's simulated clock", () => {
    vi.setSystemTime(1e12);
    const clock = new SimulatedClock();
    const actor = createActor(gameMachine, { clock, input: { game: gameOf({ timeControl: '300' }) } }).start();
    actor.send({ type: 'move', move: 'e4', at: clock.now() });
    vi.runAllTimers();
    clock.increment(299_999);
    expect(stateOf(actor)).toEqual({ playing: 'active' });
    clock.increment(1);
    expect(stateOf(actor)).toEqual({ over: 'timeout' });
  });

  it('does not announce a move that came too late', () => {
    const actor = actorOf(running());
    const heard = listenTo(actor);
    actor.send({ type: 'move', move: 'e5', at: 60_000 });
    expect(heard).toEqual(['gameOver timeout']);
  });

  it.each([
    ['given as input', () => actorOf(running())],
    [
      'loaded',
      () => {
        const actor = actorOf(initialGame);
        actor.send({ type: 'load', game: running() });
        return actor;
      },
    ],
    [
      'restored from a stored snapshot',
      () => {
        const before = actorOf(gameOf({ timeControl: '60' }));
        play(before, 'e4');
        const snapshot = jsonCopy(before.getPersistedSnapshot());
        before.stop();
        return createActor(gameMachine, { snapshot }).start();
      },
    ],
  ])('runs for a game that was %s', (_, begin) => {
    const actor = begin();
    vi.advanceTimersByTime(59_999);
    expect(stateOf(actor)).toEqual({ playing: 'active' });
    vi.advanceTimersByTime(1);
    expect(stateOf(actor)).toEqual({ over: 'timeout' });
  });

  it('fires at once for a deadline that has passed', () => {
    vi.setSystemTime(1e9);
    const actor = actorOf(running());
    vi.advanceTimersByTime(0);
    expect(stateOf(actor)).toEqual({ over: 'timeout' });
  });

  it('waits longer than one setTimeout can', () => {
    const days = 86_400_000;
    const actor = actorOf(running(String(30 * 86_400)));
    vi.advanceTimersByTime(29 * days);
    expect(stateOf(actor)).toEqual({ playing: 'active' });
    vi.advanceTimersByTime(days);
    expect(stateOf(actor)).toEqual({ over: 'timeout' });
  });

  it.each([
    ['the game ends', (actor) => actor.send({ type: 'resign', by: 'white', at: 0 })],
    ['the first move is undone', (actor) => actor.send({ type: 'undo', at: 0 })],
    ['an untimed game is loaded', (actor) => actor.send({ type: 'load', game: initialGame })],
    ['the actor stops', (actor) => actor.stop()],
  ])('is cleared when %s', (_, act) => {
    const actor = actorOf(running());
    expect(vi.getTimerCount()).toBe(1);
    act(actor);
    expect(vi.getTimerCount()).toBe(0);
  });
});
