import type { Movement } from './definition.js';
import { WHITE } from './piece-code.js';

export type Direction = readonly [files: number, ranks: number, levels: number];

const turnsOf = ([a, b, c]: Direction): Direction[] =>
  [[a, b, c] as const, [b, c, a] as const, [c, a, b] as const].flatMap(([x, y, z]): Direction[] => [
    [x, y, z],
    [y, x, z],
  ]);

const signsOf = (length: number): number[] => (length ? [length, -length] : [0]);

const reflectionsOf = ([a, b, c]: Direction): Direction[] =>
  signsOf(a).flatMap((x) => signsOf(b).flatMap((y) => signsOf(c).map((z): Direction => [x, y, z])));

/** Every direction in which a side takes a movement's step. */
export function directionsOf({ step: [a, b, c = 0], directions }: Movement, side: number): Direction[] {
  // Subtracted, since a -0 would turn every sum of squares into floating point.
  const turned = (length: number): number => (side === WHITE ? length : 0 - length);
  const found =
    directions === 'exact'
      ? signsOf(a).map((x): Direction => [x, turned(b), turned(c)])
      : turnsOf([a, b, c])
          .flatMap(reflectionsOf)
          .filter(([, ranks]) => directions !== 'forward' || turned(ranks) > 0);
  return [...new Map(found.map((direction) => [`${direction}`, direction])).values()];
}
