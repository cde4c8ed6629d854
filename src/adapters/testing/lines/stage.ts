import type { Color } from '../../../core/values/position.js';
import { type Cell, enemyOf, type Grid, hasRoyalKing, letterFor, VACANT } from '../oracle/grid.js';
import { pathOf } from '../oracle/reach.js';
import type { Dice } from './dice.js';

/** A board on which a scene is being set. What comes of it may be no legal position, and is then thrown away. */
export interface Stage {
  readonly grid: Grid;
  readonly dice: Dice;
  readonly letters: string[];
  /** The side to move, and the other. */
  readonly mover: Color;
  readonly waiter: Color;
  /** Cells that the scene needs empty. */
  readonly reserved: Set<Cell>;
  castling: string;
}

export function createStage(grid: Grid, dice: Dice): Stage {
  const mover = dice.oneIn(2) ? 'white' : 'black';
  const letters = grid.cells.map(() => VACANT);
  return { grid, dice, letters, mover, waiter: enemyOf(mover), reserved: new Set(), castling: '' };
}

const isFree = ({ letters, reserved }: Stage, cell: Cell): boolean =>
  letters[cell.index] === VACANT && !reserved.has(cell);

export const freeCells = (stage: Stage): Cell[] => stage.grid.cells.filter((cell) => isFree(stage, cell));

/** The variant's piece kinds, without the king and any others named. */
export const kindsBut = ({ grid }: Stage, ...others: string[]): string[] =>
  Object.keys(grid.definition.pieces).filter((kind) => kind !== 'k' && !others.includes(kind));

/** Puts a piece on a cell, unless the cell is taken, the variant lacks the piece or a pawn cannot stand there. */
export function place(stage: Stage, cell: Cell | undefined, kind: string | undefined, color: Color): void {
  const { grid, letters } = stage;
  if (!cell || !kind || !grid.definition.pieces[kind] || !isFree(stage, cell)) return;
  if (kind === 'p' && [...grid.homeRank('white'), ...grid.homeRank('black')].includes(cell)) return;
  letters[cell.index] = letterFor(kind, color);
}

/** The cells that a kind of piece would pass over in each of its ways to capture from one cell on another. */
const attackPaths = ({ grid }: Stage, kind: string, color: Color, from: Cell, to: Cell): Cell[][] =>
  grid.definition.pieces[kind]!.moves.flatMap((movement) => {
    const path = movement.only === 'move' ? null : pathOf(grid, movement, color, from, to);
    return path ? [path] : [];
  });

/** Puts one of a side's pieces where it bears on a cell. */
export function aimAt(stage: Stage, target: Cell, color: Color): void {
  const kind = stage.dice.pick(kindsBut(stage));
  const posts = kind ? freeCells(stage).filter((cell) => attackPaths(stage, kind, color, cell, target).length) : [];
  place(stage, stage.dice.pick(posts), kind, color);
}

/** Puts a side's rider, or a leaper that can be blocked, and the enemy king on opposite sides of a cell, with the rest of their line clear. */
export function skewer(stage: Stage, middle: Cell, color: Color): void {
  const { dice, grid } = stage;
  const rides = (kind: string): boolean =>
    grid.definition.pieces[kind]!.moves.some(({ range = 1, blockable }) => range > 1 || blockable);
  const kind = dice.pick(kindsBut(stage).filter(rides));
  if (!kind) return;
  const free = freeCells(stage);
  const from = dice.pick(free.filter((cell) => attackPaths(stage, kind, color, cell, middle).length));
  if (!from) return;
  const line = dice.pick(
    free.flatMap((to) =>
      attackPaths(stage, kind, color, from, to).flatMap((path) => (path.includes(middle) ? { to, path } : [])),
    ),
  );
  if (!line) return;
  place(stage, from, kind, color);
  place(stage, line.to, 'k', enemyOf(color));
  for (const cell of line.path) stage.reserved.add(cell);
}

/** Adds the kings that are still missing, and some pieces at random. */
export function fillUp(stage: Stage, extras: number): void {
  const { dice, grid, letters, mover, waiter } = stage;
  for (const color of [mover, waiter]) {
    const lacksKing = hasRoyalKing(grid.definition, color) && !letters.includes(letterFor('k', color));
    if (lacksKing) place(stage, dice.pick(freeCells(stage)), 'k', color);
  }
  for (let count = 0; count < extras; count++) {
    place(stage, dice.pick(grid.cells), dice.pick(kindsBut(stage)), count % 2 ? waiter : mover);
  }
}
