import type { Logger } from 'pino';
import type { Color } from 'tabiya';
import type { ServerMessage } from 'tabiya/online';
import type { Attendance } from './attendance.js';
import type { Occasion, Seat } from './game/record.js';
import type { Limits } from './limits.js';
import type { Store } from './store/store.js';

/** A connection, as a room sees it. */
export interface Guest {
  sendText(text: string): void;
  /** Hangs up, so that the client comes back and asks afresh. */
  dismiss(): void;
}

/** Who is following a game on this server: each guest's side, or null for a spectator. */
export class Guests extends Map<Guest, Color | null> {
  hasPlayer(color: Color): boolean {
    for (const side of this.values()) if (side === color) return true;
    return false;
  }

  tell(message: ServerMessage): void {
    const text = JSON.stringify(message);
    for (const guest of this.keys()) guest.sendText(text);
  }

  dismissAll(): void {
    for (const guest of this.keys()) guest.dismiss();
    this.clear();
  }
}

/** What a room needs of the server that it is in. */
export interface Host {
  /** New at every start, so that a seat held by an earlier run is known to be abandoned. */
  readonly id: string;
  readonly store: Store;
  readonly attendance: Attendance;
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
