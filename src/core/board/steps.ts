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

/** For each direction in which a piece moves, a function that calls `addRay` with its straight ray from a square. */
export function rayTracers(
  definition: VariantDefinition,
  geometry: Geometry,
  piece: number,
  addRay: RayVisitor,
): ((from: number) => void)[] {
  const { pieces, pawns } = definition;
  const { ranks, levels, size } = geometry;
  const side = sideOf(piece);
  const { promotions = [], doubleStepRanks = [] } = (kindOf(piece) === PAWN && pawns) || {};
  const zoneSize = promotions.length && promotionZoneSize(definition);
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

  const tracerOf = (movement: Movement, [across, ahead, up]: Direction) => {
    const { range = 1, only } = movement;
    const uses = (only === 'capture' ? 0 : MAY_MOVE) | (only === 'move' ? 0 : MAY_CAPTURE);
    const mayDouble = !across && !up && ahead === (side === WHITE ? 1 : -1) && range === 1 && uses & MAY_MOVE;
    return (from: number): void => {
      const file = fileOf(geometry, from);
      const rank = rankOf(geometry, from);
      const level = levelOf(geometry, from);
      const ownRank = side === WHITE ? rank + 1 : ranks - rank;
      const reach = mayDouble && doubleStepRanks.includes(ownRank) ? 2 : range;
      let length = 0;
      for (let n = 1; n <= reach; n++) {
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
    };
  };

  return pieces[letterOf(kindOf(piece))]!.moves.flatMap((movement) =>
    directionsOf(movement, side)
      .filter((direction) => levels > 1 || !direction[2])
      .map((direction) => tracerOf(movement, direction)),
  );
}

type Direction = readonly [files: number, ranks: number, levels: number];

const signsOf = (length: number): number[] => (length ? [length, -length] : [0]);

const reflectionsOf = (files: number, ranks: number, levels: number): Direction[] =>
  signsOf(files).flatMap((x) => signsOf(ranks).flatMap((y) => signsOf(levels).map((z): Direction => [x, y, z])));

/** Every direction in which a side takes a movement's step. */
export function directionsOf({ step: [a, b, c = 0], directions }: Movement, side: number): Direction[] {
  // Subtracted, since a -0 would turn every sum of squares into floating point.
  const turned = (length: number): number => (side === WHITE ? length : 0 - length);
  if (directions === 'exact') return signsOf(a).map((x) => [x, turned(b), turned(c)]);
  const all = [
    ...reflectionsOf(a, b, c),
    ...reflectionsOf(b, a, c),
    ...reflectionsOf(b, c, a),
    ...reflectionsOf(c, b, a),
    ...reflectionsOf(c, a, b),
    ...reflectionsOf(a, c, b),
  ].filter((direction) => directions !== 'forward' || turned(direction[1]) > 0);
  return [...new Map(all.map((direction) => [`${direction}`, direction])).values()];
}
