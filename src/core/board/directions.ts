import type { Movement } from './definition.js';
import { WHITE } from './piece-code.js';

type Direction = readonly [files: number, ranks: number, levels: number];

const signsOf = (length: number): number[] => (length ? [length, -length] : [0]);

/** Every direction in which a side takes a movement's step. */
export function directionsOf({ step: [a, b, c = 0], directions }: Movement, side: number): Direction[] {
  // Subtracted, since a -0 would turn every sum of squares into floating point.
  const turned = (length: number): number => (side === WHITE ? length : 0 - length);
  if (directions === 'exact') return signsOf(a).map((x) => [x, turned(b), turned(c)]);
  const found = new Map<number, Direction>();
  const addReflections = (files: number, ranks: number, levels: number): void => {
    for (const x of signsOf(files)) {
      for (const y of signsOf(ranks)) {
        if (directions === 'forward' && turned(y) <= 0) continue;
        for (const z of signsOf(levels)) found.set((x * 32 + y) * 32 + z, [x, y, z]);
      }
    }
  };
  const axes = [a, b, c, a, b];
  for (let turn = 0; turn < 3; turn++) {
    addReflections(axes[turn]!, axes[turn + 1]!, axes[turn + 2]!);
    addReflections(axes[turn + 1]!, axes[turn]!, axes[turn + 2]!);
  }
  return [...found.values()];
}
