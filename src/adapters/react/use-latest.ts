import { useCallback, useInsertionEffect, useRef } from 'react';

/** A function that never changes, and calls the one given in the latest committed render. */
export const useLatest = <Args extends unknown[], Result>(
  callback: (...args: Args) => Result,
): ((...args: Args) => Result) => {
  const latest = useRef(callback);
  useInsertionEffect(() => {
    latest.current = callback;
  });
  return useCallback((...args) => latest.current(...args), []);
};
