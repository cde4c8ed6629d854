import { parseArgs } from 'node:util';
import { unwrap } from 'tabiya';
import { isGameOf, mainline, parsePgn } from 'tabiya/pgn';
import { analyseGame } from 'tabiya/players';
import { reviewGame } from 'tabiya/review';
import { readCorpus } from '../../support/corpus.js';
import { printHeader, printRow } from '../harness.js';
import { referenceGames, withStockfishEvaluations } from './reference.js';

// Compares a default review's blunders with those that Stockfish's evaluations give. With --tuning it takes other
// games, with lichess's evaluations, and also shows how the engine would do if its scores were scaled. With
// --prepare it only fills the cache of Stockfish's evaluations.

const { values } = parseArgs({
  options: { games: { type: 'string', default: '50' }, tuning: { type: 'boolean' }, prepare: { type: 'boolean' } },
});

const tuningGames = () =>
  parsePgn(readCorpus('pgn/online/lichess-clk-eval-1000.pgn')).filter(
    (game) =>
      isGameOf(game) &&
      mainline(game).length <= 70 &&
      mainline(game).filter(({ nags }) => nags.includes(4)).length >= 3,
  );

const judgementsOf = (game) => unwrap(reviewGame(game)).moves.map(({ judgement }) => judgement);

const scaled = (game, factor) => ({
  ...game,
  nodes: game.nodes.map((node) =>
    node.evaluation?.pawns
      ? { ...node, evaluation: { ...node.evaluation, pawns: node.evaluation.pawns * factor } }
      : node,
  ),
});

const pairs = [];
for (const game of (values.tuning ? tuningGames() : referenceGames()).slice(0, Number(values.games))) {
  const reference = values.tuning ? game : await withStockfishEvaluations(game);
  if (!values.prepare) pairs.push({ reference, ours: await analyseGame(game, { replace: true }) });
}
if (values.prepare) process.exit();

/** Of the moves that `judge` calls blunders, how many `other` calls one of these. */
const share = (judge, other, ...accepted) => {
  const blunders = other.filter((_, move) => judge[move] === 'blunder');
  const agreed = blunders.filter((judgement) => accepted.includes(judgement)).length;
  return `${agreed} of ${blunders.length}, ${((100 * agreed) / blunders.length).toFixed(1)}%`;
};

const theirs = pairs.flatMap(({ reference }) => judgementsOf(reference));
console.log(`${pairs.length} games, ${theirs.length} moves\n`);
printHeader(
  'Scale',
  'Their blunders that we call blunders',
  'That we call mistakes or worse',
  'Our blunders that they call mistakes or worse',
);
for (const factor of values.tuning ? [0.8, 1, 1.2, 1.4, 1.6] : [1]) {
  const ours = pairs.flatMap((pair) => judgementsOf(scaled(pair.ours, factor)));
  const serious = ['blunder', 'mistake'];
  printRow(factor, share(theirs, ours, 'blunder'), share(theirs, ours, ...serious), share(ours, theirs, ...serious));
}
// Stockfish, if it was needed, ends when its input closes.
process.exit();
