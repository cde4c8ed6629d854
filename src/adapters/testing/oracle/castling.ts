import type { Color, Diagram, Variant } from '../../../core/values/position.js';
import {
  type Cell,
  enemyOf,
  FILE_NAMES,
  type Grid,
  hasRoyalKing,
  letterFor,
  ownerOf,
  rewritten,
  VACANT,
} from './grid.js';
import { attackersAt, pathOf, royalCell } from './reach.js';

export interface Castling {
  readonly king: Cell;
  readonly rook: Cell;
  readonly kingLands: Cell;
  readonly rookLands: Cell;
}

/** The rook that a letter of `position.castling` stands for. */
export function rookOfRight(grid: Grid, right: string): Cell {
  const { board, castling } = grid.definition;
  const [queenside, kingside] = castling?.rookFrom ?? ['a', FILE_NAMES[board.files - 1]!];
  const letter = right.toLowerCase();
  const file = letter === 'k' ? kingside : letter === 'q' ? queenside : letter;
  return grid.castlingRank(ownerOf(right)!)[FILE_NAMES.indexOf(file)]!;
}

/** The cell of the castling rank on which a side's king starts. */
export function kingHome(grid: Grid, color: Color): Cell | undefined {
  const { start, castling } = grid.definition;
  const rows = /^[^\s[]+/.exec(start)![0].split(/[/|]/);
  const row = (color === 'white' ? rows.toReversed() : rows)[(castling?.rank ?? 1) - 1]!;
  const letters = row.replace(/\d+/g, (gap) => VACANT.repeat(+gap));
  return grid.castlingRank(color)[letters.indexOf(letterFor('k', color))];
}

/** The king of a side that has a right to castle. Of several that are not royal, it is the one at home. */
export const castlingKing = (grid: Grid, board: string, color: Color): Cell =>
  royalCell(grid, board, color) ?? kingHome(grid, color)!;

/** The castlings that the side to move still has the right to, whatever stands in their way. */
export function castlingsOf(grid: Grid, { board, turn, castling }: Diagram<Variant>): Castling[] {
  const rank = grid.castlingRank(turn);
  return [...castling]
    .filter((right) => ownerOf(right) === turn)
    .map((right) => {
      const king = castlingKing(grid, board, turn);
      const rook = rookOfRight(grid, right);
      const isKingside = rook.file > king.file;
      const file = FILE_NAMES.indexOf(grid.definition.castling!.kingTo[isKingside ? 1 : 0]);
      return { king, rook, kingLands: rank[file]!, rookLands: rank[isKingside ? file - 1 : file + 1]! };
    });
}

const span = (grid: Grid, color: Color, a: Cell, b: Cell): readonly Cell[] =>
  grid.castlingRank(color).slice(Math.min(a.file, b.file), Math.max(a.file, b.file) + 1);

export const isWayClear = (grid: Grid, { board, turn }: Diagram<Variant>, castling: Castling): boolean => {
  const { king, rook, kingLands, rookLands } = castling;
  return [...span(grid, turn, king, kingLands), ...span(grid, turn, rook, rookLands)].every(
    (cell) => cell === king || cell === rook || board[cell.index] === VACANT,
  );
};

/** Whether a royal king starts from or crosses an attacked cell. Where it lands is judged as for any move. */
export const passesAttack = (grid: Grid, { board, turn }: Diagram<Variant>, { king, kingLands }: Castling): boolean =>
  hasRoyalKing(grid.definition, turn) &&
  span(grid, turn, king, kingLands).some(
    (cell) =>
      (cell === king || cell !== kingLands) &&
      attackersAt(grid, rewritten(board, [king, VACANT]), cell, enemyOf(turn)).length > 0,
  );

/** Castling is written as the king's own move, where that can mean nothing else, and otherwise onto the rook. */
export function writtenCell(grid: Grid, color: Color, { king, rook, kingLands }: Castling): Cell {
  const isUsual =
    king === kingHome(grid, color) && [...'kq'].some((wing) => rookOfRight(grid, letterFor(wing, color)) === rook);
  const isOrdinary =
    king === kingLands || grid.definition.pieces.k!.moves.some((step) => pathOf(grid, step, color, king, kingLands));
  return isUsual && !isOrdinary && !grid.definition.castling!.ontoRook ? kingLands : rook;
}
