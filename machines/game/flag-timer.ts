import { type EventObject, fromCallback } from 'xstate';
import { flagDeadline } from '../../src/core/game/clock.js';
import type { Game } from '../../src/core/game/game.js';
import type { Variant } from '../../src/core/values/position.js';

/** A longer `setTimeout`, about 25 days, fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/** Calls back once the deadline has passed by `now`, and never before. It returns the function that calls this off. */
export const atDeadline = (deadline: number, callback: (at: number) => void, now: () => number): (() => void) => {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(wake, Math.min(Math.max(0, deadline - now()), LONGEST_TIMEOUT));
  };
  const wake = (): void => {
    const at = now();
    if (at >= deadline) callback(at);
    else wait();
  };
  wait();
  return () => clearTimeout(timer);
};

/**
 * Sends its parent a `tick` once the deadline has passed. It is an actor and not an `after` delay because XState
 * restarts actors when it restores a snapshot, and forgets delays.
 */
export const flagTimer = /* @__PURE__ */ fromCallback<EventObject, { deadline: number }>(({ input, sendBack }) =>
  atDeadline(
    input.deadline,
    (at) => sendBack({ type: 'tick', at }),
    () => Date.now(),
  ),
);

interface Children {
  stopChild(id: 'flagTimer'): void;
  spawnChild(src: 'flagTimer', options: { id: 'flagTimer'; input: { deadline: number } }): void;
}

/** Replaces a machine's `flagTimer` child with one for this game, if its clock is running. */
export function resetFlagTimer(enqueue: Children, game: Game<Variant>): void {
  const deadline = flagDeadline(game);
  enqueue.stopChild('flagTimer');
  if (deadline !== null) enqueue.spawnChild('flagTimer', { id: 'flagTimer', input: { deadline } });
}
