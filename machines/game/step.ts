import {
  type AnyActorLogic,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  type EventObject,
  getNextTransitions,
  transition,
} from 'xstate';
import { type Either, right } from '#either';
import type { ChessError } from '../../src/core/errors.js';
import { applyEvent } from '../../src/core/game/apply-event.js';
import { checkGame, withoutThrowing } from '../../src/core/game/check-game.js';
import { foreignEvent, type GameEvent, isGameEvent } from '../../src/core/game/events.js';
import type { Game } from '../../src/core/game/game.js';
import type { GameRules } from '../../src/core/game/game-rules.js';
import { outOfPhase } from '../../src/core/game/phase.js';
import type { Standard, Variant } from '../../src/core/rules/position.js';
import { stateValueOf } from './lifecycle.js';

/** The machine's pure transition, with the reason for a refusal. It takes anything, and never throws. */
export type GameStep<V extends Variant = Standard> = (
  game: Game<V>,
  event: GameEvent<V>,
) => Either<ChessError, Game<V>>;

/** The machine's pure transition. A refused or foreign event gives back the same reference. */
export type GameReducer<V extends Variant = Standard> = (
  game: Game<V> | undefined,
  event: GameEvent<V> | { readonly type: string },
) => Game<V>;

/** XState's `transition` computes an initial snapshot at every call. Sparing it that makes it several times as fast. */
const pureTransition = (
  machine: AnyStateMachine,
  snapshot: AnyMachineSnapshot,
  event: EventObject,
): AnyMachineSnapshot => {
  const logic: AnyActorLogic = {
    transition: machine.transition,
    getPersistedSnapshot: machine.getPersistedSnapshot,
    getInitialSnapshot: () => snapshot,
  };
  return transition(logic, snapshot, event)[0];
};

export const createStep =
  <V extends Variant>(rules: GameRules<V>, machine: AnyStateMachine): GameStep<V> =>
  (given, event) =>
    withoutThrowing(() => {
      if (!isGameEvent(event)) return foreignEvent(event);
      const checked = checkGame(rules, given);
      if (checked._tag === 'Left') return checked;
      const game = checked.right;

      const snapshot = machine.resolveState({ value: stateValueOf(game.status), context: game });
      const { context } = pureTransition(machine, snapshot, event);
      if (context !== game) return right(Object.freeze(context as Game<V>));

      // No transition was taken. Either this state does not take the event, or its step has the reason.
      const isTaken = getNextTransitions(snapshot).some(({ eventType }) => eventType === event.type);
      if (!isTaken) return event.type === 'tick' ? right(given) : outOfPhase(game);
      const stepped = applyEvent(rules, game, event);
      return stepped._tag === 'Left' ? stepped : right(given);
    });

export const createReducer =
  <V extends Variant>(step: GameStep<V>, initialGame: Game<V>): GameReducer<V> =>
  (game = initialGame, event) => {
    const stepped = step(game, event as GameEvent<V>);
    return stepped._tag === 'Right' ? stepped.right : game;
  };
