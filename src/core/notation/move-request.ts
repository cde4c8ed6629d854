import type { Board } from '../board/board.js';
import { KINGSIDE, QUEENSIDE } from '../board/castling-rights.js';
import { promotionZoneSize } from '../board/definition.js';
import { kindOf, PAWN } from '../board/encoding.js';
import { type MoveRequest, resolveRequest, UNSTATED } from '../board/generator/find-move.js';
import { FILE_A, LEVEL_A, NO_SQUARE, squareAt, squareNamed } from '../board/geometry.js';
import { isKnownPiece } from '../board/tables.js';
import {
  AT_SIGN,
  EQUALS,
  HASH,
  HYPHEN,
  isDigit,
  isLetter,
  LETTER_X,
  PLUS,
  withPlainDashes,
  ZERO,
} from './characters.js';

const createRequest = (from: number, to: number, wing: number): MoveRequest => ({
  kind: UNSTATED,
  from,
  fromFile: UNSTATED,
  fromRank: UNSTATED,
  to,
  promotion: UNSTATED,
  wing,
  saysCapture: false,
  isDrop: false,
});

export const MAX_MOVE_TEXT = 200;
const WHITE_KING = 0x2654;

const codeBefore = (text: string, end: number): number => (end > 0 ? text.charCodeAt(end - 1) : 0);

/** Only a pawn promotes, and only in a side's zone. But UCI names no piece, and boards add a `q` to any move. */
const mayPromote = ({ definition, geometry }: Board, { kind, to, isDrop }: MoveRequest): boolean =>
  kind === UNSTATED ||
  (kind === PAWN && !isDrop && Math.min(to, geometry.size - 1 - to) < promotionZoneSize(definition));

/**
 * Reads SAN, UCI and long algebraic as one grammar, from the right, where the target square anchors it:
 * `[piece][file][rank][x|-|@]square[[=]piece][+|#]`. On a 3D board, a file comes with its level and rank.
 */
function scan(board: Board, text: string): MoveRequest | null {
  const { geometry } = board;
  const request = createRequest(UNSTATED, UNSTATED, UNSTATED);
  let end = text.length;
  let code = codeBefore(text, end);
  if (code === PLUS || code === HASH) code = codeBefore(text, --end);
  if (isLetter(code)) {
    request.promotion = kindOf(code);
    code = codeBefore(text, --end);
    if (code === EQUALS) {
      request.kind = PAWN;
      code = codeBefore(text, --end);
    }
  }

  // The target is read first, then whatever there is of the origin.
  for (let isTarget = true; ; isTarget = false) {
    let rank = UNSTATED;
    for (let scale = 1; isDigit(code) && scale < 100; scale *= 10, code = codeBefore(text, --end)) {
      rank += (code - ZERO) * scale;
      if (rank >= geometry.ranks || (code === ZERO && !isDigit(codeBefore(text, end - 1)))) return null;
    }
    // Before a drop's @ stands a piece, never a file.
    const hasFile = code >= FILE_A && code < FILE_A + geometry.files && !request.isDrop;
    const file = hasFile ? code - FILE_A : UNSTATED;
    if (hasFile) code = codeBefore(text, --end);
    const hasLevel = geometry.levels > 1 && hasFile;
    const level = hasLevel ? code - LEVEL_A : 0;
    const square = squareAt(geometry, file, rank, level);
    if (hasLevel) code = codeBefore(text, --end);
    if (square === NO_SQUARE && (isTarget || hasLevel)) return null;
    if (!isTarget) {
      request.from = square;
      request.fromFile = file;
      request.fromRank = rank;
      break;
    }
    request.to = square;
    request.saysCapture = code === LETTER_X;
    request.isDrop = code === AT_SIGN;
    if (request.saysCapture || request.isDrop || code === HYPHEN) code = codeBefore(text, --end);
  }

  if (end === 1 && isKnownPiece(board.tables, code)) request.kind = kindOf(code);
  else if (end > 0) return null;
  else if (request.from === UNSTATED) request.kind = PAWN;
  if (request.promotion !== UNSTATED && !mayPromote(board, request)) return null;
  return request.isDrop && request.fromRank !== UNSTATED ? null : request;
}

function scanCastling(text: string): MoveRequest | null {
  const match = /^[O0o]-?[O0o](-?[O0o])?[+#]?$/.exec(text);
  return match && createRequest(UNSTATED, UNSTATED, match[1] ? QUEENSIDE : KINGSIDE);
}

/** Rewrites a move as people type or paste it in the plain form that `scan` reads. */
const tidy = (text: string): string =>
  withPlainDashes(text)
    .replace(/[\s\p{VS}]/gu, '')
    .replace(/([+#!?†‡]|\(?e\.?p\.?\)?)+$/, '')
    .replace(/[♔-♟]/g, (figurine) => 'KQRBNP'[(figurine.charCodeAt(0) - WHITE_KING) % 6]!)
    .replace(/[×:X]/, 'x')
    .replace(/[(/](\w)\)?$/, '$1');

const COORDINATES = /^([a-z]\d+[-x]?)?[a-z]\d+=?[a-z]?$/i;

const readPlain = (board: Board, text: string): MoveRequest | null => scan(board, text) ?? scanCastling(text);

function readLoosely(board: Board, typed: string): MoveRequest | null {
  const text = tidy(typed);
  // Capitals pass for files only in a move that names no piece, as E2E4: BXC3 could be a pawn's or a bishop's.
  return readPlain(board, text) ?? (COORDINATES.test(text) ? scan(board, text.toLowerCase()) : null);
}

const kindIn = (value: unknown): number =>
  typeof value === 'string' && /^[a-z]$/i.test(value) ? kindOf(value.charCodeAt(0)) : 0;

/** Reads anything that a caller passed as a move. If it is not one, names the field at fault, or `move` for the whole. */
export function readMove(board: Board, input: unknown): MoveRequest | string {
  if (typeof input === 'string')
    return (input.length <= MAX_MOVE_TEXT && (readPlain(board, input) ?? readLoosely(board, input))) || 'move';
  if (typeof input !== 'object' || !input) return 'move';
  const { from, to, promotion, drop } = input as Record<string, unknown>;
  const request = createRequest(squareNamed(board.geometry, from), squareNamed(board.geometry, to), UNSTATED);
  request.isDrop = drop != null && from == null;
  if (request.from === UNSTATED && !request.isDrop) return 'from';
  if (request.to === UNSTATED) return 'to';
  if (request.isDrop) {
    request.kind = kindIn(drop);
    return isKnownPiece(board.tables, request.kind) ? request : 'drop';
  }
  if (promotion != null && promotion !== '') request.promotion = kindIn(promotion);
  return request.promotion ? request : 'promotion';
}

/** The one legal move that an object, SAN or UCI means, or `NO_MOVE`. `refusalOf` says why not. */
export const findMove = (board: Board, input: unknown): number => resolveRequest(board, readMove(board, input));
