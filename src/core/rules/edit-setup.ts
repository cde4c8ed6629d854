import { pieceArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { loadDiagram } from '../board/load.js';
import type { Diagram, Piece, Setup, Variant } from './position.js';

function withLetter<V extends Variant>(board: Board<V>, diagram: Diagram<V>, name: string, letter: string): Setup<V> {
  loadDiagram(board, diagram);
  const square = squareArgument(board, name);
  const letters = diagram.board.slice(0, square) + letter + diagram.board.slice(square + 1);
  return { ...diagram, board: letters, unchecked: true };
}

export const putPiece = <V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  piece: Piece<V>,
): Setup<V> => withLetter(board, diagram, square, pieceArgument(board, piece));

export const removePiece = <V extends Variant>(board: Board<V>, diagram: Diagram<V>, square: V['square']): Setup<V> =>
  withLetter(board, diagram, square, '.');
