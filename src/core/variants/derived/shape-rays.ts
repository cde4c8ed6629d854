import { encodeMove, ORDINARY, originOf, targetOf } from '../../board/encoding.js';
import { fileOf, type Geometry, isInRegion, levelOf, rankOf, squareAt } from '../../board/geometry.js';
import { moveOf, type RayVisitor, withRestOfRay } from '../../board/steps.js';
import type { Movement } from '../../values/pieces.js';

// The generator knows one thing about a step: go to the next if its square is empty, and skip ahead if not. Regions,
// blockable leaps and hops are all written as such steps, so the generator has no code for them.

type Ray = readonly number[];

/** A step that only looks at a square. */
const lookAt = (from: number, square: number): number => encodeMove(from, square, ORDINARY);

/** The squares that a blockable leap walks over. It sets out along its longest axis, and the others join in later. */
function legsOf(geometry: Geometry, from: number, to: number): number[] {
  const axes = [fileOf, rankOf, levelOf].map((along) => [along(geometry, from), along(geometry, to)] as const);
  const length = Math.max(...axes.map(([start, end]) => Math.abs(end - start)));
  return Array.from({ length: length - 1 }, (_, index) => {
    const stepsLeft = length - 1 - index;
    const [file, rank, level] = axes.map(
      ([start, end]) => end - Math.sign(end - start) * Math.min(stepsLeft, Math.abs(end - start)),
    );
    return squareAt(geometry, file!, rank!, level!);
  });
}

const withLegs = (geometry: Geometry, ray: Ray, from: number): Ray =>
  ray.flatMap((step, index) => {
    const legs = legsOf(geometry, index ? targetOf(ray[index - 1]!) : from, targetOf(step));
    return [...legs.map((leg) => lookAt(from, leg)), step];
  });

/**
 * A hopper's ray comes in two parts. The first looks for a screen, and skips from it to the landing just beyond, in the
 * second. A look at the hopper's own square, which is never empty, ends the ray: after the search for a screen, and
 * after a grasshopper's one landing.
 */
function withHop(ray: Ray, from: number, hop: NonNullable<Movement['hop']>): Ray {
  const stop = lookAt(from, from);
  const screens: number[] = [];
  const landings: number[] = [];
  for (let index = 1; index < ray.length; index++) {
    const toLanding = ray.length - screens.length + landings.length;
    screens.push(withRestOfRay(lookAt(from, targetOf(ray[index - 1]!)), toLanding));
    landings.push(ray[index]!);
    if (hop === 'grasshopper') landings.push(stop);
  }
  return screens.length > 0 ? screens.concat(stop, landings) : [];
}

export const isIrregular = ({ hop, blockable, region }: Movement): boolean => Boolean(hop || blockable || region);

export const shapeRays =
  (geometry: Geometry, side: number, addRay: RayVisitor): RayVisitor =>
  (straight, length, movement, isRepeat) => {
    if (!isIrregular(movement)) return addRay(straight, length, movement, isRepeat);
    const { hop, blockable, region } = movement;
    const from = originOf(straight[0]!);
    const whole = straight.slice(0, length);
    const kept = region
      ? whole.map((step) => (isInRegion(geometry, region, side, targetOf(step)) ? step : moveOf(step)))
      : whole;
    const ray = hop ? withHop(kept, from, hop) : blockable ? withLegs(geometry, kept, from) : kept;
    return addRay(ray, ray.length, movement, isRepeat);
  };
