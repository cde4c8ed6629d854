import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { perft as chessopsPerft } from 'chessops/debug';
import { parseFen as parseSetup } from 'chessops/fen';
import kokopu from 'kokopu';
import { parseFen, perft, unwrap } from 'tabiya';
import { compare, perSecond } from './harness.js';
import { realGames } from './real-games.js';

const kokopuPerft = (position, depth) => {
  const moves = position.moves();
  if (depth === 1) return moves.length;
  let leaves = 0;
  for (const move of moves) {
    const next = new kokopu.Position(position);
    next.play(move);
    leaves += kokopuPerft(next, depth - 1);
  }
  return leaves;
};

const row = (name, fens, depth) => {
  const total = (count) => () => fens.reduce((sum, fen) => sum + count(fen), 0);
  const tabiya = total((fen) => perft(unwrap(parseFen(fen)), depth));
  compare(
    `Perft, ${name}`,
    { operations: tabiya(), format: perSecond, target: 10, against: 'chessops' },
    {
      tabiya,
      chessops: total((fen) => chessopsPerft(Chess.fromSetup(parseSetup(fen).unwrap()).unwrap(), depth)),
      kokopu: total((fen) => kokopuPerft(new kokopu.Position(fen), depth)),
      'chess.js': total((fen) => new ChessJs(fen).perft(depth)),
    },
  );
};

row('start', ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1'], 4);
row('Kiwipete', ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1'], 3);
row(
  'real games',
  realGames(12, 60).map((plies, index) => plies[10 + index * 4].fen),
  3,
);
