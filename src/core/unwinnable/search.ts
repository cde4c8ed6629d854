import { type Board, createMoveList } from '../board/board.js';
import { isOrthodox } from '../board/definition.js';
import { EMPTY, kindOf, PAWN, sideOf, targetOf } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { ALL_MOVES, generateMoves } from '../board/generator/generate.js';
import { forward, NO_SQUARE } from '../board/geometry.js';
import { makeMove, moverOf, unmakeMove, victimOf } from '../board/make-move.js';
import { lacksWinningMaterial } from '../board/material.js';
import { hasMatingNet } from './mating-net.js';
import { type Budget, hasIrregularMan } from './men.js';
import { findReach } from './reach.js';

/** 50,000 nodes in standard chess. A node takes longer on a larger board. */
const budgetFor = ({ geometry }: Board): Budget => ({ nodes: Math.floor(3.2e6 / Math.max(geometry.size, 50)) });

/** The moves of a king at large. */
const KING_STEPS = 8;
const OPEN_PLAY_FEE = 5000;

/**
 * The cost of going on from a position, given its number of moves and that of the position before. Lines can be
 * exhausted only where one side is caged, or little but the kings can move. Anything else is open play, which uses the
 * budget up within a few positions.
 */
const feeFor = (moves: number, movesBefore: number): number =>
  moves * movesBefore > KING_STEPS ** 2 ? OPEN_PLAY_FEE : 0;

/** A position on the line being searched. */
interface Fork {
  /** The moves still to try, the next one last. */
  readonly untried: number[];
  readonly moveCount: number;
  /** Whether a check or an en passant capture was pending, so that its reach could not be surveyed. */
  readonly isUnsettled: boolean;
}

/** Without a record of positions seen, a line that is longer than this is taken to go round in circles. */
const LONGEST_FORCED_LINE = 32;

/** Makes a function that says whether the board is in a position for the first time. Keys are whole, never hashed. */
function positionRecord(board: Board): () => boolean {
  const seen = [new Set<string>(), new Set<string>()];
  return () => {
    const { squares, side, castling, enPassant, counters } = board;
    const rights = castling || enPassant !== NO_SQUARE ? `${castling} ${enPassant}` : '';
    const { size } = seen[side]!;
    return (
      seen[side]!.add(String.fromCharCode(...squares) + rights + (counters.length ? ` ${counters}` : '')).size > size
    );
  };
}

/** Whether a piece is a pawn that has a man in front of it on a square. */
const isHeldUp = ({ squares, geometry }: Board, piece: number, square: number): boolean =>
  kindOf(piece) === PAWN && squares[square + forward(geometry, sideOf(piece))] !== EMPTY;

/** Whether a move takes a man or runs a pawn up against one. Other moves seldom change what is within reach. */
const narrowsReach = (board: Board, move: number): boolean =>
  victimOf(board, move) !== EMPTY || isHeldUp(board, moverOf(board, move), targetOf(move));

/** Pawn moves are tried first and other captures last: that leads soonest to the open play that ends a vain search. */
function inOrder(board: Board, moves: Int32Array, count: number): number[] {
  const captures: number[] = [];
  const quiet: number[] = [];
  const pawnMoves: number[] = [];
  for (let index = count; index--; ) {
    const move = moves[index]!;
    (kindOf(moverOf(board, move)) === PAWN ? pawnMoves : victimOf(board, move) === EMPTY ? quiet : captures).push(move);
  }
  return captures.concat(quiet, pawnMoves);
}

function isMateOutOfReach(board: Board, side: number, budget: Budget): boolean {
  // With no pawn held up, the whole board is within reach. Only a position edited by hand lacks a king.
  if (!board.squares.some((piece, square) => isHeldUp(board, piece, square)) || board.kings.includes(NO_SQUARE))
    return false;
  const reach = !hasIrregularMan(board) && findReach(board, budget);
  return !!reach && !hasMatingNet(reach, side);
}

/**
 * Whether every line of play is shown to end without a win for a side: in another result, in a position already
 * seen, or in one where material or reach rules mate out. `hasWon` judges a board on which there is no move.
 */
export function everyLineFails(board: Board, side: number, hasWon: () => boolean): boolean {
  const surveys = isOrthodox(board.definition);
  // A user's rule may read anything, the move number included, so positions that look alike need not play alike.
  const isNew = 'ending' in board.definition || 'restriction' in board.definition ? null : positionRecord(board);
  const budget = budgetFor(board);
  const moves = createMoveList(board);
  // A stack of its own, since two wandering kings make lines thousands of moves long.
  const line: Fork[] = [];

  /** Closes the position on the board or adds it to the line. Returns false if the proof fails here. */
  const examine = (deservesSurvey: boolean): boolean => {
    if (isNew ? !isNew() : line.length > LONGEST_FORCED_LINE) return !!isNew;
    const moveCount = generateMoves(board, moves, ALL_MOVES);
    if (moveCount === 0) return !hasWon();
    if (lacksWinningMaterial(board, side)) return true;
    const isUnsettled = board.enPassant !== NO_SQUARE || isInCheck(board, board.side);
    if (surveys && deservesSurvey && !isUnsettled && isMateOutOfReach(board, side, budget)) return true;
    budget.nodes -= feeFor(moveCount, line.at(-1)?.moveCount ?? 0);
    line.push({ untried: inOrder(board, moves, moveCount), moveCount, isUnsettled });
    return true;
  };

  let holds = examine(true);
  for (let fork = line.at(-1); fork; fork = line.at(-1)) {
    const move = holds ? fork.untried.pop() : undefined;
    const depth = line.length;
    if (move === undefined) {
      line.pop();
      if (depth > 1) unmakeMove(board);
    } else {
      const deservesSurvey = fork.isUnsettled || narrowsReach(board, move);
      makeMove(board, move);
      holds = --budget.nodes > 0 && examine(deservesSurvey);
      if (line.length === depth) unmakeMove(board);
    }
  }
  return holds;
}
