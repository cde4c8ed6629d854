import { parseFen, unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import { allVariants, chess960, defineVariant, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';
import { ALL_MOVES, generateMoves } from '../../../src/core/board/generator/generate.js';
import { unmakeMove } from '../../../src/core/board/make-move.js';
import { createEvaluator, evaluate } from '../../../src/core/engine/evaluation/evaluate.js';
import { tallyBoard } from '../../../src/core/engine/evaluation/tally.js';
import { CONSTANT, FIRST_PART, ONE, STAGE_LENGTH } from '../../../src/core/engine/network/layout.js';
import { inputWeights, outputWeights } from '../../../src/core/engine/network/weights.js';
import { scramble } from '../../../src/core/engine/scramble.js';
import { descend, enterRoot } from '../../../src/core/engine/tree/path.js';
import { createSearcher } from '../../../src/core/engine/tree/searcher.js';
import { familiesOf } from '../../training/network/examples.js';
import { FIRST_STAGE, gradient, OUTPUT_SCALE, visitFamily, weights } from '../../training/network/model.js';

const KIWIPETE = 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1';
const searcherAt = (position) => {
  const searcher = createSearcher(chess960.definition, 1024);
  enterRoot(searcher, [position]);
  return searcher;
};

it('is used for standard chess from any start, and for no other game', () => {
  const isUsed = ({ definition }) => createSearcher(definition, 1024).evaluator.accumulator !== null;
  const changed = (changes) =>
    unwrap(defineVariant({ ...standard.definition, name: 'mine', pgnNames: undefined, ...changes }));
  expect(allVariants.filter(isUsed).map(({ name }) => name)).toEqual(['standard', 'chess960']);
  expect(isUsed(changed({ start: '4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 0 1' }))).toBe(true);
  expect(isUsed(changed({ pawns: { promotions: ['n'], doubleStepRanks: [2] } }))).toBe(false);
});

it.each([KIWIPETE, '1r2k3/2P3p1/8/3pP3/8/8/1p4P1/R2K3R w KQ d6 0 2'])(
  'keeps its sums right through moves, passes and take-backs, from %s',
  (fen) => {
    const searcher = searcherAt(unwrap(chess960.parseFen(fen)));
    const { board, profile, evaluator } = searcher;
    const second = createEvaluator(board, profile);
    let frame = searcher.root;
    for (let step = 0; step < 3000; step++) {
      const count = generateMoves(board, board.scratch, ALL_MOVES);
      if (count === 0 || scramble(step, 0) % 12 < frame.ply) {
        unmakeMove(board);
        frame = frame.parent;
      } else {
        frame = descend(
          searcher,
          frame,
          step % 9 === 0 && !frame.isCheck ? 0 : board.scratch[scramble(step, 1) % count],
        );
      }
      if (scramble(step, 2) % 2) expect(evaluate(evaluator, frame)).toBe(evaluate(second, tallyBoard(board, profile)));
    }
  },
);

const loadWeights = () => {
  weights.set(Float64Array.from(new Int8Array(Buffer.from(inputWeights, 'base64')), (weight) => weight / ONE));
  outputWeights.forEach((weight, index) => {
    const isPart = index % STAGE_LENGTH >= FIRST_PART && index % STAGE_LENGTH < CONSTANT;
    weights[FIRST_STAGE + index] = weight / (isPart ? ONE : OUTPUT_SCALE);
  });
};

const LINES = [
  ['r1bq1rk1/pp2bppp/2n1pn2/3p4/2PP4/2N2N2/PP2BPPP/R2QKB1R w KQ - 0 9', ['a2a3', 'e1d2', 'c4d5 e6d5']],
  ['8/5pk1/3p2p1/8/2P1K3/1r4P1/5P2/R7 b - - 0 40', ['g7f6', 'b3b2', 'b3b4']],
];

it.each(LINES)('scores as the training program does, to within rounding, after %s', (fen, lines) => {
  loadWeights();
  for (const line of lines) {
    const position = line
      .split(' ')
      .reduce((before, move) => unwrap(chess960.play(before, move)), unwrap(chess960.parseFen(fen)));
    const { evaluator, root } = searcherAt(position);
    const scores = [];
    for (const family of familiesOf(`${fen};0 ${line}`)) visitFamily(family, 0, false, (score) => scores.push(score));
    expect(scores, line).toHaveLength(1);
    expect(Math.abs(scores[0] - evaluate(evaluator, root)), line).toBeLessThan(4);
  }
});

it('is trained by the gradient of its score', () => {
  loadWeights();
  // A unit that is exactly at a corner has no one slope.
  for (let index = 0; index < FIRST_STAGE; index++) weights[index] += scramble(index, 3) / 2 ** 40;
  const [family] = familiesOf(`${LINES[0][0]};2000 c4d5 e6d5`);
  const scoreNow = (learns) => {
    let result = 0;
    visitFamily(family, 0, learns, (score) => (result = score));
    return result / OUTPUT_SCALE;
  };
  gradient.fill(0);
  const before = scoreNow(true);
  const pull = gradient.find(
    (slope, index) => index >= FIRST_STAGE && (index - FIRST_STAGE) % STAGE_LENGTH === CONSTANT && slope,
  );
  for (let index = 0; index < weights.length; index += 13) {
    weights[index] += 1e-7;
    expect((scoreNow(false) - before) / 1e-7).toBeCloseTo(gradient[index] / pull, 3);
    weights[index] -= 1e-7;
  }
});

it.each([
  ['a pawn', 'rnbqkbnr/pppp1ppp/8/8/8/8/PPPPPPPP/RNBQKBNR', 50, 250],
  ['a knight', 'r1bqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR', 350, 650],
  ['a queen', 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR', 800, 1500],
])("values odds of %s about as Stockfish's scale does, and the greater odds more", (_, board, least, most) => {
  const { score } = search(unwrap(parseFen(`${board} w KQkq - 0 1`)), { depth: 4 });
  expect(score).toBeGreaterThan(least);
  expect(score).toBeLessThan(most);
});
