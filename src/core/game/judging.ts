import type { Outcome } from '../values/move.js';
import { opposite, type Variant } from '../values/position.js';
import { ABORTED, forfeiture, resignation, timeout } from './concessions.js';
import { automaticDraw, claimIn } from './draw-rules.js';
import { drawBy, endingOf, finish, isDead, resultFor } from './ending.js';
import type { GameEvent } from './events.js';
import { amend, type Ending, type Game, type GameRules, type OverStatus, type PlayingStatus } from './game.js';

/** What there is to know about the position that a move has brought about. */
export interface Findings {
  readonly outcome: Outcome | null;
  readonly isCheck: boolean;
  /**
   * The grounds on which the game is drawn by its history: a repetition, a count of moves, or a claim of either. It looks
   * back through the game, so it is worked out only when it is asked for.
   */
  readonly drawnBy: () => string | null;
}

/**
 * The questions that are asked after a move, in order. The first to be answered yes gives the game its status, and
 * with none it is `active`. So checkmate outranks every count. The machine's guards go by these names.
 */
export const QUESTIONS = [
  { name: 'isVariantEnd', status: 'variantEnd', holds: ({ outcome }) => outcome?.status === 'variantEnd' },
  { name: 'isCheckmate', status: 'checkmate', holds: ({ outcome }) => outcome?.status === 'checkmate' },
  { name: 'isStalemate', status: 'stalemate', holds: ({ outcome }) => outcome?.status === 'stalemate' },
  {
    name: 'isDrawn',
    status: 'draw',
    holds: ({ outcome, drawnBy }) => outcome?.status === 'draw' || drawnBy() !== null,
  },
  { name: 'isInCheck', status: 'check', holds: ({ isCheck }) => isCheck },
] as const satisfies readonly { name: string; status: Game['status']; holds: (findings: Findings) => boolean }[];

/** A status that an event can give a game. */
export type Verdict = PlayingStatus | OverStatus;

export const findingsOn = <V extends Variant>(rules: GameRules<V>, game: Game<V>, event?: GameEvent<V>): Findings => {
  const outcome = rules.outcome(game.position);
  const isCheck = rules.checkers(game.position).length > 0;
  // A move that had a reply did not end the game, even where a loaded game played on past a draw.
  if (game.future.length > 0)
    return { outcome: outcome && isDead(outcome) ? null : outcome, isCheck, drawnBy: () => null };
  const claims = event?.type === 'move' && event.claimDraw;
  return { outcome, isCheck, drawnBy: () => automaticDraw(rules, game) ?? (claims ? claimIn(rules, game) : null) };
};

/** The ending of this status. Where the position gives no grounds for it, a guard that a user provided has ruled. */
const endingOnBoard = (game: Game<Variant>, status: OverStatus, { outcome, drawnBy }: Findings): Ending => {
  if (outcome?.status === status) return endingOf(outcome);
  if (status === 'draw') return drawBy(drawnBy() ?? 'house-rule');
  const lastMover = opposite(game.position.turn);
  return { status, reason: 'house-rule', result: resultFor(status === 'stalemate' ? null : lastMover) };
};

/** How its position ends a game, if it does. */
export const endingBy = (game: Game<Variant>, findings: Findings): Ending | null => {
  const status = QUESTIONS.find(({ holds }) => holds(findings))?.status;
  return status === undefined || status === 'check' ? null : endingOnBoard(game, status, findings);
};

export const boardEnding = <V extends Variant>(rules: GameRules<V>, game: Game<V>): Ending | null =>
  endingBy(game, findingsOn(rules, game));

const endingAs = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  status: OverStatus,
  event: GameEvent<V>,
): Ending => {
  const { by = game.position.turn } = event;
  if (status === 'resigned') return resignation(rules, game, by);
  if (status === 'timeout') return timeout(rules, game);
  if (status === 'forfeit') return forfeiture(rules, game, by);
  if (status === 'aborted') return ABORTED;
  if (event.type === 'offerDraw' || event.type === 'acceptDraw') return drawBy('agreement');
  if (event.type === 'claimDraw') return drawBy(claimIn(rules, game) ?? 'house-rule');
  return endingOnBoard(game, status, findingsOn(rules, game, event));
};

/** Gives a game the status that `event` has led to, with its reason and result. One that has it already keeps its own. */
export const declare = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  status: Verdict,
  event: GameEvent<V>,
): Game<V> => {
  if (game.status === status) return game;
  return status === 'active' || status === 'check'
    ? amend(game, { status, reason: null, result: '*' })
    : finish(game, endingAs(rules, game, status, event), event.at);
};
