import { estimate } from '../evaluation/evaluate.js';
import { NO_SCORE } from '../score.js';
import type { Frame } from './frame.js';
import { correctionFor } from './history.js';
import type { Searcher } from './searcher.js';
import { evaluateFrame } from './survey.js';

// The full evaluation is the dearest part of a node, and most nodes lie far outside the window. For those it is enough
// to know material and placement, and what the rest came to a move or two ago.

/** What one move seldom changes the rest by. */
const LEAST_DOUBT = 120;

/** The static score, give or take `frame.doubt`. */
export const roughScore = ({ evaluator }: Searcher, frame: Frame): number =>
  estimate(evaluator, frame) + frame.positional;

/** With few pieces left, one capture can turn a win into a draw, which a rough score would miss. */
export const isEndgame = ({ whiteForce, blackForce }: Frame): boolean =>
  whiteForce + blackForce <= 6 || whiteForce === 0 || blackForce === 0;

/** Sets a frame's static scores. `known` is its stored evaluation, or `NO_SCORE`. */
export function assess(searcher: Searcher, frame: Frame, known: number): void {
  if (frame.isCheck) {
    frame.evaluation = frame.staticScore = NO_SCORE;
    return;
  }
  const { evaluator } = searcher;
  frame.evaluation = known === NO_SCORE ? evaluateFrame(evaluator, frame) : known;
  // A lead fades while no progress is made, which makes the side ahead look for some.
  const idlePlies = searcher.countsMoves ? Math.min(100, searcher.board.halfmoves) : 0;
  const faded = (Math.imul(frame.evaluation, 256 - idlePlies) / 256) | 0;
  frame.staticScore = faded === 0 ? 0 : faded + correctionFor(searcher.history, frame);
  frame.positional = frame.staticScore - estimate(evaluator, frame);
  // Large terms, such as an attack on the king, are the ones that change fast.
  frame.doubt = LEAST_DOUBT + (Math.abs(frame.positional) >> 2);
}
