import type { SqliteFile } from './sqlite-file.js';

type EntryRow = readonly [game: string, revision: number, entry: string];

/** Naming both halves of `games` lets the key be used. */
const THE_GAME = 'has_deadline IN (0, 1) AND game = ?1';

/** What a `Store` does, as SQL that runs at once. Transactions and turns are the caller's to see to. */
export const prepareQueries = async (file: SqliteFile) => {
  // One row with a JSON list, since the driver reads several rows only by way of another thread.
  const list = async (select: string) => {
    const statement = await file.prepare(`SELECT json_group_array(item) AS items FROM (${select})`);
    return (...values: unknown[]): string[] => JSON.parse(statement.get(values).items as string);
  };
  const listEntries = await list(`
    WITH RECURSIVE chain AS (
      SELECT * FROM log WHERE id = (SELECT latest FROM games WHERE ${THE_GAME}) AND revision > ?2
      UNION ALL
      SELECT log.* FROM chain JOIN log ON log.id = chain.previous WHERE log.revision > ?2
    )
    SELECT entry AS item FROM chain ORDER BY revision`);
  const listDue = await list('SELECT game AS item FROM games WHERE has_deadline = 1 AND due <= ? LIMIT 1000');
  const listServers = await list('SELECT id AS item FROM servers');
  const begin = await file.prepare('BEGIN IMMEDIATE');
  const addFirstEntry = await file.prepare(`
    INSERT INTO log SELECT NULL, ?1, ?2, NULL, ?3 WHERE NOT EXISTS (SELECT 1 FROM games WHERE ${THE_GAME})`);
  const addNextEntry = await file.prepare(`
    INSERT INTO log SELECT NULL, ?1, ?2, latest, ?3 FROM games WHERE ${THE_GAME} AND revision = ?2 - 1`);
  const addGame = await file.prepare('INSERT INTO games VALUES (?3 IS NOT NULL, ?1, ?2, last_insert_rowid(), ?3)');
  const updateGame = await file.prepare(`
    UPDATE games SET has_deadline = ?3 IS NOT NULL, revision = ?2, latest = last_insert_rowid(), due = ?3
    WHERE ${THE_GAME}`);
  const putOff = await file.prepare(`UPDATE games SET due = ?2 WHERE ${THE_GAME}`);
  const markServer = await file.prepare('INSERT OR REPLACE INTO servers VALUES (?, ?)');
  const forgetServers = await file.prepare('DELETE FROM servers WHERE until <= ?');
  const markService = await file.prepare(`
    UPDATE service SET attended = ?1, downtime = downtime + iif(?1 - attended > ?2, ?1 - attended, 0),
      resumed = iif(?1 - attended > ?2, ?1, resumed)`);
  const readService = await file.prepare('SELECT downtime, resumed FROM service');

  return {
    begin: (): void => void begin.run([]),
    append(row: EntryRow, due: number | null): boolean {
      const [game, revision] = row;
      if ((revision === 1 ? addFirstEntry : addNextEntry).run(row).changes === 0) return false;
      (revision === 1 ? addGame : updateGame).run([game, revision, due]);
      return true;
    },
    read: (game: string, after: number): string[] => listEntries(game, after),
    takeDue(now: number, retryAt: number): string[] {
      const due = listDue(now);
      for (const game of due) putOff.run([game, retryAt]);
      return due;
    },
    attend(now: number, longestGap: number) {
      markService.run([now, longestGap]);
      const { downtime, resumed } = readService.get([]);
      return { total: Number(downtime), endedAgo: now - Number(resumed) };
    },
    heartbeat(server: string, now: number, until: number): string[] {
      markServer.run([server, until]);
      forgetServers.run([now]);
      return listServers();
    },
  };
};
