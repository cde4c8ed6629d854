import { useState } from 'react';
import type { Slot } from './slot.js';
import { useStored } from './use-stored.js';

/**
 * A stored value for a component that reads it once and then keeps its own state. `key` changes when that component
 * must start again from `initial`: after `restart`, or when another tab has changed the value.
 */
export function useRestartable<A>(slot: Slot<A>, fallback: A) {
  const { value, revision, save, notices } = useStored(slot);
  const [started, setStarted] = useState({ value, revision, count: 0 });
  const isFromAnotherTab = started.revision !== revision;
  return {
    initial: (isFromAnotherTab ? value : started.value) ?? fallback,
    key: `${revision} ${started.count}`,
    isFromAnotherTab,
    save,
    notices,
    restart(next: A): void {
      save(next);
      setStarted({ value: next, revision, count: started.count + 1 });
    },
  };
}
