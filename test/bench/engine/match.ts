import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isPlaying, newGame, playMove, positionKey, unwrap } from 'tabiya';
import { fromGame, mainline, parsePgn, toPgn } from 'tabiya/pgn';
import { readCorpus } from '../../support/corpus.js';
import { now, opponentNamed, tabiya } from './contestants.js';
import { isPoolWorker, runPool, serveJobs } from './pool.js';
import { standing } from './statistics.js';
import { adjudicationRule, startReferee } from './stockfish.js';

// `npm run engine:match -- --opponent stockfish:2500 --games 200`. Each line of output has the standing so far.

const { values: flags } = parseArgs({
  options: {
    opponent: { type: 'string', default: 'stockfish:2500' },
    games: { type: 'string', default: '200' },
    concurrency: { type: 'string', default: '1' },
    'move-time': { type: 'string', default: '100' },
    nodes: { type: 'string' },
    level: { type: 'string' },
    adjudicate: { type: 'boolean', default: false },
    pgn: { type: 'string' },
  },
});
const OPENING_PLIES = 8;

const limits = flags.nodes ? { nodes: Number(flags.nodes) } : { moveTime: Number(flags['move-time']) };

/** The first moves of master games, each position once. */
const openings = () => {
  const lines = parsePgn(readCorpus('pgn/collections/cup.pgn'))
    .map((pgn) => mainline(pgn).slice(0, OPENING_PLIES))
    .filter((plies) => plies.length === OPENING_PLIES);
  const distinct = new Map(lines.map((plies) => [positionKey(plies.at(-1).position), plies.map((ply) => ply.san)]));
  return [...distinct.values()];
};

const serve = async () => {
  const own = tabiya({ ...limits, level: flags.level && Number(flags.level) });
  const other = await opponentNamed(flags.opponent, limits);
  const referee = flags.adjudicate ? await startReferee() : null;
  serveJobs(async ({ round, opening, color }) => {
    await Promise.all([own.newGame(round), other.newGame(-round), referee?.newGame()]);
    let game = opening.reduce((played, san) => unwrap(playMove(played, san)), unwrap(newGame()));
    let verdict = null;
    const times = { own: [], other: [] };
    while (isPlaying(game) && !verdict) {
      const isOwnTurn = game.position.turn === color;
      const start = now();
      const move = await (isOwnTurn ? own : other).move(game);
      times[isOwnTurn ? 'own' : 'other'].push(now() - start);
      game = unwrap(playMove(game, move));
      if (isPlaying(game)) verdict = await referee?.verdict(game);
    }
    const result = verdict ?? game.result;
    const [White, Black] = color === 'white' ? ['tabiya', flags.opponent] : [flags.opponent, 'tabiya'];
    const record = fromGame(game);
    const pgn = toPgn({
      ...record,
      tags: {
        ...record.tags,
        Round: `${round}`,
        White,
        Black,
        Result: result,
        Termination: verdict ? 'adjudication' : 'normal',
      },
    });
    return { result, reason: game.reason ?? 'adjudication', plies: game.history.length, times, pgn };
  });
};

const conduct = async () => {
  const book = openings();
  const jobs = Array.from({ length: Number(flags.games) }, (_, index) => ({
    round: index + 1,
    opening: book[(index >> 1) % book.length],
    color: index % 2 ? 'black' : 'white',
  }));
  console.log(
    `tabiya against ${flags.opponent}, ${JSON.stringify(limits)}, ${book.length} openings, each with both colours`,
  );
  if (flags.adjudicate) console.log(adjudicationRule);
  const points = [];
  const spent = { own: [], other: [] };
  const mean = (times) => (times.reduce((sum, time) => sum + time, 0) / times.length).toFixed(0);
  await runPool(jobs, Number(flags.concurrency), ({ result, reason, plies, times, pgn }, { round, color }) => {
    points.push(result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (color === 'white')));
    for (const side of ['own', 'other']) spent[side].push(...times[side]);
    if (flags.pgn) appendFileSync(flags.pgn, `${pgn}\n`);
    console.log(
      `Game ${round} as ${color}: ${result} by ${reason} in ${plies} plies. ${standing(points)}. ` +
        `Mean move ${mean(spent.own)} ms against ${mean(spent.other)} ms`,
    );
  });
};

await (isPoolWorker ? serve() : conduct());
