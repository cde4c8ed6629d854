import type { Board } from '../board/board.js';
import { KING, kindOf, pieceOf, sideOf, WHITE } from '../board/encoding.js';
import { restOfRay } from '../board/steps.js';
import { listIndex, routeOf } from '../board/tables.js';

/** The effort left for one proof. It is counted and never timed, so every machine gives the same answer. */
export interface Budget {
  /** A node is a move played and looked up. */
  nodes: number;
}

/** The part of a node that it takes to look along one piece's rays. A power of two, so that sums are exact. */
export const GLANCE = 0.125;

/** A piece or pawn, and all that may become of it. */
export interface Man {
  readonly piece: number;
  /** Every square on which it may ever stand, its present one first. */
  readonly region: number[];
  /** It neither moves nor is captured while the game goes on. */
  isFixed: boolean;
  /** A pawn that neither captures nor is captured, so that no enemy pawn on its file gets past it. */
  holdsFile: boolean;
  /** A pawn that may capture, and so get round one that holds its file. */
  strays: boolean;
}

/** All the men of a position. */
export interface Reach {
  readonly board: Board;
  readonly budget: Budget;
  readonly men: readonly Man[];
  /** By square: the man that stands there now. */
  readonly manAt: readonly (Man | undefined)[];
}

export const kingOf = ({ board, manAt }: Reach, side: number): Man => manAt[board.kings[side]!]!;

/** Whether a side has nothing to move but its king, which must then step at every turn. */
export const movesOnlyKing = ({ men }: Reach, side: number): boolean =>
  men.every(({ piece, region }) => sideOf(piece) !== side || kindOf(piece) === KING || region.length === 1);

/** Whether two squares are too close to hold the two kings. */
export const touches = ({ board }: Reach, one: number, other: number): boolean =>
  one === other || routeOf(board.tables, pieceOf(KING, WHITE), one, other) !== 0;

/** Whether a king may step to or from a square while the other king stands on `rival`. */
export const hasStep = (reach: Reach, king: Man, square: number, rival: number): boolean =>
  !touches(reach, square, rival) &&
  king.region.some((next) => next !== square && touches(reach, next, square) && !touches(reach, next, rival));

/** Calls `visit` with each step of a piece from a square, as far along each ray as it returns true. */
export function walkRays({ tables }: Board, piece: number, from: number, visit: (step: number) => boolean): void {
  const { steps } = tables;
  let index = tables.firstStep[listIndex(piece, from)]!;
  for (let step = steps[index]!; step; step = steps[index]!) index += visit(step) ? 1 : restOfRay(step);
}

/** Whether a man hops, can be blocked or keeps to a region. The arguments from a piece's rays do not hold for it. */
export const hasIrregularMan = ({ squares, definition }: Board): boolean =>
  squares.some((piece) => definition.derived?.irregularKinds.includes(kindOf(piece)));
