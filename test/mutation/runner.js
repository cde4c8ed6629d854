import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { bundle, testFiles } from './bundle.js';
import { createCollector } from './suite.js';

const MOST_MUTANTS = 20_000;
const DRY_TIMEOUT = 60_000;
const SLOW_MS = 30;
// Left in Stryker's sandbox by the dry run, for the other workers.
const DURATIONS = 'test-durations.json';

const { SAMPLE = 1, SAMPLE_SEED = 1851 } = process.env;
const isSampled = ({ id }) =>
  createHash('sha256').update(`${SAMPLE_SEED}:${id}`).digest().readUInt32BE() < SAMPLE * 2 ** 32;

const takeCounts = (hits) => {
  const counts = {};
  hits.forEach((count, mutant) => {
    if (count > 0) counts[mutant] = count;
  });
  hits.fill(0);
  return counts;
};

/** Runs every test, and notes the mutants that each one reaches. */
const dryRun = async () => {
  const evaluate = await bundle({ isCounting: true });
  const hits = new Float64Array(MOST_MUTANTS);
  const results = [];
  const perTest = {};
  for (const file of testFiles()) {
    const { vitest, collect } = createCollector();
    const tests = collect(file, evaluate({ vitest, hits })[file], DRY_TIMEOUT);
    // What runs while a file loads can affect any of its tests.
    const whileLoading = takeCounts(hits);
    for (const [index, { name, run }] of tests.entries()) {
      const id = `${file}#${index}`;
      const start = performance.now();
      const outcome = await run(DRY_TIMEOUT).then(
        () => ({ status: 0 }),
        (error) => ({ status: 1, failureMessage: String(error) }),
      );
      results.push({ id, name, fileName: file, timeSpentMs: performance.now() - start, ...outcome });
      perTest[id] = { ...whileLoading, ...takeCounts(hits) };
    }
  }
  writeFileSync(DURATIONS, JSON.stringify(Object.fromEntries(results.map((test) => [test.id, test.timeSpentMs]))));
  return { status: 'complete', tests: results, mutantCoverage: { static: {}, perTest } };
};

/** A Stryker test runner that starts no process and loads no module for a mutant. */
const createRunner = () => {
  let evaluate;
  let durations;
  let kills = 0;
  // Mutants come in source order, so a test that has just killed one is likely to kill the next.
  const lastKill = new Map();
  const isSlow = (id) => durations[id] > SLOW_MS;
  const likeliestFirst = (a, b) => isSlow(a) - isSlow(b) || (lastKill.get(b) ?? 0) - (lastKill.get(a) ?? 0);
  const timeoutOf = (id) => Math.ceil(3000 + 20 * durations[id]);

  const mutantRun = async ({ activeMutant, testFilter, hitLimit }) => {
    // An error is the one result that Stryker leaves out of the score.
    if (!isSampled(activeMutant)) return { status: 'error', errorMessage: 'Not in the sample' };
    evaluate ??= await bundle({ isCounting: false });
    durations ??= JSON.parse(readFileSync(DURATIONS, 'utf8'));
    let hitCount = 0;
    const hit = () => {
      if (++hitCount > hitLimit) throw new Error('Hit limit reached');
      return true;
    };
    const { vitest, collect } = createCollector();
    const loaders = evaluate({ vitest, active: Number(activeMutant.id), hit });
    const loaded = {};
    let nrOfTests = 0;
    for (const id of testFilter.toSorted(likeliestFirst)) {
      const [file, index] = id.split('#');
      nrOfTests++;
      try {
        loaded[file] ??= collect(file, loaders[file], timeoutOf(id));
        await loaded[file][index]?.run(timeoutOf(id));
      } catch (error) {
        const failureMessage = String(error).slice(0, 200);
        if (hitCount > hitLimit || error?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT') {
          return { status: 'timeout', reason: failureMessage };
        }
        lastKill.set(id, ++kills);
        return { status: 'killed', killedBy: [id], failureMessage, nrOfTests };
      }
    }
    return { status: 'survived', nrOfTests };
  };

  return { capabilities: () => ({ reloadEnvironment: true }), dryRun, mutantRun };
};

export const strykerPlugins = [{ kind: 'TestRunner', name: 'bundled', factory: createRunner }];
