import { type Color, flagDeadline, isOver, unwrap } from 'tabiya';
import { applyRuling } from 'tabiya/online';
import { type Change, type Downtime, type GameRecord, type Occasion, revised, type Seat } from './record.js';
import { beforeTheFlag, dueAfter } from './timekeeping.js';

/** How long after an outage a player whom it cut off may take to reconnect, at no cost. */
const RECONNECT_MS = 5000;

/** Gives time back to the side to move, and puts off the game's deadline by as much. */
const giveBack = (record: GameRecord, time: number, seats: GameRecord['seats'], occasion: Occasion): Change => {
  const { game: before, kit } = record;
  const refund = Math.min(time, occasion.at - (before.clock?.runningSince ?? occasion.at));
  // A tick in good time changes nothing, so this ruling is the refund alone.
  const ruling =
    refund > 0 ? { event: { type: 'tick', at: beforeTheFlag(record, occasion) } as const, refund } : undefined;
  const game = ruling ? unwrap(applyRuling(kit.rules, before, ruling)) : before;
  const due = Math.min((record.due ?? Infinity) + time, dueAfter({ game, seats }, occasion) as number);
  return { record: revised(record, { game, seats, due }), ruling };
};

const wasCutOff = (seat: Seat | null, { endedAt }: Downtime): boolean =>
  seat?.server === null && seat.since === endedAt;

/** What waited out an outage counts from its end. From its arrival, the wait would be charged to the next to move. */
export const afterAnyOutage = ({ endedAt }: Downtime, occasion: Occasion): Occasion =>
  occasion.at < endedAt ? { ...occasion, at: endedAt } : occasion;

export const isOwedDowntime = (record: GameRecord, { total }: Downtime): boolean =>
  total > record.downtime.total && !isOver(record.game);

/**
 * Gives back the downtime since a game's last revision. Every revision waits for this, so all of that fell in the
 * turn that is under way. A player who was connected, and is not here now, is away from the outage's end.
 */
export const excuseDowntime = (
  record: GameRecord,
  downtime: Downtime,
  isConnectedHere: (color: Color) => boolean,
  occasion: Occasion,
): Change => {
  const seatOf = (color: Color): Seat | null => {
    const seat = record.seats[color];
    const wasThere = seat && (seat.server !== null || wasCutOff(seat, record.downtime));
    return wasThere && !isConnectedHere(color) ? { ...seat, server: null, since: downtime.endedAt } : seat;
  };
  const seats = { white: seatOf('white'), black: seatOf('black') };
  const { record: next, ruling } = giveBack(record, downtime.total - record.downtime.total, seats, occasion);
  const waitsForMover = flagDeadline(next.game) !== null && wasCutOff(seats[next.game.position.turn], downtime);
  const due = Math.max(next.due as number, waitsForMover ? downtime.endedAt + RECONNECT_MS : 0);
  return { record: { ...next, due, downtime }, ruling };
};

/** A player's return, with the seats as given. The mover whom an outage cut off is not charged for reconnecting. */
export const excuseReturn = (
  record: GameRecord,
  color: Color,
  seats: GameRecord['seats'],
  occasion: Occasion,
): Change => {
  const { game, downtime } = record;
  const time = Math.min(occasion.at - downtime.endedAt, RECONNECT_MS);
  return time > 0 && color === game.position.turn && wasCutOff(record.seats[color], downtime)
    ? giveBack(record, time, seats, occasion)
    : { record: revised(record, { seats }) };
};
