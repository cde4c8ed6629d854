import { pieceArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { lettersOf } from '../board/shape.js';
import type { Diagram, Piece, Setup, Variant } from '../values/position.js';

function withLetter<V extends Variant>(board: Board<V>, diagram: Diagram<V>, name: string, letter: string): Setup<V> {
  const before = lettersOf(board, diagram);
  const square = squareArgument(board, name);
  const letters = before.slice(0, square) + letter + before.slice(square + 1);
  // Spelled out, since a spread that adds a field takes ten times as long.
  const { variant, turn, castling, enPassant, halfmoves, fullmoves, extra } = diagram;
  return { variant, board: letters, turn, castling, enPassant, halfmoves, fullmoves, extra, unchecked: true };
}

export const putPiece = <V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  piece: Piece<V>,
): Setup<V> => withLetter(board, diagram, square, pieceArgument(board, piece));

export const removePiece = <V extends Variant>(board: Board<V>, diagram: Diagram<V>, square: V['square']): Setup<V> =>
  withLetter(board, diagram, square, '.');
