import { unwrap } from 'tabiya';
import { defineVariant, standard, standardPieces } from 'tabiya/variants';

// Games whose moves can be defined. Their rules on repetition and counting cannot, so they do not ship.

const { p, n, b, r, k } = standardPieces;
const palace = { files: ['d', 'f'], ranks: [1, 3] };

/** Whether the generals would see each other along a file after a move. */
const generalsFace = ({ board }, { from, to }, { squares }) => {
  const [origin, target] = [from, to].map((square) => squares.indexOf(square));
  const [black, white] = [...'kK'].map((letter) => (board[origin] === letter ? target : board.indexOf(letter)));
  if ((white - black) % 9) return false;
  for (let square = black + 9; square < white; square += 9) {
    if (square === target || (square !== origin && board[square] !== '.')) return false;
  }
  return true;
};

export const xiangqi = unwrap(
  defineVariant({
    name: 'xiangqi',
    board: { files: 9, ranks: 10 },
    pieces: {
      k: { name: 'general', moves: 'W', region: palace },
      a: { name: 'advisor', moves: 'F', region: palace },
      b: { name: 'elephant', moves: 'nA', region: { ranks: [1, 5] } },
      n: { name: 'horse', moves: 'nN' },
      r: { name: 'chariot', moves: 'R' },
      c: { name: 'cannon', moves: 'mRcpR' },
      p: { name: 'soldier', moves: ['fW', { step: [1, 0], directions: 'exact', region: { ranks: [6, 10] } }] },
    },
    start: 'rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/9/RNBAKABNR w - - 0 1',
    stalemate: 'loss',
    restriction: {
      reason: 'the generals may not face each other',
      filter: (position, moves, rules) => moves.filter((move) => !generalsFace(position, move, rules)),
    },
  }),
);

export const makruk = unwrap(
  defineVariant({
    name: 'makruk',
    board: { files: 8, ranks: 8 },
    pieces: { p, n, r, k, s: { name: 'khon', moves: 'FfW' }, m: { name: 'met', moves: 'F' } },
    start: 'rnsmksnr/8/pppppppp/8/8/PPPPPPPP/8/RNSKMSNR w - - 0 1',
    pawns: { promotions: ['m'], promotionRank: 6 },
  }),
);

export const courier = unwrap(
  defineVariant({
    name: 'courier',
    board: { files: 12, ranks: 8 },
    pieces: {
      ...{ p, n, b, r, k },
      e: { name: 'elephant', moves: 'A' },
      m: { name: 'man', moves: 'K' },
      f: { name: 'ferz', moves: 'F' },
      w: { name: 'wazir', moves: 'W' },
    },
    start: 'rnebmk1wbenr/1ppppp1pppp1/6f5/p5p4p/P5P4P/6F5/1PPPPP1PPPP1/RNEBMK1WBENR w - - 0 1',
    pawns: { promotions: ['f'] },
    stalemate: 'loss',
    bareKing: 'loss-unless-answered',
  }),
);

/** A side loses with the last of any one kind of piece. Its king is not royal, but castles. */
export const extinction = unwrap(
  defineVariant({
    ...standard.definition,
    name: 'extinction',
    royal: 'neither',
    pawns: { promotions: ['q', 'r', 'b', 'n', 'k'], doubleStepRanks: [2] },
    ending: ({ board }) => {
      const lost = [...'PNBRQKpnbrqk'].find((letter) => !board.includes(letter));
      return lost ? { winner: lost < 'a' ? 'black' : 'white', reason: 'extinction' } : null;
    },
  }),
);
