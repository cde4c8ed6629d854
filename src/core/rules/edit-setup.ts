import { sideArgument, squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { loadDiagram } from '../board/load.js';
import { letterOf, pieceOf } from '../board/piece-code.js';
import { quote } from './errors.js';
import type { Diagram, Piece, Setup, Variant } from './position.js';

function withLetter<V extends Variant>(board: Board<V>, diagram: Diagram<V>, name: string, letter: string): Setup<V> {
  loadDiagram(board, diagram);
  const square = squareArgument(board, name);
  const letters = diagram.board.slice(0, square) + letter + diagram.board.slice(square + 1);
  return { ...diagram, board: letters, unchecked: true };
}

export function putPiece<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
  piece: Piece<V>,
): Setup<V> {
  const kind: unknown = piece?.kind;
  if (typeof kind !== 'string' || !Object.hasOwn(board.definition.pieces, kind)) {
    throw new TypeError(`Not a piece: its kind is ${quote(kind)}`);
  }
  return withLetter(board, diagram, square, letterOf(pieceOf(kind.charCodeAt(0), sideArgument(piece.color))));
}

export const removePiece = <V extends Variant>(board: Board<V>, diagram: Diagram<V>, square: V['square']): Setup<V> =>
  withLetter(board, diagram, square, '.');
