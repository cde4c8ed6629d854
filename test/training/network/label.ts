import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { mainline, parsePgn } from '../../../src/core/pgn/index.js';
import { unwrap } from '../../../src/core/values/errors.js';
import { chess960, chess960Position } from '../../../src/core/variants/chess960.js';
import { toFen } from '../../../src/index.js';
import { corpusFiles, corpusTable, readCorpus } from '../../support/corpus.js';
import { after, movesToLabel, randomFrom, uciOf, wander } from './wander.js';

// `npm run engine:label -- FILE`. Each line that it appends is a FEN, then for each of a few moves Stockfish's score at
// depth 1 and the captures that follow: `FEN;12 e2e4;-30 d2d4 c5d4`. The score is its evaluation of that line's end.

const {
  values: flags,
  positionals: [file],
} = parseArgs({
  allowPositionals: true,
  options: { positions: { type: 'string', default: '1900000' }, seed: { type: 'string', default: '1' } },
});
if (!file) throw new Error('Name the file to add the labels to');

const MOVES = 8;
const DEPLETED_SHARE = 0.55;
const WALKS_AT_ONCE = 128;
/** Stockfish's centipawns. A side that is further ahead than the first gives some back, and past the second a walk ends. */
const COMFORTABLE = 120;
const DECIDED = 450;

const random = randomFrom(Number(flags.seed));
const pick = (list) => list[Math.floor(random() * list.length)];

// Matches start from cup.pgn, so it is left out.
const realPositions = ['collections', 'annotated']
  .flatMap((folder) => corpusFiles(`pgn/${folder}`, '.pgn'))
  .filter((path) => !path.endsWith('/cup.pgn'))
  .flatMap((path) => parsePgn(readCorpus(path)))
  .filter(({ tags }) => (tags.Variant ?? 'Standard') === 'Standard')
  .flatMap((game) => mainline(game).slice(10))
  .map(({ position }) => position);
const openings = corpusFiles('openings', '.tsv')
  .flatMap(corpusTable)
  .map(({ pgn }) => mainline(parsePgn(pgn)[0]).at(-1).position);

/** A short walk from a real game, or a whole game from a named opening or a Chess960 array. */
const beginWalk = () => {
  const kind = random();
  if (kind < 0.85) {
    const position = unwrap(chess960.parseFen(toFen(pick(kind < 0.7 ? realPositions : openings))));
    return { position, steps: kind < 0.7 ? 10 : 40, lines: [] };
  }
  const [white, black] = [random(), random()].map((fraction) => Math.floor(fraction * 960));
  return { position: unwrap(chess960Position(white, black)), steps: 40, lines: [] };
};

const stockfish = spawn(process.env.STOCKFISH ?? '/usr/games/stockfish', { stdio: ['pipe', 'pipe', 'inherit'] });
const output = stockfish.stdout.setEncoding('latin1')[Symbol.asyncIterator]();
const settings = Object.entries({ Hash: 1, MultiPV: MOVES, UCI_Chess960: true });
stockfish.stdin.write(settings.map(([name, value]) => `setoption name ${name} value ${value}\n`).join(''));

/** What Stockfish says to each search. `ucinewgame` waits for the last to end. */
const searchAll = async (commands) => {
  stockfish.stdin.write(`${commands.join('')}ucinewgame\nisready\n`);
  const chunks = [];
  while (!chunks.slice(-2).join('').endsWith('readyok\n')) {
    const { value, done } = await output.next();
    if (done) throw new Error('Stockfish ended');
    chunks.push(value);
  }
  return chunks.join('').split('bestmove');
};

/**
 * The position without a piece or two, if that is legal. In close games a side that is short of material has
 * compensation, and a network that saw only those would think little of losing a piece.
 */
const withLosses = (position) => {
  const letters = [...position.board];
  const squares = [...letters.keys()].filter((square) => !'.kK'.includes(letters[square]));
  do letters[pick(squares)] = '.';
  while (random() < 0.3);
  const depleted = chess960.toPosition({ ...position, board: letters.join(''), enPassant: null });
  return depleted._tag === 'Right' ? depleted.right : position;
};

/** Notes the labels of one step, and moves on along the line that keeps the game closest. */
const advance = (walk, answer) => {
  const lines = [...answer.matchAll(/score cp (-?\d+) .* pv (.*)/g)].map(([, score, pv]) => ({ score: +score, pv }));
  walk.steps = lines.length > 0 ? walk.steps - 1 : 0;
  if (lines.length === 0) return;
  walk.lines.push(`${walk.fen};${lines.map(({ score, pv }) => `${score} ${pv}`).join(';')}\n`);
  if (walk.isAside) {
    walk.position = wander(walk.position, 1 + Math.floor(random() * 2), random);
    return;
  }
  const { score, pv } = lines.reduce((best, line) =>
    Math.abs(line.score - COMFORTABLE) < Math.abs(best.score - COMFORTABLE) ? line : best,
  );
  const move = walk.moves.find((candidate) => uciOf(candidate) === pv.split(' ')[0]);
  if (Math.abs(score) > DECIDED || walk.position.board.replaceAll('.', '').length < 4) walk.steps = 0;
  else walk.position = wander(after(walk.position, move), 1 + Math.floor(random() * 4), random);
};

let walks = [];
for (let labelled = 0; labelled < Number(flags.positions); ) {
  while (walks.length < WALKS_AT_ONCE) walks.push(beginWalk());
  const commands = walks.map((walk) => {
    walk.isAside = random() < DEPLETED_SHARE;
    const position = walk.isAside ? withLosses(walk.position) : walk.position;
    walk.moves = movesToLabel(position, MOVES, random);
    walk.fen = chess960.toFen({ ...position, halfmoves: 0 });
    return `position fen ${walk.fen}\ngo depth 1 searchmoves ${walk.moves.map(uciOf).join(' ')}\n`;
  });
  const answers = await searchAll(commands);
  for (const [index, walk] of walks.entries()) advance(walk, answers[index]);
  const finished = walks.filter(({ steps }) => steps === 0).flatMap(({ lines }) => lines);
  appendFileSync(file, finished.join(''));
  labelled += finished.length;
  walks = walks.filter(({ steps }) => steps > 0);
}
stockfish.stdin.end();
