import type Libsql from 'libsql';
import { StoreUnavailable } from '../refusal.js';
import { loadDriver } from './driver.js';
import type { Store } from './store.js';

const SCHEMA_VERSION = 1;

/** "Tbya", which tells this file from any other program's. */
const APPLICATION_ID = 0x54627961;

const SCHEMA = `
  BEGIN;
  CREATE TABLE entries (game TEXT, revision INTEGER, entry TEXT NOT NULL, PRIMARY KEY (game, revision)) WITHOUT ROWID;
  CREATE TABLE deadlines (game TEXT PRIMARY KEY, due INTEGER NOT NULL) WITHOUT ROWID;
  CREATE TABLE servers (id TEXT PRIMARY KEY, until INTEGER NOT NULL) WITHOUT ROWID;
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${SCHEMA_VERSION};
  COMMIT`;

// FULL syncs the log at every commit, and macOS needs fullfsync to mean it. Waiting for a lock stalls every game.
const SETTINGS = `
  PRAGMA journal_mode = WAL;
  PRAGMA synchronous = FULL;
  PRAGMA fullfsync = ON;
  PRAGMA cache_size = -65536;
  PRAGMA busy_timeout = 50`;

interface Write {
  readonly row: readonly [game: string, revision: number, entry: string];
  readonly due: number | null;
  readonly resolve: (wasAdded: boolean) => void;
  readonly reject: (failure: StoreUnavailable) => void;
}

const prepareFile = (database: Libsql.Database): void => {
  const [[application, version, tables]] = database
    .prepare('SELECT *, (SELECT count(*) FROM sqlite_schema) FROM pragma_application_id, pragma_user_version')
    .raw()
    .all() as [[number, number, number]];
  if (tables > 0 && application !== APPLICATION_ID) throw new Error("it is another program's database");
  if (version > SCHEMA_VERSION) throw new Error(`its format is version ${version}, which needs a newer tabiya`);
  database.exec(SETTINGS);
  if (tables === 0) database.exec(SCHEMA);
};

const storeOn = (database: Libsql.Database): Store => {
  const query = (sql: string) => {
    const statement = database.prepare(sql).raw();
    return (...values: unknown[]): string[] => statement.all(values).map((row) => (row as [string])[0]);
  };
  const insertEntry = database.prepare(`
    INSERT INTO entries SELECT ?1, ?2, ?3
    WHERE ?2 = 1 OR EXISTS (SELECT 1 FROM entries WHERE game = ?1 AND revision = ?2 - 1)
    ON CONFLICT DO NOTHING`);
  const setDeadline = database.prepare('INSERT INTO deadlines VALUES (?1, ?2) ON CONFLICT DO UPDATE SET due = ?2');
  const clearDeadline = database.prepare('DELETE FROM deadlines WHERE game = ?');
  const markServer = database.prepare('INSERT OR REPLACE INTO servers VALUES (?, ?)');
  const forgetServers = database.prepare('DELETE FROM servers WHERE until <= ?');
  const selectServers = query('SELECT id FROM servers');
  const selectEntries = query('SELECT entry FROM entries WHERE game = ? AND revision > ? ORDER BY revision');
  const postponeDue = query(`
    UPDATE deadlines SET due = ?2 WHERE game IN (SELECT game FROM deadlines WHERE due <= ?1 LIMIT 1000) RETURNING game`);

  const attempt = <A>(work: () => A): A => {
    try {
      if (!database.open) throw new Error('The database is closed');
      return work();
    } catch (cause) {
      throw new StoreUnavailable(cause);
    }
  };

  const transaction = <A>(work: () => A): A =>
    attempt(() => {
      database.exec('BEGIN IMMEDIATE');
      try {
        const result = work();
        database.exec('COMMIT');
        return result;
      } finally {
        if (database.inTransaction) database.exec('ROLLBACK');
      }
    });

  const write = ({ row, due }: Write): boolean => {
    if (insertEntry.run(row).changes === 0) return false;
    if (due === null) clearDeadline.run([row[0]]);
    else setDeadline.run([row[0], due]);
    return true;
  };

  // Group commit: the writes of one turn of the event loop share a sync. The longer it takes, the more the next has.
  let waiting: Write[] = [];
  const commit = (): void => {
    const group = waiting;
    waiting = [];
    try {
      const added = transaction(() => group.map(write));
      for (const [index, { resolve }] of group.entries()) resolve(added[index] as boolean);
    } catch (failure) {
      for (const { reject } of group) reject(failure as StoreUnavailable);
    }
  };

  return {
    append: (gameId, revision, entry, due) =>
      new Promise((resolve, reject) => {
        if (waiting.push({ row: [gameId, revision, entry], due, resolve, reject }) === 1) setImmediate(commit);
      }),
    read: async (gameId, after) => attempt(() => selectEntries(gameId, after)),
    takeDue: async (now, retryAt) => transaction(() => postponeDue(now, retryAt)),
    heartbeat: async (server, now, until) =>
      transaction(() => {
        markServer.run([server, until]);
        forgetServers.run([now]);
        return selectServers();
      }),
    // A file is for one server, which knows its own writes.
    watch: async () => {},
    unwatch: () => {},
    close: async () => {
      if (!database.open) return;
      commit();
      database.close();
    },
  };
};

/** Opens a database file, making it if it is missing. */
export const openSqlite = async (path: string): Promise<Store> => {
  const { default: Database } = await loadDriver('libsql@0.5', () => import('libsql'));
  try {
    const database = new Database(path);
    prepareFile(database);
    return storeOn(database);
  } catch (cause) {
    throw new Error(`Cannot open ${path}: ${(cause as Error).message}`, { cause });
  }
};
