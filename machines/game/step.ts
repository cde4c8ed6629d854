import {
  type AnyActorLogic,
  type AnyActorScope,
  type AnyMachineSnapshot,
  type AnyStateMachine,
  getNextTransitions,
  transition,
} from 'xstate';
import { type Either, right } from '#either';
import { applyEvent } from '../../src/core/game/apply-event.js';
import { checkGame, withoutThrowing } from '../../src/core/game/check-game.js';
import { foreignEvent, type GameEvent, isGameEvent } from '../../src/core/game/events.js';
import type { Game, GameStatus } from '../../src/core/game/game.js';
import type { GameRules } from '../../src/core/game/game-rules.js';
import { outOfPhase } from '../../src/core/game/phase.js';
import type { ChessError } from '../../src/core/values/errors.js';
import type { Standard, Variant } from '../../src/core/values/position.js';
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

/**
 * The scope in which XState's `transition` runs a machine: it starts nothing and executes no action. `transition`
 * builds an actor and two systems for it at every call, which is half its cost, so one scope is taken and kept.
 */
const inertScope = (): AnyActorScope => {
  const revealScope = { getInitialSnapshot: () => ({}), transition: (_: never, __: never, scope: never) => scope };
  const [scope] = transition(revealScope as unknown as AnyActorLogic, {}, { type: '' });
  return { ...scope, actionExecutor: () => {} };
};

/** One of the machine's leaf states, with no game in it, and the types of the events that it takes. */
interface State {
  readonly snapshot: AnyMachineSnapshot;
  readonly takes: ReadonlySet<string>;
}

export const createStep = <V extends Variant>(rules: GameRules<V>, machine: AnyStateMachine): GameStep<V> => {
  let scope: AnyActorScope | undefined;
  const states = new Map<GameStatus, State>();
  const resolve = (status: GameStatus): State => {
    const snapshot = machine.resolveState({ value: stateValueOf(status), context: {} });
    const state = { snapshot, takes: new Set(getNextTransitions(snapshot).map(({ eventType }) => eventType)) };
    states.set(status, state);
    return state;
  };

  return (given, event) =>
    withoutThrowing(() => {
      if (!isGameEvent(event)) return foreignEvent(event);
      const checked = checkGame(rules, given);
      if (checked._tag === 'Left') return checked;
      const game = checked.right;

      scope ??= inertScope();
      const { snapshot, takes } = states.get(game.status) ?? resolve(game.status);
      if (!takes.has(event.type)) return event.type === 'tick' ? right(given) : outOfPhase(game);
      const { context } = machine.transition({ ...snapshot, context: game }, event, scope);
      if (context !== game) return right(Object.freeze(context as Game<V>));

      // No transition was taken, and the step has the reason.
      const stepped = applyEvent(rules, game, event);
      return stepped._tag === 'Left' ? stepped : right(given);
    });
};

export const createReducer =
  <V extends Variant>(step: GameStep<V>, initialGame: Game<V>): GameReducer<V> =>
  (game = initialGame, event) => {
    const stepped = step(game, event as GameEvent<V>);
    return stepped._tag === 'Right' ? stepped.right : game;
  };
