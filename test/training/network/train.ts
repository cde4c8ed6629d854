import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { CONSTANT, FIRST_PART, ONE, STAGE_LENGTH, STAGES, UNITS } from '../../../src/core/engine/network/layout.js';
import { loadFamilies } from './examples.js';
import { BIASES, FIRST_STAGE, gradient, OUTPUT_SCALE, visitFamily, WEIGHT_COUNT, weights } from './model.js';
import { randomFrom } from './wander.js';

// `npm run engine:train -- FILE…`, on files that label.ts wrote. The same files always give the same weights.

const { values: flags, positionals: files } = parseArgs({
  allowPositionals: true,
  options: {
    epochs: { type: 'string', default: '24' },
    output: { type: 'string', default: 'src/core/engine/network/weights.ts' },
  },
});
if (files.length === 0) throw new Error('Name the files that `npm run engine:label` wrote');
const EPOCHS = Number(flags.epochs);
const FAMILIES_PER_STEP = 384;
const RATE = 0.004;
const DECAY = 0.1;
const WARM_UP_STEPS = 100;
/** The largest input weight that a signed byte holds. */
const LIMIT = 127 / ONE;

const { data, starts } = await loadFamilies(files);
// The last walks are held out. The families of one walk are alike, and stand together.
const fitted = starts.subarray(0, Math.floor(starts.length * 0.99));
const heldOut = starts.subarray(fitted.length);
const random = randomFrom(1);

// An input's weight is the sum of its own and one that its piece has on all squares, which rare squares gain from.
const PIECES = 12;
const pieceWeight = (index) => WEIGHT_COUNT + Math.floor(index / (64 * UNITS)) * UNITS + (index % UNITS);
const pieceWeights = Int32Array.from({ length: BIASES }, (_, index) => pieceWeight(index));
const [parameters, slopes, momenta, variances] = Array.from(
  { length: 4 },
  () => new Float64Array(WEIGHT_COUNT + PIECES * UNITS),
);
for (let index = 0; index < BIASES; index++) parameters[index] = (random() - 0.5) / 10;
parameters.fill(0.25, BIASES, FIRST_STAGE);
for (let stage = FIRST_STAGE; stage < WEIGHT_COUNT; stage += STAGE_LENGTH) {
  for (let unit = 0; unit < 2 * UNITS; unit++)
    parameters[stage + unit] = (unit % 2 === 0) === unit < UNITS ? 0.1 : -0.1;
}

let steps = 0;

/** One step of Adam, with weight decay on the inputs. */
const descend = (rate) => {
  slopes.fill(0, WEIGHT_COUNT).set(gradient);
  gradient.fill(0);
  for (let index = 0; index < BIASES; index++) slopes[pieceWeights[index]] += slopes[index];
  const startUp = 1 / (1 - 0.999 ** ++steps);
  for (let index = 0; index < parameters.length; index++) {
    momenta[index] += 0.1 * (slopes[index] - momenta[index]);
    variances[index] += 0.001 * (slopes[index] * slopes[index] - variances[index]);
    const step = momenta[index] / (Math.sqrt(variances[index] * startUp) + 1e-3);
    parameters[index] -=
      rate * (index < BIASES ? step + DECAY * parameters[index] : index < WEIGHT_COUNT ? step : step / 3);
  }
  for (let index = 0; index < FIRST_STAGE; index++) {
    const sum = parameters[index] + (index < BIASES ? parameters[pieceWeights[index]] : 0);
    weights[index] = Math.max(-LIMIT, Math.min(LIMIT, sum));
  }
  weights.set(parameters.subarray(FIRST_STAGE, WEIGHT_COUNT), FIRST_STAGE);
};

const errors = { sum: 0, count: 0 };
const noteError = (_, error) => {
  errors.sum += Math.abs(error);
  errors.count++;
};

/** Goes through some families, learning at `rateAt` each share of the way if that is given. Returns the mean error. */
const run = (families, rateAt) => {
  Object.assign(errors, { sum: 0, count: 0 });
  for (let index = 0; index < families.length; index++) {
    visitFamily(data, families[index], rateAt !== undefined, noteError);
    if (rateAt && (index + 1) % FAMILIES_PER_STEP === 0) descend(rateAt(index / families.length));
  }
  return `${((100 * errors.sum) / errors.count).toFixed(3)}% in ${errors.count} positions`;
};

const save = () => {
  const inputs = Int8Array.from(weights.subarray(0, FIRST_STAGE), (weight) => Math.round(weight * ONE));
  const stages = Array.from({ length: STAGES }, (_, stage) =>
    [...weights.subarray(FIRST_STAGE + stage * STAGE_LENGTH).subarray(0, STAGE_LENGTH)]
      .map((weight, index) => Math.round(weight * (index >= FIRST_PART && index < CONSTANT ? ONE : OUTPUT_SCALE)))
      .join(', '),
  );
  writeFileSync(
    flags.output,
    `// Written by \`npm run engine:train\`, from positions that Stockfish labelled. layout.ts says what each weight is for.

/** In base 64, a signed byte for each unit: a row for each input, and then the biases. */
export const inputWeights: string =
  '${Buffer.from(inputs.buffer).toString('base64')}';

// biome-ignore format: a line for each stage
export const outputWeights = /* @__PURE__ */ new Int16Array([
${stages.map((line) => `  ${line},\n`).join('')}]);
`,
  );
};

console.log(`The general evaluation's mean error in expected score: ${run(heldOut)}`);
descend(0);
for (let epoch = 0; epoch < EPOCHS; epoch++) {
  for (let index = fitted.length - 1; index > 0; index--) {
    const other = Math.floor(random() * (index + 1));
    [fitted[index], fitted[other]] = [fitted[other], fitted[index]];
  }
  const error = run(fitted, (share) => RATE * Math.min(1, steps / WARM_UP_STEPS) * (1 - (epoch + share) / EPOCHS));
  console.log(`Epoch ${epoch + 1}: ${error} fitted, and ${run(heldOut)} held out`);
  save();
}
