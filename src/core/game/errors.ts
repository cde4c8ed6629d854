import { type Either, left } from '#either';
import type { ChessError } from '../errors.js';

/** Game input that is not what it should be. */
export interface InvalidGameInput {
  readonly kind: 'invalid-event' | 'invalid-game' | 'invalid-options' | 'invalid-time-control' | 'invalid-save';
  readonly message: string;
  /** The part at fault, such as `at`, `policy` or `history.3.position`. */
  readonly field: string;
}

/** A well-formed event that the game, as it stands, does not allow. */
export interface RefusedEvent {
  readonly kind:
    | 'game-over'
    | 'waiting-for-players'
    | 'not-your-turn'
    | 'seat-taken'
    | 'nothing-to-undo'
    | 'nothing-to-redo'
    | 'no-offer'
    | 'offer-pending'
    | 'too-early'
    | 'too-late'
    | 'no-claim'
    | 'no-clock'
    | 'clock-running';
  readonly message: string;
}

/** A move in a stored game that cannot be played. */
export interface UnplayableMove {
  readonly kind: 'unplayable-move';
  readonly message: string;
  /** Counted from 1. */
  readonly ply: number;
  readonly cause: ChessError;
}

export type GameError = InvalidGameInput | RefusedEvent | UnplayableMove;

export const refuse = (kind: RefusedEvent['kind'], message: string): Either<GameError, never> =>
  left({ kind, message });

export const malformed = (kind: InvalidGameInput['kind'], field: string, message: string): Either<GameError, never> =>
  left({ kind, message, field });
