import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { legalMoves, parseUci, unwrap } from 'tabiya';
import { isGameOf, mainline, parsePgn } from 'tabiya/pgn';
import { readCorpus } from '../../support/corpus.js';
import { startStockfish } from '../engine/stockfish.js';

const DEPTH = 16;
const CACHE = process.env.STOCKFISH_CACHE ?? join(tmpdir(), `tabiya-stockfish-depth-${DEPTH}.jsonl`);
const MATE = 30_000;

/** The first 50 games of 30 to 50 plies in a month of lichess. Amateurs blunder often enough to count. */
export const referenceGames = () =>
  parsePgn(readCorpus('pgn/collections/lichess_db_1000k.pgn'))
    .filter((game) => isGameOf(game) && game.problems.length === 0)
    .filter((game) => mainline(game).length >= 30 && mainline(game).length <= 50)
    .slice(0, 50);

const movesOf = (game) =>
  mainline(game)
    .map(({ san }) => san)
    .join(' ');

const cached = () =>
  new Map(existsSync(CACHE) ? readFileSync(CACHE, 'utf8').trim().split('\n').map(JSON.parse) : undefined);

/** White's score after each ply, and null after a mate. The engine keeps its hash table within a game. */
const scoresOf = async (stockfish, game) => {
  const plies = mainline(game);
  const scores = [];
  await stockfish.newGame();
  for (const [index, { san, color, position }] of plies.entries()) {
    const soFar = { start: game.start, history: plies.slice(0, index + 1) };
    const found = san.endsWith('#') ? null : await stockfish.go(soFar, `depth ${DEPTH}`);
    // Stockfish stops in silence at a move that it cannot read, and then answers for an earlier position.
    if (found && legalMoves(position).length > 0) unwrap(parseUci(position, found.move));
    scores.push(found && (color === 'white' ? 0 - found.score : found.score));
  }
  return scores;
};

/** A review asks only who mates, and not how soon. */
const evaluationOf = (score) =>
  Math.abs(score) === MATE
    ? { pawns: null, mate: Math.sign(score), depth: DEPTH }
    : { pawns: score / 100, mate: null, depth: DEPTH };

let started;

/** The game with Stockfish's evaluations in place of any that it had. A game is searched once, and then cached. */
export const withStockfishEvaluations = async (game) => {
  const moves = movesOf(game);
  if (!cached().has(moves)) {
    started ??= await startStockfish();
    appendFileSync(CACHE, `${JSON.stringify([moves, await scoresOf(started, game)])}\n`);
  }
  const scores = cached().get(moves);
  const byNode = new Map(
    mainline(game).map(({ id }, ply) => [id, scores[ply] === null ? null : evaluationOf(scores[ply])]),
  );
  return { ...game, nodes: game.nodes.map((node, id) => ({ ...node, evaluation: byNode.get(id) ?? null })) };
};
