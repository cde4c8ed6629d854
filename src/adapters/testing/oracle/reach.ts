import type { Movement } from '../../../core/values/pieces.js';
import type { Color } from '../../../core/values/position.js';
import { aheadFor, type Cell, type Grid, hasRoyalKing, type Letters, letterFor, ownerOf, VACANT } from './grid.js';

// Where the generator walks rays outwards, the oracle takes two cells and asks whether their distance fits a step.

const { abs, max, min } = Math;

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

/** The cells that a movement passes over between two cells, or null if it does not join them. */
export function pathOf(grid: Grid, movement: Movement, color: Color, from: Cell, to: Cell): Cell[] | null {
  const count = stepCount(movement, color, from, to);
  if (count === 0) return null;
  const path: Cell[] = [];
  for (let taken = 1; taken < count; taken++) {
    const along = (start: number, end: number): number => start + ((end - start) * taken) / count;
    path.push(grid.at(along(from.file, to.file), along(from.rank, to.rank), along(from.level, to.level))!);
  }
  return path;
}

/** Whether the piece on `from` gets to `to` over vacant cells, by a movement that it may use in this way. */
export function reaches(grid: Grid, letters: Letters, from: Cell, to: Cell, use: 'move' | 'capture'): boolean {
  const letter = letters[from.index]!;
  for (const movement of grid.definition.pieces[letter.toLowerCase()]!.moves) {
    const path = (movement.only ?? use) === use ? pathOf(grid, movement, ownerOf(letter)!, from, to) : null;
    if (path?.every((cell) => letters[cell.index] === VACANT)) return true;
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
