import type { Board } from '../board/board.js';
import { CASTLING, DROP, hasNewKind, newKindOf, originOf, targetOf, typeOf } from '../board/move-code.js';
import { letterOf } from '../board/piece-code.js';
import { writtenTarget } from '../rules/castling.js';
import type { Move } from '../values/move.js';
import type { Variant } from '../values/position.js';

function createMove(
  { geometry: { names, size }, moveObjects, newPieceMoves }: Board,
  move: number,
  target: number,
): Move<Variant> {
  const from = names[originOf(move)]!;
  const to = names[target]!;
  const kind = letterOf(newKindOf(move));
  const object = Object.freeze(
    typeOf(move) === DROP ? { drop: kind, to } : hasNewKind(move) ? { from, to, promotion: kind } : { from, to },
  );
  if (hasNewKind(move)) newPieceMoves.set(move, object);
  else moveObjects[originOf(move) * size + target] = object;
  return object;
}

/** The public form of a move about to be played. It is frozen and shared, so a move list allocates one array. */
export function moveObject<V extends Variant>(board: Board<V>, move: number): Move<V> {
  const from = originOf(move);
  const to = typeOf(move) === CASTLING ? writtenTarget(board, board.side, from, targetOf(move)) : targetOf(move);
  const known = hasNewKind(move)
    ? board.newPieceMoves.get(move)
    : board.moveObjects[Math.imul(from, board.geometry.size) + to];
  return (known ?? createMove(board, move, to)) as Move<V>;
}
