import { flagDeadline } from '../../src/core/game/clock.js';
import { bestSample, type ClockSample } from '../../src/core/online/clock-offset.js';
import type {
  ClientMessage,
  Command,
  Entrance,
  Pong,
  Refusal,
  Refused,
  Repeated,
  UpdateMessage,
  Welcome,
} from '../../src/core/online/protocol.js';
import type { Variant } from '../../src/core/values/position.js';
import type { GameKit } from '../game/kit.js';
import type { Pending, Replica } from './replica.js';

/** The client's contact with the world. The token lives here, so that no snapshot or inspector shows it. */
export interface Environment {
  /** Opens a connection, which reports through `tell` until it is closed. */
  readonly dial: (tell: (event: LinkEvent) => void) => {
    readonly send: (message: ClientMessage) => void;
    readonly close: () => void;
  };
  /** How to enter the game of this id. With null, how to enter for the first time. */
  readonly entrance: (gameId: string | null, isWatching: boolean) => Entrance;
  /** The commands that an earlier client of this seat had no answer to. */
  readonly unanswered: readonly Command[];
  readonly kitFor: (variant: string) => GameKit<Variant> | undefined;
  readonly now: () => number;
  readonly random: () => number;
}

export type LinkEvent =
  { readonly type: 'opened' } | { readonly type: 'dropped' } | Welcome | UpdateMessage | Refused | Repeated | Pong;

export type SessionEvent =
  LinkEvent | { readonly type: 'act'; readonly pending: Pending } | { readonly type: 'cancel' | 'reconnect' | 'close' };

/** The client machine's context. */
export interface Session {
  /** Null until the first welcome. */
  readonly gameId: string | null;
  readonly replica: Replica | null;
  /** The id of the command last sent. */
  readonly awaited: string | null;
  readonly refusal: Refusal | null;
  /** The connections that have failed in a row. */
  readonly failures: number;
  readonly samples: readonly ClockSample[];
  /** The offset that the last welcome suggested, which serves until there is a sample. */
  readonly roughOffset: number;
}

export const newSession: Session = {
  gameId: null,
  replica: null,
  awaited: null,
  refusal: null,
  failures: 0,
  samples: [],
  roughOffset: 0,
};

export const clockOffset = ({ samples, roughOffset }: Session): number => bestSample(samples)?.offset ?? roughOffset;

const FIRST_BACKOFF = 250;
const LONGEST_BACKOFF = 10_000;

/** Well within the time that a server allows a player to reconnect in after an outage. */
const LONGEST_BACKOFF_ON_THE_CLOCK = 2000;

/** Doubles with each failure. Half of it is random, so that a restarted server's clients do not return as one. */
export const backoff = ({ failures, replica }: Session, random: number): number => {
  const isOnTheClock = replica?.color && flagDeadline(replica.confirmed) !== null;
  const longest = isOnTheClock ? LONGEST_BACKOFF_ON_THE_CLOCK : LONGEST_BACKOFF;
  return (Math.min(longest, FIRST_BACKOFF * 2 ** (failures - 1)) * (1 + random)) / 2;
};

/** Whether the same hello may succeed later. */
export const isPassing = ({ kind }: Refusal): boolean =>
  kind === 'store-unavailable' || kind === 'rate-limited' || kind === 'too-many-connections' || kind === 'server-error';
