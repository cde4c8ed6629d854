import { realpathSync } from 'node:fs';
import { loadDriver } from './driver.js';

/**
 * The SQL that takes a file from each version to the next. A new file goes through them all.
 *
 * In the latest, `log` has every game's entries in the order of their arrival, and each names the one before it in its
 * game. `games` has each game's latest, with those in play kept together. So a commit writes the end of one table and a
 * few much-used pages of the other. Entries kept in order of game would have each move rewrite pages of its own, all
 * over the file, and a checkpoint would hold up every game while the disk caught up. `service` has one row,
 * which counts the time in which no server was running.
 */
const SCHEMA_STEPS: readonly string[] = [
  `CREATE TABLE entries (game TEXT, revision INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, revision)) WITHOUT ROWID;
  CREATE TABLE deadlines (game TEXT PRIMARY KEY, due INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE servers (id TEXT PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID`,

  `CREATE TABLE log (
    id INTEGER PRIMARY KEY, game TEXT NOT NULL, revision INTEGER NOT NULL, previous INTEGER, entry TEXT NOT NULL
  );
  CREATE TABLE games (
    has_deadline INTEGER, game TEXT, revision INTEGER NOT NULL, latest INTEGER NOT NULL, due INTEGER,
    PRIMARY KEY (has_deadline, game)
  ) WITHOUT ROWID;
  INSERT INTO log SELECT id, game, revision, iif(revision > 1, id - 1, NULL), entry
    FROM (SELECT row_number() OVER (ORDER BY game, revision) AS id, * FROM entries);
  INSERT INTO games SELECT due IS NOT NULL, game, max(revision), max(id), due
    FROM log LEFT JOIN deadlines USING (game) GROUP BY game;
  DROP TABLE entries;
  DROP TABLE deadlines`,

  `CREATE TABLE service (attended INTEGER, downtime INTEGER NOT NULL, resumed INTEGER NOT NULL);
  INSERT INTO service VALUES (NULL, 0, 0)`,
];

/** "Tbya", which tells this file from any other program's. */
const APPLICATION_ID = 0x54627961;

// FULL syncs the log at every commit, and macOS needs fullfsync to mean it. Waiting for a lock stalls every game.
const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA cache_size = -65536;
  PRAGMA busy_timeout = 50`;

/** As much of libsql's promise API as is used. `exec` works on another thread, and statements on this one. */
export interface SqliteFile {
  readonly inTransaction: boolean;
  exec(sql: string): Promise<void>;
  prepare(sql: string): Promise<{
    run(values: readonly unknown[]): { readonly changes: number };
    get(values: readonly unknown[]): Readonly<Record<string, unknown>>;
  }>;
  close(): void;
}

const prepareFile = async (file: SqliteFile): Promise<void> => {
  const identify = await file.prepare(
    'SELECT *, (SELECT count(*) FROM sqlite_schema) AS tables FROM pragma_application_id, pragma_user_version',
  );
  const { application_id: application, user_version: version, tables } = identify.get([]);
  if (tables !== 0 && application !== APPLICATION_ID) throw new Error("it is another program's database");
  if (Number(version) > SCHEMA_STEPS.length)
    throw new Error(`its format is version ${version}, which needs a newer tabiya`);
  await file.exec(SETTINGS);
  const steps = SCHEMA_STEPS.slice(tables === 0 ? 0 : Number(version));
  const stamp = `PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${SCHEMA_STEPS.length}`;
  if (steps.length > 0) await file.exec(['BEGIN', ...steps, stamp, 'COMMIT'].join(';'));
};

/** Long enough for a server that has been told to stop to do so. */
const CLAIM_WAIT_MS = 2000;

/**
 * Takes a database for this server alone, and gives the function that lets it go. The lock is SQLite's own, which the
 * system lifts however the process ends. It is on an empty file beside the database, so that backups can still read.
 */
const claimDatabase = async (path: string, connect: (path: string) => SqliteFile): Promise<() => Promise<void>> => {
  const lock = connect(`${realpathSync(path)}-lock`);
  try {
    await lock.exec(`PRAGMA busy_timeout = ${CLAIM_WAIT_MS}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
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

/**
 * Opens a database file, making it if it is missing and upgrading it if it is old. One that is not ours to write is
 * left as it is. With `claim`, no other server can have it until it is released.
 */
export const openSqliteFile = async (
  path: string,
  claim: boolean,
): Promise<{ readonly file: SqliteFile; readonly release: (() => Promise<void>) | null }> => {
  const { default: Database } = await loadDriver('libsql@0.5', () => import('libsql/promise'));
  try {
    const connect = (name: string): SqliteFile => new Database(name, {}) as unknown as SqliteFile;
    const file = connect(path);
    const release = claim ? await claimDatabase(path, connect) : null;
    await prepareFile(file);
    // Those on record are dead, though their heartbeats may not have lapsed.
    if (claim) await file.exec('DELETE FROM servers');
    return { file, release };
  } catch (cause) {
    const { message } = cause as Error;
    // The driver's own words for this are a bare error number.
    const reason = message.startsWith('ConnectionFailed') ? 'its folder is missing, or access is denied' : message;
    throw new Error(`Cannot open ${path}: ${reason}`, { cause });
  }
};
