import { execFileSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { scramble } from '../../../src/core/engine/scramble.js';
import { expectedScore, label, loadGames, SCALE } from './examples.js';
import { addGradient, predict } from './model.js';
import { addPriorGradient, startingWeights, tables } from './priors.js';

// `npm run engine:fit`. It starts from the priors and not from the present weights, so a run can be repeated exactly.

const { values: flags } = parseArgs({
  options: { epochs: { type: 'string', default: '12' }, 'hold-out': { type: 'boolean', default: false } },
});
const EPOCHS = Number(flags.epochs);
const BATCH = 1024;
/** What one position's squared error counts for against the priors. The positions of a game are far from independent. */
const evidenceOf = ({ verdict }) => (verdict === null ? 1 : 6);
const CHOICE_EVIDENCE = 0.25;
/** A strong player is e times likelier to choose a move that is better by this many centipawns. */
const DISCERNMENT = 22;

const games = loadGames();
const heldOut = flags['hold-out'] ? games.filter((_, index) => index % 8 === 0) : [];
const fitted = games.filter((game) => !heldOut.includes(game));
const examplesOf = (some) => some.flatMap(({ moments }) => moments.filter(({ features }) => features));
const examples = examplesOf(fitted)
  .map((example, index) => ({ example, order: scramble(index, 0) }))
  .sort((a, b) => a.order - b.order)
  .map(({ example }) => example);
console.log(
  `${fitted.length} games, ${examples.length} quiet positions, ${examples.filter(({ choice }) => choice).length} choices of move`,
);

const weights = startingWeights();
const gradient = new Float64Array(weights.length);
const momentum = new Float64Array(weights.length);
const variance = new Float64Array(weights.length);
let steps = 0;

/** Adds the gradient of how unlikely the weights make the move that was played, which is the first option. */
const addChoiceGradient = ({ sign, options }, share) => {
  const odds = options.map((features) => Math.exp((sign * predict(weights, features)) / DISCERNMENT));
  const total = odds.reduce((sum, each) => sum + each, 0);
  options.forEach((features, index) => {
    predict(weights, features);
    addGradient(gradient, features, (share * sign * (odds[index] / total - (index === 0 ? 1 : 0))) / DISCERNMENT);
  });
};

/** One step of Adam. */
const descend = (batch, rate) => {
  const share = examples.length / batch.length;
  gradient.fill(0);
  for (const example of batch) {
    const expected = expectedScore(predict(weights, example.features));
    const slope = ((expected - example.target) * expected * (1 - expected)) / SCALE;
    addGradient(gradient, example.features, slope * evidenceOf(example) * share);
    if (example.choice) addChoiceGradient(example.choice, CHOICE_EVIDENCE * share);
  }
  addPriorGradient(gradient, weights);
  steps++;
  gradient.forEach((slope, index) => {
    momentum[index] += 0.1 * (slope - momentum[index]);
    variance[index] += 0.002 * (slope * slope - variance[index]);
    weights[index] -= (rate * momentum[index]) / (Math.sqrt(variance[index] / (1 - 0.998 ** steps)) + 1e-9);
  });
};

/** The mean squared error of the expected score against the games' results. */
const errorOn = (some) => {
  const errors = some.flatMap((game) =>
    examplesOf([game]).map(({ features }) => (expectedScore(predict(weights, features)) - game.result) ** 2),
  );
  return (errors.reduce((sum, error) => sum + error, 0) / errors.length).toFixed(5);
};

for (let epoch = 0; epoch < EPOCHS; epoch++) {
  if (epoch % 3 === 0) for (const game of fitted) label(game, weights);
  const rate = 0.02 + 1.5 * (1 - epoch / EPOCHS) ** 2;
  for (let start = 0; start + BATCH <= examples.length; start += BATCH)
    descend(examples.slice(start, start + BATCH), rate);
  if (epoch % 10 === 0 || epoch === EPOCHS - 1) {
    console.log(
      `Epoch ${epoch + 1}: error ${errorOn(fitted)}${heldOut.length ? `, held out ${errorOn(heldOut)}` : ''}`,
    );
  }
}

const rowOf = ({ start, end }, phase) =>
  Array.from({ length: end - start }, (_, index) => Math.round(weights[(start + index) * 2 + phase]) || 0);
const file = join(import.meta.dirname, '../../../src/core/engine/evaluation/weights.ts');
writeFileSync(
  file,
  `// Written by \`npm run engine:fit\`.

/** In centipawns, and in the order of terms.ts. */
export const fittedWeights: Readonly<Record<string, readonly [middlegame: number[], endgame: number[]]>> = {
${tables.map((table) => `${table.name}: [[${rowOf(table, 0)}], [${rowOf(table, 1)}]],`).join('\n')}
};
`,
);
execFileSync('biome', ['format', '--write', file]);
