import type { Either } from '#either';
import type { ChessError } from '../../src/core/errors.js';
import type { Game } from '../../src/core/game/game.js';
import type { Variant } from '../../src/core/rules/position.js';
import type { GameKit } from '../game/kit.js';
import type { Ruling } from './protocol.js';

/**
 * The game after an event that the server has stamped. Server and client both go through here, and so through `step`.
 * A refund starts the mover's turn later. Dating the move earlier instead would charge the lag to the opponent.
 */
export const applyRuling = (
  { step }: GameKit<Variant>,
  game: Game<Variant>,
  { event, refund }: Ruling,
): Either<ChessError, Game<Variant>> => {
  const { clock } = game;
  return refund && clock?.runningSince
    ? step({ ...game, clock: { ...clock, runningSince: clock.runningSince + refund } }, event)
    : step(game, event);
};
