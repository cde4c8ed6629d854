import { type Actor, type AnyActorLogic, type AnyActorRef, type EventObject, fromCallback } from 'xstate';
import { flagDeadline } from '../../src/core/game/clock.js';
import type { Game } from '../../src/core/game/game.js';
import type { Variant } from '../../src/core/values/position.js';

/** XState's `clock` option. */
interface Timers {
  setTimeout(callback: () => void, delay: number): unknown;
  clearTimeout(timer: never): void;
  now?(): number;
}

const clockOf = (actor: AnyActorRef): Timers => (actor as Actor<AnyActorLogic>).clock;

/** The time by an actor's clock if that tells it, as `SimulatedClock` does, and otherwise by the system's. */
export const timeFor = (actor: AnyActorRef): number => clockOf(actor).now?.() ?? Date.now();

/** A longer `setTimeout`, about 25 days, fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Calls back once the deadline has passed by `now`, and never before. It returns the function that calls this off. */
export const atDeadline = (
  deadline: number,
  callback: (at: number) => void,
  now: () => number,
  timers: Timers = globalThis,
): (() => void) => {
  let timer: unknown;
  const wait = (): void => {
    timer = timers.setTimeout(wake, Math.min(Math.max(0, deadline - now()), LONGEST_TIMEOUT));
  };
  const wake = (): void => {
    const at = now();
    if (at >= deadline) callback(at);
    else wait();
  };
  wait();
  return () => timers.clearTimeout(timer as never);
};

/**
 * Sends its parent a `tick` once the deadline has passed. It is an actor and not an `after` delay because XState
 * restarts actors when it restores a snapshot, and forgets delays.
 */
export const flagTimer = /* @__PURE__ */ fromCallback<EventObject, { deadline: number }>(({ input, self, sendBack }) =>
  atDeadline(
    input.deadline,
    (at) => sendBack({ type: 'tick', at }),
    () => timeFor(self),
    clockOf(self),
  ),
);

interface Spawner {
  spawnChild(src: 'flagTimer', options: { id: 'flagTimer'; input: { deadline: number } }): void;
}

/** Gives a machine a `flagTimer` child for this game, if its clock is running. */
export function startFlagTimer(enqueue: Spawner, game: Game<Variant>): void {
  const deadline = flagDeadline(game);
  if (deadline !== null) enqueue.spawnChild('flagTimer', { id: 'flagTimer', input: { deadline } });
}
