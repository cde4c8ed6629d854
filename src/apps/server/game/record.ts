import { type Color, flagDeadline, type Game, isOver, isPlaying, opposite, type Variant } from 'tabiya';
import { createGameKit, type GameKit } from 'tabiya/machines';
import type { Abort, GameSettings, Presence, Ruling, Table, Update } from 'tabiya/online';
import { allVariants } from 'tabiya/variants';
import type { Limits } from '../limits.js';

export const colors: readonly Color[] = ['white', 'black'];

export interface Seat {
  readonly tokenHash: string;
  readonly name: string;
  /** The id of the server that the player is connected to. Null while they are away. */
  readonly server: string | null;
  /** When the player last came or went. */
  readonly since: number;
  readonly returns: number;
  readonly offers: number;
  /** The lag measured at the player's last move. */
  readonly lag: number;
  /** How much lag may still be refunded. */
  readonly quota: number;
}

/** How a game was set up. */
export interface Opening {
  readonly at: number;
  /** As they were asked for, so that a rematch can ask again. */
  readonly settings: GameSettings;
  readonly variant: string;
  readonly fen: string;
  readonly policy: Game['policy'];
  /** The id of the game that this is a rematch of. */
  readonly previous?: string | undefined;
}

/** The store's count of the milliseconds in which no server could take a move, and when the last outage ended. */
export interface Downtime {
  readonly total: number;
  readonly endedAt: number;
}

export const noDowntime: Downtime = { total: 0, endedAt: 0 };

/** Everything that the store knows of a game, as of one revision. */
export interface GameRecord {
  readonly revision: number;
  readonly opening: Opening;
  readonly kit: GameKit<Variant>;
  readonly game: Game<Variant>;
  readonly seats: Readonly<Record<Color, Seat | null>>;
  /** When the game ends if nobody acts, on time or by being aborted. Null once it is over. */
  readonly due: number | null;
  readonly rematchOffer: Color | null;
  readonly rematch: string | null;
  readonly abort: Abort | null;
  /** The count as of which this game has been given its time back. */
  readonly downtime: Downtime;
}

/** A proposal for a game's next revision. It counts only once the store has taken it. */
export interface Change extends Pick<Update, 'command'> {
  readonly record: GameRecord;
  readonly ruling?: Ruling | undefined;
}

/** Where and when a decision is made. */
export interface Occasion {
  readonly at: number;
  readonly server: string;
  readonly limits: Limits;
}

export const kitFor = (variant: string): GameKit<Variant> | undefined => {
  const rules = allVariants.find(({ name }) => name === variant);
  return rules && createGameKit(rules);
};

/** The next revision, with some fields replaced. */
export const revised = (
  record: GameRecord,
  {
    game = record.game,
    seats = record.seats,
    due = record.due,
    rematchOffer = record.rematchOffer,
    rematch = record.rematch,
    abort = record.abort,
    downtime = record.downtime,
  }: Partial<GameRecord>,
): GameRecord => ({
  revision: record.revision + 1,
  opening: record.opening,
  kit: record.kit,
  game,
  seats,
  due,
  rematchOffer,
  rematch,
  abort,
  downtime,
});

export const seatsWith = ({ seats }: GameRecord, color: Color, changes: Partial<Seat>): GameRecord['seats'] => ({
  ...seats,
  [color]: { ...seats[color], ...changes },
});

/**
 * The wait counts from when the claimant was there too, and the store with them. Otherwise the first player back after
 * an outage could claim against one who has had no chance to return.
 */
export const absenceClaim = ({ game, seats, downtime }: GameRecord, { absenceMs }: Limits): Table['absenceClaim'] => {
  const { white, black } = seats;
  const by = colors.find((color) => seats[color]?.server && seats[opposite(color)]?.server === null);
  return by && white && black && isPlaying(game)
    ? { by, from: Math.max(white.since, black.since, downtime.endedAt) + absenceMs }
    : null;
};

const presenceOf = (seat: Seat | null): Presence | null =>
  seat && { connected: seat.server !== null, since: seat.since };

const abortsAt = ({ game, due }: GameRecord): number | null =>
  due !== null && due < (flagDeadline(game) ?? Infinity) ? due : null;

/** What clients may know, besides the game. */
export const tableOf = (record: GameRecord, limits: Limits): Table => ({
  presence: { white: presenceOf(record.seats.white), black: presenceOf(record.seats.black) },
  absenceClaim: absenceClaim(record, limits),
  rematchOffer: record.rematchOffer,
  rematch: record.rematch,
  previous: record.opening.previous ?? null,
  createdAt: record.opening.at,
  abortsAt: abortsAt(record),
  abort: record.abort,
});

const isSamePresence = (a: Seat | null, b: Seat | null): boolean => a?.server === b?.server && a?.since === b?.since;

export const hasSameTable = (a: GameRecord, b: GameRecord): boolean =>
  a.rematchOffer === b.rematchOffer &&
  a.rematch === b.rematch &&
  a.downtime === b.downtime &&
  abortsAt(a) === abortsAt(b) &&
  isOver(a.game) === isOver(b.game) &&
  isSamePresence(a.seats.white, b.seats.white) &&
  isSamePresence(a.seats.black, b.seats.black);
