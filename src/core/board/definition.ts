import type { PieceDefinition } from '../values/pieces.js';
import { colorOf } from './encoding.js';
import type { VariantHooks } from './hooks.js';

/** The rules of the piece `p`. Ranks are counted from 1, on the pawn's own side. */
export interface PawnRules {
  /** What it may become on the last rank, the strongest first. */
  readonly promotions: readonly string[];
  /** The ranks from which it may go two squares straight ahead. Only the highest of them allows en passant. */
  readonly doubleStepRanks?: readonly number[];
}

/** The king castles with the piece `r`, which lands beside it on the inner side. */
export interface CastlingRules {
  /** The files on which the king lands: queenside, then kingside. */
  readonly kingTo: readonly [string, string];
  /** Lets king and rooks castle from any file. Default: the king from its starting file, the rooks from the corners. */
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
  readonly hooks?: VariantHooks;
}

export const isRoyal = ({ royal = 'both' }: VariantDefinition, side: number): boolean =>
  royal === 'both' || royal === colorOf(side);
