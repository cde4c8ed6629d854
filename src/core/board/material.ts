import { type Board, piecesIndex } from './board.js';
import { BISHOP, KING, KNIGHT, kindOf, QUEEN, ROOK } from './encoding.js';
import { isLight } from './geometry.js';
import { lowestSquare } from './tables.js';

// A side's material, as the set of these that it has besides its king.
const KNIGHTS = 1;
const SEVERAL_KNIGHTS = 2;
const LIGHT_BISHOPS = 4;
const DARK_BISHOPS = 8;
const ROOKS = 16;
const QUEENS = 32;
/** Pawns and fairy pieces. */
const OTHERS = 64;

function materialAt({ squares, geometry }: Board, square: number): number {
  const kind = kindOf(squares[square]!);
  if (kind === BISHOP) return isLight(geometry, square) ? LIGHT_BISHOPS : DARK_BISHOPS;
  return kind === KING ? 0 : kind === KNIGHT ? KNIGHTS : kind === ROOK ? ROOKS : kind === QUEEN ? QUEENS : OTHERS;
}

/** A side's material. The count stops early once it has found any of `enough`. */
function materialOf(board: Board, side: number, enough = 0): number {
  let material = 0;
  for (let word = 0; word < board.tables.words; word++) {
    for (let set = board.occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
      const found = materialAt(board, lowestSquare(set, word));
      material |= found & material & KNIGHTS ? SEVERAL_KNIGHTS : found;
      if (material & enough) return material;
    }
  }
  return material;
}

/** Whether a side lacks the material to win, even with its opponent's help (FIDE 5.2.2, 6.9). */
export function lacksWinningMaterial(board: Board, side: number): boolean {
  if (board.hooks.cannotWin) return board.hooks.cannotWin(board, side);
  const own = materialOf(board, side, ~(KNIGHTS | LIGHT_BISHOPS | DARK_BISHOPS));
  if (own === 0) return true;
  if (own !== KNIGHTS && own !== LIGHT_BISHOPS && own !== DARK_BISHOPS) return false;
  // Such a piece mates only a king that is hemmed in by its own men, and by none that could parry the check.
  const useless = own === KNIGHTS ? QUEENS : QUEENS | ROOKS | own;
  return (materialOf(board, side ^ 1) & ~useless) === 0;
}
