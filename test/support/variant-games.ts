import fc from 'fast-check';
import { unwrap } from 'tabiya';
import * as variants from 'tabiya/variants';

/** The lichess variants, by the names that chessops and Fairy-Stockfish give them. */
export const lichessVariants = {
  crazyhouse: variants.crazyhouse,
  atomic: variants.atomic,
  antichess: variants.antichess,
  horde: variants.horde,
  racingkings: variants.racingKings,
  '3check': variants.threeCheck,
  kingofthehill: variants.kingOfTheHill,
};

/** The position after some moves, from a FEN or from the start. */
export const positionAfter = (rules, fen, moves = '') =>
  moves
    .split(' ')
    .filter(Boolean)
    .reduce(
      (position, move) => unwrap(rules.play(position, move)),
      fen ? unwrap(rules.parseFen(fen)) : rules.initialPosition,
    );

/** The positions of a game in which each number picks one of the legal moves, with the move picked. */
export function* gameByChoices(rules, choices, start = rules.initialPosition) {
  let position = start;
  for (const choice of [...choices, null]) {
    const moves = rules.legalMoves(position);
    const move = choice === null ? undefined : moves[choice % moves.length];
    yield { position, moves, move };
    if (!move) return;
    position = unwrap(rules.play(position, move));
  }
}

export const randomChoices = (length) => fc.array(fc.noBias(fc.nat(9999)), { minLength: length, maxLength: length });

const PROMOTIONS = ['queen', 'rook', 'bishop', 'knight'];
const DROPS = [...PROMOTIONS, 'pawn'];
const isEndRank = (square) => square < 8 || square >= 56;

/** The legal moves of a chessops position, which itself gives only sets of squares. */
export function chessopsMoves(peer) {
  const moves = [];
  const context = peer.ctx();
  const promotions = peer.rules === 'antichess' ? [...PROMOTIONS, 'king'] : PROMOTIONS;
  for (const [from, targets] of peer.allDests(context)) {
    const isPawn = peer.board.pawn.has(from);
    for (const to of targets) {
      if (isPawn && isEndRank(to)) for (const promotion of promotions) moves.push({ from, to, promotion });
      else moves.push({ from, to });
    }
  }
  if (!peer.pockets) return moves;
  const targets = peer.dropDests(context);
  for (const role of DROPS) {
    if (!peer.pockets[peer.turn][role]) continue;
    for (const to of targets) if (role !== 'pawn' || !isEndRank(to)) moves.push({ role, to });
  }
  return moves;
}
