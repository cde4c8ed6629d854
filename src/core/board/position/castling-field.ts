import { quote } from '../../values/errors.js';
import type { Diagram, Variant } from '../../values/position.js';
import type { Board } from '../board.js';
import { castlingBit, KINGSIDE, QUEENSIDE, startingRank, wingOf } from '../castling-rights.js';
import { KING, kindOf, letterOf, pieceOf, QUEEN, ROOK, sideOf } from '../encoding.js';
import { cornerOf } from '../generator/castling.js';
import { FILE_A, fileOf, homeCorner, isOnHomeRank, NO_SQUARE } from '../geometry.js';
import { loadDiagram } from './load.js';

// Castling rights as FEN, X-FEN and Shredder-FEN spell them.

/** The rook that a letter of X-FEN or Shredder-FEN names, or `NO_SQUARE`. K and Q name the outermost one. */
function rookNamedBy(board: Board, letter: number): number {
  const side = sideOf(letter);
  const kind = kindOf(letter);
  const king = board.kings[side]!;
  const isRook = (square: number): boolean => board.squares[square] === pieceOf(ROOK, side);
  if (!isOnHomeRank(board.geometry, king, side)) return NO_SQUARE;
  if (kind !== KING && kind !== QUEEN) {
    const square = homeCorner(board.geometry, side) + kind - FILE_A;
    return isRook(square) ? square : NO_SQUARE;
  }
  let square = cornerOf(board, side, kind === KING ? KINGSIDE : QUEENSIDE);
  while (square !== king && !isRook(square)) square += kind === KING ? -1 : 1;
  return square === king ? NO_SQUARE : square;
}

function isShuffledStart(board: Board, letters: string, side: number): boolean {
  const corner = homeCorner(board.geometry, side);
  const sorted = (rank: string): string => [...rank].sort().join('');
  return sorted(letters.slice(corner, corner + board.geometry.files)) === sorted(startingRank(board.definition, side));
}

/** Gives the board those of the rights that its pieces bear out. Returns why they are refused, or null. */
export function readCastling(board: Board, letters: string, text: string): string | null {
  const { castling: rules } = board.definition;
  let wingsTaken = 0;
  board.castling = 0;
  for (let index = 0; index < text.length; index++) {
    const letter = text.charCodeAt(index);
    const kind = kindOf(letter);
    const namesWing = kind === KING || kind === QUEEN;
    if (!namesWing && !(kind >= FILE_A && kind < FILE_A + board.geometry.files)) {
      return `cannot be ${quote(text)}`;
    }
    if (!rules) continue;
    const side = sideOf(letter);
    const king = board.kings[side]!;
    const rook = rookNamedBy(board, letter);
    const wing = wingOf(king, rook);
    if (
      !rules.shuffled &&
      !(namesWing && king === board.castlingLayout.kingHome[side] && rook === cornerOf(board, side, wing))
    ) {
      if (namesWing && (rook === NO_SQUARE || !isShuffledStart(board, letters, side))) continue;
      return `${quote(text)} belong to Chess960 here: use the chess960 variant`;
    }
    if (rook === NO_SQUARE) continue;
    const right = castlingBit(side, rook - homeCorner(board.geometry, side));
    const wingBit = 1 << (side * 2 + wing);
    if (wingsTaken & wingBit && !(board.castling & right)) {
      return `${quote(text)} name two rooks on one side of the king`;
    }
    wingsTaken |= wingBit;
    board.castling |= right;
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
    const byWing = pieceOf(wingOf(board.kings[side]!, rook) === KINGSIDE ? KING : QUEEN, side);
    const byFile = pieceOf(FILE_A + fileOf(board.geometry, rook), side);
    return letterOf(!isShredder && rookNamedBy(board, byWing) === rook ? byWing : byFile);
  });
}
