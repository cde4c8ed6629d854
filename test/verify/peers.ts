import { Chess as ChessJs } from 'chess.js';
import { Chess as Chessops, castlingSide } from 'chessops/chess';
import { makeFen, parseFen as parseChessopsFen } from 'chessops/fen';
import { makeSanAndPlay } from 'chessops/san';
import { kingCastlesTo, makeUci, squareRank } from 'chessops/util';
import { describeMove, legalMoves, outcome, status, toFen, toUci, unwrap } from 'tabiya';

// Each library gives an account of a position in the same words, so that two accounts can be compared as text.

const statusFrom = ({ canMove, isCheck, isDead }) => {
  if (!canMove) return isCheck ? 'checkmate' : 'stalemate';
  return isDead ? 'draw' : isCheck ? 'check' : 'active';
};

const listed = (items) => items.sort().join(', ');

export function askTabiya(position) {
  const moves = legalMoves(position).map((move) => unwrap(describeMove(position, move)));
  return {
    moves,
    fen: toFen(position),
    status: status(position),
    reason: outcome(position)?.reason,
    sans: listed(moves.map(({ san }) => san)),
    plays: listed(moves.map(({ move, san, position: after }) => `${toUci(move)} ${san} ${toFen(after)}`)),
  };
}

/** Every move, with its SAN and the FEN after it. */
export function askChessops(fen) {
  const chess = Chessops.fromSetup(parseChessopsFen(fen).unwrap()).unwrap();
  const plays = [];
  for (const [from, targets] of chess.allDests()) {
    for (const to of targets) {
      const promotes = chess.board.pawn.has(from) && squareRank(to) % 7 === 0;
      // chessops always writes castling as the king taking its rook.
      const wing = castlingSide(chess, { from, to });
      for (const promotion of promotes ? ['queen', 'rook', 'bishop', 'knight'] : [undefined]) {
        const after = chess.clone();
        const san = makeSanAndPlay(after, { from, to, promotion });
        const uci = makeUci({ from, to: wing ? kingCastlesTo(chess.turn, wing) : to, promotion });
        plays.push(`${uci} ${san} ${makeFen(after.toSetup())}`);
      }
    }
  }
  return {
    fen: makeFen(chess.toSetup()),
    status: statusFrom({ canMove: chess.hasDests(), isCheck: chess.isCheck(), isDead: chess.isInsufficientMaterial() }),
    plays: listed(plays),
  };
}

const chessJs = new ChessJs();

/** Every move in SAN. chess.js is slow to play a move, so it plays only the one that it is given. */
export function askChessJs(fen, move) {
  chessJs.load(fen);
  const sans = chessJs.moves();
  return {
    fen: chessJs.fen(),
    status: statusFrom({
      canMove: sans.length > 0,
      isCheck: chessJs.isCheck(),
      isDead: chessJs.isInsufficientMaterial(),
    }),
    sans: listed(sans),
    ...(move && { fenAfter: chessJs.move(move).after }),
  };
}
