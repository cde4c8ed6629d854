import { Chess } from 'chess.js';
import { loadGame, playMove, saveGame, toFen, unwrap } from 'tabiya';
import { step } from 'tabiya/machines';
import { fromGame, mainline, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { expect, it } from 'vitest';
import { readCorpus } from '../support/corpus.js';

const wholeGames = (file) =>
  parsePgn(readCorpus(file)).filter(
    (pgn) => pgn.problems.length === 0 && pgn.nodes.length > 1 && pgn.start.variant === 'standard' && toGame(pgn).right,
  );

/** `loadPgn`, `undo`, `move` and `pgn`, with a save in between. */
const ported = (pgn, move) => {
  const undone = unwrap(step(unwrap(loadGame(saveGame(unwrap(toGame(pgn))))), { type: 'undo' }));
  return toPgn(fromGame(unwrap(playMove(undone, move))));
};

const lasting = ({ Result: _result, Termination: _termination, ...tags }) => tags;

const notesOn = ({ san, comment, clock, evaluation, shapes }, next) => ({
  san,
  comment: [comment, next?.commentBefore].filter(Boolean).join(' '),
  clock,
  evaluation,
  shapes,
});

it.each([
  ['pgn/collections/famous_games.pgn', 500],
  ['pgn/online/lichess-clk-eval-1000.pgn', 900],
  ['pgn/annotated/newyork1924.pgn', 100],
])('undoing and replaying the last move of each game of %s keeps its tags and comments', (file, least) => {
  const games = wholeGames(file);
  expect(games.length).toBeGreaterThanOrEqual(least);
  for (const pgn of games) {
    const line = mainline(pgn);
    const [exported] = parsePgn(ported(pgn, line.at(-1).san));
    expect(exported.tags).toMatchObject(lasting(pgn.tags));
    expect(mainline(exported).map(({ san }) => san)).toEqual(line.map(({ san }) => san));
    const kept = (plies) => plies.slice(0, -1).map((ply, index) => notesOn(ply, plies[index + 1]));
    expect(kept(mainline(exported))).toEqual(kept(line));
  }
});

it('gives the position and the tags that chess.js gives', () => {
  for (const pgn of wholeGames('pgn/collections/famous_games.pgn').filter((_, index) => index % 10 === 0)) {
    const chess = new Chess();
    chess.loadPgn(toPgn(pgn));
    chess.undo();
    const { san } = chess.move(chess.moves()[0]);
    const [exported] = parsePgn(ported(pgn, san));
    expect(toFen(mainline(exported).at(-1).position)).toBe(chess.fen());
    expect(exported.tags).toMatchObject(lasting(chess.getHeaders()));
  }
});
