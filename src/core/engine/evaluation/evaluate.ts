import { type Board, piecesIndex } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { BLACK, WHITE } from '../../board/piece-code.js';
import { scoreActivity } from './activity.js';
import { createAttackSets } from './attack-sets.js';
import { FULL_CHANCES, scoreKingHunt, scorePassers, winningChances } from './endgames.js';
import { type Evaluator, OCCUPIED, setIndex, weigh } from './evaluator.js';
import { scoreKing } from './king-danger.js';
import { STRUCTURES, scoreStructure, structureLength } from './pawn-structure.js';
import type { Profile } from './profile.js';
import type { Tally } from './tally.js';
import { blend, endgameOf, middlegameOf, OPENING_PHASE, signOf } from './tapered.js';
import { TEMPO } from './terms.js';
import { scoreThreats } from './threats.js';

/** No evaluation goes beyond this, which leaves higher scores for forced wins. */
const HIGHEST_EVALUATION = 20_000;

export function createEvaluator(board: Board, profile: Profile, trace: Evaluator['trace'] = null): Evaluator {
  const { words } = profile.terrain;
  const { size } = board.geometry;
  const { terrain, weights } = profile;
  return {
    board,
    profile,
    terrain,
    weights,
    words,
    size,
    trace,
    sets: new Int32Array(setIndex(OCCUPIED + 1, WHITE)),
    attacks: createAttackSets(profile.pieceCount * size, words),
    structures: new Int32Array(STRUCTURES * structureLength(terrain, words)),
    structureLength: structureLength(terrain, words),
    structure: 0,

    recordOf: Int32Array.from(profile.slots, (slot) => slot * size),
    pressure: new Int32Array(2),
    kingAttackers: new Int32Array(2),
    rolesPresent: new Int32Array(2),
    bishopShades: new Int32Array(2),
  };
}

/** Where captured pieces come back, there is no endgame. */
export function phaseOf({ board, profile }: Evaluator, { whiteForce, blackForce }: Tally): number {
  return board.hooks.drops
    ? OPENING_PHASE
    : Math.min(OPENING_PHASE, (((whiteForce + blackForce) * OPENING_PHASE) / profile.startingForce) | 0);
}

/** Material and placement alone, for the side to move. */
export function estimate(evaluator: Evaluator, tally: Tally): number {
  const total = blend(tally.middlegame, tally.endgame, phaseOf(evaluator, tally));
  return Math.imul(signOf(evaluator.board.side), Math.max(-HIGHEST_EVALUATION, Math.min(HIGHEST_EVALUATION, total)));
}

/** The position's worth to the side to move, in centipawns. */
export function evaluate(evaluator: Evaluator, tally: Tally): number {
  const { board, sets, words } = evaluator;
  const { occupied, kings } = board;
  for (let word = 0; word < words; word++) {
    sets[setIndex(OCCUPIED, WHITE) + word] =
      occupied[piecesIndex(WHITE) + word]! | occupied[piecesIndex(BLACK) + word]!;
  }
  let score = scoreStructure(evaluator, tally.pawnKey) + weigh(evaluator, TEMPO, signOf(board.side));
  for (let side = WHITE; side <= BLACK; side++) score += scoreActivity(evaluator, side);
  for (let side = WHITE; side <= BLACK; side++) {
    score += scoreThreats(evaluator, side) + scorePassers(evaluator, tally, side);
    if (kings[side] !== NO_SQUARE) score += scoreKing(evaluator, kings[side]!, side);
  }

  const total = blend(
    tally.middlegame + middlegameOf(score),
    tally.endgame + endgameOf(score),
    phaseOf(evaluator, tally),
  );
  const leader = total > 0 ? WHITE : BLACK;
  const hunt = tally.whiteForce === 0 || tally.blackForce === 0 ? scoreKingHunt(evaluator, tally, leader) : 0;
  const lead = (((Math.abs(total) + hunt) * winningChances(evaluator, tally, leader)) / FULL_CHANCES) | 0;
  return Math.imul(signOf(leader ^ board.side), Math.min(HIGHEST_EVALUATION, lead));
}
