import { chessgroundDests } from 'chessops/compat';
import { board as chessopsAscii } from 'chessops/debug';
import { parseFen as chessopsSetup } from 'chessops/fen';
import { parseSan as chessopsParseSan } from 'chessops/san';
import { parseUci as chessopsUci, makeUci } from 'chessops/util';
import kokopu from 'kokopu';
import {
  attackers,
  boardRows,
  checkers,
  findPieces,
  legalTargets,
  parseSetup,
  parseUci,
  pieceAt,
  play,
  putPiece,
  toAscii,
  toUci,
  unwrap,
} from 'tabiya';
import { digest, orders, time } from './real-positions.js';

const KNIGHT = { color: 'white', kind: 'n' };
const CHESSOPS_KNIGHT = { color: 'white', role: 'knight' };
const CHESS_JS_KNIGHT = { color: 'w', type: 'n' };
// Diagrams differ in their frames. Reading a character makes a library that joins strings lazily pay for it.
const isDrawn = (text) => +(text.charCodeAt(70) > 0);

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

// What takes under 100 ns has no target.
const UNTARGETED = ['UCI print', 'Piece on a square'];

// Shuffled, so that no call finds its position loaded.
for (const [name, contenders] of queries) time(name, UNTARGETED.includes(name) ? 0 : 2, contenders, orders.shuffled);
