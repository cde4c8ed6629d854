import type { Logger } from 'pino';
import type { Occasion, Seat } from './game/record.js';
import type { Limits } from './limits.js';
import type { Store } from './store/store.js';

/** What a room needs of the server that it is in. */
export interface Host {
  /** New at every start, so that a seat held by an earlier run is known to be abandoned. */
  readonly id: string;
  readonly store: Store;
  readonly limits: Limits;
  readonly log: Logger;
  /** This server, now. */
  readonly occasion: () => Occasion;
  readonly hasServerDied: (seat: Seat) => boolean;
  readonly isClosing: () => boolean;
  /** Logs a failure. */
  readonly report: (failure: unknown, gameId?: string) => void;
  /** Drops a room that has nobody in it and nothing to do. */
  readonly release: (gameId: string) => void;
}
