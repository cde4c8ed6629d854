import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { build } from 'rolldown';
import { createMatchMachine } from 'tabiya/players';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { createActor, waitFor } from 'xstate';
import { STOCK_WORKER } from './cli.js';

/** Bundles the stock worker for a test file, since a thread cannot load TypeScript. It gives the `worker` option. */
export const useStockWorker = () => {
  const folder = mkdtempSync(join(tmpdir(), 'tabiya-worker-'));
  const file = join(folder, 'worker.mjs');
  beforeAll(async () => void (await build({ input: STOCK_WORKER, platform: 'node', output: { file } })));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (options = {}) => new Worker(file, options);
};

/** Starts an actor that is stopped with the test. */
export const started = (machine, options = {}) => {
  const actor = createActor(machine, options).start();
  onTestFinished(() => void actor.stop());
  return actor;
};

export const startMatch = (options, game = undefined) => started(createMatchMachine(options), { input: { game } });

/** The context, once it passes a test or the actor has failed. */
export const until = async (actor, test) =>
  (await waitFor(actor, (state) => state.matches('failed') || Boolean(test(state.context, state)))).context;

export const sans = ({ game }) => game.history.map(({ san }) => san).join(' ');
