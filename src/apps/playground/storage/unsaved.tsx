import type { ReactElement } from 'react';
import { pageState } from '../shell/page-state.js';

/** Something that the browser would not store. It is held here until the page is closed, and tried again. */
interface Unsaved {
  /** As a message should call it: `'game'`. */
  readonly noun: string;
  readonly cause: string;
  /** For `localStorage`. What belongs elsewhere is held by its own store. */
  readonly text?: string;
}

const unsaved = pageState<ReadonlyMap<string, Unsaved>>(new Map());

const askBeforeLeaving = (event: Event): void => event.preventDefault();

/** By the key that each should have been stored under. */
export const allUnsaved = unsaved.get;

/** Null once it is stored, or no longer wanted. */
export function noteUnsaved(key: string, entry: Unsaved | null): void {
  if (!entry && !unsaved.get().has(key)) return;
  const next = new Map(unsaved.get());
  if (entry) next.set(key, entry);
  else next.delete(key);
  if (next.size > 0) window.addEventListener('beforeunload', askBeforeLeaving);
  else window.removeEventListener('beforeunload', askBeforeLeaving);
  unsaved.set(next);
}

/** It stays for as long as anything is unsaved, whichever view that belongs to. */
export function UnsavedWarning(): ReactElement | null {
  const entries = [...unsaved.useValue().values()];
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
