import { type Draft, Immer } from 'immer';
import type { Move } from '../values/move.js';
import type { Color, Position, Standard, Variant } from '../values/position.js';
import type { Clock } from './clock.js';
import { fieldOf } from './not-a-game.js';
import type { Players } from './players.js';

export const playingStatuses = ['active', 'check'] as const;

/** The statuses that a move can end the game in. */
export const boardStatuses = ['checkmate', 'stalemate', 'draw', 'variantEnd'] as const;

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

/** One move of a game. */
export interface Ply<V extends Variant = Standard> {
  readonly move: Move<V>;
  readonly san: string;
  readonly color: Color;
  /** The position after the move. */
  readonly position: Position<V>;
  /** What the mover's clock showed after the move, in milliseconds. */
  readonly timeLeft: number | null;
}

/** A whole game, as plain JSON. */
export interface Game<V extends Variant = Standard> {
  readonly formatVersion: 1;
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
}

export const isGameStatus = (value: unknown): value is GameStatus =>
  value === 'active' || value === 'check' || value === 'waiting' || overStatuses.includes(value as OverStatus);

/** Whether moves may be played: the game has begun and has not ended. */
export const isPlaying = (game: Pick<Game, 'status'>): boolean =>
  fieldOf(game, 'status') === 'active' || game.status === 'check';

/** Whether the game has ended, with or without a result. */
export const isOver = (game: Pick<Game, 'status'>): boolean =>
  overStatuses.includes(fieldOf(game, 'status') as OverStatus);

/**
 * The position after `ply` moves: 0 is the start, and undone moves count on from the end of the history.
 * Null for a ply that the game does not have.
 */
export const positionAt = <V extends Variant>(game: Game<V>, ply: number): Position<V> | null => {
  const history = fieldOf(game, 'history');
  return ply === 0 ? game.start : ((history[ply - 1] ?? game.future[ply - 1 - history.length])?.position ?? null);
};

export const noPlies: readonly never[] = /* @__PURE__ */ Object.freeze([]);

/** The game with some of its fields replaced. */
export const amend = <V extends Variant>(game: Game<V>, changes: Partial<Game<V>>): Game<V> =>
  Object.freeze({ ...game, ...changes });

// Immer's own deep freeze would reach what callers passed in, and crashes Vue on a reactive proxy.
const immer = /* @__PURE__ */ new Immer({ autoFreeze: false });

type Table = Pick<Game, 'players' | 'clock' | 'drawOffer' | 'takebackRequest'>;

/** It freezes a copy: behind a proxy that wraps each read afresh, the caller's own object also looks new. */
const frozenIfNew = <A>(after: A, before: A): A => (after === before ? after : Object.freeze({ ...after }));

/** The game after a nested update to what lies beside the board: seats, clock and offers. */
export const revise = <V extends Variant>(game: Game<V>, recipe: (table: Draft<Table>) => void): Game<V> => {
  const next = immer.produce<Table>(game, recipe) as Game<V>;
  return next === game
    ? game
    : amend(next, { players: frozenIfNew(next.players, game.players), clock: frozenIfNew(next.clock, game.clock) });
};
