import type { Board } from '../../board/board.js';
import { DROP, EMPTY, hasNewKind, originOf, targetOf, typeOf } from '../../board/encoding.js';
import { moverOf, victimOf } from '../../board/make-move.js';
import type { Profile } from '../evaluation/profile.js';
import { type Frame, isAttacked, TRIED_MOVES } from './frame.js';

/** How well moves have done so far, which is the best guide to how they will do. */
export interface History {
  readonly board: Board;
  readonly profile: Profile;
  /** Quiet moves, by whether the enemy attacks the origin and the target, and by side, origin and target. */
  readonly quiets: Int16Array;
  /** Quiet moves, by the arrival of one of the last two moves and their own. */
  readonly continuations: Int16Array;
  /** Captures and promotions, by arrival and the victim's role. */
  readonly captures: Int16Array;
  /** By the pawns, White's pieces or Black's, and the side to move: how far searches have come out above the evaluation. */
  readonly corrections: Int16Array;
}

/** Large variants have more arrivals than this, and share entries. */
const ARRIVALS = 1024;
const HISTORY_LIMIT = 16_384;
const CORRECTIONS = 8192;
const CORRECTION_GRAIN = 160;

export const createHistory = (board: Board, profile: Profile): History => ({
  board,
  profile,
  quiets: new Int16Array(8 << 16),
  continuations: new Int16Array(ARRIVALS * ARRIVALS),
  captures: new Int16Array(ARRIVALS * 8),
  corrections: new Int16Array(3 * CORRECTIONS),
});

/** A number for a piece and the square that it moves to. */
export const arrivalOf = ({ board, profile }: History, piece: number, to: number): number =>
  (1 + profile.slots[piece]! * board.geometry.size + to) & (ARRIVALS - 1);

/** Whether a move captures or promotes. */
export const isNoisy = (board: Board, move: number): boolean =>
  hasNewKind(move) ? typeOf(move) !== DROP : victimOf(board, move) !== EMPTY;

const quietIndex = (frame: Frame, side: number, move: number): number =>
  (isAttacked(frame, side ^ 1, originOf(move)) << 18) |
  (isAttacked(frame, side ^ 1, targetOf(move)) << 17) |
  (side << 16) |
  (move & 0xffff);

function captureIndex(history: History, move: number): number {
  return (
    arrivalOf(history, moverOf(history.board, move), targetOf(move)) * 8 +
    history.profile.roles[history.board.squares[targetOf(move)]!]!
  );
}

export const captureHistory = (history: History, move: number): number =>
  history.captures[captureIndex(history, move)]!;

export function quietHistory(history: History, frame: Frame, move: number, piece: number): number {
  const { continuations } = history;
  const arrival = arrivalOf(history, piece, targetOf(move));
  return (
    history.quiets[quietIndex(frame, history.board.side, move)]! +
    continuations[frame.arrival * ARRIVALS + arrival]! +
    continuations[frame.parent.arrival * ARRIVALS + arrival]!
  );
}

/** The nearer an entry is to its limit the less it moves that way, so old results fade. */
function nudge(table: Int16Array, index: number, bonus: number): void {
  table[index]! += bonus - ((Math.imul(table[index]!, Math.abs(bonus)) / HISTORY_LIMIT) | 0);
}

function reward(history: History, frame: Frame, move: number, bonus: number): void {
  const { board, continuations } = history;
  const arrival = arrivalOf(history, moverOf(board, move), targetOf(move));
  nudge(history.quiets, quietIndex(frame, board.side, move), bonus);
  nudge(continuations, frame.arrival * ARRIVALS + arrival, bonus);
  nudge(continuations, frame.parent.arrival * ARRIVALS + arrival, bonus);
}

/** Marks up a move that caused a cut-off, and marks down those that were tried before it. */
export function learnFromCutoff(history: History, frame: Frame, move: number, depth: number, triedCount: number): void {
  const bonus = Math.min(3200, 550 * depth - 180);
  const penalty = -bonus - (bonus >> 2);
  const isQuiet = !isNoisy(history.board, move);
  if (isQuiet) {
    frame.killer = move;
    reward(history, frame, move, bonus);
  } else {
    nudge(history.captures, captureIndex(history, move), bonus);
  }
  for (let index = Math.min(triedCount, TRIED_MOVES) - 1; index >= 0; index--) {
    const failure = frame.tried[index]!;
    if (isNoisy(history.board, failure)) nudge(history.captures, captureIndex(history, failure), penalty);
    else if (isQuiet) reward(history, frame, failure, penalty);
  }
}

const pawnsIndex = ({ pawnKey }: Frame, side: number): number => (pawnKey ^ side) & (CORRECTIONS - 1);
const whiteIndex = ({ whiteKey }: Frame, side: number): number => CORRECTIONS + ((whiteKey ^ side) & (CORRECTIONS - 1));
const blackIndex = ({ key, rightsKey, pawnKey, whiteKey }: Frame, side: number): number =>
  2 * CORRECTIONS + ((key ^ rightsKey ^ pawnKey ^ whiteKey ^ side) & (CORRECTIONS - 1));

export const correctionFor = ({ corrections, board: { side } }: History, frame: Frame): number =>
  ((corrections[pawnsIndex(frame, side)]! +
    corrections[whiteIndex(frame, side)]! +
    corrections[blackIndex(frame, side)]!) /
    CORRECTION_GRAIN) |
  0;

/** Notes that a search came out `error` above the static score. */
export function learnCorrection(
  { corrections, board: { side } }: History,
  frame: Frame,
  error: number,
  depth: number,
): void {
  const bonus = Math.max(-4096, Math.min(4096, Math.imul(error, 2 * depth)));
  nudge(corrections, pawnsIndex(frame, side), bonus);
  nudge(corrections, whiteIndex(frame, side), bonus);
  nudge(corrections, blackIndex(frame, side), bonus);
}
