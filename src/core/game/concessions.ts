import { type Color, opposite, type Variant } from '../values/position.js';
import { flagDeadline } from './clock.js';
import { resultFor } from './ending.js';
import { type Refusal, refusal } from './events.js';
import type { Ending, Game, GameRules, OverStatus } from './game.js';

// The ways in which a game is lost, or called off, away from the board.

const cannotLose = <V extends Variant>(rules: GameRules<V>, game: Game<V>, color: Color): boolean =>
  rules.isUnwinnable(game.position, opposite(color), { effort: 'thorough' });

/** It is a draw if the loser is `spared`: the opponent could not have won. */
const lossBy = (loser: Color, status: OverStatus, reason: string, spared: boolean): Ending =>
  spared
    ? { status, reason: `${reason}-unwinnable`, result: '1/2-1/2' }
    : { status, reason, result: resultFor(opposite(loser)) };

/** FIDE 5.1.2. Online, a resignation always loses. */
export const resignation = <V extends Variant>(rules: GameRules<V>, game: Game<V>, by: Color): Ending =>
  lossBy(by, 'resigned', 'resignation', game.policy === 'fide' && cannotLose(rules, game, by));

/** Whether the side to move has no time left at the moment `at`. */
export const flagHasFallen = (game: Game<Variant>, at: number | undefined): boolean =>
  at !== undefined && at >= (flagDeadline(game) ?? Infinity);

/** FIDE 6.9. */
export const timeout = <V extends Variant>(rules: GameRules<V>, game: Game<V>): Ending =>
  lossBy(game.position.turn, 'timeout', 'timeout', cannotLose(rules, game, game.position.turn));

/** Leaving the game is scored as running out of time would be. */
export const forfeiture = <V extends Variant>(rules: GameRules<V>, game: Game<V>, by: Color): Ending =>
  lossBy(by, 'forfeit', 'forfeit', cannotLose(rules, game, by));

export const ABORTED: Ending = { status: 'aborted', reason: 'abort', result: '*' };

/** The host may call a game off at any time. A player may not abort their way out of one that is under way. */
export const whyNoAbort = (game: Game<Variant>, by: Color | undefined): Refusal<'too-late'> | null =>
  by !== undefined && game.history.length >= 2
    ? refusal('too-late', 'A player can abort only until each side has moved')
    : null;
