import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { LEVEL_RATINGS, MAX_LEVEL } from 'tabiya/engine';
import { contestantNamed } from './contestants.js';
import { openings, playRound, roundsOf } from './game.js';
import { isPoolWorker, runPool, serveJobs } from './pool.js';
import { fitRatings, standing } from './statistics.js';
import { startReferee } from './stockfish.js';

// `npm run engine:ratings`. No contestant reads a clock, so a busy machine changes nothing.

const { values: flags } = parseArgs({
  options: {
    concurrency: { type: 'string', default: `${availableParallelism()}` },
    scale: { type: 'string', default: '1' },
  },
});

/** A level, its opponent, and how many games. The slow pairings have the fewest. */
const PAIRINGS = [
  [2, 'level:1', 100],
  [3, 'level:2', 100],
  [4, 'level:3', 80],
  [5, 'level:4', 60],
  [6, 'level:5', 40],
  [7, 'level:6', 30],
  [8, 'level:7', 24],
  [9, 'level:8', 16],
  [10, 'level:9', 12],
  [2, 'stockfish:1350', 60],
  [3, 'stockfish:1350', 60],
  [4, 'stockfish:1700', 50],
  [5, 'stockfish:1900', 40],
  [6, 'stockfish:2000', 30],
  [7, 'stockfish:2000', 24],
  [8, 'stockfish:2200', 16],
];
/** Weaker players throw away won games, so theirs are played out. */
const FIRST_REFEREED_LEVEL = 7;

const serve = async () => {
  const referee = await startReferee();
  const seated = new Map();
  const seat = async (name) => {
    // The highest rating is full strength at a fixed number of nodes.
    if (!seated.has(name))
      seated.set(name, await contestantNamed(name === `level:${MAX_LEVEL}` ? `elo:${LEVEL_RATINGS.at(-1)}` : name, {}));
    return seated.get(name);
  };
  serveJobs(async ({ level, other, ...round }) => {
    const judge = level >= FIRST_REFEREED_LEVEL ? referee : null;
    return (await playRound(round, await seat(`level:${level}`), await seat(other), judge)).points;
  });
};

const conduct = async () => {
  const book = openings();
  const jobs = PAIRINGS.flatMap(([level, other, games], pairing) =>
    roundsOf(book.slice(20 * pairing), games * Number(flags.scale)).map((round) => ({
      ...round,
      level,
      other,
      pairing,
    })),
  );
  const scores = PAIRINGS.map(() => []);
  await runPool(jobs, Number(flags.concurrency), (points, { level, other, pairing }) => {
    const isOver = scores[pairing].push(points) === jobs.filter((job) => job.pairing === pairing).length;
    if (isOver) console.log(`level:${level} against ${other}: ${standing(scores[pairing])}`);
  });
  const anchors = PAIRINGS.filter(([, other]) => other.startsWith('stockfish')).map(([, other]) => [
    other,
    Number(other.split(':')[1]),
  ]);
  const pairings = PAIRINGS.map(([level, other], pairing) => ({
    own: `level:${level}`,
    other,
    points: scores[pairing].reduce((sum, points) => sum + points, 0),
    games: scores[pairing].length,
  }));
  const levels = Array.from({ length: MAX_LEVEL }, (_, index) => `level:${index + 1}`);
  for (const { name, rating, error } of fitRatings(levels, Object.fromEntries(anchors), pairings)) {
    console.log(`${name} is rated ${Math.round(rating)} ± ${Math.round(error)}`);
  }
};

await (isPoolWorker ? serve() : conduct());
