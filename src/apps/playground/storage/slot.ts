import type { Either } from 'tabiya';
import { tryCatch } from '#either';
import { allUnsaved, noteUnsaved } from './unsaved.js';

export type Outcome<A> = Either<{ readonly message: string }, A>;

/** Storage throws when it is full or switched off, and `JSON.parse` when what it held is damaged. */
export const attempt = <A>(action: () => A): Outcome<A> =>
  tryCatch(action, (error) => ({ message: error instanceof Error ? error.message : String(error) }));

export const orNull = <A>(action: () => A): A | null => {
  const outcome = attempt(action);
  return outcome._tag === 'Right' ? outcome.right : null;
};

export const recall = (key: string): string | null => orNull(() => localStorage.getItem(key));

/** For what is no work of the user's, such as a setting, and so needs no warning if it cannot be stored. Null removes it. */
export const remember = (key: string, text: string | null): void =>
  void attempt(() => (text === null ? localStorage.removeItem(key) : localStorage.setItem(key, text)));

const heldKeys = (): string[] => [...allUnsaved()].flatMap(([key, { text }]) => (text === undefined ? [] : key));

/** The keys that begin with a prefix, in order, whether their text is stored or still unsaved. */
export const keysUnder = (prefix: string): string[] =>
  [...new Set([...(orNull(() => Object.keys(localStorage)) ?? []), ...heldKeys()])]
    .filter((key) => key.startsWith(prefix))
    .sort();

export const readText = (key: string): string => allUnsaved().get(key)?.text ?? localStorage.getItem(key) ?? '';

function tryWriting(key: string, text: string, noun: string): void {
  const written = attempt(() => localStorage.setItem(key, text));
  noteUnsaved(key, written._tag === 'Left' ? { noun, text, cause: written.left.message } : null);
}

/** Any change may have made room for what did not fit. */
function retryOthers(changed: string): void {
  for (const [key, { text, noun }] of allUnsaved())
    if (key !== changed && text !== undefined) tryWriting(key, text, noun);
}

/** What the browser will not store is held as unsaved, and reads back all the same. */
export function writeText(key: string, text: string, noun: string): void {
  tryWriting(key, text, noun);
  retryOthers(key);
}

export function removeText(key: string): void {
  remember(key, null);
  noteUnsaved(key, null);
  retryOthers(key);
}

/** One thing that the page keeps in `localStorage`. */
export interface Slot<A> {
  readonly key: string;
  /** As a message should call it: `'game'`. */
  readonly noun: string;
  readonly read: (text: string) => Outcome<A>;
  readonly write: (value: A) => string;
}

interface Unreadable {
  readonly key: string;
  readonly text: string;
  readonly message: string;
}

interface Contents<A> {
  /** Where to save. It is never a key that holds something unreadable. */
  readonly key: string;
  readonly value: A | null;
  readonly unreadable: readonly Unreadable[];
}

export const belongsTo = ({ key }: Pick<Slot<never>, 'key'>, stored: string | null): boolean =>
  stored === key || stored?.startsWith(`${key}.`) === true;

/** What cannot be read stays where it is, perhaps for a newer version, and the slot moves on to `key.2`, `key.3`… */
export function openSlot<A>(slot: Slot<A>): Contents<A> {
  const stored = keysUnder(slot.key).filter((key) => belongsTo(slot, key));
  const unreadable: Unreadable[] = [];
  let found: { key: string; value: A } | null = null;
  for (const key of stored) {
    const text = readText(key);
    const read = slot.read(text);
    if (read._tag === 'Left') unreadable.push({ key, text, message: read.left.message });
    else found = { key, value: read.right };
  }
  let free = slot.key;
  for (let number = 2; stored.includes(free); number++) free = `${slot.key}.${number}`;
  return { key: free, value: null, ...found, unreadable };
}
