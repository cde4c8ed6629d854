import type { Board } from '../../board/board.js';
import { BLACK, WHITE } from '../../board/encoding.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { type Accumulator, accumulate, createAccumulator } from '../network/accumulator.js';
import { PARTS } from '../network/layout.js';
import { correction, suitsNetwork } from '../network/network.js';
import { blend, endgameOf, middlegameOf, OPENING_PHASE, signOf } from '../score.js';
import { scoreActivity } from './activity.js';
import { countSquares, createAttackSets } from './attack-sets.js';
import { endgameChances, FULL_CHANCES, isKingHunt, scoreKingHunt, theoreticalChances } from './endgames.js';
import type { Evaluator } from './evaluator.js';
import { ATTACKED, findings, found } from './evaluator.js';
import { scoreKing } from './king-danger.js';
import { scorePassers } from './passers.js';
import { STRUCTURES, scoreStructure, structureLength } from './pawn-structure.js';
import type { Profile } from './profile.js';
import type { Tally } from './tally.js';
import { TEMPO } from './terms.js';
import { scoreThreats } from './threats.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

/** No evaluation goes beyond this, which leaves higher scores for forced wins. */
const HIGHEST_EVALUATION = 20_000;
/** The network is trained on close positions, and is trusted no further than this. */
const LARGEST_CORRECTION = 500;
/** Set by judgement. */
const SHEDDING_ROOM = 6;

export function createEvaluator(board: Board, profile: Profile): Evaluator {
  const { terrain } = profile;
  const { words } = terrain;
  const { size } = board.geometry;
  return {
    board,
    profile,
    terrain,
    words,
    size,
    attacks: createAttackSets(profile.pieceCount * size, words),
    recordOf: Int32Array.from(profile.slots, (slot) => slot * size),
    structures: new Int32Array(STRUCTURES * structureLength(terrain, words)),
    structureLength: structureLength(terrain, words),
    structure: 0,
    parts: new Int32Array(PARTS),
    accumulator: suitsNetwork(board.definition, profile) ? createAccumulator(board, profile.roles) : null,
  };
}

export const phaseOf = ({ profile }: Evaluator, { whiteForce, blackForce }: Tally): number =>
  Math.min(OPENING_PHASE, profile.leastPhase + (Math.imul(whiteForce + blackForce, profile.phasePerForce) >> 8));

const forMover = ({ board }: Evaluator, forWhite: number): number =>
  Math.imul(signOf(board.side), Math.max(-HIGHEST_EVALUATION, Math.min(HIGHEST_EVALUATION, forWhite)));

/** Material and placement alone, for the side to move. */
export function estimate(evaluator: Evaluator, tally: Tally): number {
  const total = blend(tally.middlegame, tally.endgame, phaseOf(evaluator, tally));
  return forMover(evaluator, total);
}

/** A side that sheds its pieces wants only room to move, which keeps it from being forced. */
function scoreRoom({ board, words }: Evaluator): number {
  let room = 0;
  for (let word = 0; word < words; word++) {
    const own = found(findings, ATTACKED, board.side, word);
    const enemy = found(findings, ATTACKED, board.side ^ 1, word);
    room += countSquares(own) - countSquares(enemy);
  }
  return room * SHEDDING_ROOM;
}

/** What the hand-written terms make of the position, from White's side. It leaves their sums in `evaluator.parts`. */
export function scoreTerms(evaluator: Evaluator, tally: Tally): number {
  const { board, parts } = evaluator;
  const { kings } = board;
  const structure = scoreStructure(evaluator, tally.pawnKey);
  let activity = 0;
  let threats = 0;
  let passers = 0;
  let safety = 0;
  for (let side = WHITE; side <= BLACK; side++) activity += scoreActivity(evaluator, side);
  if (evaluator.profile.sheds) return 0;
  for (let side = WHITE; side <= BLACK; side++) {
    threats += scoreThreats(evaluator, side);
    passers += scorePassers(evaluator, tally, side);
    if (kings[side] !== NO_SQUARE) safety += scoreKing(evaluator, kings[side]!, side);
  }
  parts[0] = structure;
  parts[1] = activity;
  parts[2] = threats;
  parts[3] = passers;
  parts[4] = safety;

  const score = structure + activity + threats + passers + safety + weigh(weights, TEMPO, signOf(board.side));
  const endgame = tally.endgame + endgameOf(score);
  const kept = (Math.imul(endgame, endgameChances(evaluator, tally, endgame > 0 ? WHITE : BLACK)) / FULL_CHANCES) | 0;
  return blend(tally.middlegame + middlegameOf(score), kept, phaseOf(evaluator, tally));
}

/** The network's opinion of the terms' score. */
function consultNetwork(evaluator: Evaluator, accumulator: Accumulator, tally: Tally, terms: number): number {
  tally.sums = accumulate(accumulator, tally.sums);
  const change = correction(accumulator, tally.sums, terms, evaluator.parts, phaseOf(evaluator, tally));
  return Math.max(-LARGEST_CORRECTION, Math.min(LARGEST_CORRECTION, change));
}

/** The position's worth to the side to move, in centipawns. */
export function evaluate(evaluator: Evaluator, tally: Tally): number {
  const { board, accumulator } = evaluator;
  let total = scoreTerms(evaluator, tally);
  if (evaluator.profile.sheds) return estimate(evaluator, tally) + scoreRoom(evaluator);
  const hunter = total > 0 ? WHITE : BLACK;
  if (isKingHunt(evaluator, tally, hunter)) {
    // The network has seen few bare kings. The most that it could add is given, so that baring one never lowers the score.
    total += Math.imul(
      signOf(hunter),
      scoreKingHunt(evaluator, tally, hunter) + (accumulator ? LARGEST_CORRECTION : 0),
    );
  } else if (accumulator) {
    total += consultNetwork(evaluator, accumulator, tally, total);
  }
  const leader = total > 0 ? WHITE : BLACK;
  const lead = ((Math.abs(total) * theoreticalChances(evaluator, tally, leader)) / FULL_CHANCES) | 0;
  return Math.imul(signOf(leader ^ board.side), Math.min(HIGHEST_EVALUATION, lead));
}
