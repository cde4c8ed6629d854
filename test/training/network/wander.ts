import { createMoveList } from '../../../src/core/board/board.js';
import { hasNewKind, letterOf, newKindOf, originOf, targetOf } from '../../../src/core/board/encoding.js';
import { ALL_MOVES, generateMoves } from '../../../src/core/board/generator/generate.js';
import { makeMove, unmakeMove } from '../../../src/core/board/make-move.js';
import { readPosition } from '../../../src/core/board/position/read-position.js';
import { estimate } from '../../../src/core/engine/evaluation/evaluate.js';
import { WIN } from '../../../src/core/engine/score.js';
import { chance } from '../../../src/core/engine/scramble.js';
import { isNoisy } from '../../../src/core/engine/tree/history.js';
import { descend, enterRoot } from '../../../src/core/engine/tree/path.js';
import { quiesce } from '../../../src/core/engine/tree/quiescence.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { beginSearch } from '../../../src/core/engine/tree/transpositions.js';
import { chess960 } from '../../../src/core/variants/chess960.js';

// Quick, plausible and varied play, which carries a walk from one labelled position to the next.

/** A stream of fractions between 0 and 1. */
export const randomFrom = (seed) => {
  let count = 0;
  return () => chance(count++, seed);
};

const TABLE_ENTRIES = 4096;
const searcher = createSearcher(chess960.definition, 16 * TABLE_ENTRIES);
const { board, root } = searcher;
const moves = createMoveList(board);
const order = createMoveList(board);
beginSearch(searcher.table, TABLE_ENTRIES);

export const uciOf = (move) =>
  board.geometry.names[originOf(move)] +
  board.geometry.names[targetOf(move)] +
  (hasNewKind(move) ? letterOf(newKindOf(move)) : '');

/** The score of a move once the captures are played out, or no more than `floor`. */
const scoreOf = (move, floor) => {
  const score = 0 - quiesce(searcher, descend(searcher, root, move), -WIN, 0 - floor);
  unmakeMove(board);
  return score;
};

/** The legal moves, in the order of what material and placement say of them after `noise`. */
const listMoves = (position, noise, random) => {
  enterRoot(searcher, [position]);
  const count = generateMoves(board, moves, ALL_MOVES);
  for (let index = 0; index < count; index++) {
    const loss = estimate(searcher.evaluator, descend(searcher, root, moves[index]));
    unmakeMove(board);
    order[index] = ((loss + Math.floor(random() * noise)) << 8) | index;
  }
  return Array.from(order.subarray(0, count).sort(), (entry) => moves[entry & 255]);
};

const QUIET_TRIES = 4;

/** The best of the first few moves, or of more while all lose ground. A lead makes a side careless, so games stay close. */
const choose = (listed) => {
  const enough = root.isCheck ? WIN : Math.min(root.staticScore - 40, 100);
  const best = { move: 0, score: -WIN };
  let tries = 0;
  for (const move of listed) {
    if (!isNoisy(board, move) && ++tries > QUIET_TRIES && best.score >= enough) break;
    const score = scoreOf(move, best.score);
    if (score > best.score) Object.assign(best, { move, score });
  }
  return best;
};

/** The position after a move that was listed for it, with its count of idle moves cleared. */
export const after = (position, move) => {
  enterRoot(searcher, [position]);
  makeMove(board, move);
  board.halfmoves = 0;
  return readPosition(board);
};

/** The position some plies on, or sooner if the game ends. */
export const wander = (position, plies, random) => {
  const { move } = plies > 0 ? choose(listMoves(position, 60, random)) : {};
  return move ? wander(after(position, move), plies - 1, random) : position;
};

const BLUNDER = 130;

const ANY_MOVES = 2;

/** The best move, others that do not throw material away, and a few that may: `most` in all, or fewer. */
export const movesToLabel = (position, most, random) => {
  const listed = listMoves(position, 200, random);
  const best = choose(listed);
  const chosen = best.move ? [best.move] : [];
  const floor = Math.max(-WIN, best.score - BLUNDER);
  for (const move of listed.slice(0, 2 * most)) {
    if (chosen.length < most - ANY_MOVES && move !== best.move && scoreOf(move, floor) > floor) chosen.push(move);
  }
  const others = Array.from({ length: ANY_MOVES }, () => listed[Math.floor(random() * listed.length)]);
  return [...new Set([...chosen, ...others])].filter(Boolean);
};
