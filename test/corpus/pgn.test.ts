import { spawnSync } from 'node:child_process';
import { delimiter } from 'node:path';
import { lineEnd, lineTo, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { corpusFiles, corpusTable, readCorpus } from '../support/corpus.js';
import { streamed } from '../support/pgn.js';
import { outline } from '../support/pgn-trees.js';

const options = { variants: allVariants };

// The table cuts game 9 of this file in two, at a line break inside a tag, so its next numbers are one too high.
const MISNUMBERED = { file: 'pgn/odd/kokopu/syntactic-error-1.pgn', games: { 9: null, 10: 9, 17: 16 } };
const finalPositions = corpusTable('final-positions.tsv')
  .map((row) =>
    row.file === MISNUMBERED.file && row.game in MISNUMBERED.games
      ? { ...row, game: MISNUMBERED.games[row.game] }
      : row,
  )
  .filter(({ game }) => game !== null);
const files = [...corpusFiles('pgn', '.pgn'), ...corpusFiles('endings', '.pgn')];

/** The files that do not have one Event tag for each game. */
const GAME_COUNTS = {
  'pgn/collections/uzchesscup.pgn': 45,
  'pgn/odd/chessops/headers-and-moves-on-the-same-line.pgn': 3,
  'pgn/odd/chessops/leading-whitespace.pgn': 4,
  'pgn/odd/kokopu/headers.pgn': 16,
  'pgn/odd/kokopu/mini1.pgn': 1,
  'pgn/odd/kokopu/misc.pgn': 15,
  'pgn/odd/kokopu/syntactic-error-1.pgn': 22,
  'pgn/odd/kokopu/syntactic-error-2.pgn': 1,
  'pgn/odd/kokopu/syntactic-error-3.pgn': 1,
  'pgn/odd/kokopu/tag-name-token-collision.pgn': 6,
  'pgn/odd/pgn-extract/nested-comment.pgn': 1,
  'pgn/odd/pgn-extract/test-nagcomments.pgn': 1,
  'pgn/odd/pgn-extract/test-nobadresults.pgn': 9,
  'pgn/odd/pgn-extract/test-promotion-in.pgn': 8,
  'pgn/variants/antichess-programfox.pgn': 2,
};

/** The lines of the mistakes in the files (model-labelled). A variant that does not ship is not listed. */
const MISTAKES = {
  // An unclosed quote, two stray braces, and a result that contradicts the tag.
  'pgn/annotated/GM_games.pgn': [8, 284, 326, 1934],
  'pgn/annotated/ambiguous.pgn': [46],
  // Two blocked moves, an ambiguous one, a game that starts at move 11, and a remark in parentheses.
  'pgn/annotated/chessdoctor.pgn': [3050, 3270, 3384, 4122, 4573],
  // A curly quote in Windows-1252, which this test reads as UTF-8.
  'pgn/annotated/hartwig.pgn': [835],
  'pgn/odd/chess-library/black2move.pgn': [4],
  'pgn/odd/chesslib/err.pgn': [14],
  // kokopu escapes braces with a backslash, which PGN does not.
  'pgn/odd/kokopu/escaped-text.pgn': [9],
  'pgn/odd/kokopu/misc.pgn': [14],
  // Broken on purpose.
  'pgn/odd/kokopu/linebreak-linux.pgn': [3],
  'pgn/odd/kokopu/linebreak-mac.pgn': [3],
  'pgn/odd/kokopu/linebreak-windows.pgn': [3],
  'pgn/odd/kokopu/semantic-error.pgn': [3, 8, 13, 37, 42],
  'pgn/odd/kokopu/syntactic-error-1.pgn': [3, 12, 18, 24, 25, 38, 48, 49, 71, 76, 81, 86, 98, 103, 109, 115],
  'pgn/odd/kokopu/syntactic-error-2.pgn': [1],
  'pgn/odd/kokopu/syntactic-error-3.pgn': [1],
  'pgn/odd/kokopu/syntactic-error-4.pgn': [3],
  'pgn/odd/kokopu/syntactic-error-5.pgn': [2],
  'pgn/odd/pgn-extract/nested-comment.pgn': [1],
  'pgn/odd/pgn-extract/test-nobadresults.pgn': [4, 5, 6],
};
const UNSHIPPED = /^Unknown variant "(Seirawan(960)?|No king|(White|Black) king only|Something invalid)"$/;

const pgnExtract = (input) => {
  // Debian installs it among the games.
  const env = { PATH: `${process.env.PATH}${delimiter}/usr/games` };
  const flags = ['--quiet', '--allownullmoves', '-C', '-V', '-N', '--notags', '--nomovenumbers', '-w99999'];
  const run = spawnSync('pgn-extract', flags, { input, env, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (run.error) throw new Error('This test needs pgn-extract', { cause: run.error });
  return run;
};

describe.each(files)('%s', (path) => {
  it('is read, streamed, listed and written back', async () => {
    const text = readCorpus(path);
    const games = parsePgn(text, options);
    expect(games).toHaveLength(GAME_COUNTS[path] ?? text.match(/\[Event "/g)?.length ?? 0);
    const problems = games.flatMap((game) => game.problems).filter(({ message }) => !UNSHIPPED.test(message));
    expect(
      problems.map(({ line }) => line),
      problems[0]?.message,
    ).toEqual(MISTAKES[path] ?? []);

    for (const { game: number, plies, final_fen } of finalPositions.filter(({ file }) => file === path)) {
      const game = games[number - 1];
      const line = lineTo(game, lineEnd(game));
      const rules = allVariants.find(({ name }) => name === game.start.variant);
      expect([line.length, rules.toFen(line.at(-1)?.position ?? game.start)], `game ${number}`).toEqual([
        Number(plies),
        final_fen,
      ]);
    }

    // Comparing JSON is many times faster than toEqual.
    const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);
    expect(same(await streamed(text, 997, options), games), 'streamed').toBe(true);
    expect(parsePgn(text, { tagsOnly: true }).map(({ tags }) => tags.White)).toEqual(
      games.map(({ tags }) => tags.White),
    );
    const again = parsePgn(games.map((game) => toPgn(game)).join('\n'), options);
    expect(same(again.map(outline), games.map(outline)), 'written back').toBe(true);
  });
});

it.each(files.filter((path) => /annotated|online|fen-start|chess960\/|twic|kokopu\/misc/.test(path)))(
  'pgn-extract reads the same moves from what is written for %s',
  (path) => {
    const games = parsePgn(readCorpus(path));
    const { stdout, stderr } = pgnExtract(games.map((game) => toPgn(game)).join('\n'));
    const moves = (game) =>
      toPgn(game, { tags: false, annotations: false, variations: false }).replace(/\d+\.+\s/g, '');
    // Studies and puzzles leave the result open even after mate.
    expect(stderr.replace(/Warning: Result of \* is inconsistent.*\n.*\n.*\n/g, '')).toBe('');
    expect(stdout.trim().split(/\s+/).join(' ')).toBe(games.map(moves).join('').trim().split(/\s+/).join(' '));
  },
);

it('loads the longest possible game as a Game', () => {
  const [pgn] = parsePgn(readCorpus('pgn/odd/clean-chess/longest_possible_francois_labelle.pgn'));
  expect(toGame(pgn).right.history).toHaveLength(17_697);
});
