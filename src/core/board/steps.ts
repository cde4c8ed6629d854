import type { Movement } from '../values/pieces.js';
import { promotionZoneSize, type VariantDefinition } from './definition.js';
import {
  DOUBLE_STEP,
  encodeMove,
  kindOf,
  letterOf,
  MOVE_BITS,
  ORDINARY,
  PAWN,
  sideOf,
  WHITE,
  withNewKind,
} from './encoding.js';
import { fileOf, type Geometry, levelOf, NO_SQUARE, rankOf, squareAt } from './geometry.js';

// A step is a ready-made move, with what it may do in bits 24-25, and above them how many steps to skip if its square
// is occupied. A leap is a ray of one step, so one loop serves every piece.

export const MAY_MOVE = 1 << 24;
export const MAY_CAPTURE = 1 << 25;

export const moveOf = (step: number): number => step & MOVE_BITS;
/** How far ahead to go on from an occupied square: to the next ray or, for a hopper, to where it lands. */
export const restOfRay = (step: number): number => step >>> 26;
export const withRestOfRay = (step: number, rest: number): number => step | (rest << 26);

/** A ray is a repeat if it differs from an earlier one only in the piece promoted to. */
export type RayVisitor = (ray: readonly number[], length: number, movement: Movement, isRepeat?: boolean) => void;

/**
 * Makes a function that calls `addRay` with each of a piece's straight rays from a square.
 * This runs once, before the JIT can inline, hence the plain loops.
 */
export function rayTracer(
  definition: VariantDefinition,
  geometry: Geometry,
  piece: number,
  addRay: RayVisitor,
): (from: number) => void {
  const { pieces, pawns } = definition;
  const { ranks, levels, size } = geometry;
  const side = sideOf(piece);
  const { promotions = [], doubleStepRanks = [] } = (kindOf(piece) === PAWN && pawns) || {};
  const zoneSize = promotions.length && promotionZoneSize(definition);
  const rides = pieces[letterOf(kindOf(piece))]!.moves.flatMap((movement) =>
    directionsOf(movement, side)
      .filter((direction) => levels > 1 || !direction[2])
      .map(([across, ahead, up]) => ({
        movement,
        across,
        ahead,
        up,
        range: movement.range ?? 1,
        uses: (movement.only === 'capture' ? 0 : MAY_MOVE) | (movement.only === 'move' ? 0 : MAY_CAPTURE),
        isStraightAhead: !across && !up && ahead === (side === WHITE ? 1 : -1),
      })),
  );
  const ray: number[] = [];

  // Each choice of promotion gets a ray of its own, which only passes over the squares before it.
  const addPromotions = (last: number, movement: Movement): void => {
    const passing = ray.slice(0, last).map(moveOf);
    for (const letter of promotions) {
      const step = withNewKind(ray[last]!, letter.charCodeAt(0));
      addRay([...passing, step], last + 1, movement, letter !== promotions[0]);
    }
    ray[last] = moveOf(ray[last]!);
  };

  return (from) => {
    const file = fileOf(geometry, from);
    const rank = rankOf(geometry, from);
    const level = levelOf(geometry, from);
    const ownRank = side === WHITE ? rank + 1 : ranks - rank;
    for (let index = 0; index < rides.length; index++) {
      const { movement, across, ahead, up, range, uses, isStraightAhead } = rides[index]!;
      const doubles = isStraightAhead && range === 1 && uses & MAY_MOVE && doubleStepRanks.includes(ownRank);
      let length = 0;
      for (let n = 1; n <= (doubles ? 2 : range); n++) {
        const x = file + across * n;
        const y = rank + ahead * n;
        const z = level + up * n;
        const to = squareAt(geometry, x, y, z);
        if (to === NO_SQUARE) break;
        const promotes = (side === WHITE ? to : size - 1 - to) < zoneSize;
        const passable = n > range && !promotes && ownRank === Math.max(...doubleStepRanks);
        ray[length++] = encodeMove(from, to, passable ? DOUBLE_STEP : ORDINARY) | (n > range ? MAY_MOVE : uses);
        if (promotes) addPromotions(length - 1, movement);
      }
      if (length) addRay(ray, length, movement);
    }
  };
}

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
