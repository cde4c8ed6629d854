import { useSyncExternalStore } from 'react';

/** A value that all views share, and that outlasts each of them. */
export function pageState<A>(initial: A) {
  let value = initial;
  const listeners = new Set<() => void>();
  const get = (): A => value;
  const subscribe = (listener: () => void): (() => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  return {
    get,
    useValue: (): A => useSyncExternalStore(subscribe, get),
    set(next: A): void {
      value = next;
      for (const listener of listeners) listener();
    },
  };
}
