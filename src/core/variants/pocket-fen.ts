import { type Either, left, right } from '#either';
import type { Board } from '../board/board.js';
import { fenError } from '../notation/parse-fen.js';
import { type FenError, quote } from '../values/errors.js';
import { isPromoted, type Pockets, pocketKinds, pocketLetters, pocketsOf } from './pockets.js';

// Pockets, and the `~` that marks a promoted piece, in FEN.

const PLACEMENT_TOKEN = /(\d+)|[a-z]~?/gi;

/** Rewrites each piece of a FEN's first field, given its text and its square. */
function mapPieces(placement: string, rewrite: (piece: string, square: number) => string): string {
  let square = 0;
  return placement.replace(PLACEMENT_TOKEN, (token, gap?: string) => {
    square += gap ? Number(gap) : 1;
    return gap ?? rewrite(token, square - 1);
  });
}

/** The pockets follow the board in brackets or, as lichess writes them, as one more rank. */
function splitPlacement({ geometry }: Board, field: string): readonly [placement: string, pocket: string] {
  const bracket = field.indexOf('[');
  if (bracket >= 0 && field.endsWith(']')) return [field.slice(0, bracket), field.slice(bracket + 1, -1)];
  const rows = field.split(/[/|]/);
  const pocket = rows.at(-1)!;
  return rows.length === geometry.ranks * geometry.levels + 1 && !/\d/.test(pocket)
    ? [field.slice(0, -pocket.length - 1), pocket]
    : [field, ''];
}

export function splitFen(board: Board, text: string): Either<FenError, { fen: string; extra: Pockets }> {
  const { names, size } = board.geometry;
  const [field = '', ...rest] = text.replace(/\s\[/, '[').trim().split(/\s+/);
  if (field.includes('[') && !field.includes(']')) return left(fenError('extra', 'pocket has no closing ]'));
  const [marked, pocket] = splitPlacement(board, field);
  const inHand = pocket === '-' ? [] : [...pocket];
  const kinds = pocketKinds(board).flatMap((kind) => [kind, kind.toUpperCase()]);
  const stray = inHand.find((letter) => !kinds.includes(letter));
  if (stray) return left(fenError('extra', `pocket cannot hold ${quote(stray)}`));
  if (inHand.length > size) return left(fenError('extra', 'pocket has more pieces than the board has squares'));
  const promoted: string[] = [];
  const placement = mapPieces(marked, (piece, square) => {
    if (/[^pk]~/i.test(piece)) promoted.push(names[square]!);
    return piece[0]!;
  });
  const pockets = pocketsOf(board, (piece) => inHand.filter((letter) => letter === piece).length);
  return right({ fen: [placement, ...rest].join(' '), extra: { pockets, promoted } });
}

export function joinFen(board: Board, [placement, ...rest]: readonly string[]): string {
  const marked = mapPieces(placement!, (piece, square) => (isPromoted(board, square) ? `${piece}~` : piece));
  return `${marked}[${pocketLetters(board)}] ${rest.join(' ')}`;
}
