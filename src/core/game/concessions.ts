import { type Either, right } from '#either';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import { type Color, opposite, type Variant } from '../values/position.js';
import { finish, lossBy } from './ending.js';
import type { Game } from './game.js';
import type { GameRules } from './game-rules.js';

const cannotLose = <V extends Variant>(rules: GameRules<V>, game: Game<V>, color: Color): boolean =>
  rules.isUnwinnable(game.position, opposite(color), { effort: 'thorough' });

/** FIDE 5.1.2. Online, a resignation always loses. */
export const resign = <V extends Variant>(rules: GameRules<V>, game: Game<V>, by: Color, at: number): Game<V> =>
  finish(game, lossBy(by, 'resigned', 'resignation', game.policy === 'fide' && cannotLose(rules, game, by)), at);

/** FIDE 6.9. */
export const flag = <V extends Variant>(rules: GameRules<V>, game: Game<V>, at: number): Game<V> => {
  const { turn } = game.position;
  return finish(game, lossBy(turn, 'timeout', 'timeout', cannotLose(rules, game, turn)), at);
};

/** Leaving the game is scored as running out of time would be. */
export const forfeit = <V extends Variant>(rules: GameRules<V>, game: Game<V>, by: Color, at: number): Game<V> =>
  finish(game, lossBy(by, 'forfeit', 'forfeit', cannotLose(rules, game, by)), at);

/** The host may call a game off at any time. A player may not abort their way out of one that is under way. */
export const abort = <V extends Variant>(
  game: Game<V>,
  by: Color | undefined,
  at: number,
): Either<ChessError, Game<V>> =>
  by !== undefined && game.history.length >= 2
    ? refuse('too-late', 'A player can abort only until each side has moved')
    : right(finish(game, { status: 'aborted', reason: 'abort', result: '*' }, at));
