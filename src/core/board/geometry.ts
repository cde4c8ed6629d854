import type { Region } from '../values/pieces.js';
import type { VariantDefinition } from './definition.js';
import { WHITE } from './encoding.js';

export const NO_SQUARE = -1;

/** A board's shape. Squares are numbered in FEN's order: the top level first, and in it the top rank first. */
export interface Geometry {
  readonly files: number;
  readonly ranks: number;
  readonly levels: number;
  readonly size: number;
  readonly names: readonly string[];
  readonly squareByName: ReadonlyMap<unknown, number>;
}

type Dimensions = Pick<Geometry, 'files' | 'ranks' | 'levels'>;

// Files, ranks and levels count from 0, on White's side.
export const fileOf = ({ files }: Dimensions, square: number): number => square % files;
export const rankOf = ({ files, ranks }: Dimensions, square: number): number =>
  ranks - 1 - (((square / files) | 0) % ranks);
export const levelOf = ({ files, ranks, levels }: Dimensions, square: number): number =>
  levels - 1 - ((square / (files * ranks)) | 0);

export const isLight = (shape: Dimensions, square: number): boolean =>
  (fileOf(shape, square) + rankOf(shape, square) + levelOf(shape, square)) % 2 === 1;

export const squareAt = ({ files, ranks, levels }: Dimensions, file: number, rank: number, level: number): number =>
  (file | rank | level) >= 0 && file < files && rank < ranks && level < levels
    ? ((levels - level) * ranks - 1 - rank) * files + file
    : NO_SQUARE;

/** The first square of a side's home rank. The other side promotes there. */
export const homeCorner = ({ files, size }: Geometry, side: number): number => (side === WHITE ? size - files : 0);

export const isOnHomeRank = (geometry: Geometry, square: number, side: number): boolean =>
  square >= homeCorner(geometry, side) && square < homeCorner(geometry, side) + geometry.files;

/** What to add to a square to go one rank forward. */
export const forward = ({ files }: Geometry, side: number): number => (side === WHITE ? -files : files);

export const FILE_A = 97;
export const LEVEL_A = 65;
const RANK_1 = 49;
export const fileName = (file: number): string => String.fromCharCode(FILE_A + file);
/** The capital that starts a square's name on a 3D board. */
export const levelName = (shape: Dimensions, square: number): string =>
  shape.levels > 1 ? String.fromCharCode(LEVEL_A + levelOf(shape, square)) : '';

export function createGeometry({ files, ranks, levels = 1 }: VariantDefinition['board']): Geometry {
  const shape = { files, ranks, levels };
  const size = files * ranks * levels;
  const names = Array.from(
    { length: size },
    (_, square) => levelName(shape, square) + fileName(fileOf(shape, square)) + (rankOf(shape, square) + 1),
  );
  return { files, ranks, levels, size, names, squareByName: new Map(names.map((name, square) => [name, square])) };
}

/** The square with a name, or `NO_SQUARE`. Reading a letter and a digit makes `pieceAt` twice as fast as hashing does. */
export function squareNamed({ files, ranks, levels, squareByName }: Geometry, name: unknown): number {
  if (typeof name !== 'string' || name.length !== 2 || levels > 1) return squareByName.get(name) ?? NO_SQUARE;
  const file = name.charCodeAt(0) - FILE_A;
  const rank = name.charCodeAt(1) - RANK_1;
  return (file | rank) >= 0 && file < files && rank < Math.min(ranks, 9)
    ? (ranks - 1 - rank) * files + file
    : NO_SQUARE;
}

/** Squares by name, in alphabetical order. They are so few that inserting each is done before `sort` has started. */
export function sortedNames({ names }: Geometry, squares: readonly number[]): string[] {
  const sorted = new Array<string>(squares.length);
  for (let index = 0; index < squares.length; index++) {
    const name = names[squares[index]!]!;
    let place = index;
    for (; place > 0 && sorted[place - 1]! > name; place--) sorted[place] = sorted[place - 1]!;
    sorted[place] = name;
  }
  return sorted;
}

/** A region's ranks are counted from the side's own edge. */
export function isInRegion(geometry: Geometry, { files, ranks }: Region, side: number, square: number): boolean {
  const file = fileName(fileOf(geometry, square));
  const rank = side === WHITE ? rankOf(geometry, square) + 1 : geometry.ranks - rankOf(geometry, square);
  return (!files || (file >= files[0] && file <= files[1])) && (!ranks || (rank >= ranks[0] && rank <= ranks[1]));
}
