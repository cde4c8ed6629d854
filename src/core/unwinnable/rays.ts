import type { Board } from '../board/board.js';
import { restOfRay } from '../board/steps.js';
import { listIndex } from '../board/tables.js';

/** Calls `visit` with each step of a piece from a square, as far along each ray as it returns true. */
export function walkRays({ tables }: Board, piece: number, from: number, visit: (step: number) => boolean): void {
  const { steps } = tables;
  let index = tables.firstStep[listIndex(piece, from)]!;
  for (let step = steps[index]!; step; step = steps[index]!) index += visit(step) ? 1 : restOfRay(step);
}
