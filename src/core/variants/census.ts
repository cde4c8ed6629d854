import { type Board, piecesIndex } from '../board/board.js';
import { KING, kindOf, letterOf } from '../board/encoding.js';
import { lowestSquare } from '../board/tables.js';

/** How many pieces a side has, its king included. */
export function pieceCount({ occupied, tables }: Board, side: number): number {
  let count = 0;
  for (let word = 0; word < tables.words; word++) {
    for (let set = occupied[piecesIndex(side) + word]!; set; set &= set - 1) count++;
  }
  return count;
}

export function hasPieces({ occupied, tables }: Board, side: number): boolean {
  for (let word = 0; word < tables.words; word++) if (occupied[piecesIndex(side) + word]) return true;
  return false;
}

/** Whether a side has nothing but its royal king. */
export function isBare({ occupied, tables, kings }: Board, side: number): boolean {
  const king = kings[side]!;
  for (let word = 0; word < tables.words; word++) {
    if (occupied[piecesIndex(side) + word]! & ~(king >> 5 === word ? 1 << king : 0)) return false;
  }
  return true;
}

/** The squares of a side's pieces other than its king. */
export function menOf({ occupied, squares, tables }: Board, side: number): number[] {
  const men: number[] = [];
  for (let word = 0; word < tables.words; word++) {
    for (let set = occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
      const square = lowestSquare(set, word);
      if (kindOf(squares[square]!) !== KING) men.push(square);
    }
  }
  return men;
}

export const kindAt = ({ squares }: Board, square: number): string => letterOf(kindOf(squares[square]!));
