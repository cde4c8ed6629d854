import { piecesIndex } from '../../board/board.js';
import { BLACK, PAWN, pieceOf, WHITE } from '../../board/encoding.js';
import { forward, NO_SQUARE } from '../../board/geometry.js';
import { lowestSquare } from '../../board/tables.js';
import { signOf } from '../score.js';
import { countSquares, currentAttackSet, hasSquare, RECORD_STRIDE } from './attack-sets.js';
import type { Evaluator } from './evaluator.js';
import * as term from './terms.js';
import { rowOf, type Terrain } from './terrain.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

// Pawns seldom move, so all that follows from them alone is kept in a structure. After its key and score, it holds
// these pairs, each by side; then the sets of squares; then each column's pawns, as a bit for each rank.

const SCORE = 1;
/** The king square for which the next two were worked out. */
export const SHELTERED_KING = 2;
export const SHELTER_SCORE = 4;
export const BARE_FILES = 6;
export const PAWN_COUNTS = 8;
/** A bit for each file that has a pawn, of the eight that the board is scaled to. */
export const PAWN_FILES = 10;
/** Each of these is a pair for each shade. A ram is a pawn that an enemy pawn blocks, and is counted apart. */
export const PAWNS_ON_SHADE = 12;
export const RAMS_ON_SHADE = 16;
const HEADER = 20;

export const PAWNS = 0;
export const PAWN_ATTACKS = 1;
/** What they would attack after a step that no enemy pawn stops. */
export const PAWN_PROSPECTS = 2;
export const PASSERS = 3;
const SETS = 8;

export const STRUCTURES = 8192;
export const structureLength = ({ columnCount }: Terrain, words: number): number =>
  HEADER + SETS * words + 2 * columnCount;

export const pawnSetIndex = ({ structure, words }: Evaluator, set: number, side: number): number =>
  (structure + HEADER + Math.imul(set * 2 + side, words)) | 0;

export const pawnWord = (evaluator: Evaluator, set: number, side: number, word: number): number =>
  evaluator.structures[pawnSetIndex(evaluator, set, side) + word]!;

/** Where a side's pawns on a column are kept. Those of the neighbouring columns are two entries away. */
export const columnIndex = ({ structure, words }: Evaluator, column: number, side: number): number =>
  (structure + HEADER + SETS * words + column * 2 + side) | 0;

/** One side's half of a pair. */
export const pawnFact = ({ structures, structure }: Evaluator, pair: number, side: number): number =>
  structures[structure + pair + side]!;

export const ranksAhead = (rank: number, side: number): number => (side === WHITE ? -2 << rank : (1 << rank) - 1);

function addAttacks(evaluator: Evaluator, set: number, side: number, from: number): void {
  const { structures, attacks, words } = evaluator;
  const start = currentAttackSet(evaluator, pieceOf(PAWN, side), from);
  const into = pawnSetIndex(evaluator, set, side);
  for (let word = 0; word < words; word++) structures[into + word]! |= attacks[start + word * RECORD_STRIDE]!;
}

function mapPawns(evaluator: Evaluator, side: number): void {
  const { board, structures, structure, terrain, words } = evaluator;
  structures[structure + SHELTERED_KING + side] = NO_SQUARE;
  for (let word = 0; word < words; word++) {
    for (let set = board.occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
      const square = lowestSquare(set, word);
      if (board.squares[square] !== pieceOf(PAWN, side)) continue;
      structures[pawnSetIndex(evaluator, PAWNS, side) + word]! |= 1 << square;
      structures[columnIndex(evaluator, terrain.columns[square]!, side)]! |= 1 << terrain.ranks[square]!;
      structures[structure + PAWN_COUNTS + side]!++;
      structures[structure + PAWN_FILES + side]! |= 1 << (terrain.places[square * 2]! & 7);
      addAttacks(evaluator, PAWN_ATTACKS, side, square);
    }
  }
}

function scorePawn(evaluator: Evaluator, square: number, side: number): number {
  const { structures, terrain } = evaluator;
  const sign = signOf(side);
  const rank = terrain.ranks[square]!;
  const row = rowOf(terrain.places[square * 2 + side]!);
  const ahead = ranksAhead(rank, side);
  const own = columnIndex(evaluator, terrain.columns[square]!, side);
  const enemy = own + sign;
  const neighbours = structures[own - 2]! | structures[own + 2]!;
  const sentries = (structures[enemy - 2]! | structures[enemy + 2]!) & ahead;
  const opposed = structures[enemy]! & ahead ? 1 : 0;
  const isDoubled = (structures[own]! & ahead) !== 0;

  let score = isDoubled ? weigh(weights, term.DOUBLED + opposed, sign) : 0;
  if (neighbours & (1 << rank)) score += weigh(weights, term.PHALANX + row, sign);
  if (neighbours & (1 << (rank - sign))) score += weigh(weights, term.SUPPORTED + row, sign);
  if (!neighbours) score += weigh(weights, term.ISOLATED + opposed, sign);
  else if (!(neighbours & ~ahead) && sentries) score += weigh(weights, term.BACKWARD + opposed, sign);
  if (opposed || isDoubled || !evaluator.profile.prizesPassers) return score;
  if (sentries) {
    const helpers = neighbours & ~ahead;
    return countSquares(helpers) < countSquares(sentries) ? score : score + weigh(weights, term.CANDIDATE + row, sign);
  }
  structures[pawnSetIndex(evaluator, PASSERS, side) + (square >> 5)]! |= 1 << square;
  return score + weigh(weights, term.PASSED + row, sign);
}

function studyPawns(evaluator: Evaluator, side: number): void {
  const { board, structures, structure, terrain, words } = evaluator;
  for (let word = 0; word < words; word++) {
    for (let set = pawnWord(evaluator, PAWNS, side, word); set; set &= set - 1) {
      const square = lowestSquare(set, word);
      const stop = square + forward(board.geometry, side);
      if (stop < 0 || stop >= evaluator.size) continue;
      const isRam = board.squares[stop] === pieceOf(PAWN, side ^ 1);
      structures[structure + (isRam ? RAMS_ON_SHADE : PAWNS_ON_SHADE) + terrain.shades[square]! * 2 + side]!++;
      structures[structure + SCORE]! += scorePawn(evaluator, square, side);
      if (!isRam && !hasSquare(structures, pawnSetIndex(evaluator, PAWN_ATTACKS, side ^ 1), stop))
        addAttacks(evaluator, PAWN_PROSPECTS, side, stop);
    }
  }
}

/** Makes the board's pawn structure the evaluator's, and returns its tapered score. */
export function scoreStructure(evaluator: Evaluator, pawnKey: number): number {
  const { structures, structureLength: length } = evaluator;
  const structure = Math.imul(pawnKey & (STRUCTURES - 1), length);
  evaluator.structure = structure;
  if (structures[structure] !== pawnKey) {
    structures.fill(0, structure, structure + length)[structure] = pawnKey;
    for (let side = WHITE; side <= BLACK; side++) mapPawns(evaluator, side);
    for (let side = WHITE; side <= BLACK; side++) studyPawns(evaluator, side);
  }
  return structures[structure + SCORE]!;
}
