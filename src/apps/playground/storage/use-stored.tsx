import { type ReactElement, useCallback, useEffect, useRef, useState } from 'react';
import { Button } from '../shell/button.js';
import { ConfirmButton } from '../shell/confirmation.js';
import { download } from '../shell/hand-over.js';
import { belongsTo, openSlot, removeText, type Slot, writeText } from './slot.js';
import { UnsavedWarning } from './unsaved.js';

/** Writing a large study takes several frames, so it waits for a pause. */
const SAVE_DELAY = 400;

interface Stored<A> {
  /** What was stored when the page was opened, or when another tab last changed it. */
  readonly value: A | null;
  /** Goes up when another tab changes it. */
  readonly revision: number;
  readonly save: (value: A) => void;
  /** Says what could not be read or saved. */
  readonly notices: ReactElement;
}

export function useStored<A>(slot: Slot<A>): Stored<A> {
  const [contents, setContents] = useState(() => ({ ...openSlot(slot), revision: 0 }));
  const pending = useRef<{ value: A; timer: number } | null>(null);
  const { key, value, revision, unreadable } = contents;

  const flush = useCallback(() => {
    const due = pending.current;
    if (!due) return;
    pending.current = null;
    clearTimeout(due.timer);
    writeText(key, slot.write(due.value), slot.noun);
  }, [slot, key]);

  const save = useCallback(
    (latest: A) => {
      clearTimeout(pending.current?.timer);
      pending.current = { value: latest, timer: window.setTimeout(flush, SAVE_DELAY) };
    },
    [flush],
  );

  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: StorageEvent): void => {
      if (!belongsTo(slot, event.key) || event.newValue === null || pending.current) return;
      const reopened = openSlot(slot);
      setContents((before) => ({ ...reopened, revision: before.revision + 1 }));
    };
    window.addEventListener('storage', follow, listening);
    window.addEventListener('pagehide', flush, listening);
    document.addEventListener('visibilitychange', flush, listening);
    return () => {
      listening.abort();
      flush();
    };
  }, [slot, flush]);

  const discard = (discarded: string): void => {
    removeText(discarded);
    setContents({ ...contents, unreadable: unreadable.filter((entry) => entry.key !== discarded) });
  };

  const notices = (
    <>
      {unreadable.map((entry) => (
        <div key={entry.key} className="banner" role="alert">
          <p>
            <strong>A stored {slot.noun} could not be read, and has been kept as it is.</strong> {entry.message}
          </p>
          <Button label="Download it" onClick={() => download(`${entry.key}.txt`, entry.text, 'text/plain')} />
          <ConfirmButton
            label="Delete it"
            question={`Delete the stored ${slot.noun}?`}
            detail="A later version may be able to read it."
            answers={{ 'Yes, delete': () => discard(entry.key) }}
          />
        </div>
      ))}
      <UnsavedWarning />
    </>
  );
  return { value, revision, save, notices };
}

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
