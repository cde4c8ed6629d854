import type { Either } from '#either';
import type { VariantDefinition } from '../board/definition.js';
import type { BoardCell, SquareColor, ViewOptions } from '../board/position/squares.js';
import type { LanguageOptions, SanOptions } from '../notation/languages.js';
import type { FenOptions } from '../notation/write-diagram.js';
import { type FenError, type MoveError, type PositionError, quote } from '../values/errors.js';
import type { Move, MoveDetails, MoveInput, Outcome, PositionStatus } from '../values/move.js';
import type { Color, Diagram, Piece, Position, Setup, Standard, Variant } from '../values/position.js';

export interface UnwinnableOptions {
  /** How hard to look for a proof. Default: `'quick'`. */
  readonly effort?: 'quick' | 'thorough';
}

export interface Pin<V extends Variant = Standard> {
  readonly pinned: V['square'];
  readonly by: V['square'];
}

/** An attack that would land but for the pieces in between. */
export interface Xray<V extends Variant = Standard> {
  readonly from: V['square'];
  readonly through: readonly V['square'][];
}

/** A variant's rules. Each function is documented on its standard-chess namesake, exported from `tabiya`. */
export interface Rules<V extends Variant = Variant> {
  readonly name: V['name'];
  readonly definition: VariantDefinition;
  /** The squares' names, in the order of `position.board`. */
  readonly squares: readonly V['square'][];
  readonly initialPosition: Position<V>;
  readonly emptySetup: Setup<V>;

  parseFen(text: string): Either<FenError, Position<V>>;
  toFen(diagram: Diagram<V>, options?: FenOptions<V>): string;
  parseSan(position: Position<V>, text: string, options?: LanguageOptions): Either<MoveError, Move<V>>;
  toSan(position: Position<V>, move: MoveInput<V>, options?: SanOptions): Either<MoveError, string>;
  parseUci(position: Position<V>, text: string): Either<MoveError, Move<V>>;
  toUci(move: Move<V>): string;

  legalMoves(position: Position<V>, from?: V['square']): readonly Move<V>[];
  play(position: Position<V>, move: MoveInput<V>): Either<MoveError, Position<V>>;
  describeMove(position: Position<V>, move: MoveInput<V>): Either<MoveError, MoveDetails<V>>;
  perft(position: Position<V>, depth: number): number;
  status(position: Position<V>): PositionStatus;
  outcome(position: Position<V>): Outcome | null;
  isUnwinnable(position: Position<V>, color: Color, options?: UnwinnableOptions): boolean;

  isSquare(value: unknown): value is V['square'];
  pieceAt(diagram: Diagram<V>, square: V['square']): Piece<V> | null;
  findPieces(diagram: Diagram<V>, piece: Piece<V>): V['square'][];
  squareColor(square: V['square']): SquareColor;
  boardRows(diagram: Diagram<V>, options?: ViewOptions): readonly (readonly BoardCell<V>[])[];
  toAscii(diagram: Diagram<V>, options?: ViewOptions): string;
  legalTargets(position: Position<V>): Partial<Record<V['square'], V['square'][]>>;
  needsPromotion(position: Position<V>, move: MoveInput<V>): boolean;
  premoveTargets(position: Position<V>, from: V['square']): V['square'][];
  attackers(diagram: Diagram<V>, square: V['square'], color: Color): V['square'][];
  xrays(diagram: Diagram<V>, square: V['square'], color: Color): Xray<V>[];
  checkers(position: Position<V>): V['square'][];
  pins(position: Position<V>, color?: Color): Pin<V>[];

  parseSetup(text: string): Either<FenError, Setup<V>>;
  putPiece(diagram: Diagram<V>, square: V['square'], piece: Piece<V>): Setup<V>;
  removePiece(diagram: Diagram<V>, square: V['square']): Setup<V>;
  pieceTargets(diagram: Diagram<V>, from: V['square']): V['square'][];
  /** Checks a setup, or any value that should be a position, as strictly as `parseFen` checks its text. */
  toPosition(diagram: Diagram<V>): Either<PositionError, Position<V>>;
}

/** Whether a value is a variant's rules. A copy is not: it lacks what was derived, and would be played by other rules. */
export function isRules(value: unknown): boolean {
  const { definition, outcome }: Partial<Rules> = Object(value);
  return !!outcome && (!!definition?.derived || definition?.name === 'standard');
}

/** Throws unless a value is a variant's rules. */
export function checkRules(rules: Pick<Rules, 'definition'>): void {
  if (isRules(rules)) return;
  const hint =
    '_tag' in Object(rules)
      ? ': unwrap what defineVariant returns'
      : rules?.definition
        ? ': give a copied definition to defineVariant'
        : '';
  throw new TypeError(`Not the rules of a variant, but ${quote(rules)}${hint}`);
}
