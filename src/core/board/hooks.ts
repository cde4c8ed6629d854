import type { Either } from '#either';
import type { FenError, IllegalReason } from '../values/errors.js';
import type { Outcome } from '../values/move.js';
import type { Diagram, Variant } from '../values/position.js';
import type { Board } from './board.js';
import type { Geometry } from './geometry.js';
import type { RayVisitor } from './steps.js';

/** What makes a move illegal: a clause to follow "… is illegal: ", and the squares of the pieces to blame. */
export type Cause = readonly [reason: IllegalReason, clause: string, by?: readonly number[]];

/** Keeps some of the moves from `start` to `end`, and returns the new count. */
export type MoveFilter = (board: Board, moves: Int32Array, start: number, end: number) => number;

/** A variant's own state: `position.extra` outside, and `board.counters` on the working board. */
export interface ExtraState {
  /** A zero for each counter. */
  readonly blank: readonly number[];
  /** The counters for an untrusted `extra` beside a board's letters, or what is wrong with it. It changes nothing. */
  countersFor(board: Board, extra: unknown, letters: string): number[] | string;
  read(board: Board): object;
  /** Takes the variant's own parts out of a FEN, and leaves an ordinary one. */
  splitFen(board: Board, fen: string): Either<FenError, { readonly fen: string; readonly extra: object }>;
  /** Puts them back among the six ordinary fields. */
  joinFen(board: Board, fields: readonly string[], diagram: Diagram<Variant>): string;
}

export interface DropRules {
  /** Appends the drops to `moves`, the king's safety aside, and returns the new count. */
  generate(board: Board, moves: Int32Array, count: number): number;
  /** The drop of a kind on a square, the king's safety aside; or `NO_MOVE`. */
  find(board: Board, kind: number, to: number): number;
  /** Why `find` finds none; or null. */
  whyNot(board: Board, kind: number, to: number): Cause | null;
}

/** A rule that takes moves away, such as compulsory capture. */
export interface Restriction {
  /** Moves the allowed moves to the front of the list, and returns their count. */
  narrow(board: Board, moves: Int32Array, count: number): number;
  /** Completes "… is illegal: ". */
  readonly reason: string;
}

/** Rules that data cannot say. They run on the working board, and write only through `put` and `setCounter`. */
export interface VariantHooks {
  readonly extra?: ExtraState;
  readonly drops?: DropRules;
  readonly restriction?: Restriction;
  /** Finishes a move, once the turn has passed. `captured` is `EMPTY` if nothing was taken. */
  afterMove?(board: Board, move: number, captured: number): void;
  /** Replaces the test for check. `square` is `NO_SQUARE` for a king that `afterMove` has removed. */
  isKingAttacked?(board: Board, square: number, side: number): boolean;
  /** An ending that comes before any move is considered. */
  ending?(board: Board): Outcome | null;
  /** Replaces stalemate. */
  noMoves?(board: Board): Outcome;
  /** Whether material alone proves that a side can never win. */
  cannotWin?(board: Board, side: number): boolean;
  /** Whether blocked pawns prove that neither side can ever win. */
  isDead?(board: Board): boolean;
  /** Where checks and pins do not tell which moves leave the king safe: a filter that tries each. */
  safetyTrial?(board: Board): MoveFilter | undefined;
  /** Why this cannot be a position of the variant, beyond the usual reasons; or null. */
  impossibility?(board: Board): string | null;
}

/** What a variant's data calls for beyond standard chess. It comes with the variant, so that other bundles lack it. */
export interface Derived {
  /** The variant's own hooks, and those that follow from its data. */
  readonly hooks: VariantHooks;
  readonly isOrthodox: boolean;
  /** The kinds that hop, can be blocked or keep to a region, and so do not simply attack along open lines. */
  readonly irregularKinds: readonly number[];
  /** The kinds whose directions or regions differ between White and Black. */
  readonly forwardKinds: readonly number[];
  /** By side: whether it has a king to protect. */
  readonly royals: readonly boolean[];
  /** By side: whether a pawn can stand on its own first rank. */
  readonly hasPawnsAtHome: readonly boolean[];
  /** Whether a castling from the usual squares is still written as the king moving onto its rook. */
  castlesOntoRook(board: Board, king: number, kingLands: number): boolean;
  /** Where castling is shuffled: gives the board the right that a letter names. Returns why it is refused, or null. */
  readonly addRight?: (board: Board, letter: number) => string | null;
  /** Makes a visitor of a side's straight rays, which passes each on as its movement reshapes it. */
  shapeRays(geometry: Geometry, side: number, addRay: RayVisitor): RayVisitor;
  /** Why a move that its piece is able to make is not legal, if no attack on its king is the cause. */
  whyIllegal(board: Board, move: number): Cause | undefined;
  /** Why none of some pieces can go to a square, if a hop or a region is the cause. */
  whyNoMove(board: Board, movers: readonly number[], to: number): Cause | undefined;
}
