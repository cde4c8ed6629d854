import { EMPTY, sideOf } from '../../board/encoding.js';
import { forward, homeCorner, NO_SQUARE } from '../../board/geometry.js';
import { lowestSquare } from '../../board/tables.js';
import { signOf } from '../score.js';
import { hasSquare } from './attack-sets.js';
import type { Evaluator } from './evaluator.js';
import { ATTACKED, findingIndex, findings } from './evaluator.js';
import { PASSERS, pawnWord } from './pawn-structure.js';
import { forceOf, type Tally } from './tally.js';
import * as term from './terms.js';
import { distance, rowOf } from './terrain.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

/** The tapered score of what stands on and attacks the squares in front of a passed pawn. */
function scoreRoad({ board, size }: Evaluator, stop: number, row: number, side: number): number {
  const sign = signOf(side);
  if (board.squares[stop] !== EMPTY) return weigh(weights, term.PASSER_BLOCKED + row, sign);
  const isEscorted = hasSquare(findings, findingIndex(ATTACKED, side), stop);
  const escort = weigh(weights, term.PASSER_ESCORTED + row, isEscorted ? sign : 0);
  for (let square = stop; square >= 0 && square < size; square += forward(board.geometry, side)) {
    if (board.squares[square] === EMPTY && !hasSquare(findings, findingIndex(ATTACKED, side ^ 1), square)) continue;
    return escort + weigh(weights, term.PASSER_FREE + row, square === stop ? 0 : sign);
  }
  return escort + weigh(weights, term.PASSER_CLEAR_ROAD + row, sign);
}

function scoreRookBehind({ board, profile, size }: Evaluator, square: number, row: number, side: number): number {
  const { squares } = board;
  const step = forward(board.geometry, side);
  for (let behind = square - step; behind >= 0 && behind < size; behind -= step) {
    const piece = squares[behind]!;
    if (piece === EMPTY) continue;
    const table = sideOf(piece) === side ? term.OWN_ROOK_BEHIND : term.ENEMY_ROOK_BEHIND;
    return weigh(weights, table + row, profile.roles[piece] === term.ROOK_ROLE ? signOf(side) : 0);
  }
  return 0;
}

const nearness = (evaluator: Evaluator, king: number, stop: number, sign: number): number =>
  Math.imul(sign, Math.min(5, distance(evaluator, king, stop)) - 3);

function scorePasser(evaluator: Evaluator, tally: Tally, square: number, side: number): number {
  const { board } = evaluator;
  const sign = signOf(side);
  const row = rowOf(evaluator.terrain.places[square * 2 + side]!);
  const stop = square + forward(board.geometry, side);
  const king = board.kings[side]!;
  const enemyKing = board.kings[side ^ 1]!;
  let score = scoreRoad(evaluator, stop, row, side) + scoreRookBehind(evaluator, square, row, side);
  if (king === NO_SQUARE || enemyKing === NO_SQUARE) return score;
  score += weigh(weights, term.PASSER_OWN_KING + row, nearness(evaluator, king, stop, sign));
  score += weigh(weights, term.PASSER_ENEMY_KING + row, nearness(evaluator, enemyKing, stop, sign));
  if (forceOf(tally, side ^ 1) > 0) return score;
  // The rule of the square.
  const goal = homeCorner(board.geometry, side ^ 1) + (square % board.geometry.files);
  const outruns = distance(evaluator, square, goal) < distance(evaluator, enemyKing, goal) - (side ^ board.side);
  return outruns ? score + weigh(weights, term.PASSER_OUTRUNS_KING, sign) : score;
}

/** The tapered score of what helps and hinders a side's passed pawns. */
export function scorePassers(evaluator: Evaluator, tally: Tally, side: number): number {
  let score = 0;
  for (let word = 0; word < evaluator.words; word++) {
    for (let set = pawnWord(evaluator, PASSERS, side, word); set; set &= set - 1) {
      score += scorePasser(evaluator, tally, lowestSquare(set, word), side);
    }
  }
  return score;
}
