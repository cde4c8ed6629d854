import { atDeadline } from '../../../machines/game/flag-timer.js';

interface Action {
  readonly type: string;
}

/** Redux's `Middleware`, spelt out so that this package needs no Redux. */
export type FlagMiddleware<State> = (store: {
  getState(): State;
  dispatch(action: Action): unknown;
}) => (next: (action: unknown) => unknown) => (action: unknown) => unknown;

/** Keeps one timer, set for the deadline in the store's state. A preloaded state's deadline counts too. */
export const createFlagMiddleware =
  <State>(deadlineOf: (state: State) => number | null, tick: () => Action, now: () => number): FlagMiddleware<State> =>
  (store) => {
    let watched: number | null = null;
    let cancel: (() => void) | null = null;
    const watch = (): void => {
      const deadline = deadlineOf(store.getState());
      if (deadline === watched) return;
      watched = deadline;
      cancel?.();
      cancel = deadline === null ? null : atDeadline(deadline, () => store.dispatch(tick()), now);
    };
    watch();
    return (next) => (action) => {
      const result = next(action);
      watch();
      return result;
    };
  };
