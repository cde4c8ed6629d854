import type { SnapshotFrom } from 'xstate';
import type { OnlineMachine } from '../../../machines/online/machine.js';
import { type Offer, shownGame } from '../../../machines/online/replica.js';
import { clockOffset } from '../../../machines/online/session.js';
import type { Game } from '../../core/game/game.js';
import { bestSample } from '../../core/online/clock-offset.js';
import type { Action, Command, Refusal, Table } from '../../core/online/protocol.js';
import type { Color, Variant } from '../../core/values/position.js';

/** `failed` and `closed` are for good. From the others, the client finds its own way to `live`. */
export type ConnectionState = 'connecting' | 'synchronising' | 'live' | 'reconnecting' | 'failed' | 'closed';

/** Everything that a view needs, as plain JSON. It holds no secret. */
export interface OnlineState {
  readonly connection: ConnectionState;
  /** What to put in a link. Null until the server has answered. It changes when the players go on to a rematch. */
  readonly gameId: string | null;
  /** The game to show, with one's own move played at once unless it would end the game. Null until it has come. */
  readonly game: Game<Variant> | null;
  /** The game as the server has it. Show its clocks: one's own runs until the server has the move. */
  readonly confirmed: Game<Variant> | null;
  /** One's own side. Null for a spectator, and while `game` is null. */
  readonly color: Color | null;
  /** Who is connected, who may claim, and the rematch. Null while `game` is null. */
  readonly table: Table | null;
  /** The actions that the server has yet to answer, oldest first. */
  readonly pending: readonly Action[];
  /** The same actions as they are sent. Stored, and given to `resumeOnlineGame`, they outlast a reload. */
  readonly outbox: readonly Command[];
  /** Whether any pending action has yet to leave this machine, so that `cancel` can take it back. */
  readonly canCancel: boolean;
  /** The offer of one's own that the opponent has turned down, until one's next action. */
  readonly declined: Offer | null;
  /** Why the last action was refused or has to wait, or why the connection is `reconnecting` or `failed`. */
  readonly refusal: Refusal | null;
  /** The server's time less this machine's, in milliseconds. */
  readonly clockOffset: number;
  /** The quickest recent round trip, in milliseconds. Null until one has been measured. */
  readonly roundTrip: number | null;
}

type Snapshot = SnapshotFrom<OnlineMachine>;

const connectionOf = (snapshot: Snapshot): ConnectionState => {
  if (snapshot.matches({ linked: 'live' })) return 'live';
  if (snapshot.matches({ linked: 'synchronising' })) return 'synchronising';
  if (snapshot.matches('failed')) return 'failed';
  if (snapshot.matches('closed')) return 'closed';
  return snapshot.context.failures > 0 ? 'reconnecting' : 'connecting';
};

export const stateOf = (snapshot: Snapshot): OnlineState => {
  const { gameId, replica, refusal, samples, awaited } = snapshot.context;
  const outbox = replica?.pending.map(({ command }) => command) ?? [];
  return {
    connection: connectionOf(snapshot),
    gameId,
    game: replica && shownGame(replica),
    confirmed: replica?.confirmed ?? null,
    color: replica?.color ?? null,
    table: replica?.table ?? null,
    pending: outbox.map(({ action }) => action),
    outbox,
    canCancel: outbox.some(({ id }) => id !== awaited),
    declined: replica?.declined ?? null,
    refusal,
    clockOffset: clockOffset(snapshot.context),
    roundTrip: bestSample(samples)?.roundTrip ?? null,
  };
};
