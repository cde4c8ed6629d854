import type { PieceDefinition } from '../values/pieces.js';
import { colorOf } from './encoding.js';
import type { Derived, VariantHooks } from './hooks.js';

/** The rules of the piece `p`. Ranks are counted from 1, on the pawn's own side. */
export interface PawnRules {
  /** What it may become, the strongest first. */
  readonly promotions: readonly string[];
  /** It promotes on reaching this rank or any beyond. Default: the last. */
  readonly promotionRank?: number;
  /** The ranks from which it may go two squares straight ahead. Only the highest of them allows en passant. */
  readonly doubleStepRanks?: readonly number[];
}

/** The king castles with the piece `r`, which lands beside it on the inner side. */
export interface CastlingRules {
  /** The files on which the king lands: queenside, then kingside. */
  readonly kingTo: readonly [string, string];
  /** The files on which the rooks start: queenside, then kingside. Default: the first and the last. */
  readonly rookFrom?: readonly [string, string];
  /** Counted from 1, on the king's own side. Default: 1. */
  readonly rank?: number;
  /** Lets a royal king and its rooks castle from any file. Default: only from the files on which they start. */
  readonly shuffled?: boolean;
  /** Always writes castling as the king moving onto its rook, as Chess960 does. */
  readonly ontoRook?: boolean;
}

/** A variant as data, with hooks for what data cannot say. */
export interface VariantDefinition {
  readonly name: string;
  /** Its names in PGN's `Variant` tag. The first is written; case, spaces and hyphens do not count on reading. */
  readonly pgnNames?: readonly string[];
  readonly board: { readonly files: number; readonly ranks: number; readonly levels?: number };
  /** By lower-case FEN letter. `k` is the king, and `p` the pawn. */
  readonly pieces: Readonly<Record<string, PieceDefinition>>;
  /** The starting position, in FEN. */
  readonly start: string;
  readonly pawns?: PawnRules;
  readonly castling?: CastlingRules | null;
  /** The sides that have exactly one king, which may not be left attacked. Default: `'both'`. */
  readonly royal?: 'both' | 'white' | 'black' | 'neither';
  /** Whether captures and pawn moves are for good. If not, no count of moves draws the game. Default: true. */
  readonly irreversible?: boolean;
  /** How many moves by each side, with no capture or pawn move, draw the game. Default: 50. */
  readonly moveLimit?: number;
  /** The result for a side that has no move and is not in check. Default: `'draw'`. */
  readonly stalemate?: 'draw' | 'loss' | 'win';
  /**
   * The result for a side that has only its king left. Under `'loss-unless-answered'` it draws by baring the other king
   * with its next move. Default: play goes on.
   */
  readonly bareKing?: 'loss' | 'loss-unless-answered' | 'win';
  readonly hooks?: VariantHooks;
  /** Set by the library, for every variant but standard chess. A spread leaves it behind. */
  readonly derived?: Derived;
}

export const isRoyal = ({ royal = 'both' }: VariantDefinition, side: number): boolean =>
  royal === 'both' || royal === colorOf(side);

export const moveLimitOf = ({ moveLimit = 50 }: VariantDefinition): number => moveLimit;

/** Whether what is known about mate in standard chess holds in a variant, for the standard pieces. */
export const isOrthodox = ({ derived }: VariantDefinition): boolean => derived?.isOrthodox ?? true;

/** On how many squares a side's pawns promote. White's are the first in the numbering, and Black's the last. */
export const promotionZoneSize = ({ board: { files, ranks }, pawns }: VariantDefinition): number =>
  (ranks - (pawns?.promotionRank ?? ranks) + 1) * files;
