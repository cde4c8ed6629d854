import { type Either, right } from '#either';
import { aBoolean, aColor, aMoment, fieldReader, isFields } from '../input/fields.js';
import type { ChessError } from '../values/errors.js';
import { malformed, quote } from '../values/errors.js';
import type { MoveInput } from '../values/move.js';
import type { Color, Standard, Variant } from '../values/position.js';
import type { Game } from './game.js';
import type { PlayerInput } from './players.js';

interface Stamp {
  /** When it happened, in epoch milliseconds. A timed game needs it. */
  readonly at?: number | undefined;
  /** The side that sent it. */
  readonly by?: Color | undefined;
}

export interface MoveEvent<V extends Variant = Standard> extends Stamp {
  readonly type: 'move';
  readonly move: MoveInput<V>;
  /** Claims a draw in the position that the move brings about. If the claim is wrong, the move still stands. */
  readonly claimDraw?: boolean | undefined;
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

export const readEventField = /* @__PURE__ */ fieldReader('invalid-event', 'Bad event');

export const foreignEvent = (value: unknown): Either<ChessError, never> =>
  malformed(
    'invalid-event',
    'type',
    isFields(value)
      ? `${quote(value.type)} is not a game event`
      : `An event is an object with a type, not ${quote(value)}`,
  );

/** Checks the fields that events share. What only one event carries is checked by its step. */
export const checkEvent = (game: Game<Variant>, event: GameEvent<Variant>): Either<ChessError, unknown> => {
  const { type, at, by } = event;
  if (at === undefined) {
    if (game.clock !== null && game.status !== 'waiting' && type !== 'load')
      return malformed('invalid-event', 'at', `This game has a clock, so ${type} needs at: ${aMoment.describe()}`);
  } else if (!aMoment.holds(at)) return readEventField('at', at, aMoment);
  if ((by !== undefined || (type !== 'move' && needsSender(type))) && !aColor.holds(by))
    return readEventField('by', by, aColor);
  return type === 'move' && event.claimDraw !== undefined
    ? readEventField('claimDraw', event.claimDraw, aBoolean)
    : right(event);
};
