import type { GameEvent } from '../game/events.js';
import type { GameResult, GameStatus, Policy, Tags } from '../game/game.js';
import type { TimeControlInput } from '../game/time-control.js';
import type { ChessError } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Color, Variant } from '../values/position.js';

/** Raised whenever a message changes in a way that the other side would misread. */
export const PROTOCOL_VERSION = 1;

/** How many characters a player's comment on a move may have. */
export const LONGEST_COMMENT = 500;

/** The type of every action but a move. */
export const PLAIN_ACTIONS = [
  'resign',
  'abort',
  'offerDraw',
  'acceptDraw',
  'declineDraw',
  'claimDraw',
  'requestTakeback',
  'acceptTakeback',
  'declineTakeback',
  'claimAbsence',
  'offerRematch',
  'declineRematch',
] as const;

/** What a seated player may ask for. It has no `at` or `by`: the server adds those. */
export type Action =
  | {
      readonly type: 'move';
      readonly move: MoveInput<Variant>;
      readonly claimDraw?: boolean | undefined;
      readonly comment?: string | undefined;
    }
  | { readonly type: (typeof PLAIN_ACTIONS)[number] };

export interface GameSettings {
  /** A variant's `name`. Default: `'standard'`. */
  readonly variant?: string | undefined;
  /** As for `newGame`, such as `'300+3'`. Default: no clock. */
  readonly timeControl?: TimeControlInput | null | undefined;
  /** Default: the variant's starting position, which in Chess960 is drawn at random. */
  readonly fen?: string | undefined;
  /** Default: `'online'`. */
  readonly policy?: Policy | undefined;
  /** PGN tags to keep with the game, such as `Event`. */
  readonly tags?: Tags | undefined;
}

/** How a client comes to a game. Each can be repeated with no further effect, since the token says who is asking. */
export type Entrance =
  | {
      readonly type: 'create';
      readonly token: string;
      readonly name?: string | undefined;
      readonly color?: Color | 'random' | undefined;
      readonly settings: GameSettings;
    }
  | { readonly type: 'join'; readonly gameId: string; readonly token: string; readonly name?: string | undefined }
  | { readonly type: 'resume'; readonly gameId: string; readonly token: string }
  | { readonly type: 'watch'; readonly gameId: string };

export interface Hello {
  readonly type: 'hello';
  readonly version: number;
  readonly entrance: Entrance;
  /** The last revision that the client has, or 0 for none. */
  readonly since: number;
}

export interface Command {
  readonly type: 'command';
  readonly gameId: string;
  /** Unique among a seat's commands. One that is sent again keeps its `id` and `seen`, and is applied once. */
  readonly id: string;
  /** The revision that the player was looking at. */
  readonly seen: number;
  readonly action: Action;
}

export interface Ping {
  readonly type: 'ping';
  readonly gameId: string;
  /** The client's time, which the answer repeats. */
  readonly sent: number;
}

export type ClientMessage = Hello | Command | Ping;

export interface Presence {
  readonly connected: boolean;
  /** When that last changed, by the server's clock. */
  readonly since: number;
}

/** Why a game was aborted. */
export interface Abort {
  readonly cause: 'request' | 'no-opponent' | 'no-first-move' | 'idle' | 'absence' | 'too-long';
  /** The side that asked for it, did not move, or had left. */
  readonly by: Color | null;
}

/** What goes on around the board. */
export interface Table {
  /** Null for an empty seat. It stops changing when the game ends. */
  readonly presence: Readonly<Record<Color, Presence | null>>;
  /** Who may send `claimAbsence`, and from when by the server's clock. Null unless just one player is away. */
  readonly absenceClaim: { readonly by: Color; readonly from: number } | null;
  readonly rematchOffer: Color | null;
  /** The id of the next game, once both players have agreed to one. */
  readonly rematch: string | null;
  /** The id of the game that this is a rematch of, whose tokens hold the seats here too. */
  readonly previous: string | null;
  /** When the game was created, by the server's clock. */
  readonly createdAt: number;
  /** When the game is aborted unless somebody joins or moves, by the server's clock. Null if a flag would fall first. */
  readonly abortsAt: number | null;
  /** Null unless the game was aborted and the cause is on record. */
  readonly abort: Abort | null;
}

/** An event as the server stamped it. */
export interface Ruling<V extends Variant = Variant> {
  readonly event: GameEvent<V>;
  /** The milliseconds that the side to move is not charged for: lag with a move, and downtime with a tick. */
  readonly refund?: number | undefined;
}

/** One revision of a game. */
export interface Update {
  readonly revision: number;
  readonly ruling?: Ruling | undefined;
  /** The command that this acknowledges. */
  readonly command?: { readonly by: Color; readonly id: string } | undefined;
  /** Where the game then stands. A client of another release, whose rules disagree, asks for the whole game. */
  readonly status: GameStatus;
  readonly result: GameResult;
}

/** The answer to a hello: the whole game as `save`, or else the `updates` that the client has missed. */
export interface Welcome {
  readonly type: 'welcome';
  readonly gameId: string;
  readonly since: number;
  readonly revision: number;
  readonly variant: string;
  /** Null for a spectator. */
  readonly color: Color | null;
  readonly save: string | null;
  readonly updates: readonly Update[];
  /** The position that the updates must lead to. They may not, if the store was restored from a backup. */
  readonly fen: string;
  readonly table: Table;
  readonly now: number;
}

export interface UpdateMessage extends Update {
  readonly type: 'update';
  readonly gameId: string;
  /** Left out when it has not changed. */
  readonly table?: Table | undefined;
}

/** A refusal that does not come from the rules of chess. */
export interface OnlineError {
  readonly kind:
    | 'bad-message'
    | 'message-too-large'
    | 'unsupported-version'
    | 'unknown-variant'
    | 'unknown-game'
    | 'unreadable-game'
    | 'wrong-token'
    | 'spectator'
    | 'not-connected'
    | 'out-of-date'
    | 'opponent-present'
    | 'game-not-over'
    | 'game-too-long'
    | 'too-many-offers'
    | 'too-many-returns'
    | 'too-many-games'
    | 'too-many-connections'
    | 'rate-limited'
    | 'store-unavailable'
    | 'server-error';
  readonly message: string;
}

export type Refusal = ChessError | OnlineError;

export interface Refused {
  readonly type: 'refused';
  readonly gameId?: string | undefined;
  /** The command that was refused. Left out when it was a hello, or the connection itself. */
  readonly id?: string | undefined;
  readonly refusal: Refusal;
}

/** The answer to a command that had been applied already. */
export interface Repeated {
  readonly type: 'repeated';
  readonly gameId: string;
  readonly id: string;
}

export interface Pong {
  readonly type: 'pong';
  readonly gameId: string;
  readonly sent: number;
  readonly now: number;
  readonly revision: number;
}

export type ServerMessage = Welcome | UpdateMessage | Refused | Repeated | Pong;
