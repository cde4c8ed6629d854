import type { Move } from '../values/move.js';
import type { Variant } from '../values/position.js';
import { type CastlingLayout, createCastlingLayout } from './castling-rights.js';
import { tablesOf } from './compile-tables.js';
import type { VariantDefinition } from './definition.js';
import { EMPTY } from './encoding.js';
import { type Geometry, NO_SQUARE } from './geometry.js';
import type { VariantHooks } from './hooks.js';
import type { Tables } from './tables.js';

/** The private, mutable working board. Positions are loaded into it and read out of it; it never reaches a caller. */
export interface Board<V extends Variant = Variant> {
  /** Never set: it ties the board to the types of its variant. */
  readonly types?: V;
  readonly definition: VariantDefinition;
  readonly hooks: VariantHooks;
  readonly tables: Tables;
  readonly geometry: Geometry;
  readonly castlingLayout: CastlingLayout;
  /** By side: whether it has a king to protect. */
  readonly royals: readonly boolean[];
  /** The squares of an empty board, to copy. */
  readonly blank: readonly number[];

  /** A plain array, since `String.fromCharCode` reads one three times as fast as a typed array. */
  readonly squares: number[];
  /** The squares of each side's pieces, as bit sets that start at `piecesIndex`. */
  readonly occupied: Int32Array;
  /** By side; `NO_SQUARE` where there is no king to protect. */
  readonly kings: Int32Array;
  /** The variant's own state. */
  counters: number[];
  side: number;
  /** One `castlingBit` for each rook that may castle. */
  castling: number;
  /** The square that a pawn has just passed over, whether or not it can be captured there. */
  enPassant: number;
  halfmoves: number;
  fullmoves: number;

  /** What each move since the last load has overwritten. */
  readonly journal: number[];
  journalLength: number;
  /** What `squares` spell while the journal is empty. */
  loaded: string;

  /** The checks and pins that the generator found last. */
  readonly threats: number[];
  threatCount: number;
  /** A move list for callers that are done with it before they call anything else. */
  readonly scratch: Int32Array;
  /** The same, for the moves that fit a text. */
  readonly matches: Int32Array;
  /** The frozen objects that stand for moves outside, made as needed. */
  readonly moveObjects: (Move<Variant> | undefined)[];
  readonly newPieceMoves: Record<number, Move<Variant>>;
}

/** Where a side's set starts in `occupied`. Eight words hold the largest board. */
export const piecesIndex = (side: number): number => side << 3;
/** Where the set of both sides' riders starts. Its bits for empty squares mean nothing. */
export const RIDERS_INDEX = 16;

/** The square on which a side's king lands when it castles. */
export const landingSquare = ({ castlingLayout }: Board, side: number, wing: number): number =>
  castlingLayout.kingTo[side * 2 + wing]!;

/** The square from which a side's rook usually castles. */
export const rookHome = ({ castlingLayout }: Board, side: number, wing: number): number =>
  castlingLayout.corners[side]! + castlingLayout.rookFiles[wing]!;

export const createMoveList = (board: Board): Int32Array => new Int32Array(board.tables.maxMoves);

export function createBoard<V extends Variant = Variant>(definition: VariantDefinition): Board<V> {
  const tables = tablesOf(definition);
  const { geometry } = tables;
  const hooks = definition.derived?.hooks ?? {};
  const blank = geometry.names.map(() => EMPTY);
  return {
    definition,
    hooks,
    tables,
    geometry,
    castlingLayout: createCastlingLayout(definition, geometry),
    royals: definition.derived?.royals ?? [true, true],
    blank,
    squares: [...blank],
    occupied: new Int32Array(RIDERS_INDEX + tables.words),
    kings: new Int32Array(2),
    counters: [...(hooks.extra?.blank ?? [])],
    side: 0,
    castling: 0,
    enPassant: NO_SQUARE,
    halfmoves: 0,
    fullmoves: 1,
    journal: [],
    journalLength: 0,
    loaded: '',
    threats: [],
    threatCount: 0,
    scratch: new Int32Array(tables.maxMoves),
    matches: new Int32Array(geometry.size),
    moveObjects: Array(geometry.size ** 2),
    newPieceMoves: {},
  };
}

/** One board for a variant's public functions, made on first use. */
export function lazyBoard<V extends Variant>(definition: VariantDefinition): () => Board<V> {
  let board: Board<V> | undefined;
  return () => (board ??= createBoard<V>(definition));
}
