import type { Board } from '../board/board.js';
import { CASTLING, DROP, hasNewKind, newKindOf, originOf, targetOf, typeOf } from '../board/move-code.js';
import { letterOf } from '../board/piece-code.js';
import { writtenTarget } from '../rules/castling.js';
import type { Move } from '../rules/move.js';
import type { Variant } from '../rules/position.js';

function between({ geometry: { names, size }, moveObjects }: Board, from: number, to: number): Move<Variant> {
  const object = Object.freeze({ from: names[from]!, to: names[to]! });
  moveObjects[from * size + to] = object;
  return object;
}

function withNewPiece({ geometry: { names }, newPieceMoves }: Board, move: number): Move<Variant> {
  const kind = letterOf(newKindOf(move));
  const to = names[targetOf(move)]!;
  const object = Object.freeze(
    typeOf(move) === DROP ? { drop: kind, to } : { from: names[originOf(move)]!, to, promotion: kind },
  );
  newPieceMoves.set(move, object);
  return object;
}

/** The public form of a move about to be played. It is frozen and shared, so a move list allocates one array. */
export function moveObject<V extends Variant>(board: Board<V>, move: number): Move<V> {
  if (hasNewKind(move)) return (board.newPieceMoves.get(move) ?? withNewPiece(board, move)) as Move<V>;
  const from = originOf(move);
  const to = typeOf(move) === CASTLING ? writtenTarget(board, board.side, from, targetOf(move)) : targetOf(move);
  return (board.moveObjects[Math.imul(from, board.geometry.size) + to] ?? between(board, from, to)) as Move<V>;
}
