import { monitorEventLoopDelay, PerformanceObserver } from 'node:perf_hooks';
import type { Store } from './store/store.js';

/** The longest waits since the last reading, in milliseconds. */
export interface Vitals {
  /** For the event loop to come round. */
  readonly loopMs: number;
  /** For one garbage collection. */
  readonly collectionMs: number;
  /** For the store to take an entry. */
  readonly storeMs: number;
}

/** Measures what could stall a process. `timed` gives a store whose writes are measured too. */
export const watchVitals = () => {
  const loop = monitorEventLoopDelay();
  let collectionMs = 0;
  let storeMs = 0;
  const collections = new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries()) collectionMs = Math.max(collectionMs, duration);
  });
  loop.enable();
  collections.observe({ type: 'gc' });

  return {
    timed: (store: Store): Store => ({
      ...store,
      append: (...write) => {
        const start = performance.now();
        return store.append(...write).finally(() => {
          storeMs = Math.max(storeMs, performance.now() - start);
        });
      },
    }),
    read(): Vitals {
      const vitals = {
        loopMs: Math.round(loop.max / 1e6),
        collectionMs: Math.round(collectionMs),
        storeMs: Math.round(storeMs),
      };
      loop.reset();
      collectionMs = 0;
      storeMs = 0;
      return vitals;
    },
  };
};
