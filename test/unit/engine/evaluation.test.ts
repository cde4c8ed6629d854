import { parseFen, unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import { allVariants, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { ALL_MOVES, generateMoves } from '../../../src/core/board/generator/generate.js';
import { moveObject } from '../../../src/core/board/generator/legal-moves.js';
import { makeMove } from '../../../src/core/board/make-move.js';
import { loadPosition } from '../../../src/core/board/position/load.js';
import { readPosition } from '../../../src/core/board/position/read-position.js';
import { createEvaluator, evaluate } from '../../../src/core/engine/evaluation/evaluate.js';
import { tallyBoard, tallyMove } from '../../../src/core/engine/evaluation/tally.js';
import { TERMS } from '../../../src/core/engine/evaluation/terms.js';
import { weights } from '../../../src/core/engine/evaluation/weights.js';
import { endgameOf, middlegameOf } from '../../../src/core/engine/score.js';
import { scramble } from '../../../src/core/engine/scramble.js';
import { winsExchange } from '../../../src/core/engine/tree/exchange.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { toUci } from '../../../src/core/values/move.js';
import { featuresOf, predict } from '../../training/model.js';

// A fault in these parts only makes the engine weaker, which no test of `search` would show.

const movesOn = (board) => [...board.scratch.subarray(0, generateMoves(board, board.scratch, ALL_MOVES))];

/** Plays a random game, and calls `visit` with the running tally after each move. */
const wander = (rules, visit, seed = 0) => {
  const searcher = createSearcher(rules.definition, 1024);
  const { board, profile } = searcher;
  loadPosition(board, rules.initialPosition);
  const tally = tallyBoard(board, profile);
  for (let ply = 0, moves = movesOn(board); ply < 100 && moves.length; ply++, moves = movesOn(board)) {
    makeMove(board, moves[scramble(ply, seed) % moves.length]);
    tallyMove(tally, board, profile);
    visit(searcher, tally);
  }
};

it.each(allVariants)('what is carried from move to move is what a fresh look finds, in $name', (rules) => {
  wander(rules, ({ board, profile, evaluator }, tally) => {
    const fresh = tallyBoard(board, profile);
    expect({ ...tally, sums: fresh.sums }).toEqual(fresh);
    if (board.fullmoves % 5) evaluate(evaluator, tally);
    else expect(evaluate(evaluator, tally)).toBe(evaluate(createEvaluator(board, profile), fresh));
  });
});

it('scores a position the same with the colours swapped', () => {
  const mirror = createSearcher(standard.definition, 1024);
  const swapCase = (text) =>
    text.replace(/\w/g, (letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
  for (const seed of [1, 2, 3]) {
    const visit = ({ board, evaluator }, tally) => {
      const position = readPosition(board);
      const letters = swapCase(position.board.match(/.{8}/g).reverse().join(''));
      loadPosition(mirror.board, {
        ...position,
        board: letters,
        turn: board.side ? 'white' : 'black',
        castling: swapCase(position.castling),
        enPassant: null,
      });
      expect(evaluate(mirror.evaluator, tallyBoard(mirror.board, mirror.profile))).toBe(evaluate(evaluator, tally));
    };
    wander(standard, visit, seed);
  }
});

describe('the fitting script', () => {
  it('wrote a weight for each term', () => expect(weights).toHaveLength(TERMS));

  it.each([0, 1, 2])('models the evaluation to within its rounding, in game %i', (seed) => {
    const unpacked = [...weights].flatMap((weight) => [middlegameOf(weight), endgameOf(weight)]);
    wander(
      standard,
      ({ board, evaluator }, tally) => {
        const forWhite = evaluate({ ...evaluator, accumulator: null }, tally) * (board.side ? -1 : 1);
        expect(Math.abs(predict(unpacked, featuresOf(readPosition(board))) - forWhite)).toBeLessThan(4);
      },
      seed,
    );
  });
});

it.each([
  ['a free pawn', '4k3/8/8/3p4/8/8/3R4/4K3 w - -', 'd2d5', 100],
  ['a defended pawn', '4k3/8/4p3/3p4/8/8/3R4/4K3 w - -', 'd2d5', -400],
  ['a rook behind a rook', '3rk3/8/8/3p4/8/8/3R4/3RK3 w - -', 'd2d5', 100],
  ['a queen behind the defender', '3qk3/3r4/8/3p4/8/8/3R4/3RK3 w - -', 'd2d5', -400],
  ['a king that may not take back', '8/8/4k3/3p4/8/8/3R4/3RK3 w - -', 'd2d5', 100],
  ['an even trade', '4k3/8/4p3/3n4/8/2N5/8/4K3 w - -', 'c3d5', 0],
  ['a step into an attack', '4k3/8/4p3/8/8/2N5/8/4K3 w - -', 'c3d5', -325],
])('values the exchange with %s', (_, fen, uci, gain) => {
  const { board, profile } = createSearcher(standard.definition, 1024);
  loadPosition(board, unwrap(parseFen(fen)));
  const move = movesOn(board).find((code) => toUci(moveObject(board, code)) === uci);
  expect([gain, gain + 1].map((threshold) => winsExchange(board, profile.values, move, threshold))).toEqual([
    true,
    false,
  ]);
});

it.each([
  ['a lone bishop', '4k3/8/8/8/8/8/8/2B1K3 w - -'],
  ['two knights', '4k3/8/8/8/8/8/8/1N2K1N1 w - -'],
  ['a rook’s pawn and the wrong bishop', '7k/8/8/7P/8/8/8/3BK3 w - -'],
  ['rook against bishop', '2b1k3/8/8/8/8/8/8/4K2R w - -'],
])('expects no win from %s', (_, fen) => {
  expect(Math.abs(search(unwrap(parseFen(fen)), { depth: 2 }).score)).toBeLessThan(80);
});
