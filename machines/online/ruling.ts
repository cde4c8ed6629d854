import type { Either } from '#either';
import type { Game } from '../../src/core/game/game.js';
import type { EventError } from '../../src/core/game/refusals.js';
import type { Ruling } from '../../src/core/online/protocol.js';
import type { Rules } from '../../src/core/rules/rules.js';
import type { Variant } from '../../src/core/values/position.js';
import { createGameKit } from '../game/kit.js';

/** Starts the mover's turn later. Dating the move earlier instead would charge the lag to the opponent. */
const refunded = <V extends Variant>(game: Game<V>, refund: number | undefined): Game<V> => {
  const clock = game?.clock;
  return refund && clock && clock.runningSince !== null
    ? { ...game, clock: { ...clock, runningSince: clock.runningSince + refund } }
    : game;
};

/** The game after an event that the server has stamped: `step`, after any refund. Server and client both use it. */
export const applyRuling = <V extends Variant>(
  rules: Rules<V>,
  game: Game<V>,
  { event, refund }: Ruling<NoInfer<V>>,
): Either<EventError, Game<V>> => createGameKit(rules).step(refunded(game, refund), event);
