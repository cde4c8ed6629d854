import { Chess as ChessJs } from 'chess.js';
import { Chess } from 'chessops/chess';
import { chessgroundDests } from 'chessops/compat';
import { board as chessopsAscii } from 'chessops/debug';
import { parseFen as chessopsSetup, makeFen } from 'chessops/fen';
import { parseSan as chessopsParseSan, makeSan } from 'chessops/san';
import { parseUci as chessopsUci, makeUci } from 'chessops/util';
import kokopu from 'kokopu';
import {
  attackers,
  boardRows,
  checkers,
  findPieces,
  initialPosition,
  legalMoves,
  legalTargets,
  parseFen,
  parseSan,
  parseSetup,
  parseUci,
  pieceAt,
  play,
  putPiece,
  status,
  toAscii,
  toFen,
  toSan,
  toUci,
  unwrap,
} from 'tabiya';
import { compare, compareMemory } from './harness.js';
import { realGames, shuffled } from './real-games.js';

const games = realGames(30);
const chessopsPosition = (fen) => Chess.fromSetup(chessopsSetup(fen).unwrap()).unwrap();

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

const digest = (text) => text.length + text.charCodeAt(text.length >> 1);
// The last character is read, so that a library that joins strings lazily pays for it here.
const placementDigest = (fen) => fen.indexOf(' ') + fen.charCodeAt(20) + (fen.charCodeAt(fen.length - 1) && 1);
const STATUS = { active: 0, check: 1, checkmate: 2, stalemate: 3, draw: 4 };
const statusOf = (isCheck, hasMove, isDead) => (hasMove ? (isDead ? 4 : +isCheck) : isCheck ? 2 : 3);

const KNIGHT = { color: 'white', kind: 'n' };
const CHESSOPS_KNIGHT = { color: 'white', role: 'knight' };
const CHESS_JS_KNIGHT = { color: 'w', type: 'n' };
// Diagrams differ in their frames. Reading a character makes a library that joins strings lazily pay for it.
const isDrawn = (text) => +(text.charCodeAt(70) > 0);

// Each operation returns a number, and the sums must agree.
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

// These never find their position loaded, or have no use for it, so one order is enough.
const queries = [
  [
    'Validated immutable play from SAN',
    {
      tabiya: ({ position, san }) => +(unwrap(play(position, san)).turn === 'white'),
      chessops: ({ position, san }) => {
        const next = position.clone();
        next.play(chessopsParseSan(position, san));
        return +(next.turn === 'white');
      },
      kokopu: ({ position, san }) => {
        const next = new kokopu.Position(position);
        return +(next.play(san) && next.turn() === 'w');
      },
    },
  ],
  [
    'UCI parse, validated',
    {
      tabiya: ({ position, uci, move }) => +(unwrap(parseUci(position, uci)).from === move.from),
      chessops: ({ position, uci }) => +position.isLegal(chessopsUci(uci)),
      kokopu: ({ position, uci, move }) => +(position.uci(uci).from() === move.from),
    },
  ],
  [
    'UCI print',
    {
      tabiya: ({ move }) => digest(toUci(move)),
      chessops: ({ move }) => digest(makeUci(move)),
      kokopu: ({ position, descriptor }) => digest(position.uci(descriptor)),
    },
  ],
  [
    'FEN parse, unchecked',
    {
      tabiya: ({ fen }) => +(unwrap(parseSetup(fen)).turn === 'white'),
      chessops: ({ fen }) => +(chessopsSetup(fen).unwrap().turn === 'white'),
      kokopu: ({ fen }) => +(new kokopu.Position(fen).turn() === 'w'),
    },
  ],
  [
    'Piece on a square',
    {
      tabiya: ({ position, move }) => +(pieceAt(position, move.to) !== null),
      chessops: ({ position, move }) => +(position.board.get(move.to) !== undefined),
      kokopu: ({ position, move }) => +(position.square(move.to) !== '-'),
      'chess.js': ({ position, move }) => +(position.get(move.to) !== undefined),
    },
  ],
  [
    'Squares of a piece',
    {
      tabiya: ({ position }) => findPieces(position, KNIGHT).length,
      chessops: ({ position }) => [...position.board.pieces('white', 'knight')].length,
      'chess.js': ({ position }) => position.findPiece(CHESS_JS_KNIGHT).length,
    },
  ],
  [
    'Attackers of a square',
    {
      tabiya: ({ position, move }) => attackers(position, move.to, 'white').length,
      chessops: ({ position, move }) => [...position.kingAttackers(move.to, 'white', position.board.occupied)].length,
      kokopu: ({ position, move }) => position.getAttacks(move.to, 'w').length,
      'chess.js': ({ position, move }) => position.attackers(move.to, 'w').length,
    },
  ],
  [
    'Is it check',
    {
      tabiya: ({ position }) => +(checkers(position).length > 0),
      chessops: ({ position }) => +position.isCheck(),
      kokopu: ({ position }) => +position.isCheck(),
      'chess.js': ({ position }) => +position.isCheck(),
    },
  ],
  [
    'Targets of every piece',
    {
      tabiya: ({ position }) => Object.keys(legalTargets(position)).length,
      chessops: ({ position }) => chessgroundDests(position).size,
    },
  ],
  [
    'Board as rows',
    {
      tabiya: ({ position }) => +(boardRows(position)[3][3].piece !== null),
      'chess.js': ({ position }) => +(position.board()[3][3] !== null),
    },
  ],
  [
    'Text diagram',
    {
      tabiya: ({ position }) => isDrawn(toAscii(position)),
      chessops: ({ position }) => isDrawn(chessopsAscii(position.board)),
      kokopu: ({ position }) => isDrawn(position.ascii()),
      'chess.js': ({ position }) => isDrawn(position.ascii()),
    },
  ],
  [
    'Put a piece on a copy',
    {
      tabiya: ({ position, move }) => +(pieceAt(putPiece(position, move.to, KNIGHT), 'e4') !== null),
      chessops: ({ position, move }) => {
        const setup = position.toSetup();
        setup.board.set(move.to, CHESSOPS_KNIGHT);
        return +(setup.board.get(28) !== undefined);
      },
      kokopu: ({ position, move }) => {
        const copy = new kokopu.Position(position);
        copy.square(move.to, 'wn');
        return +(copy.square('e4') !== '-');
      },
    },
  ],
];

const orders = { 'game order': prepare(games.flat()), shuffled: prepare(shuffled(games.flat())) };
const operations = games.flat().length;

const sumOver = (inputs, operation) => () => {
  let sum = 0;
  for (const input of inputs) sum += operation(input);
  return sum;
};

const time = (name, target, contenders, inputs) => {
  // A run of chosen rows is for tuning, and leaves out the peer that takes a hundred times as long to list moves.
  const runs = Object.entries(contenders)
    .filter(([peer]) => peer !== 'chess.js' || !process.env.BENCH_ROWS || !/moves?\b/i.test(name))
    .map(([peer, operation]) => [peer, sumOver(inputs[peer], operation)]);
  compare(name, { operations, target }, Object.fromEntries(runs));
};

for (const [name, target, contenders] of rows) {
  for (const [order, inputs] of Object.entries(orders)) time(`${name}, ${order}`, target, contenders, inputs);
}
for (const [name, contenders] of queries) time(name, 2, contenders, orders.shuffled);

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
