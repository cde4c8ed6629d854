import { applyEvent } from '../../src/core/game/apply-event.js';
import { withoutThrowing } from '../../src/core/game/check-game.js';
import type { GameEvent } from '../../src/core/game/events.js';
import type { Game } from '../../src/core/game/game.js';
import type { GameRules } from '../../src/core/game/game-rules.js';
import type { Variant } from '../../src/core/values/position.js';

/**
 * Lets the guards and the action of one transition share one run of the step, which XState gives them no way to pass
 * along. Every event's first guard calls `consider`, so a ruling never outlives the event that it was made for.
 */
export const createReferee = <V extends Variant>(rules: GameRules<V>) => {
  let ruling: Game<V> | null = null;
  return {
    /** Runs the step, and says whether it changes the game. */
    consider(game: Game<V>, event: GameEvent<V>): boolean {
      const stepped = withoutThrowing(() => applyEvent(rules, game, event));
      ruling = stepped._tag === 'Right' && stepped.right !== game ? stepped.right : null;
      return ruling !== null;
    },
    /** The game that the event under consideration leads to. */
    ruling: (): Game<V> => ruling as Game<V>,
  };
};
