import type { GameEvent, GameEventType } from '../../core/game/events.js';
import type { Standard, Variant } from '../../core/values/position.js';

type Fields<V extends Variant, Type> = Omit<Extract<GameEvent<V>, { type: Type }>, 'type'>;

/** A game's event as a Flux standard action: the type has the slice's name in front, and the rest is the payload. */
export type GameAction<
  Name extends string = 'game',
  V extends Variant = Standard,
  Type extends GameEventType = GameEventType,
> = Type extends GameEventType
  ? { readonly type: `${Name}/${Type}`; readonly payload: Fields<V, Type> & { readonly at: number } }
  : never;

/** The field that an event cannot do without, which its creator takes as the first argument. */
const SUBJECTS = {
  move: 'move',
  load: 'game',
  resign: 'by',
  forfeit: 'by',
  offerDraw: 'by',
  acceptDraw: 'by',
  declineDraw: 'by',
  claimDraw: 'by',
  requestTakeback: 'by',
  acceptTakeback: 'by',
  declineTakeback: 'by',
  undo: null,
  redo: null,
  start: null,
  tick: null,
  join: null,
  abort: null,
} as const satisfies Record<GameEventType, string | null>;

const OPTIONAL_FIELDS = ['by', 'player', 'claimDraw', 'comment', 'at'];

type Arguments<Given, Subject> = [Subject] extends [keyof Given]
  ? [subject: Given[Subject], fields?: Omit<Given, Subject>]
  : [fields?: Given];

/** A creator for each event. Each has the `type` and `match` that Redux Toolkit's builders and listeners look for. */
export type GameActionCreators<Name extends string = 'game', V extends Variant = Standard> = {
  readonly [Type in GameEventType]: {
    (...args: Arguments<Fields<V, Type>, (typeof SUBJECTS)[Type]>): GameAction<Name, V, Type>;
    readonly type: `${Name}/${Type}`;
    readonly match: (action: unknown) => action is GameAction<Name, V, Type>;
  };
};

/** Picked and not spread, since a creator that is bound to a button gets the click as its argument. */
const optionalFields = (given: unknown): object =>
  Object.fromEntries(
    Object.entries(given ?? {}).filter(([field, value]) => OPTIONAL_FIELDS.includes(field) && value !== undefined),
  );

const creatorOf = (type: string, subject: string | null, now: () => number) =>
  Object.assign(
    (first?: unknown, second?: unknown) => ({
      type,
      payload: { at: now(), ...(subject ? { ...optionalFields(second), [subject]: first } : optionalFields(first)) },
    }),
    { type, match: (action?: { readonly type?: unknown }) => action?.type === type },
  );

export const createActions = <Name extends string, V extends Variant>(
  name: Name,
  now: () => number,
): GameActionCreators<Name, V> =>
  Object.fromEntries(
    Object.entries(SUBJECTS).map(([type, subject]) => [type, creatorOf(`${name}/${type}`, subject, now)]),
  ) as unknown as GameActionCreators<Name, V>;
