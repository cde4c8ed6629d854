import type { VariantDefinition } from '../../../core/board/definition.js';
import type { Color } from '../../../core/values/position.js';

// The oracle imports only types from the rest of the library, so that it cannot share a mistake with the generator.

/** A square by its coordinates, which count from 0 on White's side. */
export interface Cell {
  readonly name: string;
  /** Its place in `position.board`. */
  readonly index: number;
  readonly file: number;
  readonly rank: number;
  readonly level: number;
}

/** A letter for each cell, as in `position.board`. */
export type Letters = ArrayLike<string>;

export interface Grid {
  readonly definition: VariantDefinition;
  readonly cells: readonly Cell[];
  at(file: number, rank: number, level: number): Cell | undefined;
  /** A side's first rank, on its own level, from the a-file on. */
  homeRank(color: Color): readonly Cell[];
  /** The rank on which a side castles, likewise. */
  castlingRank(color: Color): readonly Cell[];
  /** A cell's rank as a side counts it, from 1. */
  ownRank(cell: Cell, color: Color): number;
}

export const VACANT = '.';
export const FILE_NAMES = 'abcdefghijklmnopqrstuvwxyz';

export const enemyOf = (color: Color): Color => (color === 'white' ? 'black' : 'white');
export const aheadFor = (color: Color): number => (color === 'white' ? 1 : -1);
export const letterFor = (kind: string, color: Color): string => (color === 'white' ? kind.toUpperCase() : kind);
export const ownerOf = (letter: string): Color | null => (letter === VACANT ? null : letter < 'a' ? 'white' : 'black');

export const hasRoyalKing = ({ royal = 'both' }: VariantDefinition, color: Color): boolean =>
  royal === 'both' || royal === color;

export function createGrid(definition: VariantDefinition): Grid {
  const { files, ranks, levels = 1 } = definition.board;
  const cells: Cell[] = [];
  const byLevel: Cell[][][] = [];
  for (let level = levels - 1; level >= 0; level--) {
    byLevel[level] = [];
    for (let rank = ranks - 1; rank >= 0; rank--) {
      const prefix = levels > 1 ? FILE_NAMES[level]!.toUpperCase() : '';
      const row = [...FILE_NAMES.slice(0, files)].map(
        (letter, file): Cell => ({ name: prefix + letter + (rank + 1), index: cells.length + file, file, rank, level }),
      );
      cells.push(...row);
      byLevel[level]![rank] = row;
    }
  }
  const rowOf = (color: Color, rank: number): Cell[] =>
    color === 'white' ? byLevel[0]![rank - 1]! : byLevel[levels - 1]![ranks - rank]!;
  return {
    definition,
    cells,
    at: (file, rank, level) => byLevel[level]?.[rank]?.[file],
    homeRank: (color) => rowOf(color, 1),
    castlingRank: (color) => rowOf(color, definition.castling?.rank ?? 1),
    ownRank: ({ rank }, color) => (color === 'white' ? rank + 1 : ranks - rank),
  };
}

/** The letters with some cells rewritten, in the order given. */
export function rewritten(letters: Letters, ...changes: readonly (readonly [Cell, string])[]): string[] {
  const copy = Array.from(letters);
  for (const [cell, letter] of changes) copy[cell.index] = letter;
  return copy;
}
