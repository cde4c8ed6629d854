// One server under load on each store, beside a bare relay. Linux only: memory and CPU time are read from /proc.
import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { createClient } from 'redis';
import { openRedis } from '../../src/apps/server/store/redis.js';
import { openSqlite } from '../../src/apps/server/store/sqlite.js';
import { MANY_FROM_ONE_ADDRESS, startListener, startRedis } from '../support/processes.js';
import { randomLines, seededRandom } from '../support/random-lines.js';
import { seatPlayers } from './load/players.js';
import { redisChores, sqliteChores, watchStalls } from './load/stalls.js';

const defaults = { stores: 'sqlite,redis', games: '10000', rate: '3000', seconds: '20', plies: '30' };
const { values: options } = parseArgs({
  options: {
    ...Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, { type: 'string', default: value }])),
    'no-relay': { type: 'boolean' },
  },
});
const [games, rate, seconds, plies] = [options.games, options.rate, options.seconds, options.plies].map(Number);
const LONGEST_PEAK_SECONDS = 25;

const lines = randomLines(50, plies + Math.ceil((rate * seconds) / games) + 20, seededRandom(1851));
const folder = mkdtempSync(join(tmpdir(), 'tabiya-load-'));
const running = [];
const started = async (starting) => running[running.push(await starting) - 1];
const stopAll = () => Promise.all(running.splice(0).map(({ stop }) => stop()));

const peakMegabytes = ({ child }) => /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, 'utf8'))[1] / 1024;

const cpuMicroseconds = ({ child }) => {
  const [user, system] = readFileSync(`/proc/${child.pid}/stat`, 'utf8').split(') ')[1].split(' ').slice(11);
  return (Number(user) + Number(system)) * 10_000;
};

/** A phase's own figures, and the CPU time that each process spent on a move. */
const withCpu = async (processes, phase) => {
  const before = processes.map(cpuMicroseconds);
  const result = await phase();
  return { ...result, cpu: processes.map((each, index) => (cpuMicroseconds(each) - before[index]) / result.moves) };
};

const emptyStores = {
  sqlite: async (place) => {
    const file = join(place, 'games.sqlite');
    const bytes = async () => statSync(file).size;
    return {
      args: ['--database', file],
      processes: [],
      open: () => openSqlite(file),
      bytes,
      chores: () => sqliteChores(file),
    };
  },
  redis: async (place) => {
    const redis = await started(startRedis(place));
    const bytes = async () => {
      const client = await createClient({ url: redis.url }).connect();
      return Number(/used_memory:(\d+)/.exec(await client.info('memory').finally(() => client.destroy()))[1]);
    };
    return {
      args: ['--redis', redis.url],
      processes: [redis],
      open: () => openRedis(redis.url),
      bytes,
      chores: () => redisChores(redis.url),
    };
  },
};

const emptyStore = (name, use) => emptyStores[name](mkdirSync(join(folder, name + use), { recursive: true }));

/** Checks that the store has every move that was acknowledged, and gives one of their entries. */
const audit = async (store, played) => {
  const opened = await store.open();
  let entry;
  for (const { gameId, line, ply } of played) {
    const entries = await opened.read(gameId, 2);
    const stored = entries.map((text) => JSON.parse(text).move?.[0]).join(' ');
    if (stored !== line.slice(0, ply).join(' ')) throw new Error(`Game ${gameId} is stored as: ${stored}`);
    entry = entries.at(-1) ?? entry;
  }
  await opened.close();
  return entry;
};

// The peak comes first, so that the paced phase finds the games well under way.
const measureServer = async (name) => {
  // What the build or an earlier store left unwritten would otherwise reach the disk during this one's commits.
  execFileSync('sync');
  const store = await emptyStore(name, 'server');
  const args = ['dist/cli.js', 'serve', '--port', '0', '--log-level', 'debug', ...store.args, ...MANY_FROM_ONE_ADDRESS];
  const server = await started(startListener(args));
  const players = await seatPlayers(server.url, games, lines);
  const processes = [server, ...store.processes];
  const peak = await withCpu(processes, () => players.flatOut(games * plies, LONGEST_PEAK_SECONDS));
  const watcher = watchStalls(server, await store.chores());
  const paced = await withCpu(processes, () => players.paced(rate, seconds, watcher.note));
  const stalls = await watcher.stop();
  const megabytes = peakMegabytes(server);
  await server.stop('SIGKILL');
  players.close();
  const bytesPerMove = (await store.bytes()) / (peak.moves + paced.moves);
  const entry = await audit(store, players.games);
  await stopAll();
  return { peak, paced, stalls, megabytes, bytesPerMove, entry, sockets: players.sockets };
};

const measureRelay = async (name, { peak, entry }) => {
  const store = await emptyStore(name, 'relay');
  const script = join(import.meta.dirname, 'load/relay.ts');
  const relay = await started(startListener(['--import', 'tsx', script, ...store.args, entry]));
  const players = await seatPlayers(relay.url, games, lines);
  const result = await withCpu([relay], () => players.flatOut(peak.moves, LONGEST_PEAK_SECONDS));
  await stopAll();
  players.close();
  return result;
};

const whole = (value) => (value === undefined ? '' : Math.round(value).toLocaleString('en'));

const rows = {
  'Live games': () => whole(games),
  Sockets: ({ sockets }) => whole(sockets),
  [`Latency at ${whole(rate)} moves/s: p50 / p99 / max, ms`]: ({ paced: { p50, p99, max } }) =>
    [p50, p99, max].map((ms) => ms.toFixed(1)).join(' / '),
  "Server's CPU time a move at that rate, µs": ({ paced }) => whole(paced.cpu[0]),
  "Server's peak memory, MB": ({ megabytes }) => whole(megabytes),
  'Peak, moves/s': ({ peak }) => whole(peak.rate),
  "Bare relay's peak, moves/s": ({ relay }) => whole(relay?.rate),
  "Peak as a share of the relay's": ({ peak, relay }) => (relay ? (peak.rate / relay.rate).toFixed(2) : ''),
  'CPU time a move at the peak: server / relay, µs': ({ peak, relay }) =>
    `${whole(peak.cpu[0])} / ${whole(relay?.cpu[0])}`,
  "Redis's CPU time a move at the peak, µs": ({ peak }) => whole(peak.cpu[1]),
  'Stored bytes a move': ({ bytesPerMove }) => whole(bytesPerMove),
  'Moves acknowledged, all found after SIGKILL': ({ peak, paced }) => whole(peak.moves + paced.moves),
};

try {
  const names = options.stores.split(',');
  const results = [];
  for (const name of names) {
    const server = await measureServer(name);
    results.push({ ...server, relay: options['no-relay'] ? null : await measureRelay(name, server) });
  }
  console.log(`Node ${process.version}, ${process.arch}, ${cpus().length} cores, ${whole(process.uptime())} s\n`);
  console.log(`| | ${names.join(' | ')} |\n|---|${'---|'.repeat(names.length)}`);
  for (const [title, cell] of Object.entries(rows)) console.log(`| ${title} | ${results.map(cell).join(' | ')} |`);
  for (const [index, name] of names.entries())
    console.log(`\nThe slowest seconds on ${name}, then a typical one. Times are in ms.\n\n${results[index].stalls}`);
  const meets = ({ paced, megabytes, peak, relay }) =>
    paced.p99 < 50 && megabytes < 1024 && (!relay || peak.rate >= relay.rate / 2);
  const missed = names.filter((_, index) => !meets(results[index]));
  const targets = `p99 under 50 ms, under 1 GB${options['no-relay'] ? '' : ", half the relay's peak"}`;
  console.log(`\nTargets (${targets}): ${missed.length > 0 ? `missed on ${missed}` : 'met'}`);
  process.exitCode = missed.length > 0 ? 1 : 0;
} catch (failure) {
  console.error(failure);
  process.exitCode = 2;
} finally {
  await stopAll();
  rmSync(folder, { recursive: true });
}
