import { timeLeft } from 'tabiya';
import { describe, expect, it, vi } from 'vitest';
import { sans, storedRecord } from '../../support/online.js';
import { pass, simulate } from '../../support/simulated-network.js';

/** An outage is measured from the last beat before it, and so may be overrated by this much. */
const BEAT_MS = 500;

const expectAbout = (time, expected) => {
  expect(time).toBeGreaterThanOrEqual(expected - 50);
  expect(time).toBeLessThanOrEqual(expected + BEAT_MS);
};

const whiteHas = (client) => timeLeft(client.getState().confirmed, 'white', Date.now());

/** Each way for there to be nobody to take a move. It gives the function that ends the outage. */
const outages = {
  'the server is killed': ({ kill }) => kill(),
  'the store is down': ({ hub: { line } }) => {
    line.isCutOff = true;
    return () => {
      line.isCutOff = false;
    };
  },
};

describe.each(Object.keys(outages))('while %s', (name) => {
  const outage = async (world, time) => {
    const end = outages[name](world);
    await pass(time);
    await end();
  };

  it('no clock runs, however often that happens, and everyone agrees on the time left', async () => {
    const world = await simulate();
    const { white, black, gameId, play } = await world.pair({ timeControl: '60' });
    await play('e4 e5');
    for (const time of [600_000, 3000, 90_000]) {
      await pass(5000);
      const before = whiteHas(white);
      await outage(world, time);
      await pass(3000);
      // Of those 3 s, the time that the player took to reconnect is free too.
      expect(before - whiteHas(white)).toBeLessThanOrEqual(3000);
      expect(before - whiteHas(white)).toBeGreaterThanOrEqual(1000 - BEAT_MS);
    }
    const { game } = await storedRecord(world.store, gameId);
    expect([white.getState().game, black.getState().game]).toEqual([game, game]);
    expect(game).toMatchObject({ status: 'active', clock: { black: expect.closeTo(60_000, -2) } });
  });

  it.each([
    ['joinMs', null],
    ['firstMoveMs', 'e4'],
    ['idleMs', 'e4 e5'],
  ])('the limit %s stands still', async (limit, moves) => {
    const world = await simulate({ [limit]: 30_000 });
    const players = moves ? await world.pair() : { white: await world.enter('create', {}) };
    if (moves) await players.play(moves);
    await pass(10_000);
    await outage(world, 100_000);
    const resumedAt = Date.now();
    await pass(12_000);
    const { abortsAt } = players.white.getState().table;
    expect(abortsAt - resumedAt).toBeGreaterThanOrEqual(19_950);
    expect(abortsAt - resumedAt).toBeLessThanOrEqual(25_000 + 2 * BEAT_MS);
    await pass(abortsAt - Date.now() + 5);
    expect(players.white.getState().game.status).toBe('aborted');
  });

  it('an absence is not counted', async () => {
    const world = await simulate();
    const { white, black, play } = await world.pair();
    await play('e4 e5');
    black.close();
    await pass(1000);
    await outage(world, 100_000);
    await pass(55_000);
    white.send({ type: 'claimAbsence' });
    await pass(10);
    expect(white.getState().refusal.kind).toBe('too-early');
  });

  it('a flag waits, and then falls with nobody connected', async () => {
    const world = await simulate();
    const { white, black, gameId, play } = await world.pair({ timeControl: '20' });
    await play('e4 e5');
    for (const client of [white, black]) client.close();
    await pass(5000);
    await outage(world, 100_000);
    const resumedAt = Date.now();
    await pass(18_000);
    const { status, ruling } = JSON.parse((await world.store.read(gameId, 0)).at(-1));
    expect(status).toBe('timeout');
    expect(ruling.event.at - resumedAt).toBeGreaterThanOrEqual(14_950);
    expect(ruling.event.at - resumedAt).toBeLessThanOrEqual(15_000 + 2 * BEAT_MS);
  });

  it('a game that begins afterwards is owed nothing', async () => {
    const world = await simulate();
    await outage(world, 100_000);
    await pass(1000);
    const { white, gameId, play } = await world.pair({ timeControl: '20' });
    await play('e4 e5');
    await pass(20_010);
    expect([white.getState().game.status, (await world.store.read(gameId, 0)).length]).toEqual(['timeout', 5]);
  });
});

it.each([30_000, 300])('a mate played with %i ms left while the server is dead stands', async (left) => {
  const { pair, kill } = await simulate();
  const { white, black, play } = await pair({ timeControl: '60' });
  await play('e4 e5 Bc4 Nc6 Qh5 Nf6');
  await pass(whiteHas(white) - left);
  const restart = kill();
  white.send({ type: 'move', move: 'Qxf7' });
  await pass(60_000);
  await restart();
  await pass(3000);
  expect([sans(black.getState()).slice(-5), black.getState().game.result]).toEqual(['Qxf7#', '1-0']);
  expectAbout(black.getState().game.clock.white, left);
});

it('a mover who never returns after an outage is waited for only briefly', async () => {
  const { pair, kill } = await simulate();
  const { white, black, play } = await pair({ timeControl: '2' });
  await play('e4 e5');
  const restart = kill();
  white.close();
  await pass(60_000);
  await restart();
  await pass(4900);
  expect(black.getState().game.status).toBe('active');
  await pass(200);
  expect(black.getState().game).toMatchObject({ status: 'timeout', result: '0-1' });
});

it('a flag does not fall on the word of an answer that the store took a minute to give', async () => {
  const { pair, store } = await simulate();
  const { white, play } = await pair({ timeControl: '20' });
  await play('e4 e5');
  const { attend } = store;
  vi.spyOn(store, 'attend').mockImplementationOnce(async (...args) => {
    const answer = await attend(...args);
    await new Promise((resolve) => setTimeout(resolve, 60_000));
    return answer;
  });
  await pass(61_000);
  expect(white.getState().game.status).toBe('active');
  expect(whiteHas(white)).toBeGreaterThan(18_500);
});

/** Makes the store take 8 s over a beat, and lets the first 3 s of them pass. */
const hang = (store) => {
  const { attend } = store;
  vi.spyOn(store, 'attend').mockImplementationOnce(async (...args) => {
    await new Promise((resolve) => setTimeout(resolve, 8000));
    return attend(...args);
  });
  return pass(3000);
};

it('a move that waits out a hung store starts the next clock only once the store is back', async () => {
  const { pair, store } = await simulate();
  const { white, play } = await pair({ timeControl: '60' });
  await play('e4 e5');
  await pass(10_000);
  await hang(store);
  white.send({ type: 'move', move: 'Nf3' });
  while (white.getState().pending.length > 0) await pass(10);
  expectAbout(timeLeft(white.getState().confirmed, 'black', Date.now()), 60_000);
  expectAbout(whiteHas(white), 50_000);
});

it('a rematch that waits out a hung store has its whole time for the first move', async () => {
  const { pair, store } = await simulate({ firstMoveMs: 30_000 });
  const { white, black, gameId, play } = await pair({ timeControl: '60' });
  await play('f3 e5 g4 Qh4');
  white.send({ type: 'offerRematch' });
  await pass(1000);
  await hang(store);
  black.send({ type: 'offerRematch' });
  while (black.getState().table?.previous !== gameId) await pass(10);
  expectAbout(black.getState().table.abortsAt - Date.now(), 30_000);
});

it('an invitation that waits out a hung store has its whole time to be taken up', async () => {
  const { enter, store } = await simulate({ joinMs: 30_000 });
  await hang(store);
  const endsAt = Date.now() + 5000;
  // The line is slow only so that `enter` waits long enough.
  const host = await enter('create', { latency: 2000 });
  expectAbout(host.getState().table.abortsAt - endsAt, 30_000);
});

it('a mate played while the store is down is sent again until it is taken', async () => {
  const { pair, hub } = await simulate();
  const { white, black, play } = await pair({ timeControl: '60' });
  await play('e4 e5 Bc4 Nc6 Qh5 Nf6');
  await pass(59_000);
  hub.line.isCutOff = true;
  white.send({ type: 'move', move: 'Qxf7' });
  await pass(60_000);
  expect(white.getState()).toMatchObject({
    connection: 'live',
    pending: [{ move: 'Qxf7#' }],
    refusal: { kind: 'store-unavailable' },
  });
  hub.line.isCutOff = false;
  await pass(600);
  expect([black.getState().game.result, white.getState().pending, white.getState().refusal]).toEqual(['1-0', [], null]);
});

describe('with two servers, a failure of one second', () => {
  const chargedWhen = async (failing) => {
    const { pair, hub, startHub } = await simulate();
    const { white, play } = await pair({ timeControl: '60' });
    await play('e4 e5');
    await pass(200);
    const lines = [hub.line, (await startHub()).line].slice(0, failing);
    await pass(3000);
    const before = whiteHas(white);
    for (const line of lines) line.isCutOff = true;
    await pass(1000);
    for (const line of lines) line.isCutOff = false;
    await pass(2000);
    return before - whiteHas(white) - 2000;
  };

  it('is free if it is of both', async () => expect(await chargedWhen(2)).toBeLessThanOrEqual(0));
  it('is charged if it is of one', async () => expect(await chargedWhen(1)).toBe(1000));
});

it('clocks run on while another server is up', async () => {
  const { pair, kill, startHub, store } = await simulate();
  const { gameId, play } = await pair({ timeControl: '20' });
  await play('e4 e5');
  const { due } = await storedRecord(store, gameId);
  await pass(700);
  await startHub();
  kill();
  await pass(22_000);
  const { status, ruling } = JSON.parse((await store.read(gameId, 0)).at(-1));
  expect([status, ruling.event.at]).toEqual(['timeout', due]);
});
