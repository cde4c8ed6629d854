import type { VariantDefinition } from './definition.js';
import { BLACK, EMPTY, pieceOf, sideOf, targetOf, WHITE } from './encoding.js';
import { createGeometry } from './geometry.js';
import { MAY_CAPTURE, MAY_MOVE, type RayVisitor, rayTracers, restOfRay, withRestOfRay } from './steps.js';
import {
  ATTACK_ROWS,
  attackRow,
  BLACK_PIECE,
  encodeRoute,
  listIndex,
  RIDER,
  STRANGER,
  type Tables,
  WHITE_PIECE,
} from './tables.js';

function compile(definition: VariantDefinition): Tables {
  const geometry = createGeometry(definition.board);
  const { size } = geometry;
  const words = (size + 31) >> 5;
  // Both sides share the tables of a piece that moves alike in every direction.
  const movers = Object.entries(definition.pieces).flatMap(([letter, { moves }]) => {
    const both = [WHITE, BLACK].map((side) => pieceOf(letter.charCodeAt(0), side));
    const facesForward = letter === 'p' || definition.derived?.forwardKinds.includes(letter.charCodeAt(0));
    const rider = +moves.some(({ range = 1 }) => range > 1);
    return (facesForward ? both.map((piece) => [piece]) : [both]).map((pieces) => ({ pieces, rider }));
  });
  const steps = [0];
  const otherRoute = [0];
  const firstStep = new Int32Array(64 << 8);
  const rows = (ATTACK_ROWS + movers.length) * size;
  const firstRow = new Int32Array(128);
  const routes = new Int32Array(rows * size);
  const traits = new Int32Array(128).fill(STRANGER).fill(0, EMPTY, EMPTY + 1);
  const sources = new Int32Array(rows * words);
  let longestList = 0;

  movers.forEach(({ pieces, rider }, index) => {
    const row = (ATTACK_ROWS + index) * size;
    const firstSide = sideOf(pieces[0]!);
    const lastSide = firstSide + pieces.length - 1;
    let from = 0;
    for (const piece of pieces) {
      firstRow[piece] = row;
      traits[piece] = (sideOf(piece) === WHITE ? WHITE_PIECE : BLACK_PIECE) | (rider * RIDER);
    }
    const addRay: RayVisitor = (ray, length, _, isRepeat) => {
      for (let passed = 0; passed < length; passed++) {
        const step = ray[passed]!;
        const to = targetOf(step);
        const slot = (row + to) * size + from;
        const at = steps.length;
        otherRoute[at] = isRepeat ? 0 : routes[slot]!;
        steps[at] = restOfRay(step) ? step : withRestOfRay(step, length - passed);
        if (isRepeat || !(step & (MAY_MOVE | MAY_CAPTURE))) continue;
        routes[slot] = encodeRoute(at, passed);
        sources[(row + to) * words + (from >> 5)]! |= 1 << from;
        for (let side = firstSide; side <= lastSide && step & MAY_CAPTURE; side++) {
          sources[attackRow(side, rider, to) * words + (from >> 5)]! |= 1 << from;
        }
      }
    };
    const visitor = definition.derived?.shapeRays(geometry, firstSide, addRay) ?? addRay;
    const tracers = rayTracers(definition, geometry, pieces[0]!, visitor);
    for (; from < size; from++) {
      const start = steps.length;
      for (const piece of pieces) firstStep[listIndex(piece, from)] = start;
      for (let ray = 0; ray < tracers.length; ray++) tracers[ray]!(from);
      longestList = Math.max(longestList, steps.push(0) - start);
      otherRoute.push(0);
    }
  });

  return {
    geometry,
    steps: new Int32Array(steps),
    firstStep,
    firstRow,
    routes,
    traits,
    otherRoute: new Int32Array(otherRoute),
    sources,
    words,
    maxMoves: (longestList + movers.length) * size,
  };
}

const compiled = /* @__PURE__ */ new WeakMap<VariantDefinition, Tables>();

/** A definition's tables, compiled on first use. */
export function tablesOf(definition: VariantDefinition): Tables {
  const tables = compiled.get(definition) ?? compile(definition);
  compiled.set(definition, tables);
  return tables;
}
