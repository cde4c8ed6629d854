import { type Either, right } from '#either';
import type { ChessError } from '../values/errors.js';
import { refuse } from '../values/errors.js';
import { type Color, opposite, type Variant } from '../values/position.js';
import { amend, type Game, noPlies, revise } from './game.js';
import type { GameRules } from './game-rules.js';
import { sideName } from './players.js';
import { goToPly } from './undo.js';

/** The ply at which `asker` last had the move, or -1 if they have not moved. */
export const plyBeforeLastMove = (game: Pick<Game<Variant>, 'history'>, asker: Color): number =>
  game.history.findLastIndex(({ color }) => color === asker);

const withRequest = <V extends Variant>(game: Game<V>, asker: Color | null): Either<ChessError, Game<V>> =>
  right(
    revise(game, (table) => {
      table.takebackRequest = asker;
    }),
  );

const noRequest = (by: Color): Either<ChessError, never> =>
  refuse('no-offer', `${sideName(opposite(by))} has not asked for a takeback`);

export const requestTakeback = <V extends Variant>(game: Game<V>, by: Color): Either<ChessError, Game<V>> => {
  if (game.takebackRequest !== null)
    return refuse('offer-pending', `${sideName(game.takebackRequest)} has already asked for a takeback`);
  if (plyBeforeLastMove(game, by) < 0) return refuse('nothing-to-undo', `${sideName(by)} has no move to take back`);
  return withRequest(game, by);
};

export const declineTakeback = <V extends Variant>(game: Game<V>, by: Color): Either<ChessError, Game<V>> =>
  game.takebackRequest === opposite(by) ? withRequest(game, null) : noRequest(by);

/** Moves taken back by consent are gone: neither side can redo them alone. */
export const acceptTakeback = <V extends Variant>(
  rules: GameRules<V>,
  game: Game<V>,
  by: Color,
  at: number,
): Either<ChessError, Game<V>> =>
  game.takebackRequest === opposite(by)
    ? right(amend(goToPly(rules, game, plyBeforeLastMove(game, opposite(by)), at), { future: noPlies }))
    : noRequest(by);
