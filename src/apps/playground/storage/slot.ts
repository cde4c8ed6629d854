import type { Either } from 'tabiya';
import { tryCatch } from '#either';

export type Outcome<A> = Either<{ readonly message: string }, A>;

/** Storage throws when it is full or switched off, and `JSON.parse` when what it held is damaged. */
export const attempt = <A>(action: () => A): Outcome<A> =>
  tryCatch(action, (error) => ({ message: error instanceof Error ? error.message : String(error) }));

export const orNull = <A>(action: () => A): A | null => {
  const outcome = attempt(action);
  return outcome._tag === 'Right' ? outcome.right : null;
};

/** The stored keys that begin with a prefix, in order. */
export const keysUnder = (prefix: string): string[] =>
  (orNull(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(prefix)).sort();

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
    const text = localStorage.getItem(key) ?? '';
    const read = slot.read(text);
    if (read._tag === 'Left') unreadable.push({ key, text, message: read.left.message });
    else found = { key, value: read.right };
  }
  let free = slot.key;
  for (let number = 2; stored.includes(free); number++) free = `${slot.key}.${number}`;
  return { key: free, value: null, ...found, unreadable };
}
