import { type ReactElement, useSyncExternalStore } from 'react';

/** Something that the browser would not store. It is held here until the page is closed, and tried again. */
interface Unsaved {
  /** As a message should call it: `'game'`. */
  readonly noun: string;
  readonly cause: string;
  /** For `localStorage`. What belongs elsewhere is held by its own store. */
  readonly text?: string;
}

let unsaved: ReadonlyMap<string, Unsaved> = new Map();
const listeners = new Set<() => void>();

const askBeforeLeaving = (event: Event): void => event.preventDefault();

/** By the key that each should have been stored under. */
export const allUnsaved = (): ReadonlyMap<string, Unsaved> => unsaved;

/** Null once it is stored, or no longer wanted. */
export function noteUnsaved(key: string, entry: Unsaved | null): void {
  if (!entry && !unsaved.has(key)) return;
  const next = new Map(unsaved);
  if (entry) next.set(key, entry);
  else next.delete(key);
  unsaved = next;
  if (next.size > 0) window.addEventListener('beforeunload', askBeforeLeaving);
  else window.removeEventListener('beforeunload', askBeforeLeaving);
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** It stays for as long as anything is unsaved, whichever view that belongs to. */
export function UnsavedWarning(): ReactElement | null {
  const entries = [...useSyncExternalStore(subscribe, allUnsaved).values()];
  const nouns = new Intl.ListFormat('en').format(new Set(entries.map(({ noun }) => `the ${noun}`)));
  return entries[0] ? (
    <div className="banner" role="alert">
      <p>
        <strong>A reload would lose work: {nouns} could not be saved.</strong> Download what you need, or delete earlier
        work in Analysis to make room. ({entries[0].cause})
      </p>
    </div>
  ) : null;
}
