import type { Board } from '../../board/board.js';
import { BLACK, WHITE } from '../../board/encoding.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { blend, endgameOf, middlegameOf, OPENING_PHASE, signOf } from '../score.js';
import { scoreActivity } from './activity.js';
import { countSquares, createAttackSets } from './attack-sets.js';
import { endgameChances, FULL_CHANCES, scoreKingHunt, theoreticalChances } from './endgames.js';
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

/** The position's worth to the side to move, in centipawns. */
export function evaluate(evaluator: Evaluator, tally: Tally): number {
  const { board } = evaluator;
  const { kings } = board;
  let score = scoreStructure(evaluator, tally.pawnKey) + weigh(weights, TEMPO, signOf(board.side));
  for (let side = WHITE; side <= BLACK; side++) score += scoreActivity(evaluator, side);
  if (evaluator.profile.sheds) return estimate(evaluator, tally) + scoreRoom(evaluator);
  for (let side = WHITE; side <= BLACK; side++) {
    score += scoreThreats(evaluator, side) + scorePassers(evaluator, tally, side);
    if (kings[side] !== NO_SQUARE) score += scoreKing(evaluator, kings[side]!, side);
  }

  const endgame = tally.endgame + endgameOf(score);
  const kept = (Math.imul(endgame, endgameChances(evaluator, tally, endgame > 0 ? WHITE : BLACK)) / FULL_CHANCES) | 0;
  const total = blend(tally.middlegame + middlegameOf(score), kept, phaseOf(evaluator, tally));
  const leader = total > 0 ? WHITE : BLACK;
  const hunt = tally.whiteForce === 0 || tally.blackForce === 0 ? scoreKingHunt(evaluator, tally, leader) : 0;
  const lead = (((Math.abs(total) + hunt) * theoreticalChances(evaluator, tally, leader)) / FULL_CHANCES) | 0;
  return Math.imul(signOf(leader ^ board.side), Math.min(HIGHEST_EVALUATION, lead));
}
