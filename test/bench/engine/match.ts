import { appendFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { fromGame, toPgn } from 'tabiya/pgn';
import { contestantNamed } from './contestants.js';
import { openings, playRound, roundsOf } from './game.js';
import { isPoolWorker, runPool, serveJobs } from './pool.js';
import { standing } from './statistics.js';
import { adjudicationRule, startReferee } from './stockfish.js';

// `npm run engine:match -- --opponent stockfish:2500 --games 200`. Each line of output has the standing so far.

const { values: flags } = parseArgs({
  options: {
    player: { type: 'string', default: 'tabiya' },
    opponent: { type: 'string', default: 'stockfish:2500' },
    games: { type: 'string', default: '200' },
    concurrency: { type: 'string', default: `${availableParallelism()}` },
    'move-time': { type: 'string', default: '100' },
    nodes: { type: 'string' },
    adjudicate: { type: 'boolean', default: false },
    pgn: { type: 'string' },
  },
});

const limits = flags.nodes ? { nodes: Number(flags.nodes) } : { moveTime: Number(flags['move-time']) };

const serve = async () => {
  const own = await contestantNamed(flags.player, limits);
  const other = await contestantNamed(flags.opponent, limits);
  const referee = flags.adjudicate ? await startReferee() : null;
  serveJobs(async (job) => {
    const { game, result, points, times } = await playRound(job, own, other, referee);
    const [White, Black] = job.color === 'white' ? [flags.player, flags.opponent] : [flags.opponent, flags.player];
    const record = fromGame(game);
    const Termination = game.reason ? 'normal' : 'adjudication';
    const pgn = toPgn({
      ...record,
      tags: { ...record.tags, Round: `${job.round}`, White, Black, Result: result, Termination },
    });
    return { result, points, reason: game.reason ?? 'adjudication', plies: game.history.length, times, pgn };
  });
};

const conduct = async () => {
  const book = openings();
  console.log(
    `${flags.player} against ${flags.opponent}, ${JSON.stringify(limits)}, ${book.length} openings, each with both colours`,
  );
  if (flags.adjudicate) console.log(adjudicationRule);
  const scores = [];
  const spent = { own: [], other: [] };
  const mean = (times) => (times.reduce((sum, time) => sum + time, 0) / times.length).toFixed(0);
  const report = ({ result, points, reason, plies, times, pgn }, { round, color }) => {
    scores.push(points);
    for (const side of ['own', 'other']) spent[side].push(...times[side]);
    if (flags.pgn) appendFileSync(flags.pgn, `${pgn}\n`);
    console.log(
      `Game ${round} as ${color}: ${result} by ${reason} in ${plies} plies. ${standing(scores)}. ` +
        `Mean move ${mean(spent.own)} ms against ${mean(spent.other)} ms`,
    );
  };
  await runPool(roundsOf(book, Number(flags.games)), Number(flags.concurrency), report);
};

await (isPoolWorker ? serve() : conduct());
