import { type Color, isOver } from 'tabiya';
import type { Refusal } from 'tabiya/online';
import { type Either, right } from '#either';
import { refuse } from '../refusal.js';
import { excuseReturn } from './downtime.js';
import { type Change, colors, type GameRecord, type Occasion, revised, type Seat, seatsWith } from './record.js';

/** Records that a player is connected to this server. Null if that is known, or no longer matters. */
export const arrive = (record: GameRecord, color: Color, occasion: Occasion): Either<Refusal, Change | null> => {
  const { at, server, limits } = occasion;
  const seat = record.seats[color] as Seat;
  if (seat.server === server || isOver(record.game)) return right(null);
  if (seat.returns >= limits.returns)
    return refuse('too-many-returns', `A player may come back to a game at most ${limits.returns} times`);
  const seats = seatsWith(record, color, { server, since: at, returns: seat.returns + 1 });
  return right(excuseReturn(record, color, seats, occasion));
};

/** What this server can see for itself. */
export interface Witness {
  readonly isConnectedHere: (color: Color) => boolean;
  readonly hasServerDied: (seat: Seat) => boolean;
}

/**
 * Puts one seat's record right, if it needs it. Any server may mark a player as away, since one that still has their
 * connection, as from a second tab, sees that and marks them as back.
 */
export const correctPresence = (record: GameRecord, witness: Witness, occasion: Occasion): Change | null => {
  if (isOver(record.game)) return null;
  for (const color of colors) {
    const seat = record.seats[color];
    if (seat === null) continue;
    const isHere = witness.isConnectedHere(color);
    const isHeld = seat.server === occasion.server ? isHere : seat.server !== null && !witness.hasServerDied(seat);
    if (isHeld) continue;
    const arrival = isHere ? arrive(record, color, occasion) : null;
    if (arrival?._tag === 'Right') return arrival.right;
    if (seat.server !== null)
      return { record: revised(record, { seats: seatsWith(record, color, { server: null, since: occasion.at }) }) };
  }
  return null;
};
