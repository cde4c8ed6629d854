import { type Either, left, right } from '#either';
import { automaticDraw, type Course } from '../game/draw-rules.js';
import { fieldReader } from '../input/fields.js';
import { type PgnPly, pliesTo, type Study } from '../pgn/positions.js';
import { checkOutline, type Evaluation, lineEnd, type PgnGame, ROOT } from '../pgn/tree.js';
import { isStandard, rulesOf, type VariantOptions } from '../pgn/variant-tag.js';
import type { Rules } from '../rules/rules.js';
import { type InvalidInput, malformed, type PgnProblem } from '../values/errors.js';
import type { Outcome } from '../values/move.js';
import { isSamePosition, type Position, type Variant } from '../values/position.js';
import { anEvaluation, finalScore, type Score, scoreOf } from './chances.js';

/** Why a game cannot be reviewed. */
export type ReviewError = PgnProblem | InvalidInput<'invalid-game'>;

/** A position on the main line. */
export interface Station<V extends Variant = Variant> {
  /** Its node. */
  readonly id: number;
  readonly position: Position<V>;
  /** The move that was played from it, or null at the end. */
  readonly next: PgnPly<V> | null;
  readonly evaluation: Evaluation | null;
  readonly outcome: Outcome | null;
  /** Whether the game starts here, from the starting position of chess. */
  readonly isUsualStart: boolean;
}

export interface MainLine<V extends Variant = Variant> {
  readonly rules: Rules<V>;
  /** The start, and the position after each ply. */
  readonly stations: readonly Station<V>[];
}

const USUAL_START: Score = 15;

/** The rules outrank an evaluation. Null if nothing says what the position is worth. */
export function scoreAt({ position, evaluation, outcome, isUsualStart }: Station): Score | null {
  if (outcome) return finalScore(outcome);
  if (evaluation) return scoreOf(evaluation, position.turn);
  return isUsualStart ? USUAL_START : null;
}

/** The draw that a third repetition or the count of moves gives, by itself or on a claim. */
export function drawByHistory<V extends Variant>(
  rules: Rules<V>,
  { start, position, history }: Course<V>,
): Outcome | null {
  const reason = automaticDraw(rules, { start, position, history, policy: 'online' });
  return reason === null ? null : { status: 'draw', reason, winner: null };
}

function stationsOf<V extends Variant>(rules: Rules<V>, game: Study<V>): Station<V>[] {
  const plies = pliesTo(rules, game, lineEnd(game));
  const root = { id: ROOT, position: game.start, evaluation: game.nodes[ROOT]!.evaluation };
  // Players may go on past a draw that they could have claimed, so it counts only at the end, and if nothing says otherwise.
  const { Result = '*' } = game.tags;
  const last = plies.at(-1) ?? root;
  const mayBeDrawn = Result === '1/2-1/2' || (Result === '*' && !last.evaluation);
  const draw = mayBeDrawn ? drawByHistory(rules, { start: game.start, position: last.position, history: plies }) : null;
  return [root, ...plies].map(({ id, position, evaluation }, ply) => ({
    id,
    position,
    next: plies[ply] ?? null,
    evaluation,
    outcome: plies[ply]?.move ? null : (rules.outcome(position) ?? (ply === plies.length ? draw : null)),
    isUsualStart: ply === 0 && isStandard(rules) && isSamePosition(position, rules.initialPosition),
  }));
}

const readField = /* @__PURE__ */ fieldReader('invalid-game', 'Cannot review the game');

/** A game's main line. One that is cut short is refused, since figures for a part would pass for the whole game's. */
export function readMainLine<V extends Variant>(
  game: PgnGame<V>,
  options: VariantOptions,
): Either<ReviewError, MainLine<V>> {
  checkOutline(game);
  const { start, problems } = game;
  const cut = problems.find(({ cutsMainLine }) => cutsMainLine);
  if (cut) return left(cut);
  if (!start) return malformed('invalid-game', 'start', 'Cannot review the game: only its tags were read');
  const rules = rulesOf(start, options);
  const stations = stationsOf(rules, { ...game, start });
  for (const { id, evaluation } of stations) {
    const checked = evaluation && readField(`nodes.${id}.evaluation`, evaluation, anEvaluation);
    if (checked?._tag === 'Left') return checked;
  }
  return right({ rules, stations });
}
