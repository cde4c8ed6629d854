import * as terms from '../../src/core/engine/evaluation/terms.js';
import { fromEdge, rowOf } from '../../src/core/engine/evaluation/terrain.js';

// What is believed before any game is seen. The games leave rare terms loose, and this holds them.

const NOT_TABLES = /ROLES?$|^(ROWS|PLACES|MOBILITY_STEPS|THREAT_KINDS|TERMS)$/;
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
const advance = (row) => Math.max(0, row - 2);

/** Textbook chess, as a middlegame and an endgame weight for each entry of a table. Other tables start from zero. */
const textbook = {
  MATERIAL: (role) => [[85, 340, 350, 470, 1000, 0][role], [110, 330, 345, 580, 1050, 0][role]],
  SECOND_PIECE: (role) => (role === terms.BISHOP_ROLE ? [30, 50] : [0, 0]),
  MAY_CASTLE: () => [25, 0],
  PLACEMENT: (index) => {
    const role = Math.floor(index / terms.PLACES);
    const [row, file] = [rowOf(index % terms.PLACES), fromEdge(index)];
    const centrality = file + Math.min(row, 7 - row) - 3;
    if (role === terms.KING_ROLE) return [-20 * Math.min(row, 4) - 8 * file, 10 * centrality];
    return role === terms.KNIGHT_ROLE
      ? [8 * centrality, 8 * centrality]
      : [0, role === terms.PAWN_ROLE ? 0 : 3 * centrality];
  },
  MOBILITY: (index) => Array(2).fill(35 * Math.log(((index % terms.MOBILITY_STEPS) + 1.5) / 7)),
  THREAT: (index) => {
    const [attacker, victim] = [Math.floor(index / terms.ROLES) % terms.THREAT_KINDS, index % terms.ROLES];
    const isStronger = attacker < 3 && CUSTOMARY_VALUES[victim] > [100, 325, 500][attacker];
    return Array(2).fill(isStronger ? 50 : 10);
  },
  SUPPORTED: (row) => Array(2).fill(8 + 2 * advance(row) ** 2),
  PHALANX: (row) => Array(2).fill(4 + 4 * advance(row) ** 2),
  CANDIDATE: (row) => [3 * advance(row), 10 * advance(row)],
  PASSED: (row) => [5 * advance(row) ** 2, 10 + 9 * advance(row) ** 2],
  PASSER_BLOCKED: (row) => Array(2).fill(-2 * advance(row) ** 2),
  PASSER_FREE: (row) => [advance(row) ** 2, 4 * advance(row) ** 2],
  PASSER_CLEAR_ROAD: (row) => [2 * advance(row) ** 2, 6 * advance(row) ** 2],
  PASSER_OWN_KING: (row) => [0, -5 * advance(row)],
  PASSER_ENEMY_KING: (row) => [0, 9 * advance(row)],
  PASSER_OUTRUNS_KING: () => [0, 300],
  SHELTER: (index) => [[15, 15, 5, -5][index % terms.ROWS] ?? -10, 0],
  WINNING_PAWNS: (pawns) => [0, -20 * Math.max(0, 4 - pawns)],
  OPPOSITE_BISHOPS: (hasOthers) => [0, hasOthers ? -25 : -100],
  // Danger counts only above zero, so it starts there.
  KING_ATTACKER: () => [20, 5],
  KING_ZONE_ATTACK: () => [10, 0],
  SAFE_CHECK: () => [50, 10],
  WEAK_KING_SQUARE: () => [15, 0],
};

const expected = Float64Array.from(
  tables.flatMap(({ name, start, end }) =>
    Array.from({ length: end - start }, (_, index) => textbook[name]?.(index) ?? [0, 0]).flat(),
  ),
);

export const startingWeights = () => expected.slice();

/** In centipawns: how far a weight is expected to lie from the textbook's. */
const leewayOf = (term) => {
  if (term < terms.PLACEMENT) return 60;
  return term >= terms.QUEENLESS_ATTACK ? 100 : 30;
};

/** Pairs of terms that should differ from the textbook alike, with how far apart they are expected to lie. */
const kinships = [];
for (let term = terms.PLACEMENT; term < terms.MOBILITY; term++) {
  const place = (term - terms.PLACEMENT) % terms.PLACES;
  if (place % 8 < 7) kinships.push([term, term + 1, 22]);
  if (place % 8 < 4) kinships.push([term, term + 7 - 2 * (place % 8), 12]);
  if (place < terms.PLACES - 8) kinships.push([term, term + 8, 24]);
}
for (let term = terms.MOBILITY; term < terms.OPEN_FILE; term++) {
  if ((term + 1 - terms.MOBILITY) % terms.MOBILITY_STEPS) kinships.push([term, term + 1, 6]);
}
for (let term = terms.SUPPORTED; term < terms.PASSER_OUTRUNS_KING; term++) {
  if ((term + 1 - terms.SUPPORTED) % terms.ROWS) kinships.push([term, term + 1, term < terms.PASSER_OWN_KING ? 10 : 4]);
}

/** Adds the gradient of the negative logarithm of these beliefs. */
export const addPriorGradient = (gradient, weights) => {
  const departure = (index) => weights[index] - expected[index];
  const pull = (index, other, leeway) => {
    const force = (departure(index) - departure(other)) / leeway ** 2;
    gradient[index] += force;
    gradient[other] -= force;
  };
  for (let index = 0; index < weights.length; index++) {
    gradient[index] += departure(index) / leewayOf(index >> 1) ** 2;
    if (index & 1) pull(index, index - 1, 1.5 * leewayOf(index >> 1));
  }
  for (const [term, other, leeway] of kinships) {
    pull(term * 2, other * 2, leeway);
    pull(term * 2 + 1, other * 2 + 1, leeway);
  }
};
