import { type EventObject, fromCallback } from 'xstate';

/** A longer `setTimeout`, about 25 days, fires at once. */
const LONGEST_TIMEOUT = 2 ** 31 - 1;

/**
 * Sends its parent a `tick` once the deadline has passed. It is an actor and not an `after` delay because XState
 * restarts actors when it restores a snapshot, and forgets delays.
 */
export const flagTimer = /* @__PURE__ */ fromCallback<EventObject, { deadline: number }>(({ input, sendBack }) => {
  let timer: ReturnType<typeof setTimeout>;
  const wait = (): void => {
    timer = setTimeout(wake, Math.min(Math.max(0, input.deadline - Date.now()), LONGEST_TIMEOUT));
  };
  const wake = (): void => {
    const at = Date.now();
    if (at >= input.deadline) sendBack({ type: 'tick', at });
    else wait();
  };
  wait();
  return () => clearTimeout(timer);
});
