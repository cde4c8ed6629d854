import { appendFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { isPlaying, legalMoves, newGame, playMove, unwrap } from 'tabiya';
import { createMemory, search } from 'tabiya/engine';
import { mainline, parsePgn } from 'tabiya/pgn';
import { scramble } from '../../src/core/engine/scramble.js';
import { readCorpus } from '../support/corpus.js';

// `npm run engine:self-play -- FILE`. It appends games to the file, with the search's score after each move.

const {
  values: flags,
  positionals: [file],
} = parseArgs({
  allowPositionals: true,
  options: {
    games: { type: 'string', default: '5000' },
    first: { type: 'string', default: '1' },
    nodes: { type: 'string', default: '2000' },
  },
});
if (!file) throw new Error('Name the PGN file to add the games to');

const DECISIVE = 700;
const LEVEL = 12;

const masterGames = ['cup', 'famous_games'].flatMap((name) => parsePgn(readCorpus(`pgn/collections/${name}.pgn`)));

/** The start of a master game, then a few moves at random, so that the games show what bad positions are worth. */
const openingFor = (round) => {
  const plies = mainline(masterGames[scramble(round, 0) % masterGames.length]).slice(0, scramble(round, 1) % 24);
  let game = plies.reduce((played, { san }) => unwrap(playMove(played, san)), unwrap(newGame()));
  for (let left = 1 + (scramble(round, 2) % 4); left > 0 && isPlaying(game); left--) {
    const moves = legalMoves(game.position);
    game = unwrap(playMove(game, moves[scramble(round, 2 + left) % moves.length]));
  }
  return game;
};

const adjudicate = (scores) => {
  const allOfLast = (count, holds) => scores.length >= count && scores.slice(-count).every(holds);
  if (allOfLast(4, (score) => score >= DECISIVE)) return '1-0';
  if (allOfLast(4, (score) => score <= -DECISIVE)) return '0-1';
  return scores.length > 70 && allOfLast(12, (score) => Math.abs(score) <= LEVEL) ? '1/2-1/2' : null;
};

const playOut = (opening) => {
  const memory = createMemory(1);
  const scores = [];
  let game = opening;
  while (isPlaying(game) && !adjudicate(scores)) {
    const { move, score } = search(game, { nodes: Number(flags.nodes), memory });
    scores.push(game.position.turn === 'white' ? score : -score);
    game = unwrap(playMove(game, move));
  }
  const result = adjudicate(scores) ?? game.result;
  const moves = game.history.map(({ san }, index) => {
    const score = scores[index + 1 - opening.history.length];
    return score === undefined ? san : `${san} {[%eval ${(score / 100).toFixed(2)}]}`;
  });
  return `[Result "${result}"]\n\n${moves.join(' ')} ${result}\n\n`;
};

for (let round = Number(flags.first); round < Number(flags.first) + Number(flags.games); round++) {
  appendFileSync(file, playOut(openingFor(round)));
}
