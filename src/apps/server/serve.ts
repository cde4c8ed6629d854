import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import type { Logger } from 'pino';
import { openLog } from './log.js';
import { type ServerOptions, startServer } from './server.js';
import { openRedis } from './store/redis.js';
import { openSqlite } from './store/sqlite.js';
import type { Store } from './store/store.js';
import { watchVitals } from './vitals.js';

export interface ServeOptions extends Omit<ServerOptions, 'store' | 'log'> {
  readonly database: string;
  readonly redis: string | undefined;
  readonly redisCheck: boolean;
  readonly logLevel: string;
}

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** The first signal asks for a clean shutdown. A second finds no listener, and ends the process at once. */
const firstSignal = (): Promise<string> =>
  new Promise((done) => {
    const listener = (signal: string): void => {
      for (const name of SIGNALS) process.off(name, listener);
      done(signal);
    };
    for (const name of SIGNALS) process.on(name, listener);
  });

const VITALS_MS = 1000;

/** How long the log has to take its last lines. */
const LAST_LINES_MS = 2000;

const withVitalsLogged = (store: Store, log: Logger): Store => {
  const vitals = watchVitals();
  setInterval(() => log.debug(vitals.read(), 'vitals'), VITALS_MS).unref();
  return vitals.timed(store);
};

/**
 * With thousands of games, a collection of the whole heap takes a third of a second of marking, and moves queue up
 * behind it. These settings of V8 make such collections rarer, and leave more of their work to other threads.
 */
const COLLECTOR_FLAGS = [
  // V8 can take the objects of XState's `transition` for long-lived, and then each move leaves 13 kB in the old heap.
  '--no-allocation-site-pretenuring',
  // These tasks mark on the main thread, to finish within half a second however many moves are waiting.
  '--no-incremental-marking-task',
];

/** Runs a server until the process is told to stop. */
export const serve = async ({ database, redis, redisCheck, logLevel, ...options }: ServeOptions): Promise<void> => {
  for (const flag of COLLECTOR_FLAGS) setFlagsFromString(flag);
  const log = openLog(logLevel);
  const file = resolve(database);
  const store = await (redis === undefined
    ? openSqlite(file, { claim: true })
    : openRedis(redis, { check: redisCheck }));
  try {
    if (redis !== undefined && !redisCheck) log.warn("Redis's settings are unchecked: a crash there may lose moves");
    const server = await startServer({
      ...options,
      store: logLevel === 'debug' ? withVitalsLogged(store, log) : store,
      log,
    });
    const signal = firstSignal();
    log.info({ url: server.url, store: redis === undefined ? file : 'redis' }, `listening on ${server.url}`);
    log.info({ signal: await signal }, 'shutting down');
    await server.close();
  } finally {
    await store.close();
  }
  log.info('stopped');
  // A write to a pipe that nobody reads never returns, and only a signal ends a process that is in one.
  setTimeout(() => process.kill(process.pid, 'SIGTERM'), LAST_LINES_MS).unref();
};
