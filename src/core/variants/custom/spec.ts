import type { CastlingRules, PawnRules, VariantDefinition } from '../../board/definition.js';
import type { Rules } from '../../rules/rules.js';
import type { Move } from '../../values/move.js';
import type { Movement, PieceDefinition, Region } from '../../values/pieces.js';
import type { Color, Position, Variant } from '../../values/position.js';
import type { Pockets } from '../pockets.js';

/** How a game ends by a rule of your own. */
export interface CustomEnding {
  /** Null for a draw. */
  readonly winner: Color | null;
  /** Becomes the game's `reason`, and completes "White wins by …". */
  readonly reason: string;
}

/** A rule of your own that forbids some moves. */
export interface CustomRestriction<V extends Variant = Variant> {
  /** Completes "Nf3 is illegal: …". */
  readonly reason: string;
  /** Picks the allowed moves from those that the other rules allow. */
  filter(position: Position<V>, moves: readonly Move<V>[], rules: Rules<V>): readonly Move<V>[];
}

/**
 * Rules that data cannot say, as pure functions. While one of them runs, the variant's functions leave both out, so
 * it can ask `rules` about moves and checks without calling itself.
 */
export interface CustomRules<V extends Variant = Variant> {
  /** Asked before any move is considered. Null while the game goes on. */
  ending?(position: Position<V>, rules: Rules<V>): CustomEnding | null;
  readonly restriction?: CustomRestriction<V>;
}

export type BoardShape = VariantDefinition['board'];
type InheritedState = Pick<Variant, 'drops' | 'extra'>;

/** The state of a variant that has no drops and keeps nothing in `extra`. */
export type NoState = { readonly drops: false; readonly extra: null };

type Take<List extends readonly unknown[], Count extends number> = List['length'] extends Count
  ? List[number]
  : List extends readonly [...infer Rest, unknown]
    ? Take<Rest, Count>
    : never;

type Files = ['a', 'b', 'c', 'd', 'e', 'f', 'g', 'h', 'i', 'j', 'k', 'l', 'm', 'n', 'o', 'p'];
type Ranks = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16];

type LevelOf<Shape> = Shape extends { readonly levels: infer Levels extends number }
  ? Levels extends 1
    ? ''
    : Uppercase<Take<Files, Levels>>
  : '';

/** A board's square names, if its size is known to the compiler. */
type SquareOf<Shape extends BoardShape> = 'types' extends keyof Shape
  ? Extract<NonNullable<Shape['types']>, Pick<Variant, 'square'>>['square']
  : number extends Shape[keyof Shape & keyof BoardShape]
    ? string
    : `${LevelOf<Shape>}${Take<Files, Shape['files']>}${Take<Ranks, Shape['ranks']>}`;

/** The types that `defineVariant` infers from a definition. */
export interface DefinedVariant<
  Name extends string,
  Shape extends BoardShape,
  Kind extends string,
  State extends InheritedState = NoState,
> extends Variant {
  readonly name: Name;
  readonly square: Extract<SquareOf<Shape>, string>;
  readonly kind: Kind;
  readonly drops: State['drops'];
  readonly extra: State['drops'] extends true
    ? Pockets<Exclude<Kind, 'k'>, Extract<SquareOf<Shape>, string>>
    : State['extra'];
}

/** A piece as `defineVariant` takes it. */
export interface PieceSpec extends Omit<PieceDefinition, 'moves'> {
  /** A string is in Betza's notation, such as `'mRcpR'`. */
  readonly moves: string | readonly (Movement | string)[];
  /** The region of each of its moves that has none of its own. */
  readonly region?: Region;
}

/** What `defineVariant` takes. */
export interface VariantSpec<
  Name extends string = string,
  Shape extends BoardShape = BoardShape,
  Kind extends string = string,
  State extends InheritedState = InheritedState,
> extends Pick<
      VariantDefinition,
      'pgnNames' | 'start' | 'royal' | 'irreversible' | 'moveLimit' | 'stalemate' | 'bareKing'
    >,
    CustomRules<NoInfer<DefinedVariant<Name, Shape, Kind, State>>> {
  readonly name: Name;
  readonly board: Shape;
  /** By lower-case FEN letter. `k` is the king, and `p` the pawn. */
  readonly pieces: Readonly<Record<Kind, PieceSpec>>;
  readonly pawns?: PawnRules | null;
  readonly castling?: CastlingRules | null;
  /** Another variant's built-in rules, as spreading its `definition` brings them. */
  readonly hooks?: NonNullable<VariantDefinition['hooks']>;
  /** Never set: it carries the type of the state that those rules keep. */
  readonly types?: State;
}
