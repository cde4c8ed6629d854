import { quote } from '../../values/errors.js';
import type { Diagram, Variant } from '../../values/position.js';
import { type Board, rookHome } from '../board.js';
import { KINGSIDE, QUEENSIDE, startingRank, wingOf } from '../castling-rights.js';
import { KING, kindOf, letterOf, pieceOf, QUEEN, ROOK, sideOf } from '../encoding.js';
import { castlingKing, castlingRook } from '../generator/castling.js';
import { FILE_A, fileOf, NO_SQUARE } from '../geometry.js';
import { loadDiagram } from './load.js';

// Castling rights as FEN, X-FEN and Shredder-FEN spell them.

const namesWing = (letter: number): boolean => kindOf(letter) === KING || kindOf(letter) === QUEEN;
const wingNamedBy = (letter: number): number => (kindOf(letter) === KING ? KINGSIDE : QUEENSIDE);

/** A side's rook that is furthest from its king on a wing, or `NO_SQUARE`. */
function outermostRook(board: Board, side: number, wing: number): number {
  const king = castlingKing(board, side);
  const inwards = wing === KINGSIDE ? -1 : 1;
  for (
    let square = rookHome(board, side, wing);
    king !== NO_SQUARE && (king - square) * inwards > 0;
    square += inwards
  ) {
    if (board.squares[square] === pieceOf(ROOK, side)) return square;
  }
  return NO_SQUARE;
}

/** The rook that a letter of X-FEN or Shredder-FEN names, or `NO_SQUARE`. K and Q name the outermost one. */
function rookNamedBy(board: Board, letter: number): number {
  const side = sideOf(letter);
  if (namesWing(letter)) return outermostRook(board, side, wingNamedBy(letter));
  const square = board.castlingLayout.corners[side]! + kindOf(letter) - FILE_A;
  return castlingKing(board, side) !== NO_SQUARE && board.squares[square] === pieceOf(ROOK, side) ? square : NO_SQUARE;
}

function isShuffledStart({ castlingLayout, definition, geometry, squares }: Board, side: number): boolean {
  const corner = castlingLayout.corners[side]!;
  const found = squares.slice(corner, corner + geometry.files).map(letterOf);
  return `${found.sort()}` === `${[...startingRank(definition, side, definition.castling!.rank)].sort()}`;
}

// Each of these two gives the board the right that a letter names, if its pieces bear it out. It returns why the letter
// is refused, or null.

function addUsualRight(board: Board, letter: number): string | null {
  const side = sideOf(letter);
  const wing = wingNamedBy(letter);
  const rook = outermostRook(board, side, wing);
  const isAtHome =
    castlingKing(board, side) === board.castlingLayout.kingHome[side] && rook === rookHome(board, side, wing);
  if (!namesWing(letter) || (!isAtHome && rook !== NO_SQUARE && isShuffledStart(board, side))) {
    return 'belong to Chess960 here: use the chess960 variant';
  }
  if (isAtHome) board.castling |= board.castlingLayout.rightAt[rook]!;
  return null;
}

export function addShuffledRight(board: Board, letter: number): string | null {
  const side = sideOf(letter);
  const rook = rookNamedBy(board, letter);
  if (rook === NO_SQUARE || !board.royals[side]) return null;
  const earlier = castlingRook(board, side, wingOf(castlingKing(board, side), rook));
  if (earlier !== NO_SQUARE && earlier !== rook) return 'name two rooks on one side of the king';
  board.castling |= board.castlingLayout.rightAt[rook]!;
  return null;
}

/** Gives the board those of the rights that its pieces bear out. Returns why they are refused, or null. */
export function readCastling(board: Board, text: string): string | null {
  const { castling, derived } = board.definition;
  board.castling = 0;
  for (let index = 0; index < text.length; index++) {
    const letter = text.charCodeAt(index);
    const file = kindOf(letter) - FILE_A;
    if (!namesWing(letter) && !(file >= 0 && file < board.geometry.files)) return `cannot be ${quote(text)}`;
    const refusal = castling && (derived?.addRight ?? addUsualRight)(board, letter);
    if (refusal) return `${quote(text)} ${refusal}`;
  }
  return null;
}

/** X-FEN writes K or Q for the outermost rook, and a file for any other. Shredder-FEN always writes the file. */
export function writeCastling(board: Board, diagram: Diagram<Variant>, isShredder: boolean): string {
  const { castling } = diagram;
  if (!isShredder && !(board.definition.castling?.shuffled && /[^KQkq]/.test(castling))) return castling;
  loadDiagram(board, diagram);
  return castling.replace(/./g, (right) => {
    const side = sideOf(right.charCodeAt(0));
    const rook = rookNamedBy(board, right.charCodeAt(0));
    if (rook === NO_SQUARE) return right;
    const byWing = pieceOf(wingOf(castlingKing(board, side), rook) === KINGSIDE ? KING : QUEEN, side);
    const byFile = pieceOf(FILE_A + fileOf(board.geometry, rook), side);
    return letterOf(!isShredder && rookNamedBy(board, byWing) === rook ? byWing : byFile);
  });
}
