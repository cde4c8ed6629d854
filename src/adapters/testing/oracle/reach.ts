import type { Movement } from '../../../core/values/pieces.js';
import type { Color } from '../../../core/values/position.js';
import {
  aheadFor,
  type Cell,
  FILE_NAMES,
  type Grid,
  hasRoyalKing,
  type Letters,
  letterFor,
  ownerOf,
  VACANT,
} from './grid.js';

// Where the generator walks rays outwards, the oracle takes two cells and asks whether their distance fits a step.

const { abs, max, min, sign } = Math;

/** How many of a movement's steps lead from one cell to another, or 0 if no number of them does. */
function stepCount({ step, range = 1, directions }: Movement, color: Color, from: Cell, to: Cell): number {
  const [a, b, c] = [step[0], step[1], step[2] ?? 0];
  const x = abs(to.file - from.file);
  const y = (to.rank - from.rank) * aheadFor(color);
  const z = (to.level - from.level) * aheadFor(color);
  const count = max(x, abs(y), abs(z)) / max(abs(a), abs(b), abs(c));
  if (!Number.isInteger(count) || count > range) return 0;
  if (directions === 'exact') return x === abs(a) * count && y === b * count && z === c * count ? count : 0;
  // Three lengths are the same in some order if their largest, their smallest and their sum are.
  const isStep =
    min(x, abs(y), abs(z)) === min(abs(a), abs(b), abs(c)) * count &&
    x + abs(y) + abs(z) === (abs(a) + abs(b) + abs(c)) * count;
  return isStep && (directions !== 'forward' || y > 0) ? count : 0;
}

/** The cells of a walk between two cells, after the first. Each step is along the axes with the furthest still to go. */
function walk(grid: Grid, from: Cell, to: Cell): Cell[] {
  const [x, y, z] = [to.file - from.file, to.rank - from.rank, to.level - from.level];
  const furthest = max(abs(x), abs(y), abs(z));
  if (furthest === 0) return [];
  const along = (left: number): number => (abs(left) === furthest ? sign(left) : 0);
  const next = grid.at(from.file + along(x), from.rank + along(y), from.level + along(z))!;
  return [next, ...walk(grid, next, to)];
}

/** The cells that a movement passes over between two cells, its region aside, or null if it does not join them. */
export function cellsPassed(grid: Grid, movement: Movement, color: Color, from: Cell, to: Cell): Cell[] | null {
  const count = stepCount(movement, color, from, to);
  if (count === 0) return null;
  const path: Cell[] = [];
  for (let taken = 1; taken <= count; taken++) {
    const along = (start: number, end: number): number => start + ((end - start) * taken) / count;
    const stop = grid.at(along(from.file, to.file), along(from.rank, to.rank), along(from.level, to.level))!;
    path.push(...(movement.blockable ? walk(grid, path.at(-1) ?? from, stop) : [stop]));
  }
  return path.slice(0, -1);
}

export function mayEndOn(grid: Grid, { region }: Movement, color: Color, cell: Cell): boolean {
  const isWithin = <A>(value: A, span?: readonly [A, A]): boolean => !span || (span[0] <= value && value <= span[1]);
  return isWithin(FILE_NAMES[cell.file]!, region?.files) && isWithin(grid.ownRank(cell, color), region?.ranks);
}

/** The cells that a movement passes over between two cells, or null if no placing of the other pieces would allow it. */
export function pathOf(grid: Grid, movement: Movement, color: Color, from: Cell, to: Cell): Cell[] | null {
  const path = cellsPassed(grid, movement, color, from, to);
  return path && mayEndOn(grid, movement, color, to) && !(movement.hop && path.length === 0) ? path : null;
}

function isPassable({ hop }: Movement, letters: Letters, path: readonly Cell[]): boolean {
  const occupied = path.filter((cell) => letters[cell.index] !== VACANT);
  if (!hop) return occupied.length === 0;
  return occupied.length === 1 && (hop === 'cannon' || occupied[0] === path.at(-1));
}

/** Whether the piece on `from` gets to `to` as things stand, by a movement that it may use in this way. */
export function reaches(grid: Grid, letters: Letters, from: Cell, to: Cell, use: 'move' | 'capture'): boolean {
  const letter = letters[from.index]!;
  for (const movement of grid.definition.pieces[letter.toLowerCase()]!.moves) {
    const path = (movement.only ?? use) === use ? pathOf(grid, movement, ownerOf(letter)!, from, to) : null;
    if (path && isPassable(movement, letters, path)) return true;
  }
  return false;
}

export const attackersAt = (grid: Grid, letters: Letters, target: Cell, color: Color): Cell[] =>
  grid.cells.filter(
    (cell) => ownerOf(letters[cell.index]!) === color && reaches(grid, letters, cell, target, 'capture'),
  );

/** The cell of a side's king, if it has one that may not be left attacked. */
export const royalCell = ({ cells, definition }: Grid, letters: string | string[], color: Color): Cell | undefined =>
  hasRoyalKing(definition, color) ? cells[letters.indexOf(letterFor('k', color))] : undefined;
