import * as terms from '../../../src/core/engine/evaluation/terms.js';

// What is believed before any game is seen. A few thousand games leave many weights loose, and this holds them.

const NOT_TABLES = /ROLES?$|^(ROWS|PLACES|MOBILITY_STEPS|TERMS)$/;
const starts = Object.entries(terms)
  .filter(([name]) => !NOT_TABLES.test(name))
  .sort((a, b) => a[1] - b[1]);

/** Each table of weights, with the terms that it holds. */
export const tables = starts.map(([name, start], index) => ({
  name,
  start,
  end: starts[index + 1]?.[1] ?? terms.TERMS,
}));

const CUSTOMARY_VALUES = [100, 325, 325, 500, 975, 0];

const expectedWeight = (term) => {
  if (term < terms.PLACEMENT) return CUSTOMARY_VALUES[term];
  // Danger counts only above zero, so it starts there.
  return term >= terms.KING_ATTACKER && term < terms.QUEENLESS_ATTACK ? 10 : 0;
};

export const startingWeights = () =>
  Float64Array.from({ length: terms.TERMS * 2 }, (_, index) => expectedWeight(index >> 1));

/** In centipawns: how far a weight is expected to lie from its starting value. */
const leewayOf = (term) => {
  if (term < terms.PLACEMENT || term === terms.PASSER_OUTRUNS_KING || term >= terms.QUEENLESS_ATTACK) return 200;
  const isLarge = (term >= terms.SUPPORTED && term < terms.PASSER_OWN_KING) || term >= terms.KING_ATTACKER;
  return isLarge ? 80 : 35;
};

/** Pairs of terms that should be alike, with how far apart they are expected to lie. */
const kinships = [];
for (let term = terms.PLACEMENT; term < terms.MOBILITY; term++) {
  const place = (term - terms.PLACEMENT) % terms.PLACES;
  if (place % 4 < 3) kinships.push([term, term + 1, 12]);
  if (place < terms.PLACES - 4) kinships.push([term, term + 4, 14]);
}
for (let term = terms.MOBILITY; term < terms.OPEN_FILE; term++) {
  const step = (term - terms.MOBILITY) % terms.MOBILITY_STEPS;
  if (step < terms.MOBILITY_STEPS - 1) kinships.push([term, term + 1, step < 4 ? 14 : 6]);
}

/** Adds the gradient of the negative logarithm of these beliefs. */
export const addPriorGradient = (gradient, weights) => {
  const pull = (index, other, leeway) => {
    const force = (weights[index] - weights[other]) / leeway ** 2;
    gradient[index] += force;
    gradient[other] -= force;
  };
  for (let index = 0; index < weights.length; index++) {
    gradient[index] += (weights[index] - expectedWeight(index >> 1)) / leewayOf(index >> 1) ** 2;
    if (index & 1) pull(index, index - 1, leewayOf(index >> 1));
  }
  for (const [term, other, leeway] of kinships) {
    pull(term * 2, other * 2, leeway);
    pull(term * 2 + 1, other * 2 + 1, leeway);
  }
};
