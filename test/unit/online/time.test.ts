import { flagDeadline } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { sans, storedRecord } from '../../support/online.js';
import { pass, simulate } from '../../support/simulated-network.js';

const gameOf = (client) => client.getState().game;

const ask = async (client, type) => {
  client.send({ type });
  await pass(10);
  return client.getState();
};

describe('a flag', () => {
  it('falls on time', async () => {
    const { white, play } = await (await simulate()).pair({ timeControl: '20' });
    await play('e4 e5');
    await pass(flagDeadline(gameOf(white)) - Date.now() - 1);
    expect(gameOf(white).status).toBe('active');
    await pass(5);
    expect(gameOf(white)).toMatchObject({ status: 'timeout', result: '0-1', clock: { white: 0 } });
  });

  it('falls with nobody connected and no room open, dated to its moment', async () => {
    const { store, hub, pair } = await simulate();
    const { white, black, gameId, play } = await pair({ timeControl: '20' });
    await play('e4 e5');
    const deadline = flagDeadline(gameOf(white));
    white.close();
    black.close();
    await pass(1000);
    expect(hub.roomCount()).toBe(0);
    await pass(20_100);
    const last = JSON.parse((await store.read(gameId, 0)).at(-1));
    expect(last).toMatchObject({ status: 'timeout', result: '0-1', ruling: { event: { type: 'tick' } } });
    expect(last.ruling.event.at).toBeCloseTo(deadline, -1);
    expect([hub.roomCount(), await store.takeDue(Number.MAX_SAFE_INTEGER, 0)]).toEqual([0, []]);
  });

  it('beats a late move, which is refused and taken back', async () => {
    const { white, play } = await (await simulate()).pair({ timeControl: '5' });
    await play('e4 e5');
    await pass(4900);
    white.route.fate = () => [200];
    white.send({ type: 'move', move: 'Nf3' });
    await pass(500);
    expect([sans(white.getState()), gameOf(white).status]).toEqual(['e4 e5', 'timeout']);
    expect(white.getState().refusal).toMatchObject({ kind: 'game-over', message: expect.stringContaining('on time') });
  });

  it('does not fall early on a clock longer than a timer can wait', async () => {
    const { white, play } = await (await simulate()).pair({ timeControl: String(40 * 86_400) });
    await play('e4 e5');
    await pass(5000);
    expect(gameOf(white).status).toBe('active');
  });
});

describe('lag', () => {
  it('is refunded to the mover, and not charged to the opponent', async () => {
    const { store, pair } = await simulate();
    const { white, black, gameId, play } = await pair({ timeControl: '60', latency: 150 });
    await play('e4');
    black.send({ type: 'move', move: 'e5' });
    await pass(150 + 1000);
    white.send({ type: 'move', move: 'Nf3' });
    const arrival = Date.now() + 150;
    await pass(400);
    expect(gameOf(white).clock).toMatchObject({ white: 59_000, runningSince: arrival });
    expect(gameOf(black)).toEqual(gameOf(white));
    expect((await storedRecord(store, gameId)).game).toEqual(gameOf(white));
  });

  it('is refunded only as far as the cap and the quota go', async () => {
    const { store, pair } = await simulate();
    const { gameId, play } = await pair({ timeControl: '600', latency: 1000 });
    await play('a3 a6 b3 b6 c3 c6 d3 d6 e3 e6 f3 f6 g3');
    const rulings = (await store.read(gameId, 2)).map((text) => JSON.parse(text).ruling);
    const refunds = rulings.filter(({ event }) => event.by === 'white').map(({ refund = 0 }) => refund);
    expect(refunds).toEqual([0, 1000, 1000, 1000, 600, 200, 200]);
  });

  it('holds the flag for a move that is on its way, whatever the opponent sends meanwhile', async () => {
    const { white, black, play } = await (await simulate()).pair({ timeControl: '5', latency: 200 });
    await play('e4 e5');
    await pass(flagDeadline(gameOf(black)) - Date.now() + 100);
    white.send({ type: 'move', move: 'Nf3' });
    black.send({ type: 'offerDraw' });
    await pass(1000);
    expect([sans(black.getState()), gameOf(black).status, gameOf(black).clock.white]).toEqual([
      'e4 e5 Nf3',
      'active',
      100,
    ]);
  });

  it('holds the flag although the opponent sends a move out of turn', async () => {
    const { white, black, play } = await (await simulate()).pair({ timeControl: '5', latency: 200 });
    await play('e4 e5');
    await pass(flagDeadline(gameOf(black)) - Date.now() + 100);
    white.send({ type: 'move', move: 'Nf3' });
    black.route.fate = (message) => {
      if (message.type === 'command') message.action = { type: 'move', move: 'Nc6' };
      return [0];
    };
    black.send({ type: 'offerDraw' });
    await pass(1000);
    expect([sans(black.getState()), gameOf(black).status]).toEqual(['e4 e5 Nf3', 'active']);
    expect(black.getState().refusal.kind).toBe('not-your-turn');
  });
});

describe('a game is aborted', () => {
  it('if nobody joins it', async () => {
    const creator = await (await simulate({ joinMs: 30_000 })).enter('create', {});
    await pass(29_000);
    expect(gameOf(creator).status).toBe('waiting');
    await pass(1000);
    expect(gameOf(creator).status).toBe('aborted');
    expect(creator.getState().table).toMatchObject({ abortsAt: null, abort: { cause: 'no-opponent', by: null } });
  });

  it.each([
    ['White never moves', '', { cause: 'no-first-move', by: 'white' }],
    ['Black never moves', 'e4', { cause: 'no-first-move', by: 'black' }],
    ['it has no clock and is left', 'e4 e5', { cause: 'idle', by: 'white' }],
  ])('if %s, and an offer buys no time', async (_, moves, abort) => {
    const limit = moves === 'e4 e5' ? 'idleMs' : 'firstMoveMs';
    const { white, play } = await (await simulate({ [limit]: 30_000 })).pair();
    if (moves) await play(moves);
    await pass(29_000);
    expect((await ask(white, 'offerDraw')).game).toMatchObject({ status: 'active', drawOffer: 'white' });
    await pass(white.getState().table.abortsAt - Date.now() - 1);
    expect(gameOf(white).status).toBe('active');
    await pass(5);
    expect(white.getState()).toMatchObject({ game: { status: 'aborted', result: '*' }, table: { abort } });
  });

  it('at a request, whose sender stays on record', async () => {
    const { pair, enter } = await simulate();
    const { white, black, gameId } = await pair();
    await ask(black, 'abort');
    for (const client of [white, black]) client.close();
    await pass(2000);
    expect((await enter('watch', { gameId })).getState().table.abort).toEqual({ cause: 'request', by: 'black' });
  });

  it('at no stated time while a flag would fall first', async () => {
    const { white, play } = await (await simulate()).pair({ timeControl: '60' });
    expect(white.getState().table.abortsAt).not.toBeNull();
    await play('e4');
    expect(white.getState().table.abortsAt).toBeNull();
  });
});

describe('a player who has gone', () => {
  it('can be claimed against after a minute, and not before', async () => {
    const { white, black, play } = await (await simulate()).pair();
    await play('e4 e5');
    expect((await ask(white, 'claimAbsence')).refusal.kind).toBe('opponent-present');
    black.close();
    await pass(10);
    const { presence, absenceClaim } = white.getState().table;
    expect(presence).toMatchObject({ white: { connected: true }, black: { connected: false } });
    expect(absenceClaim).toEqual({ by: 'white', from: presence.black.since + 60_000 });
    await pass(59_000);
    expect((await ask(white, 'claimAbsence')).refusal.message).toBe('Your opponent has 1 s more to come back');
    await pass(1000);
    expect(await ask(white, 'claimAbsence')).toMatchObject({
      game: { status: 'forfeit', result: '1-0' },
      table: { absenceClaim: null },
    });
  });

  it('is safe once back, and while another tab is open', async () => {
    const { pair, enter } = await simulate();
    const { white, black, gameId, play } = await pair();
    await play('e4 e5');
    black.close();
    await pass(70_000);
    const [tab] = [await enter('resume', { gameId, token: black.token })];
    await enter('resume', { gameId, token: black.token });
    tab.close();
    await pass(70_000);
    expect((await ask(white, 'claimAbsence')).refusal.kind).toBe('opponent-present');
  });

  it('gets the full minute when both were away', async () => {
    const { pair, enter } = await simulate();
    const { white, black, gameId, play } = await pair();
    await play('e4 e5');
    white.close();
    black.close();
    await pass(90_000);
    const back = await enter('resume', { gameId, token: white.token });
    expect((await ask(back, 'claimAbsence')).refusal.kind).toBe('too-early');
  });

  it('is noticed although the connection never closed', async () => {
    const { white, black } = await (await simulate()).pair();
    black.route.isDown = true;
    await pass(51_000);
    expect(white.getState().table.presence.black.connected).toBe(false);
  });

  it('loses nothing if the game was never under way', async () => {
    const { white, black } = await (await simulate()).pair();
    black.close();
    await pass(61_000);
    expect(await ask(white, 'claimAbsence')).toMatchObject({
      game: { status: 'aborted', result: '*' },
      table: { abort: { cause: 'absence', by: 'black' } },
    });
  });
});
