import { DROP, NO_MOVE, originOf, targetOf, typeOf } from '../board/encoding.js';
import { isDecisive, signOf } from './score.js';
import { chance } from './scramble.js';
import type { Candidate } from './tree/root.js';
import type { Searcher } from './tree/searcher.js';

/** The level of full strength. Level 1 is a beginner. */
export const MAX_LEVEL = 10;

/** Each level's rating, from level 1 on, on the scale of Stockfish 15's `UCI_Elo`. docs/engine.md has the method. */
export const LEVEL_RATINGS: readonly number[] = /* @__PURE__ */ Object.freeze([
  600, 1100, 1400, 1600, 1700, 1800, 2000, 2150, 2450, 2600,
]);

/** The ways in which a level falls short, which are those of people: it looks less far, misses moves and misjudges. */
export interface Handicap {
  readonly depth: number;
  readonly nodes: number;
  /** The chance of not seeing an ordinary move anywhere in its calculation. */
  readonly blindness: number;
  /** How many of the best moves it chooses among. */
  readonly choices: number;
  /** The typical error in its judgement of each, in centipawns. */
  readonly vagueness: number;
}

const handicaps: readonly Handicap[] = [
  { depth: 1, nodes: 4000, blindness: 0.45, choices: 12, vagueness: 90 },
  { depth: 2, nodes: 6000, blindness: 0.28, choices: 8, vagueness: 60 },
  { depth: 2, nodes: 8000, blindness: 0.14, choices: 6, vagueness: 40 },
  { depth: 3, nodes: 10_000, blindness: 0.08, choices: 5, vagueness: 30 },
  { depth: 4, nodes: 15_000, blindness: 0.04, choices: 4, vagueness: 22 },
  { depth: 5, nodes: 25_000, blindness: 0.02, choices: 4, vagueness: 15 },
  { depth: 6, nodes: 40_000, blindness: 0.01, choices: 3, vagueness: 10 },
  { depth: 7, nodes: 50_000, blindness: 0, choices: 3, vagueness: 6 },
  { depth: 9, nodes: 60_000, blindness: 0, choices: 2, vagueness: 3 },
];

/** Null at full strength. */
export const handicapOf = (level: number): Handicap | null => handicaps[level - 1] ?? null;

/** Full strength depends on the time and the machine, so it is rated at about a tenth of a second's worth of nodes. */
const RATED_FULL_STRENGTH: Handicap = { depth: Infinity, nodes: 60_000, blindness: 0, choices: 1, vagueness: 0 };

/** Between two levels, each move is one or the other's, and more often the nearer's. `luck` is from 0 to 1. */
export function handicapForRating(elo: number, luck: number): Handicap {
  const upper = LEVEL_RATINGS.findIndex((rating) => rating >= elo);
  const [low = 0, high = 0] = [LEVEL_RATINGS[upper - 1], LEVEL_RATINGS[upper]];
  const isUpper = upper === 0 || luck * (high - low) < elo - low;
  return handicaps[isUpper ? upper : upper - 1] ?? RATED_FULL_STRENGTH;
}

/**
 * Decides which moves go unseen. A move that is missed is missed throughout the search, as a person would miss it.
 * Long and backward moves are the easiest to miss, and the capture of a piece that has just moved the hardest.
 */
export function blindSpots(
  { board, profile: { terrain } }: Searcher,
  { blindness }: Handicap,
  seed: number,
): Searcher['overlooks'] {
  return (move, lastMove) => {
    const to = targetOf(move);
    const from = typeOf(move) === DROP ? to : originOf(move);
    const isLong = terrain.distances[from * board.geometry.size + to]! > 2;
    const isBackward = (terrain.ranks[to]! - terrain.ranks[from]!) * signOf(board.side) < 0;
    const isRecapture = lastMove !== NO_MOVE && to === targetOf(lastMove);
    return chance(move, seed) < blindness * (isLong ? 1.3 : 0.8) * (isBackward ? 1.4 : 1) * (isRecapture ? 0.3 : 1);
  };
}

/** The candidate that looks best through the level's errors of judgement. A forced win that it has seen is played. */
export function chooseCandidate(ranked: readonly Candidate[], { vagueness }: Handicap, seed: number): Candidate {
  // With Gumbel noise, a move's chance falls by a factor of e for each `vagueness` that it is worse.
  const appeal = ({ move, score }: Candidate): number =>
    isDecisive(score) ? score : score - vagueness * Math.log(-Math.log(chance(move, ~seed)));
  // A score from a shallower search may be one that has since been refuted.
  return ranked
    .filter(({ depth }) => depth === ranked[0]!.depth)
    .reduce((best, candidate) => (appeal(candidate) > appeal(best) ? candidate : best));
}
