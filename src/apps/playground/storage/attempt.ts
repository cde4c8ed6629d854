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
