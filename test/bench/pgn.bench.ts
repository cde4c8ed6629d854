import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { parsePgn as chessopsParse, makeComment, makePgn, parseComment, startingPosition, walk } from 'chessops/pgn';
import { parseSan } from 'chessops/san';
import kokopu from 'kokopu';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { readCorpus } from '../support/corpus.js';
import { compare, isWanted, report } from './harness.js';

const firstGames = (path, count) =>
  readCorpus(path)
    .split(/^(?=\[Event )/m)
    .slice(0, count)
    .join('');

// Files as they were published, which all three libraries read in full.
const files = {
  plain: firstGames('pgn/collections/twic-01-232games.pgn', 232),
  'clocks and evaluations': firstGames('pgn/online/lichess-clk-eval-1000.pgn', 100),
  'variations and comments': firstGames('pgn/annotated/kramnik.pgn', 40),
};

// Each import checks every move, in variations too, and answers with the number of moves.
const importers = {
  tabiya: (text) => parsePgn(text).reduce((moves, { nodes }) => moves + nodes.length - 1, 0),
  chessops: (text, readComment) => {
    let moves = 0;
    for (const game of chessopsParse(text)) {
      walk(game.moves, startingPosition(game.headers).unwrap(), (position, { san, comments }) => {
        if (readComment) comments?.map(readComment);
        position.play(parseSan(position, san));
        moves++;
      });
    }
    return moves;
  },
  kokopu: (text) => [...kokopu.pgnRead(text).games()],
};

const gamesPerSecond = (ns) => `${Number((1e9 / ns).toPrecision(3)).toLocaleString('en')} games/s`;
// The text is read, so that a library that joins strings lazily pays for it here.
const written = (games, write) => () => games.filter((game) => write(game).endsWith('\n')).length;

for (const [kind, text] of Object.entries(files)) {
  const games = parsePgn(text);
  const goal = { operations: games.length, format: gamesPerSecond };
  // Listing kokopu's nodes is no part of its import, so they are counted once, outside the timing.
  const kokopuGames = importers.kokopu(text);
  const kokopuMoves = kokopuGames.reduce((moves, game) => moves + game.nodes(true).length, 0);
  compare(
    `PGN import, ${kind}`,
    { ...goal, target: 3 },
    {
      tabiya: () => importers.tabiya(text),
      chessops: () => importers.chessops(text),
      kokopu: () => importers.kokopu(text) && kokopuMoves,
    },
  );
  compare(
    `PGN export, ${kind}`,
    { ...goal, target: 2, against: 'chessops' },
    {
      tabiya: written(games, toPgn),
      chessops: written(chessopsParse(text), makePgn),
      ...(!process.env.BENCH_ROWS && { kokopu: written(kokopuGames, (game) => kokopu.pgnWrite(game)) }),
    },
  );
}

// Above, chessops leaves commands as unread text. Here it too turns them into data, and back.
{
  const text = files['clocks and evaluations'];
  const games = parsePgn(text);
  const goal = { operations: games.length, format: gamesPerSecond };
  compare(
    'PGN import, clocks and evaluations as data',
    { ...goal, target: 3 },
    { tabiya: () => importers.tabiya(text), chessops: () => importers.chessops(text, parseComment) },
  );
  const theirs = chessopsParse(text).map((game) => ({
    game,
    plies: [...game.moves.mainline()].map((ply) => ({ ply, data: ply.comments?.map(parseComment) })),
  }));
  const writeData = ({ game, plies }) => {
    for (const { ply, data } of plies) ply.comments = data?.map(makeComment);
    return makePgn(game);
  };
  compare(
    'PGN export, clocks and evaluations as data',
    { ...goal, target: 2 },
    { tabiya: written(games, toPgn), chessops: written(theirs, writeData) },
  );
}

const megabytes = Number(process.env.BENCH_STREAM_MB ?? 1000);
const streaming = `Peak memory, streaming ${megabytes} MB of PGN`;
if (isWanted(streaming)) {
  const script = join(import.meta.dirname, 'pgn-stream.mjs');
  const child = spawnSync(process.execPath, [script, `${megabytes}`], { input: Object.values(files).join('\n') });
  if (child.status !== 0) throw new Error(`${child.stderr}`);
  const { peakBytes, seconds } = JSON.parse(child.stdout);
  const format = (bytes) => `${Math.round(bytes / 1e6)} MB (limit 150), in ${seconds.toFixed(1)} s`;
  report(streaming, { tabiya: peakBytes }, format);
}
