import { constants, monitorEventLoopDelay, type NodeGCPerformanceDetail, PerformanceObserver } from 'node:perf_hooks';
import type { Store } from './store/store.js';

/** What has happened since the last reading. Times are the longest waits, in milliseconds. */
export interface Vitals {
  /** For the event loop to come round. */
  readonly loopMs: number;
  /** For one pause of the garbage collector. */
  readonly collectionMs: number;
  /** Collections of the whole heap. Most of their work is done in many short steps, which `collectionMs` misses. */
  readonly fullCollections: number;
  /** For the store to take an entry. */
  readonly storeMs: number;
}

/** Measures what could stall a process. `timed` gives a store whose writes are measured too. */
export const watchVitals = () => {
  const loop = monitorEventLoopDelay();
  let collectionMs = 0;
  let fullCollections = 0;
  let storeMs = 0;
  const collections = new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) {
      collectionMs = Math.max(collectionMs, entry.duration);
      const { kind } = (entry as { detail?: unknown }).detail as NodeGCPerformanceDetail;
      if (kind === constants.NODE_PERFORMANCE_GC_MAJOR) fullCollections += 1;
    }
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
        fullCollections,
        storeMs: Math.round(storeMs),
      };
      loop.reset();
      collectionMs = 0;
      fullCollections = 0;
      storeMs = 0;
      return vitals;
    },
  };
};
