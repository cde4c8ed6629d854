/** Why a well-formed move may not be played. */
export type IllegalReason =
  | 'no-piece'
  | 'wrong-turn'
  | 'unreachable'
  | 'blocked'
  | 'own-piece'
  | 'pinned'
  | 'king-in-check'
  | 'bad-promotion'
  | 'castling-right'
  | 'castling-blocked'
  | 'castling-in-check'
  | 'castling-attacked'
  | 'variant-rule';

export interface IllegalMove {
  readonly kind: 'illegal-move';
  readonly message: string;
  readonly reason: IllegalReason;
  /** The squares of the pieces to blame: the blocker, the pinner or the attackers. */
  readonly by: readonly string[];
}

export interface AmbiguousMove {
  readonly kind: 'ambiguous-move';
  readonly message: string;
  /** The moves that the text could mean, in SAN. */
  readonly candidates: readonly string[];
}

export interface PromotionRequired {
  readonly kind: 'promotion-required';
  readonly message: string;
  readonly from: string;
  readonly to: string;
  /** The piece kinds on offer, the strongest first. */
  readonly choices: readonly string[];
}

/** Input that is not what it should be. `invalid-move` is anything that cannot be read as a move at all. */
export interface InvalidInput {
  readonly kind: 'invalid-fen' | 'invalid-position' | 'invalid-move' | 'invalid-variant';
  readonly message: string;
  /** The part at fault, such as `board`, `turn` or `pieces.a.leaps`. */
  readonly field: string;
}

export type RulesError = IllegalMove | AmbiguousMove | PromotionRequired | InvalidInput;

export const invalid = (kind: InvalidInput['kind'], field: string, message: string): InvalidInput => ({
  kind,
  message,
  field,
});

/** Any value as it should appear in a message: short, on one line, and without running its code. */
export const quote = (value: unknown): string => {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return Object(value) === value ? `${typeof value === 'function' ? 'a' : 'an'} ${typeof value}` : String(value);
};
