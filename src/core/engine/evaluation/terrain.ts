import { BLACK, WHITE } from '../../board/encoding.js';
import { fileOf, type Geometry, levelOf, rankOf, squareAt } from '../../board/geometry.js';
import type { Evaluator } from './evaluator.js';
import { ROWS } from './terms.js';

/** What the evaluation knows about a board's squares. */
export interface Terrain {
  /** How many 32-bit words a set of squares takes, rounded up to an even number. */
  readonly words: number;
  readonly ranks: Uint8Array;
  /** Each file of each level has a number, with an unused one on either side of a level. */
  readonly columns: Uint16Array;
  readonly columnCount: number;
  /** By `square * 2 + side`: the row and file of the placement tables. */
  readonly places: Uint8Array;
  /** By `from * size + to`: how many steps a king takes. */
  readonly distances: Uint8Array;
  /** By square: the set of squares on which a king standing there is attacked, moved in from the edges. */
  readonly kingZones: Int32Array;
  /** By square: 0 for dark and 1 for light. */
  readonly shades: Uint8Array;
}

export const rowOf = (place: number): number => place >> 3;
/** From 0 for a rook's file to 3 for a centre file. */
export const fromEdge = (place: number): number => Math.min(place & 7, ~place & 7);

export const distance = ({ terrain, size }: Evaluator, from: number, to: number): number =>
  terrain.distances[Math.imul(from, size) + to]!;

function placeOf(geometry: Geometry, square: number, side: number): number {
  const { files, ranks, levels } = geometry;
  const length = ranks + levels - 2;
  const fromWhite = rankOf(geometry, square) + levelOf(geometry, square);
  const advance = side === WHITE ? fromWhite : length - fromWhite;
  // A pawn's last step matters on any board, so the row before it is kept apart.
  const row = advance === length - 1 && advance > 1 ? ROWS - 2 : Math.round((advance * (ROWS - 1)) / (length || 1));
  return row * 8 + Math.round((fileOf(geometry, square) * 7) / (files - 1 || 1));
}

const inFromEdge = (coordinate: number, length: number): number =>
  length < 3 ? coordinate : Math.min(Math.max(coordinate, 1), length - 2);

export function surveyTerrain(geometry: Geometry): Terrain {
  const { size } = geometry;
  const words = Math.ceil(size / 64) * 2;
  const bySquare = (valueAt: (geometry: Geometry, square: number) => number): Uint8Array =>
    new Uint8Array(size).map((_, square) => valueAt(geometry, square));
  const files = bySquare(fileOf);
  const ranks = bySquare(rankOf);
  const levels = bySquare(levelOf);
  const distances = new Uint8Array(size * size);
  const kingZones = new Int32Array(size * words);
  const places = new Uint8Array(size * 2);

  for (let from = 0; from < size; from++) {
    for (const side of [WHITE, BLACK]) places[from * 2 + side] = placeOf(geometry, from, side);
    for (let to = 0; to < size; to++) {
      distances[from * size + to] = Math.max(
        Math.abs(files[from]! - files[to]!),
        Math.abs(ranks[from]! - ranks[to]!),
        Math.abs(levels[from]! - levels[to]!),
      );
    }
  }
  for (let king = 0; king < size; king++) {
    const file = inFromEdge(files[king]!, geometry.files);
    const centre = squareAt(geometry, file, inFromEdge(ranks[king]!, geometry.ranks), levels[king]!);
    for (let square = 0; square < size; square++) {
      if (distances[centre * size + square]! <= 1) kingZones[king * words + (square >> 5)]! |= 1 << square;
    }
  }
  return {
    words,
    ranks,
    columns: Uint16Array.from(files, (file, square) => levels[square]! * (geometry.files + 1) + file + 1),
    columnCount: geometry.levels * (geometry.files + 1) + 1,
    places,
    distances,
    kingZones,
    shades: files.map((file, square) => (file + ranks[square]! + levels[square]!) & 1),
  };
}
