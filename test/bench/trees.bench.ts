import { unwrap } from 'tabiya';
import { analysisStep, findNodes, loadAnalysis, newAnalysis, saveAnalysis } from 'tabiya/machines';
import { findOpening } from 'tabiya/openings';
import { fromGame, mainline, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { repertoire } from '../support/pgn-trees.js';
import { formatTime, isWanted, printHeader, printRow } from './harness.js';
import { frozen, longGame, revived } from './states.js';
import { sample, timeOf } from './timing.js';

// Each call at two sizes, ten times apart, which shows how its time grows.

const after =
  (...events) =>
  ({ analysis }) =>
    events.reduce(
      (state, { type, ...fields }) => unwrap(analysisStep(state, { type: `analysis/${type}`, ...fields })),
      analysis,
    );

const onAnyTree = {
  parsePgn: ({ text }) => parsePgn(text),
  toPgn: ({ analysis }) => toPgn(analysis.game),
  newAnalysis: ({ analysis }) => unwrap(newAnalysis({ game: analysis.game })),
  saveAnalysis: ({ analysis }) => saveAnalysis(analysis),
  loadAnalysis: ({ save }) => unwrap(loadAnalysis(save)),
  findNodes: ({ analysis }) => findNodes(analysis),
  'go back': after({ type: 'back' }),
  'go forward': ({ earlier }) => after({ type: 'forward' })({ analysis: earlier }),
  'add a move': after({ type: 'play', move: '--' }),
  'comment, then undo': after({ type: 'annotate', comment: 'Best' }, { type: 'undo' }),
  'delete a first move': after({ type: 'delete', node: 1 }),
  'merge with itself': (state) => after({ type: 'merge', games: [state.analysis.game] })(state),
};

const onOneLine = {
  ...onAnyTree,
  mainline: ({ analysis }) => mainline(analysis.game),
  toGame: ({ analysis }) => unwrap(toGame(analysis.game, { policy: 'fide' })),
  fromGame: ({ game }) => fromGame(game),
  'findOpening of a game': ({ game }) => findOpening(game),
  'findOpening of a position': ({ game }) => findOpening(game.history[0].position),
};

/** A tree as it is read from PGN, with its last node on show. */
const stateOf = (tree, game = null) => {
  const text = toPgn(tree);
  const analysis = unwrap(newAnalysis({ game: parsePgn(text)[0], node: tree.nodes.length - 1 }));
  return { text, analysis, earlier: after({ type: 'back' })({ analysis }), save: saveAnalysis(analysis), game };
};

const printTable = (unit, sizes, build, calls) => {
  const [small, large] = sizes.map(build);
  const states = [small, large, frozen(build(sizes[1])), revived(large)];
  printHeader('Call', ...sizes.map((size) => `${size.toLocaleString('en')} ${unit}`), 'Frozen', 'Revived');
  for (const [name, call] of Object.entries(calls).filter(([name]) => isWanted(`${name}, ${unit}`))) {
    sample(() => call(small), 150);
    printRow(name, ...states.map((state) => formatTime(timeOf(() => call(state), 8))));
  }
};

const lineOf = (plies) => {
  const { game } = longGame(plies);
  return stateOf(fromGame(game), game);
};

printTable('plies', [80, 800], lineOf, onOneLine);
console.log();
printTable('nodes', [5000, 50_000], (nodes) => stateOf(repertoire(nodes)), onAnyTree);
