import { strictEqual } from 'node:assert';
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { readCorpus } from '../support/corpus.js';
import { root } from '../support/markdown.js';
import { formatTime, isWanted, report } from './harness.js';
import { median } from './timing.js';

// Whole processes on one large file, which is BENCH_GAMES over and over.
const MEGABYTES = Number(process.env.BENCH_MEGABYTES ?? 100);
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 1);
const SOURCE = process.env.BENCH_GAMES ?? 'pgn/collections/twic-01-232games.pgn';
const PLAYER = 'Yu Yangyi';
const NAJDORF = 'rnbqkb1r/1p2pppp/p2p1n2/8/3NP3/2N5/PPP2PPP/R1BQKB1R w KQkq - 0 6';
const ROOK_ENDING = '2R5/6r1/8/6P1/5K2/2p5/1k6/8 w - - 3 67';

const folder = mkdtempSync(join(tmpdir(), 'tabiya-bench-'));
// Debian installs both peers among the games.
const env = { ...process.env, PATH: `${process.env.PATH}${delimiter}/usr/games` };

/** Runs a program to its end, and gives its time and the answer that its output holds. */
const timed = (program, args, answerOf) => () => {
  const began = performance.now();
  const result = spawnSync(program, args, { cwd: folder, env, encoding: 'utf8', maxBuffer: 2 ** 29 });
  const time = 1e6 * (performance.now() - began);
  if (result.status !== 0)
    throw new Error(`${program} failed: ${result.error ?? result.stderr + result.stdout.slice(-500)}`);
  return { time, answer: answerOf(result) };
};
const tabiya = (args, answerOf) => timed(process.execPath, [join(root, 'dist/cli.js'), ...args, 'games.pgn'], answerOf);
const pgnExtract = (args, answerOf) => timed('pgn-extract', [...args, 'games.pgn'], answerOf);

const whitePlayers = ({ stdout }) => stdout.match(/^\[White ".*"\]/gm)?.join() ?? '';
const bookSize = () => readFileSync(join(folder, 'book.bin')).length;

const row = (name, target, contenders) => {
  if (!isWanted(name)) return;
  const entries = Object.entries(contenders);
  const rounds = Array.from({ length: ROUNDS }, () => entries.map(([, run]) => run()));
  for (const { answer } of rounds.flat()) strictEqual(answer, rounds[0][0].answer, `${name}: the answers differ`);
  const times = entries.map(([peer], index) => [peer, median(rounds.map((round) => round[index].time))]);
  report(`${name}, ${MEGABYTES} MB`, Object.fromEntries(times), formatTime, { target });
};

const byPosition = (fen) => {
  writeFileSync(join(folder, `${fen.length}.txt`), `FEN "${fen}"\n`);
  return {
    tabiya: tabiya(['pgn', 'filter', '--position', fen], whitePlayers),
    'pgn-extract': pgnExtract(['--quiet', `-t${fen.length}.txt`], whitePlayers),
  };
};

try {
  const games = Buffer.from(`${readCorpus(SOURCE).trim()}\n\n`);
  for (let size = 0; size < MEGABYTES * 1e6; size += games.length) appendFileSync(join(folder, 'games.pgn'), games);

  row('filter by tag', 5, {
    tabiya: tabiya(['pgn', 'filter', '--tag', `White=${PLAYER}`], whitePlayers),
    'pgn-extract': pgnExtract(['--quiet', `-Tw${PLAYER}`], whitePlayers),
  });
  row('filter by an opening position', 3, byPosition(NAJDORF));
  row('filter by an ending', undefined, byPosition(ROOK_ENDING));
  row('check', 1.7, {
    tabiya: tabiya(['pgn', 'check'], ({ stdout }) => stdout.replace(/^\d+ games, 0 problems\n/, '')),
    'pgn-extract': pgnExtract(['-r', '--quiet'], ({ stderr }) => stderr),
  });
  row('book make', undefined, {
    tabiya: tabiya(['book', 'make', '-o', 'book.bin', '--max-plies', '20'], bookSize),
    polyglot: timed('polyglot', ['make-book', '-pgn', 'games.pgn', '-max-ply', '20', '-min-game', '1'], bookSize),
  });
} finally {
  rmSync(folder, { recursive: true });
}
