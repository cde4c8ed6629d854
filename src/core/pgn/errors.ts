import type { RulesError } from '../rules/errors.js';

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
interface UnplayablePgn {
  readonly kind: 'unplayable-pgn';
  readonly message: string;
  /** The first ply that cannot be played, counted from 1. */
  readonly ply: number;
}

/** A refused analysis event, or stored text that is not an analysis. */
interface AnalysisError {
  readonly kind: 'invalid-edit' | 'invalid-analysis';
  readonly message: string;
}

export type PgnError = PgnProblem | UnplayablePgn | AnalysisError;

export const problemAt = (
  { line, column }: TextLocation,
  kind: PgnProblem['kind'],
  message: string,
  cutsMainLine = false,
  cause: RulesError | null = null,
): PgnProblem => ({ kind, message, line, column, cutsMainLine, cause });
