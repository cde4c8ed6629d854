import { type Actor, type ActorOptions, type AnyActorLogic, createActor } from 'xstate';
import { type Either, left, right } from '#either';
import { endedOnTime } from '../../../machines/game/effects.js';
import type { GameKit } from '../../../machines/game/kit.js';
import type { GameMachine } from '../../../machines/game/machine.js';
import { type GameEvent, isGameEvent } from '../../core/game/events.js';
import { type Game, isPlaying } from '../../core/game/game.js';
import { comesTooLate, whyRefused } from '../../core/game/refusals.js';
import type { ChessError } from '../../core/values/errors.js';
import type { Standard, Variant } from '../../core/values/position.js';

/** XState's `inspect` option, such as that of `createBrowserInspector()` in `@statelyai/inspect`. */
export type Inspect = ActorOptions<AnyActorLogic>['inspect'];

/** An event, and what came of it. */
export interface GameReport<V extends Variant = Standard> {
  readonly event: GameEvent<V>;
  readonly before: Game<V>;
  readonly game: Game<V>;
  /** Why the event was not carried out. */
  readonly error: ChessError | null;
}

/** The error for an event that a fallen flag overtook. */
export const lateness = <V extends Variant>(before: Game<V>, event: GameEvent<V>, game: Game<V>): ChessError | null =>
  isPlaying(before) && endedOnTime(game) && event.type !== 'tick' && event.type !== 'load'
    ? {
        kind: 'too-late',
        message: `Time had run out, so ${event.type === 'move' ? 'the move was not played' : 'that came too late'}`,
      }
    : null;

/** Those who watch a store: `subscribe` is for `useSyncExternalStore`. */
export function createListeners() {
  const listeners = new Set<() => void>();
  return {
    subscribe(listener: () => void): () => void {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    notify(): void {
      for (const listener of listeners) listener();
    },
  };
}

/**
 * Holds a game outside React, so that no render, repeated or thrown away, can apply an event. The machine runs as an
 * actor between `start` and its clean-up. At other times events go through its pure transition, and start no timer.
 */
export const createGameStore = <V extends Variant>(
  kit: GameKit<V>,
  initial: Game<V>,
  onEvent: (report: GameReport<V>) => void,
) => {
  let state: Pick<GameReport<V>, 'game' | 'error'> = { game: initial, error: null };
  let actor: Actor<GameMachine<V>> | null = null;
  // An actor that is in the middle of one event only queues the next, so it cannot say what came of it.
  let isBusy = false;
  const { subscribe, notify } = createListeners();

  const publish = (event: GameEvent<V>, game: Game<V>, error: ChessError | null): void => {
    const before = state.game;
    if (game !== before || error !== null) state = { game: Object.freeze(game), error };
    notify();
    onEvent({ event, before, game, error });
  };

  const apply = (event: GameEvent<V>): Either<ChessError, Game<V>> => {
    if (actor === null || isBusy || !isGameEvent(event)) return kit.step(state.game, event);
    const { context } = actor.getSnapshot();
    // An actor ignores what it refuses, and gives no reason. So the rules are asked first.
    const refusal = comesTooLate(context, event) ? null : whyRefused(kit.rules, context, event);
    if (refusal) return left(refusal);
    isBusy = true;
    actor.send(event);
    isBusy = false;
    const snapshot = actor.getSnapshot();
    if (snapshot.status === 'error') throw snapshot.error;
    return right(snapshot.context === context ? state.game : snapshot.context);
  };

  return {
    getState: () => state,
    subscribe,
    send(given: GameEvent<V>): Either<ChessError, Game<V>> {
      const event = { ...given, at: given.at ?? Date.now() };
      const stepped = apply(event);
      const game = stepped._tag === 'Right' ? stepped.right : state.game;
      const error = stepped._tag === 'Left' ? stepped.left : lateness(state.game, event, game);
      publish(event, game, error);
      return error ? left(error) : right(game);
    },
    start(inspect: Inspect): () => void {
      const running = createActor(kit.gameMachine, {
        input: { game: state.game },
        ...(inspect && { inspect }),
      }).start();
      // Left to itself, the actor does one thing: it ends the game when a flag falls.
      running.on('gameOver', ({ game }) => {
        if (isBusy) return;
        isBusy = true;
        try {
          publish({ type: 'tick', at: Date.now() }, game, null);
        } finally {
          isBusy = false;
          // A listener may have answered with events of its own, such as the `load` of a rematch.
          if (state.game !== game) actor?.send({ type: 'load', game: state.game });
        }
      });
      actor = running;
      return () => {
        actor = null;
        running.stop();
      };
    },
  };
};
