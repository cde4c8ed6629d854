import { gainsAtLeast } from './captures.js';
import { EXACT_PLIES, givesCheck } from './forcing-moves.js';
import type { Frame } from './frame.js';
import { BAD_CAPTURES } from './move-picker.js';
import type { Searcher } from './searcher.js';

// Which moves are searched less deeply, or not at all. Margins are in centipawns and depths in plies.

const logarithms = /* @__PURE__ */ Float64Array.from({ length: 64 }, (_, value) => Math.log(value || 1));

/** The later a move comes and the deeper the search, the more of it is cut. */
const usualReduction = (depth: number, triedCount: number): number =>
  (1.15 + logarithms[Math.min(depth, 63)]! * logarithms[Math.min(triedCount + 1, 63)]! * 0.45) | 0;

const reducedDepthOf = (depth: number, triedCount: number): number =>
  Math.max(0, depth - usualReduction(depth, triedCount));

/** The first iterations search every move and reply in full, which costs little and finds a mate in two by zugzwang. */
export const isThorough = ({ rootDepth }: Searcher): boolean => rootDepth <= 3;

/** How far above beta a static score must be for the position to need no search. */
export const safeLead = (depth: number, isImproving: boolean): number =>
  (48 + 6 * depth) * depth - (isImproving ? 45 : 0);

export const passReduction = (depth: number, lead: number): number =>
  3 + ((depth / 3) | 0) + Math.min(3, (lead / 160) | 0);

/** Whether the position is too poor, or so many moves have failed, that no quiet move but a check is worth a search. */
export function areQuietMovesFutile(frame: Frame, depth: number, triedCount: number, alpha: number): boolean {
  if (depth > 8) return false;
  if (triedCount >= (14 + 3 * depth * depth) >> (frame.isImproving ? 1 : 2)) return true;
  return frame.staticScore + 80 + 75 * reducedDepthOf(depth, triedCount) <= alpha;
}

/** Whether a quiet move, with this record in the history tables, is too unlikely to raise alpha to be searched. */
export function isFutileQuiet(
  searcher: Searcher,
  frame: Frame,
  move: number,
  record: number,
  depth: number,
  triedCount: number,
): boolean {
  if (depth > 8) return false;
  const { board } = searcher;
  const reducedDepth = reducedDepthOf(depth, triedCount);
  const hasPoorRecord = depth <= 3 && record < -4000 * depth;
  if (!hasPoorRecord && gainsAtLeast(searcher, frame, move, Math.imul(-18, reducedDepth * reducedDepth))) return false;
  if (!givesCheck(board, frame, move)) return true;
  return (
    depth <= 2 && frame.ply > EXACT_PLIES && !board.hooks.ending && !gainsAtLeast(searcher, frame, move, -250 * depth)
  );
}

export const isFutileCapture = (searcher: Searcher, frame: Frame, move: number, depth: number): boolean =>
  frame.stage === BAD_CAPTURES &&
  depth <= 6 &&
  !givesCheck(searcher.board, frame, move) &&
  !gainsAtLeast(searcher, frame, move, -110 * depth);

/** By how much to shorten the first search of a late move, which has just been made. */
export function reductionFor(
  frame: Frame,
  record: number,
  depth: number,
  triedCount: number,
  isPrincipal: boolean,
  expectsCutoff: boolean,
): number {
  const { child } = frame;
  let reduction = usualReduction(depth, triedCount) - ((record / 7000) | 0);
  if (isPrincipal) reduction--;
  if (expectsCutoff) reduction += 2;
  if (!frame.isImproving && depth > 3) reduction++;
  if (child.isCheck) reduction -= 2;
  if (frame.isCheck) reduction--;
  if (child.lastMove === frame.killer || frame.stage === BAD_CAPTURES) reduction--;
  return Math.max(0, Math.min(reduction, depth - 2));
}
