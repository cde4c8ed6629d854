import type { Color, Diagram, Variant } from '../../../core/values/position.js';
import { type Cell, enemyOf, FILE_NAMES, type Grid, letterFor, ownerOf, rewritten, VACANT } from './grid.js';
import { attackersAt, reaches, royalCell } from './reach.js';

export interface Castling {
  readonly king: Cell;
  readonly rook: Cell;
  readonly kingLands: Cell;
  readonly rookLands: Cell;
}

/** The rook that a letter of `position.castling` stands for. */
export function rookOfRight(grid: Grid, right: string): Cell {
  const rank = grid.homeRank(ownerOf(right)!);
  const letter = right.toLowerCase();
  return rank.at(letter === 'k' ? -1 : letter === 'q' ? 0 : FILE_NAMES.indexOf(letter))!;
}

/** The castlings that the side to move still has the right to, whatever stands in their way. */
export function castlingsOf(grid: Grid, { board, turn, castling }: Diagram<Variant>): Castling[] {
  const rank = grid.homeRank(turn);
  return [...castling]
    .filter((right) => ownerOf(right) === turn)
    .map((right) => {
      const king = royalCell(grid, board, turn)!;
      const rook = rookOfRight(grid, right);
      const isKingside = rook.file > king.file;
      const file = FILE_NAMES.indexOf(grid.definition.castling!.kingTo[isKingside ? 1 : 0]);
      return { king, rook, kingLands: rank[file]!, rookLands: rank[isKingside ? file - 1 : file + 1]! };
    });
}

const span = (grid: Grid, color: Color, a: Cell, b: Cell): readonly Cell[] =>
  grid.homeRank(color).slice(Math.min(a.file, b.file), Math.max(a.file, b.file) + 1);

export const isWayClear = (grid: Grid, { board, turn }: Diagram<Variant>, castling: Castling): boolean => {
  const { king, rook, kingLands, rookLands } = castling;
  return [...span(grid, turn, king, kingLands), ...span(grid, turn, rook, rookLands)].every(
    (cell) => cell === king || cell === rook || board[cell.index] === VACANT,
  );
};

/** Whether the king starts from or crosses an attacked cell. Where it lands is judged as for any move. */
export const passesAttack = (grid: Grid, { board, turn }: Diagram<Variant>, { king, kingLands }: Castling): boolean =>
  span(grid, turn, king, kingLands).some(
    (cell) => (cell === king || cell !== kingLands) && attackersAt(grid, board, cell, enemyOf(turn)).length > 0,
  );

/** The letters of a side's home rank in the starting position. */
export function startingLetters({ definition: { start } }: Grid, color: Color): string {
  const rows = /^[^\s[]+/.exec(start)![0].split(/[/|]/);
  return (color === 'white' ? rows.at(-1)! : rows[0]!).replace(/\d+/g, (gap) => VACANT.repeat(+gap));
}

/** Castling is written as the king's own move, where that can mean nothing else, and otherwise onto the rook. */
export function writtenCell(grid: Grid, color: Color, { king, rook, kingLands }: Castling): Cell {
  const letter = letterFor('k', color);
  const isUsual =
    startingLetters(grid, color)[king.file] === letter && [0, grid.definition.board.files - 1].includes(rook.file);
  const alone = rewritten(VACANT.repeat(grid.cells.length), [king, letter]);
  const isOrdinary =
    king === kingLands || (['move', 'capture'] as const).some((use) => reaches(grid, alone, king, kingLands, use));
  return isUsual && !isOrdinary && !grid.definition.castling!.ontoRook ? kingLands : rook;
}
