import { join } from 'node:path';
import { rolldown } from 'rolldown';
import { FULL_CHANCES } from '../../src/core/engine/evaluation/endgames.js';
import { DANGER_DIVISOR } from '../../src/core/engine/evaluation/king-danger.js';

// The evaluation as a function of its weights. They are a flat list: each term's middlegame weight, then its endgame one.

const RECORDING_WEIGH = `export const recorded = [];
export const weigh = (weights, term, count) => (count && recorded.push(term, count), Math.imul(weights[term], count));`;

const build = await rolldown({
  input: join(import.meta.dirname, 'features.ts'),
  plugins: [{ name: 'recording-weigh', load: (id) => (id.endsWith('weigh.ts') ? RECORDING_WEIGH : null) }],
});
const [{ code }] = (await build.generate({ codeSplitting: false })).output;
export const { featuresOf, isQuiet } = await import(`data:text/javascript,${encodeURIComponent(code)}`);

// The sums, each of which has a middlegame and an endgame value. Black's attack and chances follow White's.
const LINEAR = 0;
const ATTACK = 1;
const CHANCES = 3;

// What `predict` worked out last.
const middlegames = new Float64Array(5);
const endgames = new Float64Array(5);
const last = { endgame: 0.5, kept: 0.5, chances: 0.5 };

const sum = (weights, { terms, starts }, part) => {
  let middlegame = 0;
  let endgame = 0;
  for (let index = starts[part]; index < starts[part + 1]; index += 2) {
    middlegame += weights[terms[index]] * terms[index + 1];
    endgame += weights[terms[index] + 1] * terms[index + 1];
  }
  const isAttack = part > LINEAR && part < CHANCES;
  middlegames[part] = isAttack ? Math.max(0, middlegame) : middlegame;
  endgames[part] = isAttack ? Math.max(0, endgame) : endgame;
};

const leadersChances = () => CHANCES + Number(last.endgame <= 0);

/** The evaluation from White's side, in centipawns. */
export const predict = (weights, features) => {
  for (let part = LINEAR; part < CHANCES; part++) sum(weights, features, part);
  const middlegame = middlegames[LINEAR] + (middlegames[ATTACK] ** 2 - middlegames[ATTACK + 1] ** 2) / DANGER_DIVISOR;
  last.endgame = endgames[LINEAR] + endgames[ATTACK] - endgames[ATTACK + 1];
  sum(weights, features, leadersChances());
  last.kept = Math.max(0, 1 + endgames[leadersChances()] / FULL_CHANCES);
  const score = middlegame * features.phase + last.endgame * last.kept * (1 - features.phase);
  last.chances = score > 0 ? features.whiteChances : features.blackChances;
  return score * last.chances;
};

const spread = (gradient, { terms, starts }, part, middlegame, endgame) => {
  for (let index = starts[part]; index < starts[part + 1]; index += 2) {
    gradient[terms[index]] += middlegame * terms[index + 1];
    gradient[terms[index] + 1] += endgame * terms[index + 1];
  }
};

/** Adds `slope` times the gradient of the last prediction, which was for these features. */
export const addGradient = (gradient, features, slope) => {
  const middlegame = slope * last.chances * features.phase;
  const unscaled = slope * last.chances * (1 - features.phase);
  const endgame = unscaled * last.kept;
  spread(gradient, features, LINEAR, middlegame, endgame);
  for (let part = ATTACK, sign = 1; part < CHANCES; part++, sign = -1) {
    const steepness = (2 * middlegames[part]) / DANGER_DIVISOR;
    spread(gradient, features, part, sign * middlegame * steepness, endgames[part] > 0 ? sign * endgame : 0);
  }
  spread(gradient, features, leadersChances(), 0, (unscaled * last.endgame) / FULL_CHANCES);
};
