import { execFileSync } from 'node:child_process';
import { entryPoints } from '../../entry-points.js';
import { root } from '../support/markdown.js';
import { formatTime, isWanted, printHeader, printRow } from './harness.js';
import { median } from './timing.js';

const START = "(await import('tabiya')).initialPosition";
const firstCalls = {
  tabiya: 'api.legalMoves(api.initialPosition)',
  'tabiya/machines': "api.gameReducer(undefined, { type: 'move', move: 'e4' })",
  'tabiya/variants': 'api.crazyhouse.legalMoves(api.crazyhouse.initialPosition)',
  'tabiya/pgn': "api.parsePgn('1. e4 e5 *')",
  'tabiya/openings': 'api.findOpening(start)',
  'tabiya/engine': 'api.search(start, { depth: 1 })',
};

// The dependencies show how much of an import is theirs, and chess.js is there to compare with.
const specifiers = [...entryPoints.map(({ specifier }) => specifier), 'xstate', 'immer', 'chess.js'];

printHeader('In a new process', 'Import', 'First call');
for (const specifier of specifiers.filter(isWanted)) {
  const call = firstCalls[specifier];
  const script = `const began = performance.now(); const api = await import('${specifier}');
    const loading = performance.now() - began; const start = ${call ? START : 'null'};
    const loaded = performance.now(); ${call ?? ''}; console.log(JSON.stringify([loading, performance.now() - loaded]));`;
  const runs = Array.from({ length: 5 }, () =>
    JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root })),
  );
  const middle = (column) => formatTime(1e6 * median(runs.map((run) => run[column])));
  printRow(specifier, middle(0), call ? middle(1) : '');
}
