import type { Board } from '../../board/board.js';
import { isRoyal } from '../../board/definition.js';
import { hasNewKind, KING, kindOf, letterOf, PAWN, sideOf, targetOf } from '../../board/encoding.js';
import { MAY_CAPTURE, MAY_MOVE, restOfRay } from '../../board/steps.js';
import { listIndex } from '../../board/tables.js';
import { standardPieces } from '../../values/pieces.js';
import { KING_ROLE, KNIGHT_ROLE, PAWN_ROLE, QUEEN_ROLE, ROOK_ROLE } from './terms.js';

const SHARE_OF_EMPTY_SQUARES = 0.7;
const HIGHEST_VALUE = 5000;

/** How many squares a piece reaches, on average over a middlegame board. Capturing counts twice as much as moving. */
function averageReach({ tables: { steps, firstStep }, geometry: { size } }: Board, piece: number): number {
  let total = 0;
  for (let from = 0; from < size; from++) {
    const reach = new Map<number, number>();
    const first = firstStep[listIndex(piece, from)]!;
    // By step: the chance that the piece comes to it.
    const chances = new Float64Array(steps.indexOf(0, first) - first + 1).fill(1, 0, 1);
    for (let index = 0; index < chances.length - 1; index++) {
      const step = steps[first + index]!;
      const chance = chances[index]!;
      const use = ((step & MAY_MOVE ? 1 : 0) + (step & MAY_CAPTURE ? 2 : 0)) / 3;
      if (!hasNewKind(step)) reach.set(targetOf(step), Math.min(1, (reach.get(targetOf(step)) ?? 0) + use * chance));
      const goesOn = targetOf(step) === from ? 0 : chance * SHARE_OF_EMPTY_SQUARES;
      chances[index + 1]! += goesOn;
      chances[index + restOfRay(step)]! += chance - goesOn;
    }
    for (const share of reach.values()) total += share;
  }
  return total / size;
}

/** Centipawns from movement alone. The curve passes close to the customary values of the four standard pieces. */
function estimateValue(board: Board, piece: number): number {
  // Each piece has about twice the directions in three dimensions, which makes none of them worth more pawns.
  const reach = averageReach(board, piece) / (board.geometry.levels > 1 ? 2 : 1);
  return 55 * reach + reach * reach;
}

export interface Appraisal {
  readonly role: number;
  /** Null for a standard piece, whose value is fitted. */
  readonly value: number | null;
}

/** Which standard piece a piece is treated as, and what it is worth. */
export function appraise(board: Board, piece: number): Appraisal {
  const kind = kindOf(piece);
  if (kind === KING && isRoyal(board.definition, sideOf(piece))) return { role: KING_ROLE, value: 0 };
  const { moves, value: given } = board.definition.pieces[letterOf(kind)]!;
  const { p, n, b, r, q } = standardPieces;
  const twin = [p, n, b, r, q].findIndex((standard) => JSON.stringify(standard.moves) === JSON.stringify(moves));
  const isFitted = kind === PAWN || (twin > PAWN_ROLE && board.geometry.levels === 1);
  const value = Math.round(Math.min(HIGHEST_VALUE, given ?? (isFitted ? 0 : estimateValue(board, piece))));
  if (isFitted) return { role: kind === PAWN ? PAWN_ROLE : twin, value: given === undefined ? null : value };
  return { role: value < 420 ? KNIGHT_ROLE : value < 680 ? ROOK_ROLE : QUEEN_ROLE, value };
}
