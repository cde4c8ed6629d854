import { expectation, isFields } from '../input/fields.js';
import { checkArgument } from '../input/options.js';
import type { Evaluation } from '../pgn/tree.js';
import type { Outcome } from '../values/move.js';
import type { Color } from '../values/position.js';

/** Centipawns from White's side. A forced mate is infinite, since a review never asks how soon it comes. */
export type Score = number;

/** Beyond this, a game is no more won than it was. */
const DECISIVE = 1000;

export const signOf = (color: Color): number => (color === 'white' ? 1 : -1);

export const within = (least: number, most: number, value: number): number => Math.min(most, Math.max(least, value));

export const anEvaluation = /* @__PURE__ */ expectation<Evaluation>(
  'an evaluation, with a number for pawns or mate',
  (value) => isFields(value) && Number.isFinite(value.mate ?? value.pawns),
);

/** `#0` has no sign: it says that the side to move is mated. */
export function scoreOf({ pawns, mate }: Evaluation, turn: Color): Score {
  if (typeof mate === 'number') return (mate || -signOf(turn)) * Infinity;
  return Math.round(pawns! * 100);
}

export const finalScore = ({ winner }: Outcome): Score => (winner ? signOf(winner) * Infinity : 0);

export const capped = (score: Score): number => within(-DECISIVE, DECISIVE, score);

/** From -1 to 1. Lichess fitted the curve to the results of its games. */
export const winningChances = (score: Score): number => 2 / (1 + Math.exp(-0.00368208 * score)) - 1;

export const percentOf = (score: Score): number => 50 + 50 * winningChances(capped(score));

/**
 * White's chance of winning, from 0 to 100, as an evaluation bar shows it. A mate counts as ten pawns.
 *
 * @example winPercent({ pawns: 1, mate: null, depth: null }) // 59.1
 */
export function winPercent(evaluation: Evaluation): number {
  checkArgument('evaluation', evaluation, anEvaluation);
  if (evaluation.mate === 0) throw new TypeError('A mate in 0 does not say who has won');
  return percentOf(scoreOf(evaluation, 'white'));
}
