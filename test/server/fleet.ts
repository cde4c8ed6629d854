import { execFileSync } from 'node:child_process';
import { mkdirSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createClient } from 'redis';
import { beforeAll, onTestFinished, vi } from 'vitest';
import { openRedis } from '../../src/apps/server/store/redis.js';
import { openSqlite } from '../../src/apps/server/store/sqlite.js';
import { useCli } from '../support/cli.js';
import { clientsOf, scratchFolder } from '../support/online.js';
import { freePort, MANY_FROM_ONE_ADDRESS, startListener, startRedis } from '../support/processes.js';

const forTest = async (starting) => {
  const started = await starting;
  onTestFinished(() => started.stop());
  return started;
};

export const redisForTest = (settings, folder = scratchFolder()) => forTest(startRedis(folder, settings));

/** Runs one command on a connection of its own. */
export const askRedis = async ({ url }, ...command) => {
  const client = await createClient({ url, RESP: 2 }).connect();
  return client.sendCommand(command).finally(() => client.destroy());
};

export const healthBecomes = ({ url }, status) =>
  vi.waitUntil(async () => (await fetch(`${url}/health`).catch(() => null))?.status === status, 15_000);

/** Three primaries, each with a third of the slots. */
export const startCluster = async (folder) => {
  const nodes = [];
  for (const name of ['a', 'b', 'c']) {
    const place = join(folder, name);
    mkdirSync(place);
    nodes.push(await startRedis(place, { 'cluster-enabled': 'yes', 'cluster-port': await freePort() }));
  }
  const stop = () => Promise.all(nodes.map((node) => node.stop()));
  const isUp = async (node) => (await askRedis(node, 'CLUSTER', 'INFO')).includes('cluster_state:ok');
  try {
    const addresses = nodes.map(({ port }) => `127.0.0.1:${port}`);
    execFileSync('redis-cli', ['--cluster', 'create', ...addresses, '--cluster-yes'], { timeout: 20_000 });
    for (const node of nodes) await vi.waitUntil(() => isUp(node), 20_000);
  } catch (failure) {
    await stop();
    throw failure;
  }
  return { url: nodes[0].url, nodes, stop };
};

const opened = async (opening) => {
  const store = await opening;
  onTestFinished(() => store.close());
  return store;
};

const onRedis = (redis) => ({ redis, args: ['--redis', redis.url], open: () => opened(openRedis(redis.url)) });

/** An empty store of each kind, for one test: the server's arguments for it, and a way to look inside. */
export const emptyStore = {
  sqlite: async () => {
    const file = join(scratchFolder(), 'games.sqlite');
    return { file, args: ['--database', file], open: () => opened(openSqlite(file)) };
  },
  redis: async (folder) => onRedis(await redisForTest({}, folder)),
  cluster: async () => onRedis(await forTest(startCluster(scratchFolder()))),
};

/** The `tabiya` command, bundled for a test file with the drivers within its reach. `serve` runs it for one test. */
export const useServe = () => {
  const cli = useCli();
  beforeAll(() =>
    symlinkSync(join(import.meta.dirname, '../../node_modules'), join(dirname(cli.path), 'node_modules')),
  );
  const serve = async (args, options) => {
    const all = [cli.path, 'serve', '--port', '0', ...MANY_FROM_ONE_ADDRESS, ...args];
    const server = await forTest(startListener(all, options));
    return { ...server, ...clientsOf(server.url) };
  };
  return { ...cli, serve };
};
