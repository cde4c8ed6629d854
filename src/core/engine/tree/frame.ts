import { NO_MOVE } from '../../board/encoding.js';
import type { Tally } from '../evaluation/tally.js';
import { MAX_PLY, NO_SCORE } from '../score.js';

/** What the search knows at one ply of the line that it is on. */
export interface Frame extends Tally {
  readonly ply: number;
  /** The root is its own parent. */
  parent: Frame;
  child: Frame;

  /** The move that led here; `NO_MOVE` at the root and after a pass. */
  lastMove: number;
  /** That move's piece and target, as an index of the history tables. */
  arrival: number;
  /** How many plies back a repetition could lie. */
  reversiblePlies: number;
  isCheck: boolean;
  /** The evaluation as it is stored, and as corrected by what searches have found. `NO_SCORE` in check. */
  evaluation: number;
  staticScore: number;
  /** What the last static score on this line added to material and placement, for the side to move here. */
  positional: number;
  /** How far that may have drifted since. */
  doubt: number;
  /** The squares that each side attacks, once the position has been surveyed. Until then `unknown` is all ones. */
  readonly attacked: Int32Array;
  unknown: number;
  /** Whether the side to move stands better than on its last turn. */
  isImproving: boolean;
  /** A move to leave out, while testing whether it is the only good one. */
  excluded: number;
  /** The last quiet move to refute a sibling of this position. */
  killer: number;

  readonly moves: Int32Array;
  readonly priorities: Int32Array;
  stage: number;
  /** The best move that the table had. */
  storedMove: number;
  /** The moves that were picked before any list was made. */
  pickedFirst: number;
  pickedKiller: number;
  /** The list holds the captures and promotions, then the quiet moves. */
  noisyCount: number;
  moveCount: number;
  nextNoisy: number;
  nextQuiet: number;
  /** Whether the captures were listed with no thought for the king. */
  isUnchecked: boolean;
  wantedQuiets: number;
  /** The first moves searched here, which are marked down if a later one proves better. */
  readonly tried: Int32Array;

  /** The best line from here. */
  readonly line: Int32Array;
  lineLength: number;
}

export const TRIED_MOVES = 32;
const ATTACKED_LENGTH = 16;

export const attackedIndex = (side: number, word: number): number => (side << 3) | word;

/** One word of the squares that a side may attack. */
export const attackedWord = ({ attacked, unknown }: Frame, side: number, word: number): number =>
  attacked[attackedIndex(side, word)]! | unknown;

/** 1 if a side may attack a square, and otherwise 0. */
export const isAttacked = (frame: Frame, side: number, square: number): number =>
  (attackedWord(frame, side, square >> 5) >> square) & 1;

/** Makes the frames of every ply, and returns the root. */
export function createFrames(maxMoves: number): Frame {
  const memory = new Int32Array((MAX_PLY + 1) * (2 * maxMoves + TRIED_MOVES + MAX_PLY + ATTACKED_LENGTH));
  let used = 0;
  const take = (length: number): Int32Array => {
    used += length;
    return memory.subarray(used - length, used);
  };
  // Every field is spelled out, since an object made by spreading keeps its fields out of line.
  const frames = Array.from(
    { length: MAX_PLY + 1 },
    (_, ply): Frame => ({
      key: 0,
      lock: 0,
      rightsKey: 0,
      pawnKey: 0,
      whiteKey: 0,
      middlegame: 0,
      endgame: 0,
      whiteForce: 0,
      blackForce: 0,
      sums: 0,
      ply,
      parent: null as never,
      child: null as never,
      lastMove: NO_MOVE,
      arrival: 0,
      reversiblePlies: 0,
      isCheck: false,
      evaluation: NO_SCORE,
      staticScore: NO_SCORE,
      positional: 0,
      doubt: 0,
      attacked: take(ATTACKED_LENGTH),
      unknown: -1,
      isImproving: false,
      excluded: NO_MOVE,
      killer: NO_MOVE,
      moves: take(maxMoves),
      priorities: take(maxMoves),
      stage: 0,
      storedMove: NO_MOVE,
      pickedFirst: NO_MOVE,
      pickedKiller: NO_MOVE,
      noisyCount: 0,
      moveCount: 0,
      nextNoisy: 0,
      nextQuiet: 0,
      isUnchecked: false,
      wantedQuiets: 0,
      tried: take(TRIED_MOVES),
      line: take(MAX_PLY),
      lineLength: 0,
    }),
  );
  for (const frame of frames) {
    frame.parent = frames[frame.ply - 1] ?? frame;
    frame.child = frames[frame.ply + 1] ?? frame;
  }
  return frames[0]!;
}

/** Makes a move, and the best line after it, the frame's best line. */
export function adoptLine(frame: Frame, move: number): void {
  const { line, child } = frame;
  line[0] = move;
  for (let index = 0; index < child.lineLength; index++) line[index + 1] = child.line[index]!;
  frame.lineLength = child.lineLength + 1;
}
