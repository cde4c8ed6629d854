import type { Rules } from '../../core/rules/rules.js';
import type { BoardMove } from '../../core/values/move.js';
import type { Position, Variant } from '../../core/values/position.js';
import { type Candidate, candidatesOf } from './oracle/candidates.js';
import { castlingsOf, writtenCell } from './oracle/castling.js';
import { createGrid, enemyOf, ownerOf } from './oracle/grid.js';

/**
 * Every pair of squares that stands for a listed move, with that move. Castling has up to two: onto the rook, and to
 * the king's landing square unless the king could go there by an ordinary move.
 */
export function acceptedPairs<V extends Variant>(rules: Rules<V>, position: Position<V>): Map<string, BoardMove<V>> {
  const grid = createGrid(rules.definition);
  const listed = rules.legalMoves(position).filter((move): move is BoardMove<V> => 'from' in move);
  const pairs = new Map(listed.map((move) => [move.from + move.to, move]));
  const castlings = castlingsOf(grid, position);
  const ordinary = castlings.length > 0 ? rules.pieceTargets(position, castlings[0]!.king.name) : [];
  for (const castling of castlings) {
    const { king, rook, kingLands } = castling;
    const move = pairs.get(king.name + writtenCell(grid, position.turn, castling).name);
    if (!move) continue;
    pairs.set(king.name + rook.name, move);
    const isOtherRook = castlings.some((other) => other.rook === kingLands);
    if (kingLands !== king && !isOtherRook && !ordinary.includes(kingLands.name)) {
      pairs.set(king.name + kingLands.name, move);
    }
  }
  return pairs;
}

/**
 * Illegal moves by kind, the rarest first: those that only the king's safety forbids, apart from the king's own
 * steps; those steps; the opponent's moves; and any pair of squares.
 */
export function illegalMovesIn<V extends Variant>(rules: Rules<V>, position: Position<V>): BoardMove<V>[][] {
  const grid = createGrid(rules.definition);
  const accepted = acceptedPairs(rules, position);
  const own = candidatesOf(grid, position);
  const opposing = candidatesOf(grid, { ...position, turn: enemyOf(position.turn), enPassant: null });
  const movesOf = (candidates: Candidate[]): BoardMove<V>[] => candidates.map(({ move }) => move as BoardMove<V>);
  const origins = grid.cells.filter(({ index }) => index === 0 || ownerOf(position.board[index]!) === position.turn);
  return [
    movesOf(own.filter(({ piece, castling }) => piece !== 'k' || castling)),
    movesOf(own),
    movesOf(opposing),
    origins.flatMap(({ name: from }) => rules.squares.map((to) => ({ from, to }))),
  ].map((moves) => moves.filter(({ from, to }) => !accepted.has(from + to)));
}
