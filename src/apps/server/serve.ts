import { resolve } from 'node:path';
import { pino } from 'pino';
import { type ServerOptions, startServer } from './server.js';
import { openRedis } from './store/redis.js';
import { openSqlite } from './store/sqlite.js';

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

/** Runs a server until the process is told to stop. */
export const serve = async ({ database, redis, redisCheck, logLevel, ...options }: ServeOptions): Promise<void> => {
  const log = pino({ level: logLevel, formatters: { level: (level) => ({ level }) } });
  const file = resolve(database);
  const store = await (redis === undefined ? openSqlite(file) : openRedis(redis, { check: redisCheck }));
  try {
    if (redis !== undefined && !redisCheck) log.warn("Redis's settings are unchecked: a crash there may lose moves");
    const server = await startServer({ ...options, store, log });
    const signal = firstSignal();
    log.info({ url: server.url, store: redis === undefined ? file : 'redis' }, `listening on ${server.url}`);
    log.info({ signal: await signal }, 'shutting down');
    await server.close();
  } finally {
    await store.close();
  }
  log.info('stopped');
};
