import type { Color } from 'tabiya';
import type { ServerMessage } from 'tabiya/online';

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
