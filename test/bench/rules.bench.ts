import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { makeFen } from 'chessops/fen';
import { parseSan as chessopsParseSan, makeSan } from 'chessops/san';
import { parseUci as chessopsUci } from 'chessops/util';
import kokopu from 'kokopu';
import { initialPosition, legalMoves, parseFen, parseSan, play, status, toFen, toSan, toUci, unwrap } from 'tabiya';
import { compare, compareMemory } from './harness.js';
import { chessopsPosition, digest, games, operations, orders, time } from './real-positions.js';

const kokopuPlay = (position, { from, to, promotion }) => {
  const next = new kokopu.Position(position);
  const describe = position.isMoveLegal(from, to);
  next.play(promotion ? describe(promotion) : describe());
  return next;
};

const chessopsPlay = (position, move) => {
  if (!position.isLegal(move)) throw new Error('illegal');
  const next = position.clone();
  next.play(move);
  return next;
};

const chessopsMoves = (position) => {
  const context = position.ctx();
  const moves = [];
  for (const from of position.board[position.turn]) {
    const isPawn = position.board.pawn.has(from);
    for (const to of position.dests(from, context)) {
      if (!isPawn || (to >= 8 && to < 56)) moves.push({ from, to });
      else for (const promotion of ['queen', 'rook', 'bishop', 'knight']) moves.push({ from, to, promotion });
    }
  }
  return moves;
};

// The last character is read, so that a library that joins strings lazily pays for it here.
const placementDigest = (fen) => fen.indexOf(' ') + fen.charCodeAt(20) + (fen.charCodeAt(fen.length - 1) && 1);
const STATUS = { active: 0, check: 1, checkmate: 2, stalemate: 3, draw: 4 };
const statusOf = (isCheck, hasMove, isDead) => (hasMove ? (isDead ? 4 : +isCheck) : isCheck ? 2 : 3);

const rows = [
  [
    'Legal move list',
    4,
    {
      tabiya: ({ position }) => legalMoves(position).length,
      chessops: ({ position }) => chessopsMoves(position).length,
      kokopu: ({ position }) => position.moves().length,
      'chess.js': ({ position }) => position.moves().length,
    },
  ],
  [
    'Validated immutable play',
    2,
    {
      tabiya: ({ position, move }) => +(unwrap(play(position, move)).turn === 'white'),
      chessops: ({ position, move }) => +(chessopsPlay(position, move).turn === 'white'),
      kokopu: ({ position, move }) => +(kokopuPlay(position, move).turn() === 'w'),
    },
  ],
  [
    'FEN parse',
    3,
    {
      tabiya: ({ fen }) => +(unwrap(parseFen(fen)).turn === 'white'),
      chessops: ({ fen }) => +(chessopsPosition(fen).turn === 'white'),
      kokopu: ({ fen }) => {
        const position = new kokopu.Position(fen);
        return +(position.isLegal() && position.turn() === 'w');
      },
      'chess.js': ({ fen }) => +(new ChessJs(fen).turn() === 'w'),
    },
  ],
  [
    'FEN print',
    2,
    {
      tabiya: ({ position }) => placementDigest(toFen(position)),
      chessops: ({ position }) => placementDigest(makeFen(position.toSetup())),
      kokopu: ({ position }) => placementDigest(position.fen()),
      'chess.js': ({ position }) => placementDigest(position.fen()),
    },
  ],
  [
    'SAN parse',
    2,
    {
      tabiya: ({ position, san, move }) => +(unwrap(parseSan(position, san)).from === move.from),
      chessops: ({ position, san, move }) => +(chessopsParseSan(position, san).from === move.from),
      kokopu: ({ position, san, move }) => +(position.notation(san).from() === move.from),
    },
  ],
  [
    'SAN print',
    3,
    {
      tabiya: ({ position, move }) => digest(unwrap(toSan(position, move))),
      chessops: ({ position, move }) => digest(makeSan(position, move)),
      kokopu: ({ position, descriptor }) => digest(position.notation(descriptor)),
    },
  ],
  [
    'Status',
    2,
    {
      tabiya: ({ position }) => STATUS[status(position)],
      chessops: ({ position }) => {
        const context = position.ctx();
        return statusOf(context.checkers.nonEmpty(), position.hasDests(context), position.isInsufficientMaterial());
      },
      kokopu: ({ position }) => statusOf(position.isCheck(), position.hasMove(), position.isDead()),
    },
  ],
  [
    'Moves from one square',
    2,
    {
      tabiya: ({ position, move }) => +(legalMoves(position, move.from).length > 0),
      chessops: ({ position, move }) => +([...position.dests(move.from)].length > 0),
      'chess.js': ({ position, move }) => +(position.moves({ square: move.from }).length > 0),
    },
  ],
];

for (const [name, target, contenders] of rows) {
  for (const [order, inputs] of Object.entries(orders)) time(`${name}, ${order}`, target, contenders, inputs);
}

// As an application plays: each move on the position that the last one gave.
const chessopsGames = games.map((plies) => plies.map(({ move }) => ({ move: chessopsUci(toUci(move)) })));
const replay = (list, start, step) => () =>
  list.map((plies) => plies.reduce((position, { move }) => step(position, move), start)).length;
compare(
  'Validated immutable play, each on the last result',
  { operations, target: 2 },
  {
    tabiya: replay(games, initialPosition, (position, move) => unwrap(play(position, move))),
    chessops: replay(chessopsGames, Chess.default(), chessopsPlay),
    kokopu: replay(games, new kokopu.Position(), kokopuPlay),
  },
);

// Many copies, since the heap's own noise is a few hundred kilobytes.
const many = (items) => Array.from({ length: 20 }, () => items).flat();
const fens = many(games.flat()).map(({ fen }) => fen);
compareMemory(
  'Memory per position',
  { count: fens.length, target: 4, against: 'chessops' },
  {
    tabiya: () => many(orders.shuffled.tabiya).map(({ position, move }) => unwrap(play(position, move))),
    chessops: () => fens.map(chessopsPosition),
    kokopu: () => fens.map((fen) => new kokopu.Position(fen)),
    'chess.js': () => fens.map((fen) => new ChessJs(fen)),
  },
);
