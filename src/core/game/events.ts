import { aBoolean, aColor, aMoment, aString, type Expectation, fieldReader, isFields } from '../input/fields.js';
import { type InvalidInput, invalid, quote, type RefusedEvent } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Color, Standard, Variant } from '../values/position.js';
import { describeEnding } from './ending.js';
import { type Game, isPlaying } from './game.js';
import type { PlayerInput } from './players.js';

interface Stamp {
  /** When it happened, in epoch milliseconds. A game whose clock is running needs it. */
  readonly at?: number | undefined;
  /** The side that sent it. */
  readonly by?: Color | undefined;
}

export interface MoveEvent<V extends Variant = Standard> extends Stamp {
  readonly type: 'move';
  readonly move: MoveInput<V>;
  /** Claims a draw in the position that the move brings about. If the claim is wrong, the move still stands. */
  readonly claimDraw?: boolean | undefined;
  readonly comment?: string | undefined;
}

/** Takes the seat `by`, or else the first one that is free. */
export interface JoinEvent extends Stamp {
  readonly type: 'join';
  readonly player?: PlayerInput | undefined;
}

/** Replaces the game with another, which is checked as `loadGame` checks it. */
export interface LoadEvent<V extends Variant = Standard> extends Stamp {
  readonly type: 'load';
  readonly game: Game<V>;
}

const PLAYER_EVENTS = [
  'resign',
  'forfeit',
  'offerDraw',
  'acceptDraw',
  'declineDraw',
  'claimDraw',
  'requestTakeback',
  'acceptTakeback',
  'declineTakeback',
] as const;

const OTHER_EVENTS = ['move', 'tick', 'undo', 'redo', 'start', 'abort', 'join', 'load'] as const;

type EventOf<Type, Fields> = Type extends string ? { readonly type: Type } & Fields : never;

/** Everything that can happen to a game. */
export type GameEvent<V extends Variant = Standard> =
  | MoveEvent<V>
  | JoinEvent
  | LoadEvent<V>
  | EventOf<'undo' | 'redo' | 'start' | 'tick' | 'abort', Stamp>
  | EventOf<(typeof PLAYER_EVENTS)[number], Stamp & { readonly by: Color }>;

export type GameEventType = GameEvent['type'];

const needsSender = (type: unknown): boolean => PLAYER_EVENTS.includes(type as never);

/** Whether a value names one of the game's events. Its other fields are not looked at. */
export const isGameEvent = (value: unknown): value is { readonly type: GameEventType } =>
  isFields(value) && (OTHER_EVENTS.includes(value.type as never) || needsSender(value.type));

export type InvalidEvent = InvalidInput<'invalid-event'>;

/** Why a game does not allow a well-formed event. */
export interface Refusal<Kind extends RefusedEvent['kind'] = RefusedEvent['kind']> extends RefusedEvent {
  readonly kind: Kind;
}

export const refusal = <Kind extends RefusedEvent['kind']>(kind: Kind, message: string): Refusal<Kind> => ({
  kind,
  message,
});

/** The refusal of an event that needs a game in play. Null if it is. */
export const outOfPlay = (game: Game<Variant>): Refusal<'waiting-for-players' | 'game-over'> | null => {
  if (isPlaying(game)) return null;
  return game.status === 'waiting'
    ? refusal('waiting-for-players', 'The game has not begun: it is waiting for its players')
    : refusal('game-over', `The game is over. ${describeEnding(game)}`);
};

export const readEventField = /* @__PURE__ */ fieldReader('invalid-event', 'Bad event');

export const foreignEvent = (value: unknown): InvalidEvent =>
  invalid(
    'invalid-event',
    'type',
    isFields(value)
      ? `${quote(value.type)} is not a game event`
      : `An event is an object with a type, not ${quote(value)}`,
  );

const badField = <A>(field: string, value: unknown, expected: Expectation<A>): InvalidEvent | null => {
  const read = readEventField(field, value, expected);
  return read._tag === 'Left' ? read.left : null;
};

/** A clock needs the time while it runs, and for what first sets it going. One that stands still does without. */
const needsTime = ({ clock, history, future }: Game<Variant>, { type }: GameEvent<Variant>): boolean =>
  clock !== null &&
  type !== 'load' &&
  (clock.runningSince !== null || type === 'start' || (type === 'move' && history.length + future.length === 0));

/** What is wrong with the fields that events share, or with those that come with a move. */
export const whyMalformed = (game: Game<Variant>, event: GameEvent<Variant>): InvalidEvent | null => {
  const { type, at, by } = event;
  if (at === undefined && needsTime(game, event))
    return invalid('invalid-event', 'at', `This game has a clock, so ${type} needs at: ${aMoment.describe()}`);
  if (at !== undefined && !aMoment.holds(at)) return badField('at', at, aMoment);
  if (type !== 'move') return by !== undefined || needsSender(type) ? badField('by', by, aColor) : null;
  const { claimDraw, comment } = event;
  return (
    (by === undefined ? null : badField('by', by, aColor)) ??
    (claimDraw === undefined ? null : badField('claimDraw', claimDraw, aBoolean)) ??
    (comment === undefined ? null : badField('comment', comment, aString))
  );
};
