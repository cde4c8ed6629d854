import type { Board } from '../board/board.js';
import { KINGSIDE, wingOf } from '../board/castling-rights.js';
import {
  EMPTY,
  hasNewKind,
  isCastling,
  isDrop,
  isEnPassant,
  kindOf,
  letterOf,
  newKindOf,
  originOf,
  PAWN,
  pieceOf,
  targetOf,
  WHITE,
} from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { rivalsOf } from '../board/generator/find-move.js';
import { finalOutcome } from '../board/generator/generate.js';
import { fileName, fileOf, rankOf } from '../board/geometry.js';
import { makeMove } from '../board/make-move.js';
import type { Outcome } from '../values/move.js';

export const capitalOf = (piece: number): string => letterOf(pieceOf(piece, WHITE));

export const castlingSan = (wing: number): string => (wing === KINGSIDE ? 'O-O' : 'O-O-O');

/** As much of the origin as tells a move from its legal rivals (PGN 8.2.3.4). A pawn's capture always gives the file. */
function originHint(board: Board, from: number, to: number, needsFile: boolean): string {
  const { geometry, squares } = board;
  const rivals = rivalsOf(board, from, to);
  if (rivals.length === 0 && !needsFile) return '';
  const file = fileOf(geometry, from);
  const rank = rankOf(geometry, from);
  const sharesFile = rivals.some((rival) => fileOf(geometry, rival) === file);
  const sharesRank = rivals.some((rival) => rankOf(geometry, rival) === rank);
  // A pawn's rank alone would not be read as its origin.
  if (geometry.levels > 1 || (sharesFile && (sharesRank || kindOf(squares[from]!) === PAWN)))
    return geometry.names[from]!;
  return sharesFile ? `${rank + 1}` : fileName(file);
}

/** The SAN of a piece's step or capture, short of the sign for check or mate. */
export function stepSan(board: Board, move: number, isUnrivalled?: boolean): string {
  const from = originOf(move);
  const to = targetOf(move);
  const piece = board.squares[from]!;
  const isCapture = board.squares[to] !== EMPTY || isEnPassant(move);
  const isPawn = kindOf(piece) === PAWN;
  const needsFile = isPawn && isCapture;
  let subject = isPawn ? '' : capitalOf(piece);
  if (needsFile || !isUnrivalled) subject += originHint(board, from, to, needsFile);
  const san = (isCapture ? `${subject}x` : subject) + board.geometry.names[to];
  return hasNewKind(move) ? `${san}=${capitalOf(newKindOf(move))}` : san;
}

/** The same for any legal move. A caller who knows that it has no rivals saves the search. */
function sanWithoutSign(board: Board, move: number, isUnrivalled?: boolean): string {
  if (isCastling(move)) return castlingSan(wingOf(originOf(move), targetOf(move)));
  if (isDrop(move)) return `${capitalOf(newKindOf(move))}@${board.geometry.names[targetOf(move)]}`;
  return stepSan(board, move, isUnrivalled);
}

/** A move's SAN, and what had to be found out to write it. */
export interface WrittenMove {
  readonly san: string;
  readonly isCheck: boolean;
  /** The `finalOutcome`, or undefined if no side can have won, so that nobody asked. */
  readonly ending: Outcome | null | undefined;
}

/** Plays a legal move, and writes it. `#` marks any move that ends the game with a winner, as on lichess. */
export function makeMoveWithSan(board: Board, move: number, isUnrivalled?: boolean): WrittenMove {
  const san = sanWithoutSign(board, move, isUnrivalled);
  makeMove(board, move);
  const isCheck = isInCheck(board, board.side);
  const mayHaveWon = isCheck || board.hooks.ending || board.hooks.noMoves;
  const ending = mayHaveWon ? finalOutcome(board) : undefined;
  return { san: ending?.winner ? `${san}#` : isCheck ? `${san}+` : san, isCheck, ending };
}
