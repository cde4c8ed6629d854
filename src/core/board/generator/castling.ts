import { type Board, landingSquare, rookHome } from '../board.js';
import { rightsOf, rookLanding, wingOf } from '../castling-rights.js';
import { castlingMove, EMPTY, KING, pieceOf, ROOK } from '../encoding.js';
import { NO_SQUARE } from '../geometry.js';
import { lowestSquare, routeOf } from '../tables.js';
import { isUnsafeForKing } from './attacks.js';

// FIDE 3.8.2, in the general form of Guidelines II.3: the king and rook may start anywhere on their rank.

/** The square of the king with which a side would castle, or `NO_SQUARE` if it is not on its rank. */
export function castlingKing(board: Board, side: number): number {
  const { corners, kingHome } = board.castlingLayout;
  const king = board.royals[side] ? board.kings[side]! : kingHome[side]!;
  const file = king - corners[side]!;
  return file >= 0 && file < board.geometry.files && board.squares[king] === pieceOf(KING, side) ? king : NO_SQUARE;
}

/** The rook with which a side still has the right to castle on a wing, or `NO_SQUARE`. */
export function castlingRook(board: Board, side: number, wing: number): number {
  const king = castlingKing(board, side);
  for (let files = rightsOf(board.castling, side); files && king !== NO_SQUARE; files &= files - 1) {
    const rook = board.castlingLayout.corners[side]! + lowestSquare(files, 0);
    if (wingOf(king, rook) === wing && board.squares[rook] === pieceOf(ROOK, side)) return rook;
  }
  return NO_SQUARE;
}

/** A square on the way of king or rook that holds another piece, or `NO_SQUARE`. */
export function castlingBlocker(board: Board, king: number, rook: number): number {
  const { squares } = board;
  const wing = wingOf(king, rook);
  const kingLands = landingSquare(board, board.side, wing);
  const rookLands = rookLanding(kingLands, wing);
  const last = Math.max(king, rook, kingLands, rookLands);
  for (let square = Math.min(king, rook, kingLands, rookLands); square <= last; square++) {
    if (squares[square] !== EMPTY && square !== king && square !== rook) return square;
  }
  return NO_SQUARE;
}

/** The first attacked square that the king would cross or land on, or `NO_SQUARE`. The way must be clear. */
export function castlingDanger(board: Board, king: number, rook: number): number {
  const { squares, side } = board;
  if (!board.royals[side]) return NO_SQUARE;
  const wing = wingOf(king, rook);
  const kingLands = landingSquare(board, side, wing);
  const rookLands = rookLanding(kingLands, wing);
  const kingPiece = squares[king]!;
  const direction = kingLands > king ? 1 : -1;
  squares[king] = EMPTY;
  let square = king === kingLands ? king : king + direction;
  while (square !== kingLands && !isUnsafeForKing(board, square, side)) square += direction;
  if (square === kingLands) {
    // In Chess960 the rook may have been shielding the landing square.
    squares[rook] = EMPTY;
    squares[rookLands] = pieceOf(ROOK, side);
    if (!isUnsafeForKing(board, square, side)) square = NO_SQUARE;
    squares[rookLands] = EMPTY;
    squares[rook] = pieceOf(ROOK, side);
  }
  squares[king] = kingPiece;
  return square;
}

/** Appends the castlings of a king that is not in check, and returns the new count. */
export function addCastling(board: Board, moves: Int32Array, start: number): number {
  const { side, squares } = board;
  const king = castlingKing(board, side);
  let count = start;
  for (let files = rightsOf(board.castling, side); files && king !== NO_SQUARE; files &= files - 1) {
    const rook = board.castlingLayout.corners[side]! + lowestSquare(files, 0);
    // Most often the king's neighbour settles it.
    const beside = rook > king ? king + 1 : king - 1;
    if ((beside !== rook && squares[beside] !== EMPTY) || castlingBlocker(board, king, rook) !== NO_SQUARE) continue;
    if (squares[rook] === pieceOf(ROOK, side) && castlingDanger(board, king, rook) === NO_SQUARE) {
      moves[count++] = castlingMove(king, rook);
    }
  }
  return count;
}

/** Whether a variant asks for the rook's square, or the king's own would look like an ordinary move or like none. */
export const castlesOntoRook = ({ definition, squares, tables }: Board, king: number, kingLands: number): boolean =>
  definition.castling?.ontoRook || kingLands === king || routeOf(tables, squares[king]!, king, kingLands) !== 0;

/** The square to which a castling is written: the king's own, unless only the rook's says clearly what is meant. */
export function writtenTarget(board: Board, side: number, king: number, rook: number): number {
  const wing = wingOf(king, rook);
  const kingLands = landingSquare(board, side, wing);
  const isOrthodox = king === board.castlingLayout.kingHome[side] && rook === rookHome(board, side, wing);
  return isOrthodox && !board.definition.derived?.castlesOntoRook(board, king, kingLands) ? kingLands : rook;
}
