import { type Board, createBoard } from '../board/board.js';
import { loadPosition } from '../board/position/load.js';
import type { Rules } from '../rules/rules.js';
import type { Position, Variant } from '../values/position.js';

// Making a board costs as much as forty moves, so each variant keeps a spare. A replay can be re-entered, by a getter
// or another stream, and the second then makes its own.

const spares = /* @__PURE__ */ new WeakMap<object, Board | null>();

/** A working board with a position on it, which nothing else uses until it is given back. */
export const borrowBoard = <V extends Variant>(rules: Rules<V>, position: Position<V>): Board<V> => {
  const board = (spares.get(rules.definition) as Board<V> | null) ?? createBoard<V>(rules.definition);
  spares.set(rules.definition, null);
  loadPosition(board, position);
  return board;
};

export const giveBack = (board: Board): void => void spares.set(board.definition, board);

export const withBoard = <V extends Variant, A>(
  rules: Rules<V>,
  position: Position<V>,
  use: (board: Board<V>) => A,
): A => {
  const board = borrowBoard(rules, position);
  const result = use(board);
  giveBack(board);
  return result;
};
