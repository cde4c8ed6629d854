import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { initialPosition } from 'tabiya';
import { createAnalyserMachine, enginePlayer, uciPlayer } from 'tabiya/players';
import { createActor, waitFor } from 'xstate';

const ROUNDS = 20;
const STOCKFISH = process.env.STOCKFISH ?? '/usr/games/stockfish';

/** From replacing a search to the first report of the next, which the engine cannot send until the old one has ended. */
async function cancelTimes(engine) {
  const analyser = createActor(createAnalyserMachine({ engine })).start();
  const analyseTo = (depth) => {
    analyser.send({ type: 'analyse', game: initialPosition });
    return waitFor(analyser, ({ context }) => context.result?.depth >= depth, { timeout: 20_000 });
  };
  await analyseTo(8);
  const times = [];
  while (times.length < ROUNDS) {
    await setTimeout(60);
    const began = performance.now();
    await analyseTo(1);
    times.push(performance.now() - began);
  }
  analyser.stop();
  return times.sort((a, b) => a - b);
}

const engines = {
  'worker thread': enginePlayer(),
  ...(existsSync(STOCKFISH) && { Stockfish: uciPlayer({ command: STOCKFISH }) }),
};
console.log('| Cancelling a search | Median | Slowest |\n|---|---|---|');
for (const [name, engine] of Object.entries(engines)) {
  const times = await cancelTimes(engine);
  console.log(`| ${name} | ${times[ROUNDS / 2].toFixed(1)} ms | ${times.at(-1).toFixed(1)} ms |`);
}
