import { type Either, right } from '#either';
import { aColor, isFields } from '../input/fields.js';
import { orThrow } from '../input/options.js';
import { type InvalidInput, malformed, quote } from '../values/errors.js';
import { undraft } from '../values/immutable.js';
import type { Variant } from '../values/position.js';
import { endedIfStuck, endingImportedBy } from './ending.js';
import { amend, FORMAT_VERSION, type Game, type GameRules, isGameStatus, noTags, notAGame, type Ply } from './game.js';

export type InvalidGame = InvalidInput<'invalid-game'>;

const isClock = (clock: unknown): boolean =>
  isFields(clock) &&
  isFields(clock.control) &&
  Number.isFinite(clock.white) &&
  Number.isFinite(clock.black) &&
  (clock.runningSince === null || Number.isFinite(clock.runningSince));

const damagedField = (game: Game<Variant>): string | null => {
  const version: number = game.formatVersion;
  if (version !== FORMAT_VERSION && version !== 1) return 'formatVersion';
  if (!isGameStatus(game.status)) return 'status';
  if (!isFields(game.position) || !aColor.holds(game.position.turn)) return 'position';
  if (!isFields(game.start)) return 'start';
  if (!Array.isArray(game.history)) return 'history';
  if (!Array.isArray(game.future)) return 'future';
  if (!isFields(game.players)) return 'players';
  if (version === FORMAT_VERSION && !isFields(game.tags)) return 'tags';
  return game.clock === null || isClock(game.clock) ? null : 'clock';
};

/** The same for what lies deeper, and takes longer to check than a move takes to play. */
const deeplyDamagedField = <V extends Variant>(rules: GameRules<V>, game: Game<V>): string | null => {
  const isPosition = (position: Game<V>['position']): boolean => rules.toPosition(position)._tag === 'Right';
  const isLine = (plies: readonly Ply<V>[]): boolean => [...plies].every((ply) => isPosition(ply?.position));
  const isStages = (stages: unknown): boolean => Array.isArray(stages) && stages.length > 0 && stages.every(isFields);
  const isSound = {
    position: isPosition(game.position),
    start: isPosition(game.start),
    history: isLine(game.history),
    future: isLine(game.future),
    clock: game.clock === null || (isStages(game.clock.control.white) && isStages(game.clock.control.black)),
    reason: game.reason === null || typeof game.reason === 'string',
    result: typeof game.result === 'string',
  };
  return Object.entries(isSound).find(([, holds]) => !holds)?.[0] ?? null;
};

const uncommented = <V extends Variant>(plies: readonly Ply<V>[]): readonly Ply<V>[] =>
  Object.freeze(plies.map((ply) => Object.freeze({ ...ply, comment: null })));

/** A game in today's format. Format 1 had no tags or comments, and could be in play with no legal move. */
export const upgraded = <V extends Variant>(rules: GameRules<V>, game: Game<V>): Game<V> =>
  game.formatVersion === FORMAT_VERSION
    ? game
    : endedIfStuck(
        rules,
        amend(game, {
          formatVersion: FORMAT_VERSION,
          history: uncommented(game.history),
          future: uncommented(game.future),
          tags: noTags,
          comment: null,
          importedEnding: endingImportedBy(game),
        }),
      );

/**
 * Runs `use` on a game from outside, as plain data in today's format. Only its outline is checked first, which is
 * cheap enough for every event. If `use` then throws, the rest is checked: damage is a refusal, and anything else is
 * a bug, perhaps in a variant's own code, which must reach the programmer.
 */
export const withCheckedGame = <V extends Variant, Error, A>(
  rules: GameRules<V>,
  value: Game<V>,
  use: (game: Game<V>) => Either<Error, A>,
): Either<Error | InvalidGame, A> => {
  if (!isFields(value)) return malformed('invalid-game', 'game', notAGame(value, 'game'));
  const game: Game<V> = undraft(value);
  const field = damagedField(game);
  if (field) return malformed('invalid-game', '_tag' in game ? 'game' : field, notAGame(game, field));
  const { variant } = game.position;
  if (variant !== rules.name) {
    const message = `This is a game of ${quote(variant)}, not of ${quote(rules.name)}`;
    return malformed('invalid-game', 'position.variant', message);
  }
  try {
    return use(upgraded(rules, game));
  } catch (thrown) {
    const damaged = deeplyDamagedField(rules, game);
    if (damaged === null) throw thrown;
    return malformed('invalid-game', damaged, notAGame(game, damaged));
  }
};

/** The game given to a function that returns no `Either`. A bad one is the programmer's mistake. */
export const gameArgument = <V extends Variant>(rules: GameRules<V>, value: Game<V>): Game<V> =>
  orThrow(withCheckedGame(rules, value, right<never, Game<V>>));
