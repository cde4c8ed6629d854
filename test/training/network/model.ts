import {
  CONSTANT,
  FIRST_PART,
  INPUTS,
  PARTS,
  STAGE_LENGTH,
  STAGES,
  UNITS,
} from '../../../src/core/engine/network/layout.js';
import * as field from './examples.js';

// The network in floating point, with its gradient. The weights are one list: the inputs' rows, the biases, the stages.

export const BIASES = INPUTS * UNITS;
export const FIRST_STAGE = BIASES + UNITS;
export const WEIGHT_COUNT = FIRST_STAGE + STAGES * STAGE_LENGTH;
/** The centipawns that an output of 1 stands for. */
export const OUTPUT_SCALE = 200;

export const weights = new Float64Array(WEIGHT_COUNT);
export const gradient = new Float64Array(WEIGHT_COUNT);

/** Errors are measured in expected score, by a curve on which this many centipawns give odds of e to 1. */
const CENTIPAWNS_PER_LOGIT = 240;
/** A larger error is mostly a tactic that so small a network cannot see, and pulls no harder than this. */
const LARGEST_PULL = 0.06;
const expectedScore = (centipawns) => 1 / (1 + Math.exp(-centipawns / CENTIPAWNS_PER_LOGIT));

// White's view, then Black's: the units of a family and of one member, and the slopes of the error in them.
const [shared, units, sharedSlopes, slopes] = Array.from({ length: 4 }, () => new Float64Array(2 * UNITS));

const addRows = (to, from, white, black, sign) => {
  for (let unit = 0; unit < UNITS; unit++) {
    to[unit] = from[unit] + sign * weights[(white + unit) | 0];
    to[UNITS + unit] = from[UNITS + unit] + sign * weights[(black + unit) | 0];
  }
};

const addGradient = (from, white, black, sign) => {
  for (let unit = 0; unit < UNITS; unit++) {
    gradient[(white + unit) | 0] += sign * from[unit];
    gradient[(black + unit) | 0] += sign * from[UNITS + unit];
  }
};

/** The row of an input, or of the input whose complement this is. */
const rowOf = (input, view) => (input ^ (input >> 31) ^ view) * UNITS;
const signOf = (input) => (input >> 31) | 1;

/** A member's score in centipawns, for its side to move. It leaves the clipped `units`. */
const predict = (data, member, whiteView, blackView) => {
  const stage = FIRST_STAGE + data[member + field.STAGE] * STAGE_LENGTH;
  const white = stage + data[member + field.SIDE] * UNITS;
  const black = stage + (1 - data[member + field.SIDE]) * UNITS;
  units.set(shared);
  for (let change = 0; change < data[member + field.CHANGE_COUNT]; change++) {
    const input = data[member + field.FIRST_CHANGE + change];
    addRows(units, units, rowOf(input, whiteView), rowOf(input, blackView), signOf(input));
  }
  let output = weights[stage + CONSTANT];
  for (let unit = 0; unit < UNITS; unit++) {
    const forWhite = Math.min(1, Math.max(0, units[unit]));
    const forBlack = Math.min(1, Math.max(0, units[UNITS + unit]));
    units[unit] = forWhite;
    units[UNITS + unit] = forBlack;
    output += forWhite * forWhite * weights[(white + unit) | 0] + forBlack * forBlack * weights[(black + unit) | 0];
  }
  let score = output * OUTPUT_SCALE + data[member + field.GENERAL + PARTS];
  for (let part = 0; part <= PARTS; part++)
    score += weights[stage + FIRST_PART + part] * data[member + field.GENERAL + part];
  return score;
};

/** Adds `pull` times the gradient of the last prediction, apart from what `sharedSlopes` gathers for the family. */
const learn = (data, member, whiteView, blackView, pull) => {
  const stage = FIRST_STAGE + data[member + field.STAGE] * STAGE_LENGTH;
  gradient[stage + CONSTANT] += pull;
  for (let part = 0; part <= PARTS; part++) {
    gradient[stage + FIRST_PART + part] += (pull * data[member + field.GENERAL + part]) / OUTPUT_SCALE;
  }
  for (let side = 0; side < 2; side++) {
    const first = stage + (side ^ data[member + field.SIDE]) * UNITS - side * UNITS;
    for (let unit = side * UNITS; unit < (side + 1) * UNITS; unit++) {
      const value = units[unit];
      gradient[(first + unit) | 0] += pull * value * value;
      // A unit that was clipped to 1 has no slope.
      const slope = 2 * pull * (value - Math.floor(value)) * weights[(first + unit) | 0];
      slopes[unit] = slope;
      sharedSlopes[unit] += slope;
    }
  }
  for (let change = 0; change < data[member + field.CHANGE_COUNT]; change++) {
    const input = data[member + field.FIRST_CHANGE + change];
    addGradient(slopes, rowOf(input, whiteView), rowOf(input, blackView), signOf(input));
  }
};

/** Predicts each member of a family, tells `onScore` the score and the error, and if it `learns` adds to the gradient. */
export const visitFamily = (data, start, learns, onScore) => {
  const whiteView = data[start + field.VIEWS];
  const blackView = data[start + field.VIEWS + 1];
  const firstMember = start + field.FIRST_INPUT + data[start + field.INPUT_COUNT];
  addRows(shared, sharedSlopes.fill(0), BIASES, BIASES, 1);
  for (let at = start + field.FIRST_INPUT; at < firstMember; at++) {
    addRows(shared, shared, rowOf(data[at], whiteView), rowOf(data[at], blackView), 1);
  }
  for (let left = data[start + field.MEMBERS], member = firstMember; left > 0; left--) {
    const score = predict(data, member, whiteView, blackView);
    const error = expectedScore(score) - expectedScore(data[member + field.LABEL]);
    onScore(score, error);
    if (learns) learn(data, member, whiteView, blackView, Math.max(-LARGEST_PULL, Math.min(LARGEST_PULL, error)));
    member += field.FIRST_CHANGE + data[member + field.CHANGE_COUNT];
  }
  if (!learns) return;
  addGradient(sharedSlopes, BIASES, BIASES, 1);
  for (let at = start + field.FIRST_INPUT; at < firstMember; at++) {
    addGradient(sharedSlopes, rowOf(data[at], whiteView), rowOf(data[at], blackView), 1);
  }
};
