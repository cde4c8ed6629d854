import { isPlaying, newGame, playMove, positionKey, unwrap } from 'tabiya';
import { mainline, parsePgn } from 'tabiya/pgn';
import { readCorpus } from '../../support/corpus.js';
import { now } from './contestants.js';

const OPENING_PLIES = 8;

/** The first moves of master games, each position once. */
export const openings = () => {
  const lines = parsePgn(readCorpus('pgn/collections/cup.pgn'))
    .map((pgn) => mainline(pgn).slice(0, OPENING_PLIES))
    .filter((plies) => plies.length === OPENING_PLIES);
  const distinct = new Map(lines.map((plies) => [positionKey(plies.at(-1).position), plies.map((ply) => ply.san)]));
  return [...distinct.values()];
};

/** A match's games: each opening twice, so that the first contestant has it with each colour. */
export const roundsOf = (book, count) =>
  Array.from({ length: count }, (_, index) => ({
    round: index + 1,
    opening: book[(index >> 1) % book.length],
    color: index % 2 ? 'black' : 'white',
  }));

/** Plays one round between two contestants. `points` are those of `own`, who has the round's colour. */
export const playRound = async ({ round, opening, color }, own, other, referee) => {
  await Promise.all([own.newGame(round), other.newGame(-round), referee?.newGame()]);
  let game = opening.reduce((played, san) => unwrap(playMove(played, san)), unwrap(newGame()));
  let verdict = null;
  const times = { own: [], other: [] };
  while (isPlaying(game) && !verdict) {
    const isOwnTurn = game.position.turn === color;
    const start = now();
    const move = await (isOwnTurn ? own : other).move(game);
    times[isOwnTurn ? 'own' : 'other'].push(now() - start);
    game = unwrap(playMove(game, move));
    if (isPlaying(game)) verdict = await referee?.verdict(game);
  }
  const result = verdict ?? game.result;
  const points = result === '1/2-1/2' ? 0.5 : Number((result === '1-0') === (color === 'white'));
  return { game, result, points, times };
};
