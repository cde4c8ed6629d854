import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scramble } from '../../src/core/engine/scramble.js';
import { expectedScore, loadGames, SCALE } from './examples.js';
import { addGradient, predict } from './model.js';
import { addPriorGradient, startingWeights, tables } from './priors.js';

// `npm run engine:fit -- FILE…`. It starts from the priors and not from the present weights, so the same games always
// give the same weights.

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { epochs: { type: 'string', default: '12' }, 'hold-out': { type: 'boolean', default: false } },
});
if (files.length === 0) throw new Error('Name the PGN files that `npm run engine:self-play` wrote');
const EPOCHS = Number(flags.epochs);
const BATCH = 2048;
/** What one position's squared error counts for against the priors. The positions of a game are far from independent. */
const EVIDENCE = 6;

const games = loadGames(files);
const isHeldOut = (_, index) => flags['hold-out'] && index % 8 === 0;
const heldOut = games.filter(isHeldOut).flat();
const examples = games
  .filter((game, index) => !isHeldOut(game, index))
  .flat()
  .map((example, index) => ({ example, order: scramble(index, 0) }))
  .sort((a, b) => a.order - b.order)
  .map(({ example }) => example);
console.log(`${games.length} games, ${examples.length} quiet positions`);

const weights = startingWeights();
const gradient = new Float64Array(weights.length);
const momentum = new Float64Array(weights.length);
const variance = new Float64Array(weights.length);
let steps = 0;

/** One step of Adam. */
const descend = (batch, rate) => {
  const share = (EVIDENCE * examples.length) / batch.length;
  gradient.fill(0);
  for (const { features, target } of batch) {
    const expected = expectedScore(predict(weights, features));
    addGradient(gradient, features, (share * (expected - target) * expected * (1 - expected)) / SCALE);
  }
  addPriorGradient(gradient, weights);
  steps++;
  gradient.forEach((slope, index) => {
    momentum[index] += 0.1 * (slope - momentum[index]);
    variance[index] += 0.002 * (slope * slope - variance[index]);
    weights[index] -= (rate * momentum[index]) / (Math.sqrt(variance[index] / (1 - 0.998 ** steps)) + 1e-9);
  });
};

const errorOn = (some, label) => {
  const errorOf = (example) => (expectedScore(predict(weights, example.features)) - example[label]) ** 2;
  return (some.reduce((sum, example) => sum + errorOf(example), 0) / some.length).toFixed(5);
};

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  const rate = 0.02 + 1.5 * (1 - epoch / EPOCHS) ** 2;
  for (let start = 0; start + BATCH <= examples.length; start += BATCH)
    descend(examples.slice(start, start + BATCH), rate);
}
for (const [name, some] of Object.entries({ fitted: examples, 'held out': heldOut })) {
  if (some.length)
    console.log(`Mean squared error, ${name}: ${errorOn(some, 'target')}, and of results ${errorOn(some, 'result')}`);
}

const rounded = [...weights].map((weight) => Math.round(weight) || 0);
const file = join(import.meta.dirname, '../../src/core/engine/evaluation/weights.ts');
writeFileSync(
  file,
  `import { taperedList } from './tapered.js';

// Written by \`npm run engine:fit\`.

/** In the order of terms.ts, as pairs of middlegame and endgame centipawns. */
export const weights = /* @__PURE__ */ taperedList([
${tables.map(({ name, start, end }) => `// ${name}\n${rounded.slice(start * 2, end * 2)},`).join('\n')}
]);
`,
);
execFileSync('biome', ['format', '--write', file]);
