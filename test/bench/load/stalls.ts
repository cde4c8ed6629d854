// What was going on in each second of a phase, so that a slow one shows its cause.
import { closeSync, openSync, readFileSync, readSync } from 'node:fs';
import { createClient } from 'redis';
import { watchVitals } from '../../../src/apps/server/vitals.js';

const SECONDS_SHOWN = 3;

/** Gives how far a counter has gone since it was last asked. */
const growthOf = (read) => {
  let last = read();
  return () => {
    const before = last;
    last = read();
    return last - before;
  };
};

/** The header of SQLite's write-ahead log counts the times that a checkpoint has emptied it. */
export const sqliteChores = (file) => {
  const checkpoints = growthOf(() => {
    const [header, log] = [Buffer.alloc(16), openSync(`${file}-wal`, 'r')];
    readSync(log, header);
    closeSync(log);
    return header.readUInt32BE(12);
  });
  return { read: async () => `${checkpoints()} checkpoints`, close: () => {} };
};

/** Redis's own record of what took it 10 ms or more, such as `fork` or `aof-fsync-always`. */
export const redisChores = async (url) => {
  // A run that fails stops Redis under this client, and should end with its own error.
  const client = await createClient({ url, RESP: 2, socket: { reconnectStrategy: false } })
    .on('error', () => {})
    .connect();
  await client.configSet('latency-monitor-threshold', '10');
  const read = async () => {
    const [events, , info] = await Promise.all([
      client.sendCommand(['LATENCY', 'LATEST']),
      client.sendCommand(['LATENCY', 'RESET']),
      client.info('persistence'),
    ]);
    const slow = events.map(([event, , , longest]) => `${event} ${longest}`);
    return [
      `${/aof_rewrites:(\d+)/.exec(info)[1]} rewrites so far`,
      ...(info.includes('aof_rewrite_in_progress:1') ? ['rewriting'] : []),
      ...slow,
    ].join(', ');
  };
  return { read, close: () => client.destroy() };
};

/** The milliseconds that the processors spent waiting for the disk (5), or lent to another machine (8). */
const machineTime = (column) => growthOf(() => 10 * readFileSync('/proc/stat', 'utf8').split(/\s+/, 9)[column]);

const collection = ({ collectionMs, fullCollections }) => `${collectionMs}${fullCollections > 0 ? ', full' : ''}`;

/**
 * Takes a reading at each `vitals` line that the server logs, so that all the figures of a row are of the same second.
 * `note` takes each move's latency, and `stop` gives the slowest seconds and a typical one as a table.
 */
export const watchStalls = (server, chores) => {
  const [generator, diskWait, stolen] = [watchVitals(), machineTime(5), machineTime(8)];
  const readings = [];
  let slowest = 0;
  const onLine = (line) => {
    if (!line.includes('"vitals"')) return;
    const [theirs, ours] = [JSON.parse(line), generator.read()];
    const row = [readings.length + 1, Math.round(slowest), theirs.loopMs, collection(theirs), theirs.storeMs];
    row.push(ours.loopMs, collection(ours), diskWait(), stolen());
    readings.push(chores.read().then((text) => [...row, text]));
    slowest = 0;
  };
  server.lines.on('line', onLine);

  return {
    note: (latency) => {
      slowest = Math.max(slowest, latency);
    },
    async stop() {
      server.lines.off('line', onLine);
      // The server's first reading began before this phase did.
      const rows = (await Promise.all(readings)).slice(1).sort((a, b) => b[1] - a[1]);
      chores.close();
      const titles = ['Second', 'Slowest move', "Server's loop", "Server's collection", 'Store write'];
      titles.push("Generator's loop", "Generator's collection", 'Disk wait', 'Stolen', 'The store');
      const typical = rows.length > 2 * SECONDS_SHOWN ? [rows[rows.length >> 1]] : [];
      const table = [titles, titles.map(() => '---'), ...rows.slice(0, SECONDS_SHOWN), ...typical];
      return table.map((cells) => `| ${cells.join(' | ')} |`).join('\n');
    },
  };
};
