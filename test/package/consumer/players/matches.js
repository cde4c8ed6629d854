import { createMatchMachine, enginePlayer, humanPlayer } from 'tabiya/players';
import { raumschach, standard } from 'tabiya/variants';
import { createActor, waitFor } from 'xstate';
import { queenless } from './variant.js';

/** Hurries a search that has no end, and stops the match in the middle of the next. */
async function firstMove(rules, worker) {
  const white = enginePlayer({ moveTime: Infinity, patience: 60_000, worker });
  const match = createActor(createMatchMachine({ rules, white, black: humanPlayer })).start();
  const until = (test) => waitFor(match, ({ context }) => Boolean(context.error || test(context)));
  await until(({ progress }) => progress);
  match.send({ type: 'hurry' });
  const { game } = (await until(({ game }) => game.history.length > 0)).context;
  match.send({ type: 'undo' });
  const { error } = (await until(({ progress }) => progress)).context;
  match.stop();
  return error?.message ?? `${rules.name} ${game.history.length}`;
}

export const playAll = async (ownWorker) =>
  [await firstMove(standard), await firstMove(raumschach), await firstMove(queenless, ownWorker)].join(', ');
