import type { Board } from '../board/board.js';
import { rightsOf } from '../board/castling-rights.js';
import { EMPTY, hasNewKind, KING, kindOf, PAWN, sideOf, targetOf } from '../board/encoding.js';
import { MAY_CAPTURE, MAY_MOVE } from '../board/steps.js';
import { type Budget, GLANCE, hasStep, kingOf, type Man, movesOnlyKing, type Reach, walkRays } from './men.js';

// Where can each piece ever get to? Suppose that nothing moves and nothing is captured, then admit every move that
// this leaves possible, until no more turn up. No game leaves the result: the first move to do so would have been
// admitted. Turns, pins and whatever may step aside are ignored, which only admits too much.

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

/** Whether the game ends once a side's king is on a square, because the other side is left without a move. */
function leavesNoReply(survey: Survey, side: number, square: number): boolean {
  const king = kingOf(survey, side ^ 1);
  return !king.region.some((from) => hasStep(survey, king, from, square));
}

/** Admits the moves that a man can make as things stand. Returns false for a pawn that may promote. */
function spread(survey: Survey, man: Man): boolean {
  const { board, manAt, marks, visitor } = survey;
  const { piece, region } = man;
  const side = sideOf(piece);
  const enemy = side ^ 1;
  const kind = kindOf(piece);
  const mayStalemate = kind === KING && movesOnlyKing(survey, enemy);
  const endsGame = (square: number): boolean => mayStalemate && leavesNoReply(survey, side, square);
  let promotes = false;

  const admit = (square: number): true => {
    if (visitor[square] !== man) region.push(square);
    visitor[square] = man;
    return true;
  };

  const pieceStep = (step: number): boolean => {
    const to = targetOf(step);
    const other = manAt[to];
    if (other?.isFixed && sideOf(other.piece) === side) return false;
    if (kind === KING && marks[to]! & (GUARD << enemy)) return false;
    // What a king takes with the last move of the game frees nothing.
    if (endsGame(to)) return admit(to);
    marks[to]! |= STRIKE << side;
    return !other?.isFixed && admit(to);
  };

  const pawnStep = (step: number): boolean => {
    const to = targetOf(step);
    const other = manAt[to];
    if (step & MAY_CAPTURE) {
      if (!(marks[to]! & (PREY << enemy))) return false;
      marks[to]! |= STRIKE << side;
      man.strays = true;
      man.holdsFile = false;
    } else if (!(step & MAY_MOVE) || (other?.holdsFile && sideOf(other.piece) === enemy && !man.strays)) return false;
    if (other?.isFixed) return false;
    promotes ||= hasNewKind(step);
    return admit(to);
  };

  for (const square of region) visitor[square] = man;
  for (const from of region) {
    if (from === region[0] || !endsGame(from)) walkRays(board, piece, from, kind === PAWN ? pawnStep : pieceStep);
    if (kind === KING) continue;
    marks[from]! |= PREY << side;
    if (marks[from]! & (STRIKE << enemy)) man.isFixed = man.holdsFile = false;
  }
  if (region.length > 1) man.isFixed = false;
  survey.budget.nodes -= GLANCE * (region.length * (mayStalemate ? 4 : 1) + 1);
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
