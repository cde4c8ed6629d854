import { type Either, right } from '#either';
import { aColor, isFields } from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import { malformed, quote } from '../values/errors.js';
import { undraft } from '../values/immutable.js';
import type { Variant } from '../values/position.js';
import { type Game, isGameStatus } from './game.js';
import type { GameRules } from './game-rules.js';
import { notAGame } from './not-a-game.js';

const isClock = (clock: unknown): boolean =>
  isFields(clock) &&
  isFields(clock.control) &&
  Number.isFinite(clock.white) &&
  Number.isFinite(clock.black) &&
  (clock.runningSince === null || Number.isFinite(clock.runningSince));

const damagedField = (game: Game<Variant>): string | null => {
  if (game.formatVersion !== 1) return 'formatVersion';
  if (!isGameStatus(game.status)) return 'status';
  if (!isFields(game.position) || !aColor.holds(game.position.turn)) return 'position';
  if (!isFields(game.start)) return 'start';
  if (!Array.isArray(game.history)) return 'history';
  if (!Array.isArray(game.future)) return 'future';
  if (!isFields(game.players)) return 'players';
  return game.clock === null || isClock(game.clock) ? null : 'clock';
};

/**
 * The game as plain data, after a look at its outline that is cheap enough for every event: `loadGame` is the full
 * check.
 */
export const checkGame = <V extends Variant>(rules: GameRules<V>, value: Game<V>): Either<ChessError, Game<V>> => {
  if (!isFields(value)) return malformed('invalid-game', 'game', notAGame(value, 'game'));
  const game: Game<V> = undraft(value);
  const field = damagedField(game);
  if (field) return malformed('invalid-game', '_tag' in game ? 'game' : field, notAGame(game, field));
  const { variant } = game.position;
  return variant === rules.name
    ? right(game)
    : malformed('invalid-game', 'position.variant', `This is a game of ${quote(variant)}, not of ${quote(rules.name)}`);
};

/** The game given to a function that returns no `Either`. A bad one is the programmer's mistake. */
export const gameArgument = <V extends Variant>(rules: GameRules<V>, value: Game<V>): Game<V> => {
  const checked = checkGame(rules, value);
  if (checked._tag === 'Left') throw new TypeError(checked.left.message);
  return checked.right;
};

/** Runs a step on values from outside, where damage deep in a game, or a getter that throws, must be a refusal too. */
export const withoutThrowing = <A>(run: () => Either<ChessError, A>): Either<ChessError, A> => {
  try {
    return run();
  } catch (thrown) {
    const cause = thrown instanceof Error ? thrown.message : quote(thrown);
    return malformed('invalid-game', 'game', `The game or the event is damaged: ${cause}`);
  }
};
