import { misfit } from './errors.js';
import type { Color, Position, Standard, Variant } from './position.js';

export interface BoardMove<V extends Variant = Standard> {
  readonly from: V['square'];
  readonly to: V['square'];
  readonly promotion?: V['kind'];
}

/** A piece placed from the pocket, as in crazyhouse. */
export interface Drop<V extends Variant> {
  readonly drop: V['kind'];
  readonly to: V['square'];
}

// A lookup, since a conditional type would stop one variant's moves from counting as any variant's.
export type Move<V extends Variant = Standard> = BoardMove<V> | { true: Drop<V>; false: never }[`${V['drops']}`];

/** A move as an object, or as text in SAN or UCI. */
export type MoveInput<V extends Variant = Standard> = Move<V> | string;

export type Wing = 'kingside' | 'queenside';

/** `'draw'` means that neither side can win. It never comes from a count of moves or repetitions. */
export type PositionStatus = 'active' | 'check' | 'checkmate' | 'stalemate' | 'draw' | 'variantEnd';

/** How a position ends the game by itself. */
export interface Outcome {
  readonly status: Exclude<PositionStatus, 'active' | 'check'>;
  /** `checkmate`, `stalemate`, `insufficient-material`, `dead-position`, or a variant's own reason. */
  readonly reason: string;
  readonly winner: Color | null;
}

/** Everything about one legal move. */
export interface MoveDetails<V extends Variant = Standard> {
  readonly move: Move<V>;
  readonly san: string;
  readonly color: Color;
  readonly piece: V['kind'];
  readonly captured: V['kind'] | null;
  readonly castling: Wing | null;
  readonly enPassant: boolean;
  readonly check: boolean;
  /** The position after the move. */
  readonly position: Position<V>;
  /** How that position ends the game, if it does. */
  readonly outcome: Outcome | null;
}

/**
 * Writes a move in UCI's notation.
 *
 * @example toUci({ from: 'e7', to: 'e8', promotion: 'q' }) // 'e7e8q'
 */
export function toUci(move: Move<Variant>): string {
  const { from, to, promotion, drop } = (move ?? {}) as Partial<BoardMove<Variant> & Drop<Variant>>;
  if (typeof to === 'string' && typeof (promotion ?? '') === 'string') {
    if (typeof from === 'string') return from + to + (promotion ?? '');
    if (typeof drop === 'string') return `${drop.toUpperCase()}@${to}`;
  }
  throw new TypeError(`Not a move object, such as { from: 'e2', to: 'e4' }: ${misfit(move, 'move')}`);
}
