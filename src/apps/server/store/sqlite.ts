import { StoreUnavailable } from '../refusal.js';
import { openSqliteFile } from './sqlite-file.js';
import type { Store } from './store.js';

interface Write {
  readonly row: readonly [game: string, revision: number, entry: string];
  readonly due: number | null;
  readonly resolve: (wasAdded: boolean) => void;
  readonly reject: (failure: unknown) => void;
}

export const openSqlite = async (path: string): Promise<Store> => {
  const file = await openSqliteFile(path);

  // One row with a JSON list, since the driver reads several rows only by way of another thread.
  const list = async (select: string) => {
    const statement = await file.prepare(`SELECT json_group_array(item) AS items FROM (${select})`);
    return (...values: unknown[]): string[] => JSON.parse(statement.get(values).items as string);
  };
  const listEntries = await list('SELECT entry AS item FROM entries WHERE game = ? AND revision > ? ORDER BY revision');
  const listDue = await list('SELECT game AS item FROM deadlines WHERE due <= ? LIMIT 1000');
  const listServers = await list('SELECT id AS item FROM servers');
  const begin = await file.prepare('BEGIN IMMEDIATE');
  const insertEntry = await file.prepare(`
    INSERT INTO entries SELECT ?1, ?2, ?3
    WHERE ?2 = 1 OR EXISTS (SELECT 1 FROM entries WHERE game = ?1 AND revision = ?2 - 1)
    ON CONFLICT DO NOTHING`);
  const setDeadline = await file.prepare('INSERT INTO deadlines VALUES (?1, ?2) ON CONFLICT DO UPDATE SET due = ?2');
  const clearDeadline = await file.prepare('DELETE FROM deadlines WHERE game = ?');
  const markServer = await file.prepare('INSERT OR REPLACE INTO servers VALUES (?, ?)');
  const forgetServers = await file.prepare('DELETE FROM servers WHERE until <= ?');

  let isOpen = true;
  let queue: Promise<unknown> = Promise.resolve();
  /** One task at a time has the connection, so that no read sees a write that is not yet on disk. */
  const inTurn = <A>(task: () => A | Promise<A>): Promise<A> => {
    const result = queue.then(async () => {
      try {
        if (!isOpen) throw new Error('The database is closed');
        return await task();
      } catch (cause) {
        throw new StoreUnavailable(cause);
      }
    });
    queue = result.catch(() => {});
    return result;
  };

  /** The commit, which is the slow part, leaves the server free to take more moves. */
  const transaction = async <A>(work: () => A): Promise<A> => {
    begin.run([]);
    try {
      const result = work();
      await file.exec('COMMIT');
      return result;
    } finally {
      if (file.inTransaction) await file.exec('ROLLBACK');
    }
  };

  const write = ({ row, due }: Write): boolean => {
    if (insertEntry.run(row).changes === 0) return false;
    if (due === null) clearDeadline.run([row[0]]);
    else setDeadline.run([row[0], due]);
    return true;
  };

  // Group commit: the writes that arrive during one sync share the next.
  let gathering: Write[] | null = null;
  const commit = async (group: readonly Write[]): Promise<void> => {
    try {
      const added = await inTurn(() => {
        gathering = null;
        return transaction(() => group.map(write));
      });
      for (const [index, { resolve }] of group.entries()) resolve(added[index] as boolean);
    } catch (failure) {
      if (gathering === group) gathering = null;
      for (const { reject } of group) reject(failure);
    }
  };

  return {
    append: (gameId, revision, entry, due) =>
      new Promise((resolve, reject) => {
        if (gathering === null) {
          gathering = [];
          setImmediate(commit, gathering);
        }
        gathering.push({ row: [gameId, revision, entry], due, resolve, reject });
      }),
    read: (gameId, after) => inTurn(() => listEntries(gameId, after)),
    takeDue: (now, retryAt) =>
      inTurn(() =>
        transaction(() => {
          const due = listDue(now);
          for (const gameId of due) setDeadline.run([gameId, retryAt]);
          return due;
        }),
      ),
    heartbeat: (server, now, until) =>
      inTurn(() =>
        transaction(() => {
          markServer.run([server, until]);
          forgetServers.run([now]);
          return listServers();
        }),
      ),
    // A file is for one server, which knows its own writes.
    watch: async () => {},
    unwatch: () => {},
    close: () =>
      inTurn(async () => {
        isOpen = false;
        // The driver's close leaves the log unmerged, and then a copy of the file alone would lack the last games.
        await file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        file.close();
      }),
  };
};
