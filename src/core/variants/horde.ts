import type { Board } from '../board/board.js';
import { BLACK, KING, PAWN, pieceOf, WHITE } from '../board/encoding.js';
import { isLight } from '../board/geometry.js';
import { isPeaceful } from '../unwinnable/standoff.js';
import { builtIn, lichessBase, type OnStandardBoard, type VariantRules } from './built-in.js';
import { hasPieces, kindAt, menOf, pieceCount } from './census.js';
import { winFor } from './derived/endings.js';

// With no king to help, one or two white pieces can mate only a king that is hemmed in by its own men, and by none
// that could take the checking piece or step in its way. A mate is listed here as the men it needs: for each square
// to be blocked, the kinds that will do. A pawn can become any of them.
//
// Bishops are `l` and `d`, by their squares. The colours are named so that White's first bishop is an `l`.

type Mate = readonly string[];

// Ka1 in check from Qc1, with a rook on a2; or from Qc3, with bishops on a2 and b1.
const QUEEN_MATES: readonly Mate[] = [['r'], ['l', 'l'], ['d', 'd']];
// The smothered mate: Kh8 in check from Nf7, with men on g8, g7 and h7.
const KNIGHT_MATES: readonly Mate[] = [
  ['rn', 'nl', 'qrnd'],
  ['rn', 'nd', 'qrnl'],
];

/** By White's men, in alphabetical order. Any other force can mate a bare king. */
const MATES: Readonly<Record<string, readonly Mate[]>> = /* @__PURE__ */ (() => ({
  '': [],
  p: [...QUEEN_MATES, ...KNIGHT_MATES],
  q: QUEEN_MATES,
  n: KNIGHT_MATES,
  // Ka8 in check along the rank, with men on a7 and b7.
  r: [['r', 'n']],
  // Ka8 in check along the long diagonal, with men on a7 and b8.
  l: [['d', 'd']],
  // The same from b7, where another bishop protects it. More bishops of that colour add nothing.
  ll: [['dn', 'dn']],
  // One bishop checks and the other guards a flight, in a corner or as in Boden's mate.
  dl: [['ld'], ['n', 'qr']],
  // Ka8 in check from Nc7, with Nc6 guarding a7 and b8, and a man on b7.
  nn: [['ldn']],
  // Ka8 in check along the long diagonal. The knight guards a7 or b8, or makes it a double check.
  ln: [['d'], ['qrn', 'qrn']],
  // These two leave one flight, and only a bishop that runs with White's cannot block it.
  lr: [['qrnd']],
}))();

/** Whether each square of a mate can be given a man of its own. */
function canBlock([kinds, ...rest]: Mate, men: string): boolean {
  return (
    kinds === undefined || [...`${kinds}p`].some((kind) => men.includes(kind) && canBlock(rest, men.replace(kind, '')))
  );
}

/** Whether a side can never win horde, even with help. Black always can, since a bare king may capture everything. */
function hordeCannotWin(board: Board, side: number): boolean {
  if (side === BLACK) return false;
  // The usual case, settled without listing the pieces.
  if (pieceCount(board, WHITE) > 1 && board.squares.includes(pieceOf(PAWN, WHITE))) return false;
  const horde = menOf(board, WHITE);
  const bishop = horde.find((square) => kindAt(board, square) === 'b') ?? 0;
  const letterAt = (square: number): string => {
    const kind = kindAt(board, square);
    return kind !== 'b' ? kind : isLight(board.geometry, square) === isLight(board.geometry, bishop) ? 'l' : 'd';
  };
  const mates =
    MATES[
      horde
        .map(letterAt)
        .sort()
        .join('')
        .replace(/^l{3,}$/, 'll')
    ];
  if (!mates) return false;
  const defenders = menOf(board, BLACK).map(letterAt).join('');
  return !mates.some((mate) => canBlock(mate, defenders));
}

export type Horde = OnStandardBoard<'horde'>;

/** White has 36 pawns and no king, and must mate. Black must capture them all. */
export const horde: VariantRules<Horde> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'horde',
    pgnNames: ['Horde', 'Horde Chess'],
    start: 'rnbqkbnr/pppppppp/8/1PP2PP1/PPPPPPPP/PPPPPPPP/PPPPPPPP/PPPPPPPP w kq - 0 1',
    pawns: { promotions: ['q', 'r', 'b', 'n'], doubleStepRanks: [1, 2] },
    royal: 'black',
    hooks: {
      ending: (board) => (hasPieces(board, WHITE) ? null : winFor(BLACK, 'capturing-every-piece')),
      cannotWin: hordeCannotWin,
      isDead: isPeaceful,
      impossibility: ({ squares }) => (squares.includes(pieceOf(KING, WHITE)) ? 'The horde has no king' : null),
    },
  }))();
