import type { VariantDefinition } from './definition.js';
import { directionsOf } from './directions.js';
import { fileOf, type Geometry, isOnHomeRank, levelOf, NO_SQUARE, rankOf, squareAt } from './geometry.js';
import { DOUBLE_STEP, encodeMove, MOVE_BITS, ORDINARY, withNewKind } from './move-code.js';
import { kindOf, letterOf, PAWN, sideOf, WHITE } from './piece-code.js';

// A step is a ready-made move. Bits 24-26 say what it may land on (nothing, a white piece, a black one), and the bits
// above count the steps left in its ray. A leap is a ray of one step, so one loop serves every piece.

export const MAY_MOVE = 1 << 24;
export const MAY_CAPTURE = 3 << 25;
const mayCaptureAs = (side: number): number => 1 << (26 - side);

/** 1 if the step may land on this occupant, and 0 if not. */
export const allows = (step: number, occupant: number): number => (step >> (23 + (occupant >> 5))) & 1;
export const moveOf = (step: number): number => step & MOVE_BITS;
/** How far ahead the next ray starts. */
export const restOfRay = (step: number): number => step >> 27;
export const withRestOfRay = (step: number, rest: number): number => step | (rest << 27);

/** Makes a function that calls `addRay` with each of a piece's rays from a square. */
export function rayTracer(
  { pieces, pawns }: VariantDefinition,
  geometry: Geometry,
  piece: number,
  addRay: (ray: readonly number[], length: number) => void,
): (from: number) => void {
  const side = sideOf(piece);
  const { promotions = [], doubleStepRanks = [] } = (kindOf(piece) === PAWN && pawns) || {};
  const rides = pieces[letterOf(kindOf(piece))]!.moves.flatMap((movement) =>
    directionsOf(movement, side).map(([across, ahead, up]) => ({
      across,
      ahead,
      up,
      range: movement.range ?? 1,
      uses: (movement.only === 'capture' ? 0 : MAY_MOVE) | (movement.only === 'move' ? 0 : mayCaptureAs(side)),
      isStraightAhead: !across && !up && ahead === (side === WHITE ? 1 : -1),
    })),
  );
  const ray: number[] = [];

  // Each choice of promotion gets a ray of its own, which only passes over the squares before it.
  const addPromotions = (last: number): void => {
    const passing = ray.slice(0, last).map(moveOf);
    for (const letter of promotions) {
      const step = withNewKind(ray[last]!, letter.charCodeAt(0));
      addRay([...passing, step], last + 1);
    }
    ray[last] = moveOf(ray[last]!);
  };

  return (from) => {
    const file = fileOf(geometry, from);
    const rank = rankOf(geometry, from);
    const level = levelOf(geometry, from);
    const ownRank = side === WHITE ? rank + 1 : geometry.ranks - rank;
    for (const { across, ahead, up, range, uses, isStraightAhead } of rides) {
      const doubles = isStraightAhead && range === 1 && uses & MAY_MOVE && doubleStepRanks.includes(ownRank);
      let length = 0;
      for (let n = 1; n <= (doubles ? 2 : range); n++) {
        const to = squareAt(geometry, file + across * n, rank + ahead * n, level + up * n);
        if (to === NO_SQUARE) break;
        const promotes = promotions.length > 0 && isOnHomeRank(geometry, to, side ^ 1);
        const passable = n > range && !promotes && ownRank === Math.max(...doubleStepRanks);
        ray[length++] = encodeMove(from, to, passable ? DOUBLE_STEP : ORDINARY) | (n > range ? MAY_MOVE : uses);
        if (promotes) addPromotions(length - 1);
      }
      addRay(ray, length);
    }
  };
}
