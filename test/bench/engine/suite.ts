import { availableParallelism } from 'node:os';
import { parseArgs } from 'node:util';
import { toSan, toUci, unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import { readProblems } from '../../support/corpus.js';
import { now, warmUp } from './contestants.js';
import { isPoolWorker, runPool, serveJobs } from './pool.js';
import { interval } from './statistics.js';

// `npm run engine:suite`. A position counts when the move that the search ends with is one of its best moves.

const { values: flags } = parseArgs({
  options: {
    file: { type: 'string', default: 'epd/wacnew.epd' },
    concurrency: { type: 'string', default: `${availableParallelism()}` },
    'move-time': { type: 'string', default: '1000' },
    nodes: { type: 'string' },
    only: { type: 'string', default: '' },
  },
});
const limits = flags.nodes ? { nodes: Number(flags.nodes) } : { moveTime: Number(flags['move-time']), now };

const solve = ({ position, best }) => {
  const { move, depth, score } = search(position, limits);
  const isSolved = best.some((wanted) => toUci(wanted) === toUci(move));
  return { isSolved, played: unwrap(toSan(position, move)), depth, score };
};

const conduct = async () => {
  const problems = readProblems(flags.file).filter(({ id }) => new RegExp(flags.only).test(id));
  let tried = 0;
  let solved = 0;
  await runPool(problems, Number(flags.concurrency), ({ isSolved, played, depth, score }, { id, position, best }) => {
    tried++;
    if (isSolved) solved++;
    else
      console.log(
        `${id}: ${played} (${score} at depth ${depth}), not ${best.map((move) => unwrap(toSan(position, move))).join(' or ')}. ${solved} of ${tried} so far`,
      );
  });
  const [low, high] = interval(solved / tried, tried).map((share) => Math.round(share * tried));
  console.log(`Solved ${solved} of ${tried} (95%: ${low} to ${high}), ${JSON.stringify(limits)}`);
};

if (isPoolWorker) {
  warmUp();
  serveJobs(solve);
} else {
  await conduct();
}
