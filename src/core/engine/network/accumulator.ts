import type { Board } from '../../board/board.js';
import { BLACK, EMPTY, sideOf, WHITE } from '../../board/encoding.js';
import { changedCell, FIRST_COUNTER, FRAME_HEADER, valueBefore } from '../../board/make-move.js';
import { lowestSquare } from '../../board/tables.js';
import { MAX_PLY } from '../score.js';
import { INPUTS, inputOf, UNITS, viewOf } from './layout.js';
import { inputWeights } from './weights.js';

// The units' sums are kept for each position that was evaluated on the line being searched, and a new position's come
// from the last of those by the few squares that differ. Two sums share an integer, so one addition serves both.

export const PAIRS = UNITS / 2;
/** Added to each sum, so that none is negative and borrows from its neighbour. */
export const SUM_OFFSET = 8192;

/** The rows after the inputs': where each sum starts, and zeros, to even up a move that takes more than it puts. */
const BIASES = INPUTS * PAIRS;
const NOTHING = BIASES + PAIRS;

/** An entry is White's sums, Black's, the two views, and the length that the board's journal had. */
const VIEWS = 2 * PAIRS;
const JOURNAL_LENGTH = VIEWS + 2;
const ENTRY_LENGTH = JOURNAL_LENGTH + 1;
export const NO_SUMS = -ENTRY_LENGTH;

export interface Accumulator {
  readonly board: Board;
  readonly roles: Uint8Array;
  readonly rows: Int32Array;
  readonly entries: Int32Array;
  /** By square: what stood there at the last entry. */
  readonly before: Int32Array;
  /** The inputs that have come and gone since then. */
  readonly added: Int32Array;
  readonly removed: Int32Array;
}

function unpackRows(): Int32Array {
  const bytes = atob(inputWeights);
  const weightAt = (index: number): number => (bytes.charCodeAt(index) << 24) >> 24;
  const rows = new Int32Array(NOTHING + PAIRS);
  for (let pair = 0; pair < NOTHING; pair++) {
    const offset = pair < BIASES ? 0 : SUM_OFFSET;
    rows[pair] = weightAt(2 * pair) + offset + ((weightAt(2 * pair + 1) + offset) << 16);
  }
  return rows;
}

let unpacked: Int32Array | undefined;

export function createAccumulator(board: Board, roles: Uint8Array): Accumulator {
  unpacked ??= unpackRows();
  const [before, added, removed] = [new Int32Array(64), new Int32Array(64), new Int32Array(64)];
  return {
    board,
    roles,
    rows: unpacked,
    entries: new Int32Array((MAX_PLY + 1) * ENTRY_LENGTH),
    before,
    added,
    removed,
  };
}

function addRow({ entries, rows }: Accumulator, to: number, from: number, plus: number, minus: number): void {
  for (let pair = 0; pair < PAIRS; pair += 2) {
    const next = (pair + 1) | 0;
    entries[(to + pair) | 0] = entries[(from + pair) | 0]! + rows[(plus + pair) | 0]! - rows[(minus + pair) | 0]!;
    entries[(to + next) | 0] = entries[(from + next) | 0]! + rows[(plus + next) | 0]! - rows[(minus + next) | 0]!;
  }
}

function sumAfresh(accumulator: Accumulator, to: number, view: number): void {
  const { board, roles, rows, entries } = accumulator;
  for (let pair = 0; pair < PAIRS; pair++) entries[to + pair] = rows[BIASES + pair]!;
  for (let square = 0; square < 64; square++) {
    const piece = board.squares[square]!;
    if (piece === EMPTY) continue;
    addRow(accumulator, to, to, (inputOf(roles[piece]!, sideOf(piece), square) ^ view) * PAIRS, NOTHING);
  }
}

const NO_INPUT = -1;
const rowOf = (input: number, view: number): number => (input === NO_INPUT ? NOTHING : (input ^ view) * PAIRS);

/** Lists the inputs that the moves since the journal had this length have changed. Returns the lists' length. */
function listChanges({ board, roles, before, added, removed }: Accumulator, since: number): number {
  const { journal, squares } = board;
  let low = 0;
  let high = 0;
  for (let end = board.journalLength; end > since; end = journal[end - 1]!) {
    for (let index = end - 2; index >= journal[end - 1]! + FRAME_HEADER; index--) {
      const cell = changedCell(journal[index]!);
      if (cell >= FIRST_COUNTER) continue;
      before[cell] = valueBefore(journal[index]!);
      if (cell < 32) low |= 1 << cell;
      else high |= 1 << cell;
    }
  }
  let addedCount = 0;
  let removedCount = 0;
  for (let word = 0; word < 2; word++) {
    for (let set = word ? high : low; set; set &= set - 1) {
      const square = lowestSquare(set, word);
      const was = before[square]!;
      const is = squares[square]!;
      if (was === is) continue;
      if (is !== EMPTY) added[addedCount++] = inputOf(roles[is]!, sideOf(is), square);
      if (was !== EMPTY) removed[removedCount++] = inputOf(roles[was]!, sideOf(was), square);
    }
  }
  while (addedCount < removedCount) added[addedCount++] = NO_INPUT;
  return addedCount;
}

/** Where in `entries` the present position's sums start. `last` is the same for an earlier position, or `NO_SUMS`. */
export function accumulate(accumulator: Accumulator, last: number): number {
  const { board, entries, added, removed } = accumulator;
  const count = last === NO_SUMS ? 0 : listChanges(accumulator, entries[last + JOURNAL_LENGTH]!);
  if (last !== NO_SUMS && count === 0) return last;
  const entry = last + ENTRY_LENGTH;
  for (let side = WHITE; side <= BLACK; side++) {
    const view = viewOf(side, board.kings[side]!);
    const to = entry + side * PAIRS;
    if (last === NO_SUMS || entries[last + VIEWS + side] !== view) sumAfresh(accumulator, to, view);
    else {
      for (let index = 0, from = last + side * PAIRS; index < count; index++, from = to) {
        addRow(accumulator, to, from, rowOf(added[index]!, view), rowOf(removed[index]!, view));
      }
    }
    entries[entry + VIEWS + side] = view;
  }
  entries[entry + JOURNAL_LENGTH] = board.journalLength;
  return entry;
}
