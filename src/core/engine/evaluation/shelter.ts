import { WHITE } from '../../board/encoding.js';
import { lowestSquare } from '../../board/tables.js';
import { signOf } from '../score.js';
import type { Evaluator } from './evaluator.js';
import {
  BARE_FILES,
  columnIndex,
  PAWN_FILES,
  pawnFact,
  ranksAhead,
  SHELTER_SCORE,
  SHELTERED_KING,
} from './pawn-structure.js';
import * as term from './terms.js';
import { ROWS } from './terms.js';
import { fromEdge } from './terrain.js';
import { weigh } from './weigh.js';
import { weights } from './weights.js';

const NO_PAWN = ROWS - 1;

/** The ranks from a king to the nearest of a column's pawns that is not behind it. */
function gapToPawn(pawns: number, rank: number, side: number): number {
  const inFront = pawns & ~ranksAhead(rank, side ^ 1);
  if (inFront === 0) return NO_PAWN;
  return Math.min(NO_PAWN - 1, side === WHITE ? lowestSquare(inFront, 0) - rank : rank - 31 + Math.clz32(inFront));
}

function filesFromPawns(evaluator: Evaluator, king: number): number {
  const pawnFiles = pawnFact(evaluator, PAWN_FILES, 0) | pawnFact(evaluator, PAWN_FILES, 1);
  let files = 0;
  for (let near = 1 << (evaluator.terrain.places[king * 2]! & 7); pawnFiles && !(near & pawnFiles); files++) {
    near |= (near << 1) | (near >> 1);
  }
  return files;
}

/** Notes, in the pawn structure, how the pawns on the three files around a king protect and threaten it. */
export function studyShelter(evaluator: Evaluator, king: number, side: number): void {
  const { structures, structure, terrain } = evaluator;
  const { files } = evaluator.board.geometry;
  const sign = signOf(side);
  const rank = terrain.ranks[king]!;
  const kingFile = king % files;
  const firstFile = Math.max(0, Math.min(kingFile - 1, files - 3));
  let score = weigh(weights, term.FILES_FROM_PAWNS, Math.imul(sign, filesFromPawns(evaluator, king)));
  let bareFiles = 0;
  for (let file = firstFile; file < Math.min(files, firstFile + 3); file++) {
    const square = king + file - kingFile;
    const own = columnIndex(evaluator, terrain.columns[square]!, side);
    const shield = gapToPawn(structures[own]!, rank, side);
    const storm = gapToPawn(structures[own + sign]!, rank, side);
    const wing = fromEdge(terrain.places[square * 2]!) * ROWS;
    const isBlocked = storm === shield + 1 && storm !== NO_PAWN;
    score += weigh(weights, term.SHELTER + wing + shield, sign);
    score += weigh(weights, (isBlocked ? term.BLOCKED_STORM : term.STORM + wing) + storm, sign);
    if (square === king) score += weigh(weights, term.KING_FILE_SHELTER + shield, sign);
    if (shield > 2) bareFiles++;
  }
  structures[structure + SHELTERED_KING + side] = king;
  structures[structure + SHELTER_SCORE + side] = score;
  structures[structure + BARE_FILES + side] = bareFiles;
}
