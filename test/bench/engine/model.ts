import { createBoard } from '../../../src/core/board/board.js';
import { loadPosition } from '../../../src/core/board/load.js';
import { BLACK, EMPTY, sideOf, WHITE } from '../../../src/core/board/piece-code.js';
import { FULL_CHANCES, scoreKingHunt, winningChances } from '../../../src/core/engine/evaluation/endgames.js';
import { createEvaluator, evaluate, phaseOf } from '../../../src/core/engine/evaluation/evaluate.js';
import { DANGER_DIVISOR } from '../../../src/core/engine/evaluation/king-danger.js';
import { profileOf } from '../../../src/core/engine/evaluation/profile.js';
import { tallyBoard } from '../../../src/core/engine/evaluation/tally.js';
import { OPENING_PHASE, signOf } from '../../../src/core/engine/evaluation/tapered.js';
import { KING_ATTACKER, MATERIAL, PLACEMENT, PLACES, TERMS } from '../../../src/core/engine/evaluation/terms.js';
import { winsExchange } from '../../../src/core/engine/tree/exchange.js';
import { isInCheck } from '../../../src/core/rules/attacks.js';
import { CAPTURES, generateMoves } from '../../../src/core/rules/generate.js';
import { standard } from '../../../src/core/variants/standard.js';

// The evaluation as a function of its weights. They are a flat list: each term's middlegame weight, then its endgame one.

const board = createBoard(standard.definition);
const profile = profileOf(standard);
const counts = new Int16Array(TERMS);
let dangers = [[], []];
const evaluator = createEvaluator(board, profile, (term, count) => {
  if (term < KING_ATTACKER) counts[term] += count;
  else if (count !== 0) dangers[count > 0 ? WHITE : BLACK].push(term * 2, Math.abs(count));
});

/** Whether the evaluation is meant to judge the position: no check, and no capture that wins material. */
export const isQuiet = (position) => {
  loadPosition(board, position);
  if (isInCheck(board, board.side)) return false;
  const captures = board.scratch.slice(0, generateMoves(board, board.scratch, CAPTURES));
  return !captures.some((move) => winsExchange(board, profile.values, move, 1));
};

/** The terms that count in a position, as lists of weight index and count. Null where a bare king is being hunted. */
export const featuresOf = (position) => {
  loadPosition(board, position);
  const tally = tallyBoard(board, profile);
  counts.fill(0);
  dangers = [[], []];
  evaluate(evaluator, tally);
  // An attack by one piece is traced, but not scored.
  for (const side of [WHITE, BLACK]) if (evaluator.kingAttackers[side] < 2) dangers[side] = [];
  if (scoreKingHunt(evaluator, tally, WHITE) || scoreKingHunt(evaluator, tally, BLACK)) return null;
  board.squares.forEach((piece, square) => {
    if (piece === EMPTY) return;
    const [role, side] = [profile.roles[piece], sideOf(piece)];
    counts[MATERIAL + role] += signOf(side);
    counts[PLACEMENT + role * PLACES + profile.terrain.places[square * 2 + side]] += signOf(side);
  });
  const linear = [];
  for (let term = 0; term < TERMS; term++) if (counts[term]) linear.push(term * 2, counts[term]);
  return {
    terms: Int16Array.from([...linear, ...dangers[WHITE], ...dangers[BLACK]]),
    whiteAttack: linear.length,
    blackAttack: linear.length + dangers[WHITE].length,
    phase: phaseOf(evaluator, tally) / OPENING_PHASE,
    whiteChances: winningChances(evaluator, tally, WHITE) / FULL_CHANCES,
    blackChances: winningChances(evaluator, tally, BLACK) / FULL_CHANCES,
  };
};

/** The middlegame and endgame sums of the linear terms, of White's attack and of Black's. Set by `predict`. */
const sums = new Float64Array(6);
let chances = 1;

const sum = (weights, terms, start, end, slot) => {
  let middlegame = 0;
  let endgame = 0;
  for (let index = start; index < end; index += 2) {
    middlegame += weights[terms[index]] * terms[index + 1];
    endgame += weights[terms[index] + 1] * terms[index + 1];
  }
  sums[slot] = slot ? Math.max(0, middlegame) : middlegame;
  sums[slot + 1] = slot ? Math.max(0, endgame) : endgame;
};

/** The evaluation from White's side, in centipawns. */
export const predict = (weights, { terms, whiteAttack, blackAttack, phase, whiteChances, blackChances }) => {
  sum(weights, terms, 0, whiteAttack, 0);
  sum(weights, terms, whiteAttack, blackAttack, 2);
  sum(weights, terms, blackAttack, terms.length, 4);
  const middlegame = sums[0] + (sums[2] * sums[2] - sums[4] * sums[4]) / DANGER_DIVISOR;
  const score = middlegame * phase + (sums[1] + sums[3] - sums[5]) * (1 - phase);
  chances = score > 0 ? whiteChances : blackChances;
  return score * chances;
};

const spread = (gradient, terms, start, end, middlegame, endgame) => {
  for (let index = start; index < end; index += 2) {
    gradient[terms[index]] += middlegame * terms[index + 1];
    gradient[terms[index] + 1] += endgame * terms[index + 1];
  }
};

/** Adds `slope` times the gradient of the last prediction, which was for these features. */
export const addGradient = (gradient, { terms, whiteAttack, blackAttack, phase }, slope) => {
  const middlegame = slope * chances * phase;
  const endgame = slope * chances * (1 - phase);
  const steepness = (2 * middlegame) / DANGER_DIVISOR;
  spread(gradient, terms, 0, whiteAttack, middlegame, endgame);
  spread(gradient, terms, whiteAttack, blackAttack, steepness * sums[2], sums[3] > 0 ? endgame : 0);
  spread(gradient, terms, blackAttack, terms.length, -steepness * sums[4], sums[5] > 0 ? -endgame : 0);
};
