import type { Board } from '../board/board.js';
import { promotionZoneSize } from '../board/definition.js';
import {
  BLACK,
  CASTLING,
  DROP,
  dropMove,
  EMPTY,
  hasNewKind,
  KING,
  kindOf,
  letterOf,
  NO_MOVE,
  newKindOf,
  originOf,
  PAWN,
  sideName,
  targetOf,
  typeOf,
  WHITE,
} from '../board/encoding.js';
import { isOnHomeRank } from '../board/geometry.js';
import type { Cause } from '../board/hooks.js';
import { inTheWay } from '../notation/illegal-causes.js';
import { isPeaceful } from '../unwinnable/standoff.js';
import type { PieceKind, Square, Variant } from '../values/position.js';
import { builtIn, lichessBase, type VariantRules } from './built-in.js';
import { kindAt, menOf, pieceCount } from './census.js';
import { joinFen, splitFen } from './pocket-fen.js';
import {
  addToPocket,
  countersFor,
  FIRST_KIND,
  isPromoted,
  KINDS,
  NO_POCKETS,
  type Pockets,
  pocketIndex,
  pocketLetters,
  readPockets,
  setPromoted,
} from './pockets.js';

export interface Crazyhouse extends Variant {
  readonly name: 'crazyhouse';
  readonly square: Square;
  readonly kind: PieceKind;
  readonly drops: true;
  readonly extra: Pockets<Exclude<PieceKind, 'k'>, Square>;
}

/** How many squares at a side's far end take no drop of a pawn: a rank, or for its own pawns the promotion zone. */
const pawnMargin = ({ definition, geometry, side }: Board, end: number): number =>
  end === side ? promotionZoneSize(definition) : geometry.files;

function addDrops(board: Board, moves: Int32Array, start: number): number {
  const { counters, squares, side, geometry } = board;
  let count = start;
  for (let kind = FIRST_KIND; kind < FIRST_KIND + KINDS; kind++) {
    if (counters[pocketIndex(side, kind)] === 0) continue;
    // White's far end comes first in the numbering.
    const first = kind === PAWN ? pawnMargin(board, WHITE) : 0;
    const end = geometry.size - (kind === PAWN ? pawnMargin(board, BLACK) : 0);
    const drop = dropMove(kind, 0);
    for (let to = first; to < end; to++) {
      if (squares[to] === EMPTY) moves[count++] = drop | to;
    }
  }
  return count;
}

function ruleAgainstDrop({ counters, definition, geometry, side }: Board, kind: number, to: number): string | null {
  if (!counters[pocketIndex(side, kind)]) {
    return `${sideName(side)} has no ${definition.pieces[letterOf(kind)]?.name ?? 'such piece'} in the pocket`;
  }
  if (kind !== PAWN) return null;
  if ([WHITE, BLACK].some((owner) => isOnHomeRank(geometry, to, owner)))
    return 'a pawn cannot be dropped on an end rank';
  const isInZone = (side === WHITE ? to : geometry.size - 1 - to) < promotionZoneSize(definition);
  return isInZone ? 'a pawn cannot be dropped where it would promote' : null;
}

function whyNoDrop(board: Board, kind: number, to: number): Cause | null {
  if (board.squares[to] !== EMPTY) return inTheWay(board, to);
  const rule = ruleAgainstDrop(board, kind, to);
  return rule ? ['variant-rule', rule] : null;
}

const findDrop = (board: Board, kind: number, to: number): number =>
  whyNoDrop(board, kind, to) ? NO_MOVE : dropMove(kind, to);

/** A captured piece changes sides and goes into the pocket: as a pawn, if it once was one. */
function updatePockets(board: Board, move: number, captured: number): void {
  const mover = board.side ^ 1;
  const from = originOf(move);
  const to = targetOf(move);
  if (typeOf(move) === DROP) {
    addToPocket(board, mover, newKindOf(move), -1);
    return;
  }
  if (captured !== EMPTY && kindOf(captured) !== KING) {
    addToPocket(board, mover, isPromoted(board, to) ? PAWN : kindOf(captured), 1);
  }
  setPromoted(board, to, typeOf(move) !== CASTLING && (hasNewKind(move) || isPromoted(board, from)));
  setPromoted(board, from, false);
}

const menOnBoard = (board: Board): number => pieceCount(board, WHITE) + pieceCount(board, BLACK);

/** Pieces change hands but never leave the game, so only a single minor piece between both sides is too little. */
function cannotWin(board: Board): boolean {
  if (menOnBoard(board) > 3) return false;
  const onBoard = [...menOf(board, WHITE), ...menOf(board, BLACK)].map((square) =>
    isPromoted(board, square) ? 'p' : kindAt(board, square),
  );
  return /^[nb]?$/i.test(onBoard.join('') + pocketLetters(board));
}

const impossibility = (board: Board): string | null =>
  menOnBoard(board) + pocketLetters(board).length > board.geometry.size
    ? 'The board and the pockets hold more pieces than there are squares'
    : null;

/** A captured piece joins the capturer's pocket, and may be dropped on an empty square instead of a move. */
export const crazyhouse: VariantRules<Crazyhouse> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'crazyhouse',
    pgnNames: ['Crazyhouse', 'House', 'ZH'],
    irreversible: false,
    hooks: {
      extra: { blank: NO_POCKETS, countersFor, read: readPockets, splitFen, joinFen },
      drops: { generate: addDrops, find: findDrop, whyNot: whyNoDrop },
      afterMove: updatePockets,
      cannotWin,
      isDead: (board) => isPeaceful(board) && pocketLetters(board) === '',
      impossibility,
    },
  }))();
