import { isFields } from '../input/fields.js';
import type { Rules } from '../rules/rules.js';
import { quote } from '../values/errors.js';
import type { Move } from '../values/move.js';
import type { Color, Position, Standard, Variant } from '../values/position.js';
import type { Clock } from './clock.js';
import type { Players } from './players.js';

export const playingStatuses = ['active', 'check'] as const;

export const overStatuses = [
  'checkmate',
  'stalemate',
  'draw',
  'variantEnd',
  'resigned',
  'timeout',
  'forfeit',
  'aborted',
] as const;

export type PlayingStatus = (typeof playingStatuses)[number];
export type OverStatus = (typeof overStatuses)[number];

/** Where a game stands. It is also the name of the game machine's leaf state. */
export type GameStatus = 'waiting' | PlayingStatus | OverStatus;

export type GameResult = '*' | '1-0' | '0-1' | '1/2-1/2';

/** `'online'` draws at the third repetition and after 50 moves. Under `'fide'` those must be claimed. */
export type Policy = 'online' | 'fide';

/** PGN's tags by name, such as `Event` and `Date`. */
export type Tags = Readonly<Record<string, string>>;

/** How a game ended. */
export interface Ending {
  readonly status: OverStatus;
  readonly reason: string;
  readonly result: GameResult;
}

/** How a PGN says that its game ended. */
export interface ImportedEnding extends Ending {
  /** Its `Termination` tag. */
  readonly termination: string | null;
}

/** One move of a game. */
export interface Ply<V extends Variant = Standard> {
  readonly move: Move<V>;
  readonly san: string;
  readonly color: Color;
  /** The position after the move. */
  readonly position: Position<V>;
  /** What the mover's clock showed after the move, in milliseconds. */
  readonly timeLeft: number | null;
  /** The comment after the move, as it stands between a PGN's braces. */
  readonly comment: string | null;
}

export const FORMAT_VERSION = 2;

/** A whole game, as plain JSON. */
export interface Game<V extends Variant = Standard> {
  readonly formatVersion: typeof FORMAT_VERSION;
  readonly status: GameStatus;
  /** Why the game ended, such as `checkmate`, `threefold-repetition` or `agreement`. */
  readonly reason: string | null;
  readonly result: GameResult;
  readonly position: Position<V>;
  /** The position before the first move. */
  readonly start: Position<V>;
  readonly history: readonly Ply<V>[];
  /** The moves that were undone, the next to redo first. */
  readonly future: readonly Ply<V>[];
  readonly players: Players;
  readonly clock: Clock | null;
  /** The side whose draw offer stands. */
  readonly drawOffer: Color | null;
  /** The side that is asking for a takeback. */
  readonly takebackRequest: Color | null;
  readonly policy: Policy;
  readonly autoQueen: boolean;
  readonly tags: Tags;
  /** The comment before the first move. */
  readonly comment: string | null;
  /** The ending that a PGN gave to these moves. Undo lifts it, redo brings it back, and a new move drops it. */
  readonly importedEnding: ImportedEnding | null;
}

/** All that playing a game asks of the rules. A bundle of the standard game carries no more of them than this. */
export type GameRules<V extends Variant> = Pick<
  Rules<V>,
  'name' | 'definition' | 'initialPosition' | 'toPosition' | 'describeMove' | 'checkers' | 'outcome' | 'isUnwinnable'
>;

/** Beginning a game, or reading a save, may also take a FEN. */
export type GameRulesWithFen<V extends Variant> = GameRules<V> & Pick<Rules<V>, 'parseFen'>;

/** Why a value whose `field` is wrong is no game. It names the usual mix-ups. */
export const notAGame = (value: unknown, field: string): string => {
  if (!isFields(value)) return `Expected a game, not ${quote(value)}`;
  if ('_tag' in value) return 'Expected a game, not an Either: unwrap it';
  return 'board' in value
    ? 'Expected a game, not a position'
    : `This is not a game: its ${field} is missing or damaged`;
};

/** A field of the argument of a function that takes any variant's game. Every game has them all. */
export const fieldOf = <Given extends Partial<Record<keyof Game, unknown>>, Field extends keyof Given & string>(
  game: Given,
  field: Field,
): Given[Field] => {
  const value = game?.[field];
  if (value === undefined) throw new TypeError(notAGame(game, field));
  return value;
};

export const isGameStatus = (value: unknown): value is GameStatus =>
  value === 'active' || value === 'check' || value === 'waiting' || overStatuses.includes(value as OverStatus);

/** Whether moves may be played: the game has begun and has not ended. */
export const isPlaying = (game: Pick<Game, 'status'>): boolean =>
  fieldOf(game, 'status') === 'active' || game.status === 'check';

/** Whether the game has ended, with or without a result. */
export const isOver = (game: Pick<Game, 'status'>): boolean =>
  overStatuses.includes(fieldOf(game, 'status') as OverStatus);

export const playingStatus = <V extends Variant>(rules: GameRules<V>, position: Position<V>): PlayingStatus =>
  rules.checkers(position).length > 0 ? 'check' : 'active';

/**
 * The position after `ply` moves: 0 is the start, and undone moves count on from the end of the history.
 * Null for a ply that the game does not have.
 */
export const positionAt = <V extends Variant>(game: Game<V>, ply: number): Position<V> | null => {
  const history = fieldOf(game, 'history');
  return ply === 0 ? game.start : ((history[ply - 1] ?? game.future[ply - 1 - history.length])?.position ?? null);
};

export const noPlies: readonly never[] = /* @__PURE__ */ Object.freeze([]);
export const noTags: Tags = /* @__PURE__ */ Object.freeze({});

/** The game with some of its fields replaced. */
export const amend = <V extends Variant>(game: Game<V>, changes: Partial<Game<V>>): Game<V> =>
  Object.freeze({ ...game, ...changes });
