/**
 * The SQL that takes a file from each version to the next. A new file goes through them all.
 *
 * In the latest, `log` has every game's entries in the order of their arrival, and each names the one before it in its
 * game. `games` has each game's latest, with those in play kept together. So a commit writes the end of one table and a
 * few much-used pages of the other. Entries kept in order of game would have each move rewrite pages of its own, all
 * over the file, and a checkpoint would hold up every game while the disk caught up.
 */
export const SCHEMA_STEPS: readonly string[] = [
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
];
