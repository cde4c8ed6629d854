import type { Either } from '#either';
import type { Game } from '../../src/core/game/game.js';
import type { Ruling } from '../../src/core/online/protocol.js';
import type { Rules } from '../../src/core/rules/rules.js';
import type { ChessError } from '../../src/core/values/errors.js';
import type { Variant } from '../../src/core/values/position.js';
import { createGameKit } from '../game/kit.js';

/** Starts the mover's turn later. Dating the move earlier instead would charge the lag to the opponent. */
const refunded = <V extends Variant>(game: Game<V>, refund: number | undefined): Game<V> => {
  const { clock } = game;
  return refund && clock?.runningSince
    ? { ...game, clock: { ...clock, runningSince: clock.runningSince + refund } }
    : game;
};

/** The game after an event that the server has stamped: `step`, after any refund. Server and client both use it. */
export const applyRuling = <V extends Variant>(
  rules: Rules<V>,
  game: Game<V>,
  { event, refund }: Ruling<NoInfer<V>>,
): Either<ChessError, Game<V>> => {
  const { step, playMove } = createGameKit(rules);
  // `playMove` is what `step` runs for such a move, and costs a server a fraction of the statechart around it.
  return event.type === 'move' && event.by === game.position.turn && !event.claimDraw
    ? playMove(refunded(game, refund), event.move, event.at)
    : step(refunded(game, refund), event);
};
