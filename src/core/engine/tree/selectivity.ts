import { moverOf } from '../../board/make-move.js';
import { givesDirectCheck, winsExchange } from './exchange.js';
import type { Frame } from './frame.js';
import { BAD_CAPTURES } from './move-picker.js';
import type { Searcher } from './searcher.js';

// Which moves are searched less deeply, or not at all. Margins are in centipawns and depths in plies.

const logarithms = /* @__PURE__ */ Float64Array.from({ length: 64 }, (_, value) => Math.log(value || 1));

/** The later a move comes and the deeper the search, the more of it is cut. */
const usualReduction = (depth: number, triedCount: number): number =>
  (0.8 + logarithms[Math.min(depth, 63)]! * logarithms[Math.min(triedCount + 1, 63)]! * 0.42) | 0;

const reducedDepthOf = (depth: number, triedCount: number): number =>
  Math.max(0, depth - usualReduction(depth, triedCount));

/** How far above beta a static score must be for the position to need no search. */
export const safeLead = (depth: number, isImproving: boolean): number => 85 * depth - (isImproving ? 60 : 0);

export const passReduction = (depth: number, lead: number): number => 3 + ((depth / 3) | 0) + (lead > 150 ? 1 : 0);

/** Whether the position is too poor, or so many moves have failed, that no quiet move but a check is worth a search. */
export function areQuietMovesFutile(frame: Frame, depth: number, triedCount: number, alpha: number): boolean {
  if (depth > 8) return false;
  if (triedCount >= (3 + depth * depth) >> (frame.isImproving ? 0 : 1)) return true;
  return depth <= 5 && frame.staticScore + 110 + 100 * reducedDepthOf(depth, triedCount) <= alpha;
}

/** Whether a quiet move, with this record in the history tables, is too unlikely to raise alpha to be searched. */
export function isFutileQuiet(
  { board, profile }: Searcher,
  move: number,
  record: number,
  depth: number,
  triedCount: number,
): boolean {
  if (depth > 8) return false;
  if (givesDirectCheck(board, move, moverOf(board, move))) {
    return depth <= 2 && !board.hooks.ending && !winsExchange(board, profile.values, move, -250 * depth);
  }
  const reducedDepth = reducedDepthOf(depth, triedCount);
  if (depth <= 3 && record < -4000 * depth) return true;
  return (
    profile.hasPlainExchanges && !winsExchange(board, profile.values, move, Math.imul(-30, reducedDepth * reducedDepth))
  );
}

export const isFutileCapture = ({ board, profile }: Searcher, frame: Frame, move: number, depth: number): boolean =>
  frame.stage === BAD_CAPTURES &&
  depth <= 6 &&
  !givesDirectCheck(board, move, moverOf(board, move)) &&
  !winsExchange(board, profile.values, move, -110 * depth);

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
  let reduction = usualReduction(depth, triedCount) - ((record / 10_000) | 0);
  if (isPrincipal) reduction--;
  if (expectsCutoff) reduction++;
  if (!frame.isImproving && depth > 3) reduction++;
  if (child.isCheck || frame.isCheck) reduction--;
  if (child.lastMove === frame.killer || frame.stage === BAD_CAPTURES) reduction--;
  return Math.max(0, Math.min(reduction, depth - 2));
}
