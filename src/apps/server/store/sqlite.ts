import { StoreUnavailable } from '../refusal.js';
import { openSqliteFile } from './sqlite-file.js';
import { prepareQueries } from './sqlite-queries.js';
import type { Store } from './store.js';

interface Write {
  readonly work: () => unknown;
  readonly resolve: (result: never) => void;
  readonly reject: (failure: unknown) => void;
}

const WHOLE_FILE = 'file';

/** Opens a store in a file. A server must `claim` it, since it would not hear of another's writes. */
export const openSqlite = async (path: string, { claim = false } = {}): Promise<Store> => {
  const { file, release } = await openSqliteFile(path, claim);
  const queries = await prepareQueries(file);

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
    queries.begin();
    try {
      const result = work();
      await file.exec('COMMIT');
      return result;
    } finally {
      if (file.inTransaction) await file.exec('ROLLBACK');
    }
  };

  // Group commit: the writes that arrive during one sync share the next.
  let gathering: Write[] | null = null;
  const commit = async (group: readonly Write[]): Promise<void> => {
    try {
      const results = await inTurn(() => {
        gathering = null;
        return transaction(() => group.map(({ work }) => work()));
      });
      for (const [index, { resolve }] of group.entries()) resolve(results[index] as never);
    } catch (failure) {
      if (gathering === group) gathering = null;
      for (const { reject } of group) reject(failure);
    }
  };

  const write = <A>(work: () => A): Promise<A> =>
    new Promise((resolve, reject) => {
      if (gathering === null) {
        gathering = [];
        setImmediate(commit, gathering);
      }
      gathering.push({ work, resolve, reject });
    });

  return {
    append: (gameId, revision, entry, due) => write(() => queries.append([gameId, revision, entry], due)),
    read: (gameId, after) => inTurn(() => queries.read(gameId, after)),
    takeDue: (now, retryAt) => write(() => queries.takeDue(now, retryAt)),
    heartbeat: (server, now, until) => write(() => queries.heartbeat(server, now, until)),
    parts: [WHOLE_FILE],
    partOf: () => WHOLE_FILE,
    attend: (_, longestGap) => write(() => queries.attend(Date.now(), longestGap)),
    // A file is for one server, which knows its own writes.
    watch: async () => {},
    unwatch: () => {},
    close: () =>
      inTurn(async () => {
        isOpen = false;
        // The driver's close leaves the log unmerged, and then a copy of the file alone would lack the last games.
        await file.exec('PRAGMA wal_checkpoint(TRUNCATE)');
        file.close();
        await release?.();
      }),
  };
};
