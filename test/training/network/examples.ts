import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { BLACK, EMPTY, sideOf, WHITE } from '../../../src/core/board/encoding.js';
import { isInCheck } from '../../../src/core/board/generator/attacks.js';
import { makeMove, unmakeMove } from '../../../src/core/board/make-move.js';
import { loadPosition } from '../../../src/core/board/position/load.js';
import { FULL_CHANCES, theoreticalChances } from '../../../src/core/engine/evaluation/endgames.js';
import { phaseOf, scoreTerms } from '../../../src/core/engine/evaluation/evaluate.js';
import { copyTally, tallyBoard, tallyMove } from '../../../src/core/engine/evaluation/tally.js';
import { inputOf, PARTS, stageOf, viewOf } from '../../../src/core/engine/network/layout.js';
import { blend, endgameOf, middlegameOf, signOf } from '../../../src/core/engine/score.js';
import { gainsAtLeast, isPlayable, listCaptures } from '../../../src/core/engine/tree/captures.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { findPly } from '../../../src/core/pgn/replay.js';
import { unwrap } from '../../../src/core/values/errors.js';
import { chess960 } from '../../../src/core/variants/chess960.js';

// The positions of one line of labels differ by a few squares. They are kept as a family, so that training sums what
// they share only once. A family is a run of integers: these fields, its inputs, and then its members.
export const MEMBERS = 0;
export const VIEWS = 1;
export const INPUT_COUNT = 3;
export const FIRST_INPUT = 4;

// A member has these, all for its side to move, and then the inputs that it adds and the complements of those it lacks.
export const SIDE = 0;
export const STAGE = 1;
export const LABEL = 2;
/** The general evaluation's parts, and then the whole of it. */
export const GENERAL = 3;
export const CHANGE_COUNT = GENERAL + PARTS + 1;
export const FIRST_CHANGE = CHANGE_COUNT + 1;

/** Stockfish makes little more of a queen than of a rook, so leads past this are left to the general evaluation. */
const LARGEST_LEAD = 700;

const searcher = createSearcher(chess960.definition, 1024);
const { board, profile, evaluator, root } = searcher;
const { squares, kings } = board;
const tally = root.child;
const inputAt = (piece, square) => inputOf(profile.roles[piece], sideOf(piece), square);
const views = () => [viewOf(WHITE, kings[WHITE]), viewOf(BLACK, kings[BLACK])];

/** Where there is material to win, Stockfish's score often counts it though its line stops short. */
const isQuiet = () => {
  if (isInCheck(board, board.side)) return false;
  const { moves } = tally;
  listCaptures(searcher, tally, 0);
  for (let index = 0; index < tally.noisyCount; index++) {
    if (gainsAtLeast(searcher, tally, moves[index], 1) && isPlayable(board, tally, moves[index])) return false;
  }
  return true;
};

const beginFamily = () => {
  const numbers = [0, ...views(), 0];
  for (let square = 0; square < 64; square++)
    if (squares[square] !== EMPTY) numbers.push(inputAt(squares[square], square));
  numbers[INPUT_COUNT] = numbers.length - FIRST_INPUT;
  return { squares: [...squares], numbers };
};

/** Adds the position on the board to a family, unless the network will have no say in it. */
const addMember = (family, label) => {
  const { numbers } = family;
  const whole = scoreTerms(evaluator, tally);
  if (Math.abs(whole) > LARGEST_LEAD || theoreticalChances(evaluator, tally, whole > 0 ? WHITE : BLACK) < FULL_CHANCES)
    return;
  const [start, sign, phase] = [numbers.length, signOf(board.side), phaseOf(evaluator, tally)];
  numbers.push(board.side, 0, label);
  for (const part of evaluator.parts) numbers.push(Math.imul(sign, blend(middlegameOf(part), endgameOf(part), phase)));
  numbers.push(Math.imul(sign, whole), 0);
  let pieceCount = 0;
  for (let square = 0; square < 64; square++) {
    const [is, was] = [squares[square], family.squares[square]];
    if (is !== EMPTY) pieceCount++;
    if (is !== was && is !== EMPTY) numbers.push(inputAt(is, square));
    if (is !== was && was !== EMPTY) numbers.push(~inputAt(was, square));
  }
  numbers[start + STAGE] = stageOf(pieceCount);
  numbers[start + CHANGE_COUNT] = numbers.length - start - FIRST_CHANGE;
  numbers[MEMBERS]++;
};

/** The families of a line that label.ts wrote. A position in which a king has changed wings begins one of its own. */
export const familiesOf = (line) => {
  const [fen, ...labels] = line.split(';');
  loadPosition(board, unwrap(chess960.parseFen(fen)));
  tallyBoard(board, profile, root);
  const families = [beginFamily()];
  for (const label of labels) {
    const [score, ...moves] = label.split(' ');
    copyTally(tally, root);
    for (const move of moves) {
      makeMove(board, findPly(board, move));
      tallyMove(tally, board, profile);
    }
    if (isQuiet()) {
      const isAlike = views().every((view, side) => view === families[0].numbers[VIEWS + side]);
      if (!isAlike) families.push(beginFamily());
      addMember(families.at(isAlike ? 0 : -1), Math.imul(moves.length % 2 ? -1 : 1, Number(score)));
    }
    for (const _ of moves) unmakeMove(board);
  }
  return families.map(({ numbers }) => numbers).filter((numbers) => numbers[MEMBERS] > 0);
};

/** Every family in some files, end to end in `data`, and where each starts. */
export const loadFamilies = async (files) => {
  const starts = [];
  let data = new Int16Array(1 << 20);
  let length = 0;
  for (const file of files) {
    for await (const line of createInterface({ input: createReadStream(file) })) {
      for (const family of familiesOf(line)) {
        if (length + family.length > data.length) {
          const full = data;
          data = new Int16Array(2 * length);
          data.set(full);
        }
        starts.push(length);
        for (const number of family) data[length++] = number;
      }
    }
  }
  return { data, starts: Int32Array.from(starts) };
};
