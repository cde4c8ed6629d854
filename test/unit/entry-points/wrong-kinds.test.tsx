// @vitest-environment happy-dom
import { renderHook } from '@testing-library/react';
import { initialPosition, newGame } from 'tabiya';
import { createMemory, search } from 'tabiya/engine';
import * as machines from 'tabiya/machines';
import { createOnlineGame, joinOnlineGame, resumeOnlineGame, watchOnlineGame } from 'tabiya/online';
import * as pgn from 'tabiya/pgn';
import { enginePlayer, formatLine, formatScore, uciPlayer, uciVariantName } from 'tabiya/players';
import { formatClock, useAnalysis, useClock, useGame } from 'tabiya/react';
import { defineVariant, standard } from 'tabiya/variants';
import { serveEngine } from 'tabiya/worker';
import { expect, test } from 'vitest';

const { initialAnalysis: analysis, initialGame: game } = machines;
const [tree] = pgn.parsePgn('1. e4 *');
const values = {
  undefined,
  null: null,
  text: 'e4',
  list: [game],
  either: newGame(),
  position: initialPosition,
  game,
  tree,
  analysis,
  rules: standard,
};

const inHook = (hook) => (value) => renderHook(() => hook(value));
const OPTIONS = ['undefined'];

/** Each call takes one argument from the test, and is followed by the kinds of value that are right for it. */
const calls = {
  parsePgn: [pgn.parsePgn, 'text'],
  'parsePgn options': [(value) => pgn.parsePgn('e4', value), ...OPTIONS],
  streamPgn: [(value) => pgn.streamPgn(value).next(), 'text'],
  toPgn: [pgn.toPgn, 'tree'],
  'toPgn options': [(value) => pgn.toPgn(tree, value), ...OPTIONS],
  mainline: [pgn.mainline, 'tree'],
  'mainline options': [(value) => pgn.mainline(tree, value), ...OPTIONS],
  lineTo: [(value) => pgn.lineTo(value, 0), 'tree'],
  'lineTo node': [(value) => pgn.lineTo(tree, value)],
  lineEnd: [pgn.lineEnd, 'tree'],
  pathTo: [(value) => pgn.pathTo(value, 0), 'tree'],
  isGameOf: [pgn.isGameOf, 'tree'],
  'isGameOf rules': [(value) => pgn.isGameOf(tree, value), 'undefined', 'null', 'rules'],
  findPosition: [(value) => pgn.findPosition(value, initialPosition), 'tree'],
  'findPosition position': [(value) => pgn.findPosition(tree, value), 'position'],
  nagSymbol: [pgn.nagSymbol],
  createAnalysisKit: [machines.createAnalysisKit, 'rules'],
  analysisStep: [(value) => machines.analysisStep(value, { type: 'analysis/toEnd' }), 'analysis'],
  'analysisStep event': [(value) => machines.analysisStep(analysis, value)],
  newAnalysis: [machines.newAnalysis, ...OPTIONS],
  'newAnalysis game': [(value) => machines.newAnalysis({ game: value }), 'undefined', 'tree'],
  saveAnalysis: [machines.saveAnalysis, 'analysis'],
  loadAnalysis: [machines.loadAnalysis, 'analysis'],
  findNodes: [machines.findNodes, 'analysis'],
  'findNodes position': [(value) => machines.findNodes(analysis, value), 'undefined', 'position'],
  defineVariant: [defineVariant],
  search: [(value) => search(value, { depth: 1 }), 'game', 'position'],
  'search options': [(value) => search(game, value), ...OPTIONS],
  'search rules': [(value) => search(game, { rules: value, depth: 1 }), 'undefined', 'rules'],
  createMemory: [createMemory, 'undefined'],
  enginePlayer: [enginePlayer, ...OPTIONS],
  uciPlayer: [uciPlayer],
  uciVariantName: [uciVariantName, 'rules'],
  formatScore: [(value) => formatScore(value, 'white')],
  'formatScore turn': [(value) => formatScore({ score: 1, mate: null }, value)],
  formatLine: [(value) => formatLine(value, initialPosition, []), 'rules'],
  'formatLine position': [(value) => formatLine(standard, value, []), 'position'],
  'formatLine moves': [(value) => formatLine(standard, initialPosition, value), 'list'],
  serveEngine: [serveEngine],
  createOnlineGame: [createOnlineGame],
  joinOnlineGame: [joinOnlineGame],
  resumeOnlineGame: [resumeOnlineGame],
  watchOnlineGame: [watchOnlineGame],
  formatClock: [formatClock],
  useClock: [inHook((value) => useClock(value, 'white')), 'game'],
  'useClock color': [inHook((value) => useClock(game, value))],
  useGame: [inHook(useGame), ...OPTIONS],
  useAnalysis: [inHook(useAnalysis), ...OPTIONS],
  'useAnalysis analysis': [inHook((value) => useAnalysis({ analysis: value })), 'undefined', 'null', 'analysis'],
};

const RAW_ERROR = /Cannot (read|destructure|convert|use 'in')|is not (a function|(async )?iterable)/;

async function outcomeOf(call, value) {
  try {
    return (await call(value))?._tag === 'Left' ? 'named' : 'accepted';
  } catch (error) {
    return error instanceof TypeError && !RAW_ERROR.test(error.message) ? 'named' : String(error);
  }
}

test.each(Object.entries(calls))('%s names a value of the wrong kind', async (_, [call, ...right]) => {
  const unnamed = [];
  for (const [kind, value] of Object.entries(values)) {
    const outcome = right.includes(kind) ? 'named' : await outcomeOf(call, value);
    if (outcome !== 'named') unnamed.push(`${kind}: ${outcome}`);
  }
  expect(unnamed).toEqual([]);
});

test('the index that filter passes is not taken for rules', () => {
  expect([tree, tree].filter(pgn.isGameOf)).toEqual([tree, tree]);
});
