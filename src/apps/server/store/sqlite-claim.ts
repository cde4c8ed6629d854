import { realpathSync } from 'node:fs';
import type { SqliteFile } from './sqlite-file.js';

/** Long enough for a server that has been told to stop to do so. */
const PATIENCE_MS = 2000;

/**
 * Takes a database for this server alone, and gives the function that lets it go. The lock is SQLite's own, which the
 * system lifts however the process ends. It is on an empty file beside the database, so that backups can still read.
 */
export const claimDatabase = async (
  path: string,
  connect: (path: string) => SqliteFile,
): Promise<() => Promise<void>> => {
  const lock = connect(`${realpathSync(path)}-lock`);
  try {
    await lock.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
  } catch (cause) {
    lock.close();
    if ((cause as NodeJS.ErrnoException).code !== 'SQLITE_BUSY') throw cause;
    throw new Error('another server is using it. For several servers to share games, use --redis', { cause });
  }
  return async () => {
    await lock.exec('COMMIT');
    lock.close();
  };
};
