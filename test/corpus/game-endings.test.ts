import { Chess } from 'chess.js';
import { claimableDraw, isOver, loadGame, newGame, playMove, saveGame, toFen, unwrap } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { corpusFiles, readCorpus } from '../support/corpus.js';
import { after, ending } from '../support/games.js';

// These files hold one game each, with no comments or variations.
const movesOf = (file) =>
  readCorpus(file)
    .replace(/^\[.*$/gm, '')
    .match(/[a-hKQRBNO][\w=+#-]+/g);

const loaded = (moves, more) =>
  unwrap(loadGame(JSON.stringify({ ...JSON.parse(saveGame(unwrap(newGame()))), moves: moves.join(' '), ...more })));

/** After each ply, by chess.js: how often the position has occurred, and the plies since a capture or pawn move. */
const countsOf = (moves) => {
  const chess = new Chess();
  const key = () => chess.fen().split(' ', 4).join(' ');
  const keys = [key()];
  return moves.map((move) => {
    chess.move(move);
    keys.push(key());
    return { times: keys.filter((seen) => seen === keys.at(-1)).length, quiet: Number(chess.fen().split(' ')[4]) };
  });
};

const playUntilOver = (policy, moves) => {
  const games = [unwrap(newGame({ policy }))];
  for (const move of moves) if (!isOver(games.at(-1))) games.push(unwrap(playMove(games.at(-1), move)));
  return games.slice(1);
};

describe.each(corpusFiles('endings/draw-rule-games', '.pgn'))('%s', (file) => {
  const moves = movesOf(file);
  const counts = countsOf(moves);

  it('is drawn online at the first third repetition or fiftieth quiet move', () => {
    const reasons = counts.map(({ times, quiet }) =>
      times >= 3 ? 'threefold-repetition' : quiet >= 100 ? 'fifty-moves' : null,
    );
    const plies = reasons.findIndex(Boolean) + 1 || moves.length;
    expect(playUntilOver('online', moves).map(({ reason }) => reason)).toEqual(reasons.slice(0, plies));
  });

  it('is played out under the fide policy, with a claim exactly where one is due', () => {
    const games = playUntilOver('fide', moves);
    const claims = counts.map(({ times, quiet }) =>
      times >= 3 ? 'repetition-claim' : quiet >= 100 ? 'fifty-move-claim' : null,
    );
    const reason = file.includes('fivefold')
      ? 'fivefold-repetition'
      : file.includes('seventy_five')
        ? 'seventy-five-moves'
        : null;
    expect([games.length, games.at(-1).reason]).toEqual([moves.length, reason]);
    expect(games.map(claimableDraw)).toEqual(reason ? claims.with(-1, null) : claims);
  });

  it('loads whole, past any draw', () => {
    expect(loaded(moves).history).toHaveLength(moves.length);
  });
});

it.each(corpusFiles('endings/timeout-games', '.pgn'))("%s is scored by FIDE 6.9 when Black's flag falls", (file) => {
  const clock = { control: '1', white: 1000, black: 1000, runningSince: 0, timesFirstMove: false };
  const game = loaded(movesOf(file), { clock });
  const isDrawn = /[\\/]0[1267]_/.test(file);
  expect(game.position.turn).toBe('black');
  expect(ending(after(game, { type: 'tick', at: 1000 }))).toEqual(
    isDrawn ? ['timeout', 'timeout-unwinnable', '1/2-1/2'] : ['timeout', 'timeout', '1-0'],
  );
});

it('plays, saves and loads the longest possible game, which is mate on the 75th quiet move', () => {
  const moves = movesOf('pgn/odd/clean-chess/longest_possible_francois_labelle.pgn');
  const game = moves.reduce((next, move) => unwrap(playMove(next, move)), unwrap(newGame({ policy: 'fide' })));
  expect([game.history.length, ending(game)]).toEqual([17_697, ['checkmate', 'checkmate', '1-0']]);
  expect(toFen(game.position)).toBe('8/8/8/5K2/6Qk/8/8/8 b - - 150 8849');
  const json = JSON.stringify(structuredClone(game));
  for (const stored of [saveGame(game), json]) expect(JSON.stringify(unwrap(loadGame(stored))) === json).toBe(true);
});
