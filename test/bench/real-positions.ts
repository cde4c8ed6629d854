import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { parseFen as chessopsSetup } from 'chessops/fen';
import { parseUci as chessopsUci } from 'chessops/util';
import kokopu from 'kokopu';
import { parseFen, toUci, unwrap } from 'tabiya';
import { compare } from './harness.js';
import { realGames, shuffled } from './real-games.js';

export const games = realGames(30);
export const chessopsPosition = (fen) => Chess.fromSetup(chessopsSetup(fen).unwrap()).unwrap();

// Each library gets its positions and moves ready-made, in its own types.
const prepare = (plies) => {
  const each = (build) =>
    plies.map((ply) => {
      // Spelt out: objects made by spreading get a shape each, which would slow every contender alike.
      const { position, move = ply.move, descriptor = null } = build(ply);
      return { fen: ply.fen, san: ply.san, uci: toUci(ply.move), move, position, descriptor };
    });
  return {
    tabiya: each(({ fen }) => ({ position: unwrap(parseFen(fen)) })),
    chessops: each(({ fen, move }) => ({ position: chessopsPosition(fen), move: chessopsUci(toUci(move)) })),
    kokopu: each(({ fen, san }) => {
      const position = new kokopu.Position(fen);
      return { position, descriptor: position.notation(san) };
    }),
    'chess.js': each(({ fen }) => ({ position: new ChessJs(fen) })),
  };
};

export const digest = (text) => text.length + text.charCodeAt(text.length >> 1);

export const orders = { 'game order': prepare(games.flat()), shuffled: prepare(shuffled(games.flat())) };
export const operations = games.flat().length;

const sumOver = (inputs, operation) => () => {
  let sum = 0;
  for (const input of inputs) sum += operation(input);
  return sum;
};

/** Times each contender over its own inputs. An operation returns a number, and the sums must agree. */
export const time = (name, target, contenders, inputs) => {
  // A run of chosen rows is for tuning, and leaves out the peer that takes a hundred times as long to list moves.
  const runs = Object.entries(contenders)
    .filter(([peer]) => peer !== 'chess.js' || !process.env.BENCH_ROWS || !/moves?\b/i.test(name))
    .map(([peer, operation]) => [peer, sumOver(inputs[peer], operation)]);
  compare(name, { operations, target }, Object.fromEntries(runs));
};
