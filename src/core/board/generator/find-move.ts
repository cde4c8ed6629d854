import { type Board, landingSquare, rookHome } from '../board.js';
import { KINGSIDE, QUEENSIDE, wingOf } from '../castling-rights.js';
import {
  belongsTo,
  castlingMove,
  DROP,
  EMPTY,
  hasNewKind,
  kindOf,
  letterOf,
  NO_MOVE,
  originOf,
  PAWN,
  pieceOf,
  typeOf,
  withNewKind,
} from '../encoding.js';
import { fileOf, NO_SQUARE, rankOf } from '../geometry.js';
import { victimOf } from '../make-move.js';
import { castlingBlocker, castlingKing, castlingRook } from './castling.js';
import { isLegal } from './generate.js';
import { addMovesTo, pieceMove } from './piece-moves.js';

// One move is found without listing all moves.

export const UNSTATED = -1;

/** What a player asked for, before it is matched against the position. Any part may be `UNSTATED`. */
export interface MoveRequest {
  kind: number;
  from: number;
  fromFile: number;
  fromRank: number;
  to: number;
  promotion: number;
  /** Set for castling that is asked for by name. */
  wing: number;
  saysCapture: boolean;
  isDrop: boolean;
}

/** Whether the piece on a square is one that the request could mean. */
export function fitsRequest({ squares, geometry, side }: Board, request: MoveRequest, square: number): boolean {
  const { kind, from, fromFile, fromRank } = request;
  const piece = squares[square]!;
  if (from !== UNSTATED)
    return square === from && belongsTo(piece, side) && (kind === UNSTATED || kindOf(piece) === kind);
  return (
    piece === pieceOf(kind, side) &&
    (fromFile === UNSTATED || fileOf(geometry, square) === fromFile) &&
    (fromRank === UNSTATED || rankOf(geometry, square) === fromRank)
  );
}

/** The wing on which a request asks to castle, by name or as a king's move that is no ordinary one; or `UNSTATED`. */
export function requestedWing(board: Board, request: MoveRequest): number {
  const { from, to } = request;
  const { side } = board;
  const isKingMove = from !== UNSTATED && from === castlingKing(board, side) && fitsRequest(board, request, from);
  if (!isKingMove || !board.definition.castling || from === to || pieceMove(board, from, to)) return request.wing;
  const towards = wingOf(from, to);
  const isAtHome = from === board.castlingLayout.kingHome[side];
  const rook = castlingRook(board, side, towards);
  if (to === (rook === NO_SQUARE && isAtHome ? rookHome(board, side, towards) : rook)) return towards;
  const wing = to === landingSquare(board, side, KINGSIDE) ? KINGSIDE : QUEENSIDE;
  const isMeant = isAtHome || castlingRook(board, side, wing) !== NO_SQUARE;
  return isMeant && to === landingSquare(board, side, wing) ? wing : UNSTATED;
}

/** The move that a request names outright, by a drop, by castling or by its origin; or `NO_MOVE`. */
function namedMove(board: Board, request: MoveRequest): number {
  const { from, to } = request;
  if (request.isDrop) return board.hooks.drops?.find(board, request.kind, to) ?? NO_MOVE;
  const move = from !== UNSTATED && fitsRequest(board, request, from) ? pieceMove(board, from, to) : NO_MOVE;
  const wing = move ? UNSTATED : requestedWing(board, request);
  if (wing === UNSTATED) return move;
  const king = castlingKing(board, board.side);
  const rook = castlingRook(board, board.side, wing);
  const isClear = rook !== NO_SQUARE && castlingBlocker(board, king, rook) === NO_SQUARE;
  return isClear ? castlingMove(king, rook) : NO_MOVE;
}

/** Fills `board.matches` with the moves that fit a request, the king's safety aside, and returns their count. */
function matchMoves(board: Board, request: MoveRequest): number {
  const { matches } = board;
  if (request.from !== UNSTATED || request.isDrop || request.wing !== UNSTATED) {
    matches[0] = namedMove(board, request);
    return matches[0] ? 1 : 0;
  }
  // A bare "d5" is a push: it is never taken to mean exd5.
  const isPush = request.kind === PAWN && !request.saysCapture && request.fromFile === UNSTATED;
  const end = addMovesTo(board, pieceOf(request.kind, board.side), request.to, matches, 0);
  let count = 0;
  for (let index = 0; index < end; index++) {
    const move = matches[index]!;
    if (isPush && victimOf(board, move) !== EMPTY) continue;
    if (fitsRequest(board, request, originOf(move))) matches[count++] = move;
  }
  return count;
}

/** A promotion with the piece that was asked for, or `NO_MOVE` if that is not on offer. Other moves ignore the wish. */
export function withPromotion(board: Board, move: number, { promotion }: MoveRequest): number {
  if (!hasNewKind(move) || typeOf(move) === DROP) return move;
  return board.definition.pawns!.promotions.includes(letterOf(promotion)) ? withNewKind(move, promotion) : NO_MOVE;
}

/** The one legal move that a request means, or `NO_MOVE`. */
export function resolveRequest(board: Board, request: MoveRequest | string): number {
  if (typeof request === 'string') return NO_MOVE;
  const count = matchMoves(board, request);
  let found = NO_MOVE;
  for (let index = 0; index < count; index++) {
    const move = withPromotion(board, board.matches[index]!, request);
    if (!move || !isLegal(board, move)) continue;
    if (found) return NO_MOVE;
    found = move;
  }
  return found;
}

/** The moves that fit a request, the king's safety aside. */
export const movesFitting = (board: Board, request: MoveRequest): number[] => [
  ...board.matches.subarray(0, matchMoves(board, request)),
];

/** The other squares from which a piece like the one on `from` may legally move to `to`. */
export function rivalsOf(board: Board, from: number, to: number): number[] {
  const { matches } = board;
  const rivals: number[] = [];
  const count = addMovesTo(board, board.squares[from]!, to, matches, 0);
  for (let index = 0; index < count; index++) {
    const move = matches[index]!;
    if (originOf(move) !== from && isLegal(board, move)) rivals.push(originOf(move));
  }
  return rivals;
}
