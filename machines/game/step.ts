import { type AnyActorLogic, type AnyMachineSnapshot, type AnyStateMachine, type StateValue, transition } from 'xstate';
import { type Either, left, right } from '#either';
import { withCheckedGame } from '../../src/core/game/check-game.js';
import { foreignEvent, type GameEvent, isGameEvent } from '../../src/core/game/events.js';
import { type Game, type GameRules, type GameStatus, isPlaying } from '../../src/core/game/game.js';
import { type EventError, whyRefused } from '../../src/core/game/refusals.js';
import type { Standard, Variant } from '../../src/core/values/position.js';

/** The machine's pure transition, with the reason for a refusal. It takes any value. */
export type GameStep<V extends Variant = Standard> = (
  game: Game<V>,
  event: GameEvent<V>,
) => Either<EventError, Game<V>>;

/** The machine's pure transition. A refused or foreign event gives back the same reference. */
export type GameReducer<V extends Variant = Standard> = (
  game: Game<V> | undefined,
  event: GameEvent<V> | { readonly type: string },
) => Game<V>;

/** The machine's state value for a game of this status. */
export const stateValueOf = (status: GameStatus): StateValue =>
  status === 'waiting' ? status : { [isPlaying({ status }) ? 'playing' : 'over']: status };

/** XState's `transition` first starts the logic that it is given. The machine would load a new game, only to drop it. */
const startingAt = (machine: AnyStateMachine, snapshot: AnyMachineSnapshot): AnyActorLogic => ({
  getInitialSnapshot: () => snapshot,
  transition: (from, event, scope) => machine.transition(from, event, scope),
  getPersistedSnapshot: (from) => machine.getPersistedSnapshot(from),
});

/** The game after an event, or null if the machine takes no transition. */
const transitioned = <V extends Variant>(
  rules: GameRules<V>,
  machine: AnyStateMachine,
  game: Game<V>,
  event: GameEvent<V>,
): Game<V> | null => {
  const snapshot = machine.resolveState({ value: stateValueOf(game.status), context: game });
  try {
    const [{ context }] = transition(startingAt(machine, snapshot), snapshot, event);
    return context === game ? null : Object.freeze(context as Game<V>);
  } catch (wrapped) {
    // XState replaces what a guard throws with an error of its own. Asking again lets out the original, with its stack.
    whyRefused(rules, game, event);
    throw wrapped;
  }
};

export const createStep =
  <V extends Variant>(rules: GameRules<V>, machine: AnyStateMachine): GameStep<V> =>
  (given, event) =>
    isGameEvent(event)
      ? withCheckedGame(rules, given, (game): Either<EventError, Game<V>> => {
          const next = transitioned(rules, machine, game, event);
          // A tick in good time is neither taken nor refused.
          const refusal = next ? null : whyRefused(rules, game, event);
          return refusal ? left(refusal) : right(next ?? given);
        })
      : left(foreignEvent(event));

export const createReducer =
  <V extends Variant>(step: GameStep<V>, initialGame: Game<V>): GameReducer<V> =>
  (game = initialGame, event) => {
    const stepped = step(game, event as GameEvent<V>);
    return stepped._tag === 'Right' ? stepped.right : game;
  };
