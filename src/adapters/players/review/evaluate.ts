import type { GameSoFar } from '../../../../machines/match/player.js';
import { LIMIT_OPTIONS, type ScoredLine } from '../../../core/engine/options.js';
import type { Game } from '../../../core/game/game.js';
import { anObject, isFields } from '../../../core/input/fields.js';
import { checkOptions, orThrow } from '../../../core/input/options.js';
import type { Evaluation } from '../../../core/pgn/tree.js';
import { sanOfLine } from '../../../core/review/annotate.js';
import { finalScore, percentOf, winPercent } from '../../../core/review/chances.js';
import { drawByHistory } from '../../../core/review/stations.js';
import { checkRules, type Rules } from '../../../core/rules/rules.js';
import type { Move, Outcome } from '../../../core/values/move.js';
import type { Position, Standard, Variant } from '../../../core/values/position.js';
import { allVariants, standard } from '../../../core/variants/index.js';
import { formatScore } from '../score-text.js';
import { type ConsultOptions, consult, consultOptions, evaluationOf } from './consult.js';

export interface EvaluateOptions<V extends Variant = Standard> extends ConsultOptions {
  /** Needed only for a variant of your own. */
  readonly rules?: Rules<V> | undefined;
  /** How many best lines to find. Default: 1. */
  readonly lines?: number | undefined;
}

/** A line of play and its worth. Every figure is from White's side. */
export interface EvaluatedLine<V extends Variant = Standard> extends Evaluation {
  /** As people read it: `+0.35` or `#-2`, and the result once the game is over. */
  readonly text: string;
  /** White's chance of winning, from 0 to 100. */
  readonly winPercent: number;
  /** The line's first move. Null once the game is over. */
  readonly move: Move<V> | null;
  /** In SAN. */
  readonly line: readonly string[];
}

/** The best line of a position. */
export interface PositionEvaluation<V extends Variant = Standard> extends EvaluatedLine<V> {
  /** The best lines, the best first. */
  readonly lines: readonly EvaluatedLine<V>[];
  /** How the rules have ended the game, if they have. After a win, `mate` is 0. */
  readonly outcome: Outcome | null;
}

const DEFAULT_NODES = 200_000;

const RESULTS = { white: '1-0', black: '0-1' };

const evaluationOfEnding = <V extends Variant>(outcome: Outcome): PositionEvaluation<V> => ({
  ...(outcome.winner ? { pawns: null, mate: 0 } : { pawns: 0, mate: null }),
  depth: 0,
  text: outcome.winner ? RESULTS[outcome.winner] : '1/2-1/2',
  winPercent: percentOf(finalScore(outcome)),
  move: null,
  line: [],
  lines: [],
  outcome,
});

function describeLine(rules: Rules, position: Position<Variant>, found: ScoredLine<Variant>): EvaluatedLine<Variant> {
  const evaluation = evaluationOf(found, position.turn);
  return {
    ...evaluation,
    text: formatScore(found, position.turn),
    winPercent: winPercent(evaluation),
    move: found.line[0] ?? null,
    line: sanOfLine(rules, position, found.line),
  };
}

function gameOf(given: GameSoFar<Variant> | Position<Variant>): GameSoFar<Variant> {
  if (isFields(given) && 'nodes' in given)
    throw new TypeError('Expected a game or a position. For a PGN game, call analyseGame');
  return isFields(given) && 'history' in given
    ? (given as GameSoFar<Variant>)
    : { start: given as Position<Variant>, position: given as Position<Variant>, history: [] };
}

/** The repetition or the count of moves that has drawn a game, under the game's own word for it. */
function drawOf(rules: Rules, game: GameSoFar<Variant> & Partial<Pick<Game, 'status' | 'reason'>>): Outcome | null {
  const draw = game.status === 'draw' && game.reason !== 'agreement' ? drawByHistory(rules, game) : null;
  return draw && { ...draw, reason: game.reason ?? draw.reason };
}

/**
 * Asks an engine what a position is worth, and what to play. Given a game, the engine also knows its repetitions.
 * The engine is started for this call, and is gone when it ends. If it fails, the error's `cause` is a `PlayerError`.
 *
 * @example const { text, line } = await evaluate(position); // '+0.35', ['e4', 'e5', …]
 */
export async function evaluate<V extends Variant = Standard>(
  gameOrPosition: GameSoFar<V> | Position<V>,
  options: EvaluateOptions<V> = {},
): Promise<PositionEvaluation<V>> {
  checkOptions(options, { ...consultOptions(), rules: anObject, lines: LIMIT_OPTIONS.lines });
  const game = gameOf(gameOrPosition);
  const rules: Rules = options.rules ?? allVariants.find(({ name }) => name === game.position?.variant) ?? standard;
  checkRules(rules);
  const position = orThrow(rules.toPosition(game.position));
  options.signal?.throwIfAborted();
  const outcome = rules.outcome(position) ?? drawOf(rules, game);
  if (outcome) return evaluationOfEnding(outcome);

  const consultant = consult(rules, options, DEFAULT_NODES);
  const found = await consultant.ask(game, { lines: options.lines }).finally(consultant.dismiss);
  const describe = (one: ScoredLine<Variant>) => describeLine(rules, position, one) as EvaluatedLine<V>;
  return { ...describe(found[0]), lines: found.map(describe), outcome };
}
