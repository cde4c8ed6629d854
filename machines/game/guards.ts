import { upgraded } from '../../src/core/game/check-game.js';
import { standingImport } from '../../src/core/game/ending.js';
import type { GameEvent } from '../../src/core/game/events.js';
import type { Game, GameRules, GameStatus } from '../../src/core/game/game.js';
import { findingsOn, QUESTIONS } from '../../src/core/game/judging.js';
import { comesTooLate, whyRefused } from '../../src/core/game/refusals.js';
import type { Standard, Variant } from '../../src/core/values/position.js';

/** All that a guard or an action of the game machine looks at. */
export interface Occasion<V extends Variant = Standard> {
  readonly context: Game<V>;
  readonly event: GameEvent<V>;
}

export type GameGuard<V extends Variant = Standard> = (occasion: Occasion<V>) => boolean;

/** The guards that ask whether the rules allow an event. Each has its own name, so that it can be replaced alone. */
const PERMISSIONS = [
  'isLegalMove',
  'canUndo',
  'canRedo',
  'canJoin',
  'canStartClock',
  'canOfferDraw',
  'canDeclineDraw',
  'canClaimDraw',
  'canRequestTakeback',
  'canAnswerTakeback',
  'canResign',
  'canForfeit',
  'canAbort',
  'canLoad',
] as const;

export type GameGuardName =
  | (typeof PERMISSIONS)[number]
  | (typeof QUESTIONS)[number]['name']
  | 'flagHasFallen'
  | 'isDrawAgreed'
  | 'bothAreSeated'
  | 'hasImportedEnding';

/** The game machine's guards by name. Each is a pure function of the game and the event. */
export type GameGuards<V extends Variant = Standard> = Readonly<Record<GameGuardName, GameGuard<V>>> & {
  readonly hasStatus: (occasion: Occasion<V>, params: { readonly status: GameStatus }) => boolean;
};

export const createGuards = <V extends Variant>(rules: GameRules<V>): GameGuards<V> => {
  // An actor that was restored from an old snapshot holds an old game until it takes an event.
  const isAllowed: GameGuard<V> = ({ context, event }) => whyRefused(rules, upgraded(rules, context), event) === null;
  const questions = QUESTIONS.map(({ name, holds }): [string, GameGuard<V>] => [
    name,
    ({ context, event }) => holds(findingsOn(rules, context, event)),
  ]);

  return Object.freeze({
    ...(Object.fromEntries([...PERMISSIONS.map((name) => [name, isAllowed]), ...questions]) as GameGuards<V>),
    flagHasFallen: ({ context, event }) => comesTooLate(context, event),
    isDrawAgreed: (occasion) => occasion.context.drawOffer !== null && isAllowed(occasion),
    bothAreSeated: ({ context: { players } }) => players.white !== null && players.black !== null,
    hasImportedEnding: ({ context }) => standingImport(context) !== null,
    hasStatus: ({ context }, { status }) => context.status === status,
  } satisfies GameGuards<V>);
};
