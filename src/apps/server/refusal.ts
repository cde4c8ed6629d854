import type { OnlineError, Refusal } from 'tabiya/online';
import { type Either, left } from '#either';
import type { Limits } from './limits.js';

export const refuse = (kind: OnlineError['kind'], message: string): Either<Refusal, never> => left({ kind, message });

/** The store did not answer. A write that fails this way may or may not have been made. */
export class StoreUnavailable extends Error {
  constructor(cause: unknown) {
    super('The game store is unavailable', { cause });
  }
}

/** What is stored for a game is damaged, or comes from a later release. */
export class UnreadableGame extends Error {}

/** What to tell a client about a failure. The details are for the log alone. */
export const refusalFor = (failure: unknown): OnlineError => {
  if (failure instanceof StoreUnavailable)
    return {
      kind: 'store-unavailable',
      message: 'The server cannot reach its game store just now, so clocks are not charged',
    };
  if (failure instanceof UnreadableGame) return { kind: 'unreadable-game', message: failure.message };
  return { kind: 'server-error', message: 'The server failed to handle that. Try again in a moment' };
};

export const noSuchGame: OnlineError = { kind: 'unknown-game', message: 'There is no such game. Check the link' };

export const tooManyGames = ({ gamesPerHour }: Limits): OnlineError => ({
  kind: 'too-many-games',
  message: `One address may create at most ${gamesPerHour} games an hour`,
});

export const tooManyRequests = ({ requestsPerMinute }: Limits): OnlineError => ({
  kind: 'rate-limited',
  message: `One address may make at most ${requestsPerMinute} requests a minute`,
});
