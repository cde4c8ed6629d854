import { squareArgument } from '../board/arguments.js';
import type { Board } from '../board/board.js';
import { KINGSIDE, QUEENSIDE } from '../board/castling-rights.js';
import { belongsTo, opponentOf } from '../board/encoding.js';
import { castlingKing, castlingRook, writtenTarget } from '../board/generator/castling.js';
import { legalMoves } from '../board/generator/legal-moves.js';
import { targetsOf, targetsOnEmptyBoard } from '../board/generator/piece-moves.js';
import { NO_SQUARE, sortedNames } from '../board/geometry.js';
import { loadDiagram, loadPosition } from '../board/position/load.js';
import type { Diagram, Position, Variant } from '../values/position.js';

export function legalTargets<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
): Partial<Record<V['square'], V['square'][]>> {
  const targets: Partial<Record<string, V['square'][]>> = {};
  for (const move of legalMoves(board, position)) {
    if (!('from' in move)) continue;
    const known = targets[move.from];
    if (!known) targets[move.from] = [move.to];
    else if (!move.promotion || !known.includes(move.to)) known.push(move.to);
  }
  return targets;
}

export function premoveTargets<V extends Variant>(
  board: Board<V>,
  position: Position<V>,
  square: V['square'],
): V['square'][] {
  loadPosition(board, position);
  const from = squareArgument(board, square);
  const waiting = opponentOf(board.side);
  if (!belongsTo(board.squares[from]!, waiting)) return [];
  const castlings = (from === castlingKing(board, waiting) ? [KINGSIDE, QUEENSIDE] : [])
    .map((wing) => castlingRook(board, waiting, wing))
    .filter((rook) => rook !== NO_SQUARE)
    .map((rook) => writtenTarget(board, waiting, from, rook));
  return sortedNames(board.geometry, [...new Set([...targetsOnEmptyBoard(board, from), ...castlings])]);
}

export function pieceTargets<V extends Variant>(
  board: Board<V>,
  diagram: Diagram<V>,
  square: V['square'],
): V['square'][] {
  loadDiagram(board, diagram);
  return sortedNames(board.geometry, targetsOf(board, squareArgument(board, square)));
}
