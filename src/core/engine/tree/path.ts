import { colorOf, NO_MOVE, targetOf } from '../../board/encoding.js';
import { isInCheck } from '../../board/generator/attacks.js';
import { finalOutcome, hasLegalMove } from '../../board/generator/generate.js';
import { makeMove, makeNullMove, moverOf } from '../../board/make-move.js';
import { loadPosition } from '../../board/position/load.js';
import type { Outcome } from '../../values/move.js';
import type { Position, Variant } from '../../values/position.js';
import { evaluate } from '../evaluation/evaluate.js';
import { copyTally, tallyBoard, tallyMove } from '../evaluation/tally.js';
import { MAX_PLY, NO_SCORE, WIN } from '../score.js';
import type { Frame } from './frame.js';
import { arrivalOf } from './history.js';
import type { Searcher } from './searcher.js';
import { assess } from './static-score.js';

// The line from the game's earlier positions, through the root, to the position being searched.

const DOUBT_PER_PLY = 25;
/** What the evaluation gives for having the move, over not having it. */
const TURN_WORTH = 16;

/** Sets up the root from a game's positions, the present one last. */
export function enterRoot(searcher: Searcher, positions: readonly Position<Variant>[]): void {
  const { board, profile, root } = searcher;
  loadPosition(board, positions.at(-1)!);
  const repeatable = searcher.isProgressFinal ? positions.slice(-1 - board.halfmoves) : positions;
  searcher.path = new Int32Array((repeatable.length + MAX_PLY) * 2);
  repeatable.forEach((position, index) => {
    loadPosition(board, position);
    tallyBoard(board, profile, root);
    searcher.path.set([root.key, root.lock], index * 2);
  });
  searcher.rootIndex = root.reversiblePlies = repeatable.length - 1;
  root.isCheck = isInCheck(board, board.side);
  root.doubt = WIN;
  root.unknown = -1;
  assess(searcher, root, NO_SCORE);
}

/** Plays a move, or passes for `NO_MOVE`, and returns the frame that it leads to. `unmakeMove` takes it back. */
export function descend(searcher: Searcher, frame: Frame, move: number): Frame {
  const { board, path } = searcher;
  const { child } = frame;
  if (move === NO_MOVE) {
    child.arrival = 0;
    makeNullMove(board);
  } else {
    child.arrival = arrivalOf(searcher.history, moverOf(board, move), targetOf(move));
    makeMove(board, move);
  }
  copyTally(child, frame);
  tallyMove(child, board, searcher.profile);
  child.lastMove = move;
  child.positional = TURN_WORTH - frame.positional;
  child.doubt = frame.doubt + DOUBT_PER_PLY;
  child.unknown = -1;
  child.isCheck = isInCheck(board, board.side);
  child.reversiblePlies =
    move === NO_MOVE || (board.halfmoves === 0 && searcher.isProgressFinal) ? 0 : frame.reversiblePlies + 1;
  const index = (searcher.rootIndex + child.ply) * 2;
  path[index] = child.key;
  path[index + 1] = child.lock;
  if (++searcher.nodes >= searcher.nextPoll) searcher.poll();
  return child;
}

/** One repetition within the search is as good as a draw. A position from the game must come a third time. */
function isRepetition({ path, rootIndex }: Searcher, { ply, key, lock, reversiblePlies }: Frame): boolean {
  let isSeen = false;
  for (let back = 4; back <= reversiblePlies; back += 2) {
    const index = (rootIndex + ply - back) * 2;
    if (path[index] !== key || path[index + 1] !== lock) continue;
    if (isSeen || back < ply) return true;
    isSeen = true;
  }
  return false;
}

const scoreOutcome = ({ board }: Searcher, { ply }: Frame, { winner }: Outcome): number =>
  winner === null ? 0 : winner === colorOf(board.side) ? WIN - ply : ply - WIN;

/** The score of a position that has no legal move. */
export const finalScore = (searcher: Searcher, frame: Frame): number =>
  scoreOutcome(searcher, frame, finalOutcome(searcher.board)!);

/** The score of a position at which the line ends whatever its moves are, or `NO_SCORE`. */
export function scoreByRule(searcher: Searcher, frame: Frame): number {
  const { board } = searcher;
  const ending = board.hooks.ending?.(board);
  if (ending) return scoreOutcome(searcher, frame, ending);
  if (board.halfmoves >= searcher.idleLimit && searcher.countsMoves)
    return hasLegalMove(board) ? 0 : finalScore(searcher, frame);
  if (isRepetition(searcher, frame)) return 0;
  return frame.ply < MAX_PLY ? NO_SCORE : evaluate(searcher.evaluator, frame);
}

/** Stored scores know nothing of the count of moves, so they are not trusted close to its end. */
export const isNearMoveLimit = ({ board, countsMoves, idleLimit }: Searcher): boolean =>
  countsMoves && board.halfmoves >= idleLimit - 12;
