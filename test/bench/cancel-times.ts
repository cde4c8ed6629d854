import { initialPosition } from 'tabiya';
import { createAnalyserMachine } from 'tabiya/players';
import { createActor, waitFor } from 'xstate';

const ROUNDS = 20;

/** From replacing a search to the first report of the next, which one thread cannot send until the old one has ended. */
export async function cancelTimes(engine) {
  const analyser = createActor(createAnalyserMachine({ engine })).start();
  const analyseTo = (depth) => {
    analyser.send({ type: 'analyse', game: initialPosition });
    return waitFor(analyser, ({ context }) => context.result?.depth >= depth, { timeout: 20_000 });
  };
  await analyseTo(8);
  const times = [];
  while (times.length < ROUNDS) {
    await new Promise((resolve) => setTimeout(resolve, 60));
    const began = performance.now();
    await analyseTo(1);
    times.push(performance.now() - began);
  }
  analyser.stop();
  return times.sort((a, b) => a - b);
}
