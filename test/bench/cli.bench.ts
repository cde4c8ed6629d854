import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { root } from '../support/markdown.js';
import { startListener } from '../support/processes.js';
import { randomLines, seededRandom } from '../support/random-lines.js';
import { formatTime, isWanted, printHeader, printRow } from './harness.js';
import { median } from './timing.js';

const CLI = join(root, 'dist/cli.js');
const TELL_PEAK = `data:text/javascript,import { writeSync } from 'node:fs'; import { isMainThread } from 'node:worker_threads';
  if (isMainThread) process.on('exit', () => writeSync(3, String(process.resourceUsage().maxRSS)));`;

/** Runs Node to its end, with its output thrown away. */
const run = (args, input = '') => {
  const began = performance.now();
  const stdio = ['pipe', 'ignore', 'pipe', 'pipe'];
  const { status, stderr, output } = spawnSync(process.execPath, ['--import', TELL_PEAK, ...args], { input, stdio });
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${stderr}`);
  return { time: 1e6 * (performance.now() - began), peak: 1024 * Number(output[3]) };
};

const row = (name, rounds, measure) => {
  if (!isWanted(name)) return;
  const runs = Array.from({ length: rounds }, measure);
  const middle = (field) => median(runs.map((each) => each[field]));
  printRow(name, formatTime(middle('time')), `${Math.round(middle('peak') / 1e6)} MB`);
};

/** A file of 80-ply games: 500 different ones, over and over. */
const writeGames = (path, count) => {
  const games = randomLines(500, 80, seededRandom(1924)).map((line, round) =>
    toPgn(parsePgn(`[Event "Open"] [Round "${round}"] [White "Réti"] [Black "Tal"] ${line.join(' ')} 1-0`)[0]),
  );
  for (let written = 0; written < count; written += games.length) appendFileSync(path, `${games.join('\n')}\n`);
};

const folder = mkdtempSync(join(tmpdir(), 'tabiya-bench-'));
try {
  printHeader('As a process', 'Time', 'Peak memory');
  row('Node, doing nothing', 5, () => run(['-e', '']));
  for (const [command, input] of [
    ['--version'],
    ['perft 1'],
    ['play', 'e4'],
    ['analyse --depth 1'],
    ['uci', 'position startpos\ngo depth 1\n'],
    ['pgn check', '1. e4 *'],
    ['pgn format', '1. e4 *'],
  ]) {
    row(`tabiya ${command}`, 5, () => run([CLI, ...command.split(' ')], input));
  }
  if (isWanted('tabiya serve')) {
    const began = performance.now();
    const server = await startListener([CLI, 'serve', '--port', '0', '--database', join(folder, 'games.sqlite')]);
    printRow('tabiya serve, until it listens', formatTime(1e6 * (performance.now() - began)), '');
    await server.stop();
  }
  for (const count of [10_000, 100_000]) {
    const names = ['check', 'format'].map((command) => [
      command,
      `tabiya pgn ${command}, ${count.toLocaleString('en')} games`,
    ]);
    const path = join(folder, `${count}.pgn`);
    if (names.some(([, name]) => isWanted(name))) writeGames(path, count);
    for (const [command, name] of names) row(name, 1, () => run([CLI, 'pgn', command, path]));
  }
} finally {
  rmSync(folder, { recursive: true });
}
