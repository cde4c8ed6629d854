import { type Board, piecesIndex } from '../board/board.js';
import { BLACK, EMPTY, KING, kindOf, PAWN, pieceOf, sideOf, targetOf, WHITE } from '../board/encoding.js';
import { addEnPassant } from '../board/generator/en-passant.js';
import { forward, NO_SQUARE } from '../board/geometry.js';
import { MAY_CAPTURE } from '../board/steps.js';
import { lowestSquare } from '../board/tables.js';
import { walkRays } from './men.js';

// Marks on a square. Shifted left by a side, they say whose.
const PAWN_ATTACK = 1;
const KING_VISIT = 4;

/** Whether no pawn can ever capture or be captured, and no piece ever give check, while the pawns stay put. */
function keepsSidesApart(board: Board): boolean {
  const { squares } = board;
  const marks = squares.map(() => 0);
  const staysApart = (piece: number, origin: number): boolean => {
    const kind = kindOf(piece);
    const side = sideOf(piece);
    const enemy = side ^ 1;
    const region = new Set([origin]);
    let isApart = true;
    for (const from of region) {
      if (kind === KING) marks[from]! |= KING_VISIT << side;
      else if (kind !== PAWN && marks[from]! & ((PAWN_ATTACK | KING_VISIT) << enemy)) return false;
      walkRays(board, piece, from, (step) => {
        const to = targetOf(step);
        if (kind === PAWN ? !(step & MAY_CAPTURE) : kind === KING && marks[to]! & (PAWN_ATTACK << enemy)) return false;
        if (squares[to] === pieceOf(PAWN, enemy)) isApart = false;
        if (kind === PAWN) marks[to]! |= PAWN_ATTACK << side;
        else if (kindOf(squares[to]!) !== PAWN) region.add(to);
        return region.has(to);
      });
      if (!isApart) return false;
    }
    return true;
  };
  // Pawns first, since they fence the kings in; then the kings, which no other piece may meet; then everything.
  return [PAWN, KING, 0].every((kind) =>
    squares.every((piece, square) => (kind ? kindOf(piece) !== kind : piece === EMPTY) || staysApart(piece, square)),
  );
}

/** How many pawns there are, if none can move or capture en passant; or 0. The first that is not blocked ends the count. */
export function countLockedPawns(board: Board): number {
  const { squares, geometry } = board;
  let pawns = 0;
  for (let side = WHITE; side <= BLACK; side++) {
    for (let word = 0; word < board.tables.words; word++) {
      for (let set = board.occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
        const square = lowestSquare(set, word);
        if (kindOf(squares[square]!) !== PAWN) continue;
        if (kindOf(squares[square + forward(geometry, side)]!) !== PAWN) return 0;
        pawns++;
      }
    }
  }
  return board.enPassant !== NO_SQUARE && addEnPassant(board, board.scratch, 0) ? 0 : pawns;
}

/** Whether a wall of blocked pawns keeps the two sides apart for ever. A pair of pawns closes three files at most. */
export const isLockedByPawns = (board: Board): boolean =>
  countLockedPawns(board) * 3 >= board.geometry.files * 2 && keepsSidesApart(board);
