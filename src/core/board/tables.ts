import { isRoyal, type VariantDefinition } from './definition.js';
import { createGeometry, type Geometry } from './geometry.js';
import { targetOf } from './move-code.js';
import { BLACK, EMPTY, KING, kindOf, pieceOf, sideOf, WHITE } from './piece-code.js';
import { MAY_CAPTURE, MAY_MOVE, rayTracer, withRestOfRay } from './steps.js';

/** A variant's pieces and board, compiled for the generator. */
export interface Tables {
  readonly geometry: Geometry;
  /** Every ray of every piece from every square. A zero ends the list of one piece on one square. */
  readonly steps: Int32Array;
  /** Where each such list starts, by `listIndex`. */
  readonly firstStep: Int32Array;
  /** How a piece gets from one square to another, by `routeOffset[piece] + to * size + from`; zero if it cannot. */
  readonly routes: Int32Array;
  /** Zero for a character that is not one of the variant's pieces. */
  readonly routeOffset: Int32Array;
  /** What each character code stands for, such as `WHITE_PIECE | ROYAL`. Zero for `EMPTY`. */
  readonly traits: Int32Array;
  /** A route's alternative, by its last step: fairy pieces may have several ways to one square. */
  readonly otherRoute: Int32Array;
  /** The squares from which any of a side's pieces has a route to a square: a bit set at `sourcesIndex`. */
  readonly sources: Int32Array;
  /** How many 32-bit words a set of squares takes. */
  readonly words: number;
  /** Whether some piece has two routes to one square, so that its moves could be listed twice. */
  readonly hasOverlaps: boolean;
  /** No position has more moves than this. */
  readonly maxMoves: number;
}

// Four bits apart, so that the traits of four squares can be gathered in one number.
export const WHITE_PIECE = 1;
export const BLACK_PIECE = 1 << 4;
export const ROYAL = 1 << 8;
export const STRANGER = 1 << 12;

export const listIndex = (piece: number, square: number): number => ((piece & 63) << 8) | square;
export const sourcesIndex = (words: number, side: number, square: number): number => (square * 2 + side) * words;

// A route is the index of its last step, and the number of steps before that one, whose squares must be empty.
export const lastStepOf = (route: number): number => route >> 5;
export const firstStepOf = (route: number): number => (route >> 5) - (route & 31);

export const routeOf = (tables: Tables, piece: number, from: number, to: number): number =>
  tables.routes[tables.routeOffset[piece]! + to * tables.geometry.size + from]!;

/** The lowest square of a word of a set. `set &= set - 1` removes it. */
export const lowestSquare = (set: number, word: number): number => (word << 5) | (31 - Math.clz32(set & -set));

function compile(definition: VariantDefinition): Tables {
  const geometry = createGeometry(definition.board);
  const { size } = geometry;
  const words = (size + 31) >> 5;
  // Both sides share the tables of a piece that moves alike in every direction.
  const movers = Object.entries(definition.pieces).flatMap(([letter, { moves }]) => {
    const both = [WHITE, BLACK].map((side) => pieceOf(letter.charCodeAt(0), side));
    const facesForward = letter === 'p' || moves.some(({ directions = 'all' }) => directions !== 'all');
    return facesForward ? both.map((piece) => [piece]) : [both];
  });
  const steps = [0];
  const otherRoute = [0];
  const firstStep = new Int32Array(64 << 8);
  const routes = new Int32Array(1 + movers.length * size * size);
  const routeOffset = new Int32Array(128);
  const traits = new Int32Array(128).fill(STRANGER).fill(0, EMPTY, EMPTY + 1);
  const sources = new Int32Array(size * 2 * words);
  const longestList = new Int32Array(size);
  let hasOverlaps = false;

  movers.forEach((pieces, index) => {
    const offset = 1 + index * size * size;
    const firstSource = sourcesIndex(words, sideOf(pieces[0]!), 0);
    const lastSource = sourcesIndex(words, sideOf(pieces.at(-1)!), 0);
    const sourcesPerSquare = sourcesIndex(words, WHITE, 1);
    let from = 0;
    for (const piece of pieces) {
      const isKing = kindOf(piece) === KING && isRoyal(definition, sideOf(piece));
      routeOffset[piece] = offset;
      traits[piece] = (sideOf(piece) === WHITE ? WHITE_PIECE : BLACK_PIECE) | (isKing ? ROYAL : 0);
    }
    const traceRays = rayTracer(definition, geometry, pieces[0]!, (ray, length, isRepeat) => {
      for (let passed = 0; passed < length; passed++) {
        const step = ray[passed]!;
        const to = targetOf(step);
        const slot = offset + to * size + from;
        const earlier = routes[slot]!;
        const at = steps.length;
        otherRoute[at] = earlier;
        steps[at] = withRestOfRay(step, length - passed);
        if (isRepeat || !(step & (MAY_MOVE | MAY_CAPTURE))) continue;
        hasOverlaps ||= earlier !== 0;
        routes[slot] = (at << 5) | passed;
        const word = to * sourcesPerSquare + (from >> 5);
        sources[firstSource + word]! |= 1 << from;
        sources[lastSource + word]! |= 1 << from;
      }
    });
    for (; from < size; from++) {
      const start = steps.length;
      for (const piece of pieces) firstStep[listIndex(piece, from)] = start;
      traceRays(from);
      longestList[from] = Math.max(longestList[from]!, steps.push(0) - start);
      otherRoute.push(0);
    }
  });

  return {
    geometry,
    steps: new Int32Array(steps),
    firstStep,
    routes,
    routeOffset,
    traits,
    otherRoute: new Int32Array(otherRoute),
    sources,
    words,
    hasOverlaps,
    maxMoves: longestList.reduce((sum, length) => sum + length, movers.length * size),
  };
}

const compiled = /* @__PURE__ */ new WeakMap<VariantDefinition, Tables>();

/** A definition's tables, compiled on first use. */
export function tablesOf(definition: VariantDefinition): Tables {
  const tables = compiled.get(definition) ?? compile(definition);
  compiled.set(definition, tables);
  return tables;
}
