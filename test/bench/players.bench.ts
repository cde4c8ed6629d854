import { existsSync } from 'node:fs';
import { enginePlayer, uciPlayer } from 'tabiya/players';
import { cancelInChromium } from './cancel-in-chromium.js';
import { cancelTimes } from './cancel-times.js';

const STOCKFISH = process.env.STOCKFISH ?? '/usr/games/stockfish';

const rows = {
  'Worker thread': () => cancelTimes(enginePlayer()),
  ...(existsSync(STOCKFISH) && { Stockfish: () => cancelTimes(uciPlayer({ command: STOCKFISH })) }),
  'Chromium, plain page': async () => (await cancelInChromium()).times,
};
console.log('| Cancelling a search | Median | Slowest |\n|---|---|---|');
for (const [name, measure] of Object.entries(rows)) {
  if (!new RegExp(process.env.BENCH_ROWS ?? '').test(name)) continue;
  const times = await measure();
  console.log(`| ${name} | ${times[times.length / 2].toFixed(1)} ms | ${times.at(-1).toFixed(1)} ms |`);
}
