import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { readPage } from '../support/markdown.js';
import { answered, isLive, playMoves, sans, scratchFolder } from '../support/online.js';
import { freePort } from '../support/processes.js';
import { askRedis, emptyStore, healthBecomes, redisForTest, useServe } from './fleet.js';

const { serve, run } = useServe();

const replicated = async () => {
  const primary = await redisForTest({ 'repl-diskless-sync-delay': 0 });
  const replica = await redisForTest({ replicaof: ['127.0.0.1', primary.port] });
  await vi.waitUntil(async () => (await askRedis(primary, 'INFO')).includes('state=online'), 15_000);
  return { primary, replica };
};

/** Stands for a name that follows the primary: a new connection goes to `target`, and an old one stays where it is. */
const movableAddress = async (target) => {
  const address = { target };
  const proxy = createServer((near) => {
    const far = connect(address.target.port, '127.0.0.1');
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on('error', () => other.destroy()).pipe(other);
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  onTestFinished(() => void proxy.close());
  return Object.assign(address, { url: `redis://127.0.0.1:${proxy.address().port}` });
};

/** Plays a move, sending it again for as long as the store is unavailable. */
const playOnceBack = (client, move) =>
  vi.waitUntil(
    async () => {
      await client.until(isLive);
      return sans(client.getState()).endsWith(move) || !(await answered(client, { type: 'move', move })).refusal;
    },
    { timeout: 20_000, interval: 200 },
  );

describe('after a failover, two servers play on', () => {
  const failovers = {
    'when the old primary, which they were given, becomes a replica': async ({ primary }) => ({
      url: primary.url,
      fail: () => askRedis(primary, 'FAILOVER'),
    }),
    'when their address moves, and the old primary stays up read-only': async ({ primary, replica }) => {
      const address = await movableAddress(primary);
      const fail = () => askRedis(primary, 'FAILOVER').then(() => Object.assign(address, { target: replica }));
      return { url: address.url, fail };
    },
    'when their address moves, and the old primary hangs': async ({ primary, replica }) => {
      const address = await movableAddress(primary);
      const fail = async () => {
        await vi.waitUntil(async () => (await askRedis(replica, 'KEYS', '*:game:*')).length > 0);
        await sleep(200);
        primary.child.kill('SIGSTOP');
        await askRedis(replica, 'REPLICAOF', 'NO', 'ONE');
        address.target = replica;
      };
      return { url: address.url, fail };
    },
  };

  it.each(Object.keys(failovers))('%s', async (name) => {
    const pair = await replicated();
    const { url, fail } = await failovers[name](pair);
    const [first, second] = await Promise.all([1, 2].map(() => serve(['--redis', url])));
    const players = await first.pair({}, { url: second.url });
    await playMoves(players, 'e4 e5');
    await fail();
    await vi.waitUntil(async () => (await askRedis(pair.replica, 'ROLE'))[0] === 'master', 10_000);
    await playOnceBack(players.white, 'Nf3');
    await players.black.until((state) => sans(state).endsWith('Nf3'));
    await playOnceBack(players.black, 'Nc6');
    const key = `tabiya:{${players.gameId[0]}}:game:${players.gameId}`;
    expect((await askRedis(pair.replica, 'LRANGE', key, '0', '-1')).join()).toContain('"Nc6"');
    expect(await askRedis(pair.replica, 'PUBSUB', 'SHARDNUMSUB', key)).toEqual([key, 2]);
    for (const server of [first, second]) await healthBecomes(server, 200);
  });
});

it("a cluster's replica takes over from its dead primary, and play goes on", async () => {
  const { redis, args } = await emptyStore.cluster();
  const replica = await redisForTest({ 'cluster-enabled': 'yes', 'cluster-port': await freePort() });
  const [primary] = redis.nodes;
  await askRedis(primary, 'CONFIG', 'SET', 'repl-diskless-sync-delay', '0');
  const [, busPort] = await askRedis(primary, 'CONFIG', 'GET', 'cluster-port');
  await askRedis(replica, 'CLUSTER', 'MEET', '127.0.0.1', String(primary.port), busPort);
  const id = await askRedis(primary, 'CLUSTER', 'MYID');
  await vi.waitFor(() => askRedis(replica, 'CLUSTER', 'REPLICATE', id), 10_000);
  await vi.waitUntil(async () => (await askRedis(primary, 'INFO')).includes('state=online'), 15_000);
  // A cluster whose survivors have not heard of the replica never learns that it has taken over.
  for (const node of [replica, ...redis.nodes])
    await vi.waitUntil(async () => (await askRedis(node, 'CLUSTER', 'INFO')).includes('known_nodes:4'), 15_000);

  const server = await serve(args);
  const games = await Promise.all(Array.from({ length: 30 }, () => server.pair()));
  await sleep(200);
  const keys = await askRedis(replica, 'KEYS', '*:game:*');
  const players = games.find(({ gameId }) => keys.some((key) => key.endsWith(gameId)));
  await primary.stop();
  await askRedis(replica, 'CLUSTER', 'FAILOVER', 'TAKEOVER');
  await playOnceBack(players.white, 'e4');
  await players.black.until((state) => sans(state) === 'e4');
  await healthBecomes(server, 200);
  await playMoves(await server.pair(), 'e4');
});

describe('a Redis user', () => {
  const documented = /^ACL SETUSER .*$/m.exec(readPage('docs/server.md'))[0].split(' ');
  const withUser = async (...changes) => {
    const redis = await redisForTest();
    await askRedis(redis, ...documented, ...changes);
    return { redis, args: ['--redis', `redis://tabiya:PASSWORD@127.0.0.1:${redis.port}`] };
  };

  it.each([
    ['resetchannels', 'SPUBLISH'],
    ['-ssubscribe', 'SSUBSCRIBE'],
    ['-rpush', 'RPUSH'],
    ['resetkeys', 'LRANGE'],
  ])('is refused at the start with %s', async (change, command) => {
    const { status, stderr } = run(['serve', '--port', '0', '--no-redis-check', ...(await withUser(change)).args]);
    expect([status, stderr]).toEqual([1, expect.stringMatching(`may not run.*${command}`)]);
  });

  it('plays with the documented rights, and is unhealthy while it lacks its channels', async () => {
    const { redis, args } = await withUser();
    const server = await serve(args);
    await playMoves(await server.pair(), 'e4');
    await askRedis(redis, 'ACL', 'SETUSER', 'tabiya', 'resetchannels');
    await healthBecomes(server, 503);
    await vi.waitUntil(() => server.output.join().includes('&tabiya:*'), 5000);
    await askRedis(redis, ...documented);
    await healthBecomes(server, 200);
    await playMoves(await server.pair(), 'e4');
  });
});

it('a Redis that restarts with settings that could lose moves is given none until they are mended', async () => {
  const folder = scratchFolder();
  const { redis, args } = await emptyStore.redis(folder);
  const server = await serve(args);
  const players = await server.pair();
  await redis.stop();
  const careless = await redisForTest({ port: redis.port, appendfsync: 'no' }, folder);
  players.white.send({ type: 'move', move: 'e4' });
  await vi.waitUntil(() => server.output.join().includes('appendfsync is no and must be always'), 10_000);
  await healthBecomes(server, 503);
  const { confirmed, refusal } = await players.white.until(({ refusal }) => refusal);
  expect([confirmed.history, refusal.kind]).toEqual([[], 'store-unavailable']);
  await askRedis(careless, 'CONFIG', 'SET', 'appendfsync', 'always');
  await healthBecomes(server, 200);
  await players.black.until((state) => sans(state) === 'e4');
});

// Never regenerate the fixture: add a new one beside it when the format changes.
it('a game that release 0.1.0 left in Redis opens whole, with its seats', async () => {
  const { gameId, tokens, commands } = JSON.parse(readFileSync(new URL('fixtures/redis-v1.json', import.meta.url)));
  const { redis, args } = await emptyStore.redis();
  // The game is moved in time, so that its clock started just now.
  const shift = Date.now() - JSON.parse(commands[0].at(-1)).clock[2];
  const shifted = (word) => word.replace(/\b\d{13}\b/g, (time) => Number(time) + shift);
  for (const command of commands) await askRedis(redis, ...command.map(shifted));
  const server = await serve(args);
  const [white, black] = [tokens.white, tokens.black].map((token) => server.resume({ gameId, token }));
  await black.until(isLive);
  const { game } = await white.until(isLive);
  expect([sans({ game }), game.players.white.name, game.clock.white]).toEqual(['f3 e5', 'Ada', 60_000]);
  await playMoves({ white, black }, 'g4 Qh4');
});

it("a cluster's hung node stops the clocks of its own games alone", async () => {
  const { redis, args } = await emptyStore.cluster();
  for (const node of redis.nodes) await askRedis(node, 'CONFIG', 'SET', 'cluster-require-full-coverage', 'no');
  const server = await serve(args);
  const games = await Promise.all(Array.from({ length: 30 }, () => server.pair({ timeControl: '4' })));
  const hung = redis.nodes[1];
  const keys = await askRedis(hung, 'KEYS', '*:game:*');
  const [stopped, running] = [true, false].map((isOnIt) =>
    games.find(({ gameId }) => keys.some((key) => key.endsWith(gameId)) === isOnIt),
  );
  await Promise.all([stopped, running].map((players) => playMoves(players, 'e4 e5')));
  hung.child.kill('SIGSTOP');
  await running.white.until(({ game }) => game.status === 'timeout');
  await sleep(500);
  hung.child.kill('SIGCONT');
  await playOnceBack(stopped.white, 'Nf3');
  expect(stopped.white.getState().game.status).toBe('active');
});
