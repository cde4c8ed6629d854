import type { Board } from '../board/board.js';
import { rightsOf } from '../board/castling-rights.js';
import { hasNewKind, targetOf } from '../board/move-code.js';
import { EMPTY, KING, kindOf, PAWN, sideOf } from '../board/piece-code.js';
import { MAY_CAPTURE, MAY_MOVE } from '../board/steps.js';
import { type Budget, GLANCE } from './budget.js';
import { walkRays } from './rays.js';

// Where can each piece ever get to? Suppose that nothing moves and nothing is captured, then admit every move that
// this leaves possible, until no more turn up. No game leaves the result: the first move to do so would have been
// admitted. Turns, pins and whatever may step aside are ignored, which only admits too much.

/** A piece or pawn, and all that may become of it. */
export interface Man {
  readonly piece: number;
  /** Every square on which it may ever stand, its present one first. */
  readonly region: number[];
  /** It neither moves nor is captured. */
  isFixed: boolean;
  /** A pawn that neither captures nor is captured, so that no enemy pawn on its file gets past it. */
  holdsFile: boolean;
  /** A pawn that may capture, and so get round one that holds its file. */
  strays: boolean;
}

export interface Reach {
  readonly board: Board;
  readonly budget: Budget;
  readonly men: readonly Man[];
  /** By square: the man that stands there now. */
  readonly manAt: readonly (Man | undefined)[];
}

// Marks on a square. Shifted left by a side, they say whose.
/** A man other than the king may stand here. */
const PREY = 1;
/** A man may capture here. */
const STRIKE = 4;
/** A fixed man attacks it, at a distance that nothing can block. */
const GUARD = 16;

interface Survey extends Reach {
  readonly marks: number[];
  /** By square: the last man found able to stand there. */
  readonly visitor: (Man | undefined)[];
}

function markGuards({ board, men, marks }: Survey): void {
  for (let square = 0; square < marks.length; square++) marks[square]! &= GUARD - 1;
  for (const { piece, region, isFixed } of men) {
    if (!isFixed) continue;
    walkRays(board, piece, region[0]!, (step) => {
      if (step & MAY_CAPTURE) marks[targetOf(step)]! |= GUARD << sideOf(piece);
      return false;
    });
  }
}

/** Admits the moves that a man can make as things stand. Returns false for a pawn that may promote. */
function spread({ board, budget, manAt, marks, visitor }: Survey, man: Man): boolean {
  const { piece, region } = man;
  const side = sideOf(piece);
  const enemy = side ^ 1;
  const kind = kindOf(piece);
  let promotes = false;

  const tryStep = (step: number): boolean => {
    const to = targetOf(step);
    const other = manAt[to];
    if (kind === KING && marks[to]! & (GUARD << enemy)) return false;
    if (kind !== PAWN) marks[to]! |= STRIKE << side;
    else if (step & MAY_CAPTURE) {
      if (!(marks[to]! & (PREY << enemy))) return false;
      marks[to]! |= STRIKE << side;
      man.strays = true;
      man.holdsFile = false;
    } else if (!(step & MAY_MOVE) || (other?.holdsFile && sideOf(other.piece) === enemy && !man.strays)) return false;
    if (other?.isFixed) return false;
    promotes ||= hasNewKind(step);
    if (visitor[to] !== man) region.push(to);
    visitor[to] = man;
    return true;
  };

  for (const square of region) visitor[square] = man;
  for (const from of region) {
    walkRays(board, piece, from, tryStep);
    if (kind === KING) continue;
    marks[from]! |= PREY << side;
    if (marks[from]! & (STRIKE << enemy)) man.isFixed = man.holdsFile = false;
  }
  if (region.length > 1) man.isFixed = false;
  budget.nodes -= GLANCE * (region.length + 1);
  return !promotes;
}

/** A number that grows with everything admitted. */
function extentOf({ men, marks }: Survey): number {
  let extent = 0;
  for (const mark of marks) extent += mark & (GUARD - 1);
  for (const { region, isFixed, holdsFile, strays } of men) extent += region.length + +strays - +isFixed - +holdsFile;
  return extent;
}

/**
 * Everywhere that the men may ever stand, or null if a pawn may promote. The pieces must move as in standard chess,
 * with no en passant capture on offer now. A later one is covered, as the capture of a pawn that made a single step.
 */
export function findReach(board: Board, budget: Budget): Reach | null {
  const { squares, castling, castlingLayout } = board;
  const men: Man[] = [];
  const manAt = squares.map((piece, square) => {
    if (piece === EMPTY) return undefined;
    // In Chess960 a king and a rook that could not move alone may still castle, through each other.
    const mayCastle =
      kindOf(piece) === KING ? rightsOf(castling, sideOf(piece)) : castling & castlingLayout.rightAt[square]!;
    const man = { piece, region: [square], isFixed: !mayCastle, holdsFile: kindOf(piece) === PAWN, strays: false };
    men.push(man);
    return man;
  });
  const survey: Survey = { board, budget, men, manAt, marks: squares.map(() => 0), visitor: [...manAt] };
  for (let before = NaN, extent = extentOf(survey); extent !== before; extent = extentOf(survey)) {
    before = extent;
    markGuards(survey);
    if (!men.every((man) => spread(survey, man))) return null;
  }
  return survey;
}
