import type { Board } from '../board/board.js';
import { KINGSIDE, wingOf } from '../board/castling-rights.js';
import {
  CASTLING,
  DROP,
  EMPTY,
  hasNewKind,
  kindOf,
  letterOf,
  newKindOf,
  originOf,
  PAWN,
  pieceOf,
  targetOf,
  typeOf,
  WHITE,
} from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { finalOutcome, isLegal } from '../board/generator/generate.js';
import { addMovesTo } from '../board/generator/piece-moves.js';
import { fileName, fileOf, rankOf } from '../board/geometry.js';
import { makeMove, moverOf, victimOf } from '../board/make-move.js';
import type { Outcome } from '../values/move.js';

export const capitalOf = (piece: number): string => letterOf(pieceOf(piece, WHITE));

export const castlingSan = (wing: number): string => (wing === KINGSIDE ? 'O-O' : 'O-O-O');

/** As much of the origin as tells a move from its legal rivals (PGN 8.2.3.4). A pawn's capture always gives the file. */
function originHint(board: Board, from: number, to: number, needsFile: boolean): string {
  const { geometry, squares, matches } = board;
  let hasRival = false;
  let sharesFile = false;
  let sharesRank = false;
  const count = addMovesTo(board, squares[from]!, to, matches, 0);
  for (let index = 0; index < count; index++) {
    const rival = originOf(matches[index]!);
    if (rival === from || !isLegal(board, matches[index]!)) continue;
    hasRival = true;
    sharesFile ||= fileOf(geometry, rival) === fileOf(geometry, from);
    sharesRank ||= rankOf(geometry, rival) === rankOf(geometry, from);
  }
  if (!hasRival && !needsFile) return '';
  const isPawn = kindOf(squares[from]!) === PAWN;
  if (geometry.levels > 1 || (sharesFile && (sharesRank || isPawn))) return geometry.names[from]!;
  return sharesFile ? `${rankOf(geometry, from) + 1}` : fileName(fileOf(geometry, from));
}

/** A legal move's SAN, short of the sign for check or mate. */
export function sanWithoutSign(board: Board, move: number): string {
  const from = originOf(move);
  const to = targetOf(move);
  if (typeOf(move) === CASTLING) return castlingSan(wingOf(from, to));
  const piece = moverOf(board, move);
  const target = board.geometry.names[to]!;
  if (typeOf(move) === DROP) return `${capitalOf(piece)}@${target}`;
  const isCapture = victimOf(board, move) !== EMPTY;
  const isPawn = kindOf(piece) === PAWN;
  const subject = (isPawn ? '' : capitalOf(piece)) + originHint(board, from, to, isPawn && isCapture);
  const san = (isCapture ? `${subject}x` : subject) + target;
  return hasNewKind(move) ? `${san}=${capitalOf(newKindOf(move))}` : san;
}

/** `#` marks any move that ends the game with a winner, as lichess does in its variants. */
export const signFor = (isCheck: boolean, outcome: Outcome | null): string =>
  outcome?.winner ? '#' : isCheck ? '+' : '';

/** Plays a legal move, and returns its SAN. */
export function makeMoveWithSan(board: Board, move: number): string {
  const san = sanWithoutSign(board, move);
  makeMove(board, move);
  const isCheck = isInCheck(board, board.side);
  const { ending, noMoves } = board.hooks;
  return isCheck || ending || noMoves ? san + signFor(isCheck, finalOutcome(board)) : san;
}
