import type { Game } from '../../../core/game/game.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { Move } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';

/** Legal moves from a position. It is what positions, moves and games are generated and shrunk as. */
export interface Line<V extends Variant> {
  readonly moves: readonly Move<V>[];
  /** The start, then the position after each move. */
  readonly positions: readonly Position<V>[];
}

export const lastPosition = <V extends Variant>({ positions }: Line<V>): Position<V> => positions.at(-1)!;

export const lineOf = <V extends Variant>({ start, history }: Game<V>): Line<V> => ({
  moves: history.map(({ move }) => move),
  positions: [start, ...history.map(({ position }) => position)],
});

/** The line of these moves, or null if one of them is refused. */
export function replay<V extends Variant>(
  rules: Rules<V>,
  start: Position<V>,
  moves: readonly Move<V>[],
): Line<V> | null {
  const positions = [start];
  for (const move of moves) {
    const next = rules.play(positions.at(-1)!, move);
    if (next._tag === 'Left') return null;
    positions.push(next.right);
  }
  return { moves, positions };
}

export const sliceOf = <V extends Variant>({ moves, positions }: Line<V>, first: number, end: number): Line<V> => ({
  moves: moves.slice(first, end),
  positions: positions.slice(first, end + 1),
});
