import { type AnyActorLogic, type CallbackActorLogic, type EventObject, fromCallback, type Snapshot } from 'xstate';
import type { SearchOptions, SearchResult } from '../../src/core/engine/options.js';
import type { Game, Ply } from '../../src/core/game/game.js';
import type { Rules } from '../../src/core/rules/rules.js';
import type { MoveInput } from '../../src/core/values/move.js';
import type { Color, Standard, Variant } from '../../src/core/values/position.js';

/** As much of a `Game` as an engine reads. */
export interface GameSoFar<V extends Variant = Standard> extends Pick<Game<V>, 'start' | 'position'> {
  readonly history: readonly Pick<Ply<V>, 'move' | 'position'>[];
}

/** Bounds on one search, as `search` takes them. `moveTime: Infinity` searches until it is stopped. */
export type Limits<V extends Variant = Standard> = Pick<
  SearchOptions<V>,
  'depth' | 'nodes' | 'moveTime' | 'clock' | 'lines' | 'moves'
>;

/** Why a player gave no move. */
export interface PlayerError {
  readonly kind: 'cannot-start' | 'crashed' | 'hung' | 'illegal-move' | 'unsupported';
  readonly message: string;
}

export interface SeatInput {
  readonly rules: Rules;
  /** Null for an analyser. */
  readonly color: Color | null;
}

/** What a player is told. A `think` replaces the one before it, and `hurry` asks for its answer now. */
export type PlayerCommand =
  | {
      readonly type: 'think';
      readonly id: number;
      readonly game: Game<Variant> | GameSoFar<Variant>;
      readonly limits?: Limits<Variant> | undefined;
    }
  | { readonly type: 'hurry' | 'cancel' }
  | { readonly type: 'drawOffered' | 'takebackRequested'; readonly game: Game<Variant> };

/** What a player sends its parent, with the `id` of the `think` that it answers. */
export type PlayerReport<V extends Variant = Variant> =
  | { readonly type: 'player.progress'; readonly id: number; readonly result: SearchResult<V> }
  | {
      readonly type: 'player.move';
      readonly id: number;
      readonly move: MoveInput<V> | null;
      readonly claimDraw?: boolean;
      readonly result?: SearchResult<V>;
    }
  | { readonly type: 'player.failed'; readonly id: number; readonly error: PlayerError };

/** The logic of the players that ship. A seat takes any actor logic that speaks the same events. */
export type PlayerLogic = CallbackActorLogic<PlayerCommand, SeatInput>;

/** A person. It answers nothing itself: their moves and replies are sent to the match as game events. */
export const humanPlayer: PlayerLogic = /* @__PURE__ */ (() => ({ ...fromCallback(() => undefined), isHuman: true }))();

/** Told by a mark, since a program may hold both the ESM and the CommonJS copy of `humanPlayer`. */
export const isHuman = (player: AnyActorLogic): boolean => 'isHuman' in player;

/** Sends an event at once. It is an actor and not an entry action, since XState restarts actors in a restored snapshot. */
export const prompter = (type: string): CallbackActorLogic<EventObject> =>
  fromCallback(({ sendBack }) => sendBack({ type }));

export const crashOf = (name: string, cause: unknown): PlayerError => ({
  kind: 'crashed',
  message: `${name} crashed: ${cause instanceof Error ? cause.message : String(cause)}`,
});

/**
 * A player's logic with its seat's input built in. The input holds the rules, which are functions, so it is left out
 * of a persisted snapshot and put back into a restored one.
 */
export const seated = (player: AnyActorLogic, input: SeatInput): AnyActorLogic => {
  const withInput = (snapshot: Snapshot<unknown>, given: SeatInput | null) =>
    'input' in snapshot ? { ...snapshot, input: given } : snapshot;
  return {
    ...player,
    getInitialSnapshot: (scope) => player.getInitialSnapshot(scope, input),
    getPersistedSnapshot: (snapshot, options) => withInput(player.getPersistedSnapshot(snapshot, options), null),
    restoreSnapshot: (snapshot, scope) => withInput(player.restoreSnapshot?.(snapshot, scope) ?? snapshot, input),
  };
};
