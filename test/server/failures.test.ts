import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'libsql';
import { flagDeadline } from 'tabiya';
import { describe, expect, it, vi } from 'vitest';
import { answered, isLive, playMoves, sans, scratchFolder, storedRecord } from '../support/online.js';
import { askRedis, emptyStore, healthBecomes, redisForTest, useServe } from './fleet.js';

const { serve } = useServe();

describe('when a server is killed', () => {
  const lastEntry = async (store, gameId) => JSON.parse((await store.read(gameId, 0)).at(-1));

  it('another that is up calls the flag that it was timing, on time and with nobody connected', async () => {
    const place = await emptyStore.redis();
    const [first, , store] = await Promise.all([serve(place.args), serve(place.args), place.open()]);
    const players = await first.pair({ timeControl: '3' });
    await playMoves(players, 'e4 e5');
    await first.stop('SIGKILL');
    for (const client of [players.white, players.black]) client.close();
    const { game, due } = await storedRecord(store, players.gameId);
    expect(game.status).toBe('active');
    expect(due - flagDeadline(game)).toBeLessThanOrEqual(1000);

    await vi.waitUntil(async () => (await lastEntry(store, players.gameId)).result, 10_000);
    expect(await lastEntry(store, players.gameId)).toMatchObject({
      status: 'timeout',
      result: '0-1',
      ruling: { event: { at: due } },
    });
  });

  it.each(['redis', 'sqlite'])('on %s, the wait for the next costs nothing, and a flag then falls', async (kind) => {
    const place = await emptyStore[kind]();
    const first = await serve(place.args);
    const [mating, left] = await Promise.all([1, 2].map(() => first.pair({ timeControl: '3' })));
    await Promise.all([playMoves(mating, 'f3 e5 g4'), playMoves(left, 'e4 e5')]);
    await first.stop('SIGKILL');
    for (const client of [left.white, left.black]) client.close();
    mating.black.send({ type: 'move', move: 'Qh4' });
    await sleep(3500);

    const restartedAt = Date.now();
    await serve([...place.args, '--port', first.port]);
    const { game } = await mating.white.until(({ game }) => game.reason);
    expect(game).toMatchObject({ status: 'checkmate', result: '0-1' });
    expect(game.clock.black).toBeGreaterThan(2000);
    const store = await place.open();
    await vi.waitUntil(async () => (await lastEntry(store, left.gameId)).result, 15_000);
    const { status, ruling } = await lastEntry(store, left.gameId);
    expect([status, ruling.event.at > restartedAt + 2000]).toEqual(['timeout', true]);
  });

  it('its player, who never returns, can be claimed against from another', async () => {
    const { args } = await emptyStore.redis();
    const [first, second] = await Promise.all([1, 2].map(() => serve([...args, '--limit', 'absenceMs=1'])));
    const { white, black, gameId } = await first.pair({}, { url: second.url });
    await playMoves({ white, black, gameId }, 'e4 e5');
    await second.stop('SIGKILL');
    black.close();
    const { table } = await white.until(({ table }) => table.absenceClaim);
    await vi.waitUntil(() => Date.now() > table.absenceClaim.from);
    expect((await answered(white, 'claimAbsence')).game).toMatchObject({ status: 'forfeit', result: '1-0' });
  });
});

const outages = {
  'Redis is killed': async () => {
    const folder = scratchFolder();
    const { redis, args } = await emptyStore.redis(folder);
    return { args, begin: () => redis.stop('SIGKILL'), end: () => redisForTest({ port: redis.port }, folder) };
  },
  'the SQLite file is locked': async () => {
    const { file, args } = await emptyStore.sqlite();
    const database = new Database(file);
    const begin = () => database.exec('PRAGMA busy_timeout = 5000; BEGIN IMMEDIATE');
    return { args, begin, end: () => database.exec('ROLLBACK') };
  },
  'Redis is full': async () => {
    const { redis, args } = await emptyStore.redis();
    const limit = (bytes) => askRedis(redis, 'CONFIG', 'SET', 'maxmemory', bytes);
    return { args, begin: () => limit('1'), end: () => limit('0') };
  },
};

describe('a move waits with a clear reason, and is then played once', () => {
  const confirms = (line) => (state) => sans({ game: state.confirmed }) === line && state.refusal === null;
  const heldUp = async (client, move) => {
    client.send({ type: 'move', move });
    const { confirmed, refusal, connection } = await client.until(({ refusal }) => refusal);
    return [sans({ game: confirmed }), refusal.kind, connection];
  };

  it.each(Object.keys(outages))('when %s', async (name) => {
    const { args, begin, end } = await outages[name]();
    const server = await serve(args);
    const players = await server.pair({ timeControl: '60' });
    await playMoves(players, 'e4 e5');
    await begin();
    const begunAt = Date.now();
    expect(await heldUp(players.white, 'Nf3')).toEqual(['e4 e5', 'store-unavailable', 'live']);
    await healthBecomes(server, 503);
    const newcomer = server.create();
    expect((await newcomer.until(({ refusal }) => refusal)).refusal.kind).toBe('store-unavailable');

    await sleep(2000);
    const lasted = Date.now() - begunAt;
    await end();
    await healthBecomes(server, 200);
    for (const client of [players.white, players.black]) await client.until(confirms('e4 e5 Nf3'));
    await playMoves(players, 'Bc5');
    expect(60_000 - players.black.getState().game.clock.white).toBeLessThan(Date.now() - begunAt - lasted + 500);
    expect(sans(await server.watch({ gameId: players.gameId }).until(isLive))).toBe('e4 e5 Nf3 Bc5');
    await newcomer.until(isLive);
  });

  it('when Redis hangs, and a move that it stored after all reaches both players', async () => {
    const { redis, args } = await emptyStore.redis();
    const server = await serve(args);
    const players = await server.pair();
    // A client's first pings make the server read, and a move behind a read that hangs is never written.
    await sleep(2000);
    await playMoves(players, 'd4 d5');
    redis.child.kill('SIGSTOP');
    expect(await heldUp(players.white, 'e4')).toEqual(['d4 d5', 'store-unavailable', 'live']);
    redis.child.kill('SIGCONT');
    for (const client of [players.white, players.black]) await client.until(confirms('d4 d5 e4'));
    await playMoves(players, 'e5');
  });
});

it('a server whose subscription was cut catches up with what it missed', async () => {
  const { redis, args } = await emptyStore.redis();
  const [first, second] = await Promise.all([serve(args), serve(args)]);
  const players = await first.pair({}, { url: second.url });
  expect(await askRedis(redis, 'CLIENT', 'KILL', 'TYPE', 'pubsub')).toBe(2);
  players.white.send({ type: 'move', move: 'e4' });
  // Well before a silent client would ping, which also makes the server look.
  await vi.waitUntil(() => sans(players.black.getState()) === 'e4', 6000);
  await playMoves(players, 'e5 Nf3');
});

it('players come back to the stored game when the store has gone back in time', async () => {
  const { redis, args } = await emptyStore.redis();
  const players = await (await serve(args)).pair();
  const { white, black, gameId } = players;
  await playMoves(players, 'e4');
  const key = `tabiya:{${gameId[0]}}:game:${gameId}`;
  const entry = await askRedis(redis, 'LINDEX', key, '-1');
  await askRedis(redis, 'LSET', key, '-1', entry.replaceAll('"e4"', '"d4"'));
  await askRedis(redis, 'CLIENT', 'KILL', 'TYPE', 'pubsub');
  for (const client of [white, black]) await client.until((state) => isLive(state) && sans(state) === 'd4');
  await playMoves(players, 'd5');
});

it('a game that the store has lost is not played on from memory', async () => {
  const { redis, args } = await emptyStore.redis();
  const { white, gameId } = await (await serve(args)).pair();
  expect(await askRedis(redis, 'DEL', `tabiya:{${gameId[0]}}:game:${gameId}`)).toBe(1);
  white.send({ type: 'move', move: 'e4' });
  await expect(white.until(() => false)).rejects.toThrow('There is no such game');
});
