import { createBoard } from '../../src/core/board/board.js';
import { BLACK, EMPTY, sideOf, WHITE } from '../../src/core/board/encoding.js';
import { isInCheck } from '../../src/core/board/generator/attacks.js';
import { CAPTURES, generateMoves } from '../../src/core/board/generator/generate.js';
import { loadPosition } from '../../src/core/board/position/load.js';
import {
  endgameChances,
  FULL_CHANCES,
  isKingHunt,
  theoreticalChances,
} from '../../src/core/engine/evaluation/endgames.js';
import { createEvaluator, evaluate, phaseOf } from '../../src/core/engine/evaluation/evaluate.js';
import { findings, found, KING_ATTACKERS } from '../../src/core/engine/evaluation/evaluator.js';
import { FEWEST_ATTACKERS } from '../../src/core/engine/evaluation/king-danger.js';
import { profileOf } from '../../src/core/engine/evaluation/profile.js';
import { tallyBoard } from '../../src/core/engine/evaluation/tally.js';
import * as term from '../../src/core/engine/evaluation/terms.js';
import { recorded } from '../../src/core/engine/evaluation/weigh.js';
import { OPENING_PHASE, signOf } from '../../src/core/engine/score.js';
import { winsExchange } from '../../src/core/engine/tree/exchange.js';
import { standard } from '../../src/core/rules/standard.js';

// Loaded by model.ts, with a `weigh` that records each term and count.

const board = createBoard(standard.definition);
const profile = profileOf(standard.definition);
const evaluator = { ...createEvaluator(board, profile), accumulator: null };

/** Whether the evaluation is meant to judge the position: no check, and no capture that wins material. */
export const isQuiet = (position) => {
  loadPosition(board, position);
  if (isInCheck(board, board.side)) return false;
  const captures = board.scratch.slice(0, generateMoves(board, board.scratch, CAPTURES));
  return !captures.some((move) => winsExchange(board, profile.values, move, 1));
};

const counts = new Int16Array(term.KING_ATTACKER);

/** The terms of each of the model's sums, as weight indices and counts. Null where a bare king is being hunted. */
export const featuresOf = (position) => {
  loadPosition(board, position);
  const tally = tallyBoard(board, profile);
  // A structure that is remembered would not be weighed again.
  evaluator.structures[evaluator.structure] = 0;
  recorded.length = 0;
  evaluate(evaluator, tally);
  if (isKingHunt(evaluator, tally, WHITE) || isKingHunt(evaluator, tally, BLACK)) return null;

  const attacks = [[], []];
  counts.fill(0);
  for (let index = 0; index < recorded.length; index += 2) {
    const count = recorded[index + 1];
    const side = count > 0 ? WHITE : BLACK;
    if (recorded[index] < term.KING_ATTACKER) counts[recorded[index]] += count;
    else if (recorded[index] < term.WINNING_PAWNS && found(findings, KING_ATTACKERS, side, 0) >= FEWEST_ATTACKERS)
      attacks[side].push(recorded[index] * 2, Math.abs(count));
  }
  board.squares.forEach((piece, square) => {
    if (piece === EMPTY) return;
    const [role, side] = [profile.roles[piece], sideOf(piece)];
    counts[term.MATERIAL + role] += signOf(side);
    counts[term.PLACEMENT + role * term.PLACES + profile.terrain.places[square * 2 + side]] += signOf(side);
  });
  const terms = [];
  for (let index = 0; index < counts.length; index++) if (counts[index]) terms.push(index * 2, counts[index]);
  const chances = [WHITE, BLACK].map((side) => {
    recorded.length = 0;
    endgameChances(evaluator, tally, side);
    return recorded.map((value, index) => (index % 2 ? value : value * 2));
  });
  const starts = [0, terms.length, ...[...attacks, ...chances].map((list) => terms.push(...list))];
  return {
    terms: new Int16Array(terms),
    starts,
    phase: phaseOf(evaluator, tally) / OPENING_PHASE,
    whiteChances: theoreticalChances(evaluator, tally, WHITE) / FULL_CHANCES,
    blackChances: theoreticalChances(evaluator, tally, BLACK) / FULL_CHANCES,
  };
};
