import { type Board, piecesIndex } from '../../board/board.js';
import { BLACK, hasNewKind, kindOf, PAWN, pieceOf, WHITE } from '../../board/encoding.js';
import { listIndex, lowestSquare } from '../../board/tables.js';

/** By side: the set of squares from which its pawn has a move that promotes. */
export function findBrinks({ tables: { steps, firstStep, words }, geometry: { size } }: Board): Int32Array {
  const brinks = new Int32Array(2 * words);
  for (const side of [WHITE, BLACK]) {
    for (let from = 0; from < size; from++) {
      for (let index = firstStep[listIndex(pieceOf(PAWN, side), from)]!; steps[index]; index++) {
        if (hasNewKind(steps[index]!)) brinks[side * words + (from >> 5)]! |= 1 << from;
      }
    }
  }
  return brinks;
}

export function mayPromote({ squares, occupied, side, tables: { words } }: Board, brinks: Int32Array): boolean {
  for (let word = 0; word < words; word++) {
    for (let set = occupied[piecesIndex(side) + word]! & brinks[side * words + word]!; set; set &= set - 1) {
      if (kindOf(squares[lowestSquare(set, word)]!) === PAWN) return true;
    }
  }
  return false;
}
