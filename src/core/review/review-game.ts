import { type Either, flatMap, right } from '#either';
import type { Evaluation, PgnGame } from '../pgn/tree.js';
import type { VariantOptions } from '../pgn/variant-tag.js';
import { malformed } from '../values/errors.js';
import type { Color } from '../values/position.js';
import { mean, moveAccuracy, moveWeight, sideAccuracy } from './accuracy.js';
import { capped, percentOf, signOf } from './chances.js';
import { type Judgement, judge } from './judgement.js';
import { type ReviewError, readMainLine, type Station, scoreAt } from './stations.js';

/** What a move cost. All is null for a null move, and unless the positions before and after it both have a score. */
export interface MoveCost {
  readonly judgement: Judgement | null;
  /** From 0 to 100. */
  readonly accuracy: number | null;
  /** The centipawns that the mover gave up, with scores held within ten pawns. */
  readonly loss: number | null;
}

export interface ReviewedMove extends MoveCost {
  /** Its index in `PgnGame.nodes`. */
  readonly id: number;
  readonly san: string;
  readonly color: Color;
  /** The game's evaluation of the position after the move. */
  readonly evaluation: Evaluation | null;
  /** White's chance of winning after the move, from 0 to 100. */
  readonly winPercent: number | null;
}

/** A side's figures are null if none of its moves could be judged. */
export interface Review {
  /** One for each ply of the main line. */
  readonly moves: readonly ReviewedMove[];
  /** White's chance of winning before the first move. */
  readonly startWinPercent: number | null;
  /** From 0 to 100. */
  readonly accuracy: Readonly<Record<Color, number | null>>;
  /** In centipawns a move. */
  readonly averageLoss: Readonly<Record<Color, number | null>>;
  /** How many moves of each kind each side made. */
  readonly counts: Readonly<Record<Color, Readonly<Record<Judgement, number>>>>;
}

const UNKNOWN: MoveCost = { judgement: null, accuracy: null, loss: null };

/** The cost of the move that leads from one station to the next. */
export function costOf(from: Station, to: Station): MoveCost {
  const [whiteBefore, whiteAfter] = [scoreAt(from), scoreAt(to)];
  if (whiteBefore === null || whiteAfter === null || !from.next?.move) return UNKNOWN;
  const sign = signOf(from.position.turn);
  const [before, after] = [sign * whiteBefore, sign * whiteAfter];
  return {
    judgement: judge(before, after),
    accuracy: moveAccuracy(percentOf(before) - percentOf(after)),
    loss: Math.max(0, capped(before) - capped(after)),
  };
}

function winPercentAt(station: Station): number | null {
  const score = scoreAt(station);
  return score === null ? null : percentOf(score);
}

function summarise(moves: readonly ReviewedMove[], percents: readonly (number | null)[], side: Color) {
  const judged = moves.flatMap(({ color, accuracy, loss, judgement }, index) =>
    color === side && accuracy !== null
      ? { accuracy, loss: loss!, judgement, weight: moveWeight(percents, index + 1) }
      : [],
  );
  const count = (wanted: Judgement): number => judged.filter(({ judgement }) => judgement === wanted).length;
  return {
    accuracy: judged.length > 0 ? sideAccuracy(judged) : null,
    averageLoss: judged.length > 0 ? mean(judged.map(({ loss }) => loss)) : null,
    counts: { inaccuracy: count('inaccuracy'), mistake: count('mistake'), blunder: count('blunder') },
  };
}

function reviewStations(stations: readonly Station[]): Review {
  const percents = stations.map(winPercentAt);
  const moves = stations.slice(1).map((to, index): ReviewedMove => {
    const from = stations[index]!;
    const { id, san, color, evaluation } = from.next!;
    const { judgement, accuracy, loss } = costOf(from, to);
    return { id, san, color, evaluation, winPercent: percents[index + 1]!, judgement, accuracy, loss };
  });
  const white = summarise(moves, percents, 'white');
  const black = summarise(moves, percents, 'black');
  return {
    moves,
    startWinPercent: percents[0]!,
    accuracy: { white: white.accuracy, black: black.accuracy },
    averageLoss: { white: white.averageLoss, black: black.averageLoss },
    counts: { white: white.counts, black: black.counts },
  };
}

const NO_EVALUATIONS = 'Cannot review the game: it has no evaluations. analyseGame, in tabiya/players, adds them';

/**
 * Judges each move of a game's main line, and each side's play, from the evaluations that the game has. The formulas
 * are lichess's.
 *
 * @example unwrap(reviewGame(await analyseGame(game))).accuracy // { white: 91.2, black: 78.5 }
 */
export const reviewGame = (game: PgnGame, options: VariantOptions = {}): Either<ReviewError, Review> =>
  flatMap(readMainLine(game, options), ({ stations }) =>
    stations.length === 1 || stations.some(({ evaluation }) => evaluation)
      ? right(reviewStations(stations))
      : malformed('invalid-game', 'nodes', NO_EVALUATIONS),
  );
