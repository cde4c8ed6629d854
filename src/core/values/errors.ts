import { type Either, left } from '#either';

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

type RulesInputKind = 'invalid-fen' | 'invalid-position' | 'invalid-move' | 'invalid-variant';
type GameInputKind =
  'invalid-event' | 'invalid-game' | 'invalid-options' | 'invalid-time-control' | 'invalid-save' | 'invalid-book';
export type InputKind = RulesInputKind | GameInputKind;

/** Input that is not what it should be. `invalid-move` is anything that cannot be read as a move at all. */
export interface InvalidInput<Kind extends InputKind = RulesInputKind> {
  readonly kind: Kind;
  readonly message: string;
  /** The part at fault, such as `turn`, `pieces.a.moves` or `history.3.position`. */
  readonly field: string;
}

export type FenError = InvalidInput<'invalid-fen'>;
export type PositionError = InvalidInput<'invalid-position'>;

/** Why a move was not found in a position. */
export type MoveError =
  IllegalMove | AmbiguousMove | PromotionRequired | InvalidInput<'invalid-move' | 'invalid-position'>;

export type RulesError = IllegalMove | AmbiguousMove | PromotionRequired | InvalidInput;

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

/** A place in a PGN text. Both count from 1. */
export interface TextLocation {
  readonly line: number;
  readonly column: number;
}

/** A mistake in a PGN text. */
export interface PgnProblem extends TextLocation {
  readonly kind: 'pgn-syntax' | 'pgn-move' | 'pgn-variant' | 'pgn-fen' | 'pgn-limit';
  readonly message: string;
  /** Whether moves of the main line may be missing because of it. */
  readonly cutsMainLine: boolean;
  /** Why the rules refused the move or the FEN. */
  readonly cause: RulesError | null;
}

/** A main line that a `Game` cannot hold. */
export interface UnplayablePgn {
  readonly kind: 'unplayable-pgn';
  readonly message: string;
  /** The first ply that cannot be played, counted from 1. */
  readonly ply: number;
}

/** A refused analysis event, or stored text that is not an analysis. */
export interface AnalysisError {
  readonly kind: 'invalid-edit' | 'invalid-analysis';
  readonly message: string;
}

/** Why input was refused: a plain object, tagged by `kind`, with a `message` that a player could read. */
export type ChessError =
  RulesError | InvalidInput<GameInputKind> | RefusedEvent | UnplayableMove | PgnProblem | UnplayablePgn | AnalysisError;

export const invalid = <Kind extends InputKind>(kind: Kind, field: string, message: string): InvalidInput<Kind> => ({
  kind,
  message,
  field,
});

export const malformed = <Kind extends InputKind>(
  kind: Kind,
  field: string,
  message: string,
): Either<InvalidInput<Kind>, never> => left(invalid(kind, field, message));

export const refuse = (kind: RefusedEvent['kind'], message: string): Either<RefusedEvent, never> =>
  left({ kind, message });

export const problemAt = (
  { line, column }: TextLocation,
  kind: PgnProblem['kind'],
  message: string,
  cutsMainLine = false,
  cause: RulesError | null = null,
): PgnProblem => ({ kind, message, line, column, cutsMainLine, cause });

/** Any value as it should appear in a message: short, on one line, and without running its code. */
export const quote = (value: unknown): string => {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value);
  return Object(value) === value ? `${typeof value === 'function' ? 'a' : 'an'} ${typeof value}` : String(value);
};

/** What is wrong with a value that was passed for a position or a move. Most often it only holds one. */
export const misfit = (value: unknown, wanted: 'position' | 'move'): string => {
  if ('_tag' in Object(value)) return 'it is an Either, so unwrap it first';
  return wanted in Object(value) ? `it holds one, so pass its .${wanted}` : quote(value);
};

/**
 * The value of a success. Throws on a refusal: an `Error` with its message, and the `ChessError` as `cause`.
 *
 * @example const position = unwrap(play(initialPosition, 'e4'));
 */
export const unwrap = <A>(result: Either<ChessError, A>): A => {
  if (result?._tag === 'Right') return result.right;
  if (result?._tag === 'Left') throw new Error(result.left?.message, { cause: result.left });
  throw new TypeError('Not an Either: this value needs no unwrap');
};
