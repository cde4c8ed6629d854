import { attempt, keysUnder, orNull } from '../storage/slot.js';

const PREFIX = 'tabiya.seat.';
const NAME_KEY = 'tabiya.name';

/** A seat that this browser holds. Each has a key of its own, so that tabs never overwrite one another's. */
interface Seat {
  readonly gameId: string;
  readonly token: string;
  /** The game as it was last seen, for the list. Empty until the server has confirmed the seat. */
  readonly title: string;
  readonly details: string;
  readonly at: number;
}

export function findSeat(gameId: string): Seat | null {
  const stored = orNull(() => JSON.parse(localStorage.getItem(PREFIX + gameId) ?? ''));
  if (stored?.version !== 1 || typeof stored.token !== 'string') return null;
  return { gameId, token: stored.token, title: String(stored.title), details: String(stored.details), at: stored.at };
}

/** Returns why the seat could not be stored, or null if it was. */
export function keepSeat(gameId: string, token: string, title = '', details = ''): string | null {
  const text = JSON.stringify({ version: 1, token, title, details, at: Date.now() });
  const written = attempt(() => localStorage.setItem(PREFIX + gameId, text));
  return written._tag === 'Left' ? written.left.message : null;
}

/** The game stays on the server, and can then only be watched from here. */
export const forgetSeat = (gameId: string): void => localStorage.removeItem(PREFIX + gameId);

/** The latest first. */
export const confirmedSeats = (): Seat[] =>
  keysUnder(PREFIX)
    .flatMap((key) => findSeat(key.slice(PREFIX.length)) ?? [])
    .filter(({ title }) => title !== '')
    .sort((a, b) => b.at - a.at);

export const lastName = (): string => orNull(() => localStorage.getItem(NAME_KEY)) ?? '';

export const keepName = (name: string): void => void attempt(() => localStorage.setItem(NAME_KEY, name));
