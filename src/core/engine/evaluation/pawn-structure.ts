import { piecesIndex } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { BLACK, PAWN, pieceOf, WHITE } from '../../board/piece-code.js';
import { lowestSquare } from '../../board/tables.js';
import { currentAttackSet, RECORD_STRIDE } from './attack-sets.js';
import { countSquares, type Evaluator, weigh } from './evaluator.js';
import { signOf } from './tapered.js';
import { BACKWARD, CANDIDATE, DOUBLED, ISOLATED, PASSED, PHALANX, SUPPORTED } from './terms.js';
import { rowOf, type Terrain } from './terrain.js';

// Pawns seldom move, so all that follows from them alone is kept in a structure. After its key and score, it holds
// these pairs, each by side; then three sets of squares a side; then each column's pawns, as a bit for each rank.

const SCORE = 1;
/** The king square for which the next two were worked out. */
export const SHELTERED_KING = 2;
export const SHELTER_SCORE = 4;
export const BARE_FILES = 6;
/** Two pairs: the pawns on dark squares, and on light ones. */
const SHADE_COUNTS = 8;
const HEADER = 12;

export const PAWNS = 0;
export const PAWN_ATTACKS = 1;
export const PASSERS = 2;

export const STRUCTURES = 4096;
export const structureLength = ({ columnCount }: Terrain, words: number): number =>
  HEADER + 6 * words + 2 * columnCount;

export const pawnSetIndex = ({ structure, words }: Evaluator, set: number, side: number): number =>
  structure + HEADER + (set * 2 + side) * words;

/** Where a side's pawns on a column are kept. Those of the neighbouring columns are two entries away. */
export const columnIndex = ({ structure, words }: Evaluator, column: number, side: number): number =>
  structure + HEADER + 6 * words + column * 2 + side;

export const pawnsOnShade = ({ structures, structure }: Evaluator, shade: number, side: number): number =>
  structures[structure + SHADE_COUNTS + shade * 2 + side]!;

export function pawnCount(evaluator: Evaluator, side: number): number {
  return pawnsOnShade(evaluator, 0, side) + pawnsOnShade(evaluator, 1, side);
}

export const ranksAhead = (rank: number, side: number): number => (side === WHITE ? -2 << rank : (1 << rank) - 1);

function mapPawns(evaluator: Evaluator, side: number): void {
  const { board, structures, attacks, terrain, words } = evaluator;
  const pawn = pieceOf(PAWN, side);
  const attacked = pawnSetIndex(evaluator, PAWN_ATTACKS, side);
  structures[evaluator.structure + SHELTERED_KING + side] = NO_SQUARE;
  for (let word = 0; word < words; word++) {
    for (let set = board.occupied[piecesIndex(side) + word]!; set; set &= set - 1) {
      const square = lowestSquare(set, word);
      if (board.squares[square] !== pawn) continue;
      structures[pawnSetIndex(evaluator, PAWNS, side) + word]! |= 1 << square;
      structures[columnIndex(evaluator, terrain.columns[square]!, side)]! |= 1 << terrain.ranks[square]!;
      structures[evaluator.structure + SHADE_COUNTS + terrain.shades[square]! * 2 + side]!++;
      const start = currentAttackSet(evaluator, pawn, square);
      for (let part = 0; part < words; part++) structures[attacked + part]! |= attacks[start + part * RECORD_STRIDE]!;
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

  let score = isDoubled ? weigh(evaluator, DOUBLED + opposed, sign) : 0;
  if (neighbours & (1 << rank)) score += weigh(evaluator, PHALANX + row, sign);
  if (neighbours & (1 << (rank - sign))) score += weigh(evaluator, SUPPORTED + row, sign);
  if (!neighbours) score += weigh(evaluator, ISOLATED + opposed, sign);
  else if (!(neighbours & ~ahead) && sentries) score += weigh(evaluator, BACKWARD + opposed, sign);
  if (opposed || isDoubled) return score;
  if (sentries) {
    const hasHelp = countSquares(neighbours & ~ahead) >= countSquares(sentries);
    return hasHelp ? score + weigh(evaluator, CANDIDATE + row, sign) : score;
  }
  structures[pawnSetIndex(evaluator, PASSERS, side) + (square >> 5)]! |= 1 << square;
  return score + weigh(evaluator, PASSED + row, sign);
}

function studyStructure(evaluator: Evaluator, pawnKey: number): void {
  const { structures, structure, words } = evaluator;
  structures.fill(0, structure, structure + evaluator.structureLength);
  structures[structure] = pawnKey;
  mapPawns(evaluator, WHITE);
  mapPawns(evaluator, BLACK);
  for (let side = WHITE; side <= BLACK; side++) {
    for (let word = 0; word < words; word++) {
      for (let set = structures[pawnSetIndex(evaluator, PAWNS, side) + word]!; set; set &= set - 1) {
        structures[structure + SCORE]! += scorePawn(evaluator, lowestSquare(set, word), side);
      }
    }
  }
}

/** Makes the board's pawn structure the evaluator's, and returns its tapered score. */
export function scoreStructure(evaluator: Evaluator, pawnKey: number): number {
  const structure = (pawnKey & (STRUCTURES - 1)) * evaluator.structureLength;
  evaluator.structure = structure;

  if (evaluator.structures[structure] !== pawnKey || evaluator.trace !== null) studyStructure(evaluator, pawnKey);
  return evaluator.structures[structure + SCORE]!;
}
