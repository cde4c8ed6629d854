import type { Evaluation } from '../pgn/tree.js';
import type { Rules } from '../rules/rules.js';
import { type Move, toUci } from '../values/move.js';
import type { Color, Variant } from '../values/position.js';
import { signOf } from './chances.js';
import type { Station } from './stations.js';

// An engine is asked only about the moves that were not played. What the played move is worth is known from the next
// position, a ply deeper and with the rest of the game in view. So a move is never blamed for what the engine was late
// to see, and there is always another line to show for one that is blamed.

/** The best that an engine found among a station's alternatives. */
export interface Finding {
  readonly evaluation: Evaluation;
  readonly line: readonly Move<Variant>[];
}

/** The legal moves at a station, but for the one that was played. */
export function alternativesAt(rules: Rules, { position, next, outcome }: Station): readonly Move<Variant>[] {
  if (outcome) return [];
  const played = next?.move && toUci(next.move);
  return rules.legalMoves(position).filter((move) => toUci(move) !== played);
}

const LEVEL: Evaluation = { pawns: 0, mate: null, depth: null };

/** What the move that reached a station was worth to the position before it. */
function worthOfReaching({ evaluation, outcome }: Station, mover: Color): Evaluation {
  if (outcome) return outcome.winner ? { pawns: null, mate: signOf(outcome.winner), depth: null } : LEVEL;
  const { mate } = evaluation!;
  const moverMates = mate !== null && mate * signOf(mover) >= 0;
  return moverMates ? { ...evaluation!, mate: mate + signOf(mover) } : evaluation!;
}

const BEYOND_ANY_LEAD = 1e6;

/** Orders evaluations from White's side. A quicker mate is the better one. */
const rank = ({ pawns, mate }: Evaluation): number =>
  mate === null ? pawns! : Math.sign(mate) * BEYOND_ANY_LEAD - mate;

function evaluationAt(station: Station, following: Station | undefined, finding: Finding | null): Evaluation {
  const { turn } = station.position;
  const played = station.next?.move ? worthOfReaching(following!, turn) : null;
  const other = finding?.evaluation;
  if (!played || !other) return (played ?? other)!;
  return signOf(turn) * (rank(played) - rank(other)) >= 0 ? played : other;
}

/** Whether a station is still to be evaluated. The usual start has its score by convention. */
export const lacksEvaluation = ({ evaluation, outcome, isUsualStart }: Station): boolean =>
  !evaluation && !outcome && !isUsualStart;

/** Gives each station that lacks an evaluation the better of its played move and its finding, from the end backwards. */
export function withHindsight(stations: readonly Station[], findings: readonly (Finding | null)[]): Station[] {
  const evaluated = [...stations];
  for (let ply = stations.length - 1; ply >= 0; ply--) {
    const station = stations[ply]!;
    const isDrawn = station.outcome?.winner === null;
    if (isDrawn) evaluated[ply] = { ...station, evaluation: station.evaluation ?? LEVEL };
    else if (lacksEvaluation(station))
      evaluated[ply] = { ...station, evaluation: evaluationAt(station, evaluated[ply + 1], findings[ply]!) };
  }
  return evaluated;
}
