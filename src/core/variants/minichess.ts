import { king, knight, pawn, queen, rook, standardPieces } from '../values/pieces.js';
import type { PieceKind, Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';

export interface Gardner extends Variant {
  readonly name: 'gardner';
  readonly square: `${'a' | 'b' | 'c' | 'd' | 'e'}${1 | 2 | 3 | 4 | 5}`;
  readonly kind: PieceKind;
  readonly drops: false;
  readonly extra: null;
}

/** Chess on 5x5 squares, with no double step or castling. */
export const gardner: VariantRules<Gardner> = /* @__PURE__ */ builtIn({
  name: 'gardner',
  pgnNames: ['Gardner', 'Gardner Minichess'],
  board: { files: 5, ranks: 5 },
  pieces: standardPieces,
  start: 'rnbqk/ppppp/5/PPPPP/RNBQK w - - 0 1',
  pawns: { promotions: ['q', 'r', 'b', 'n'] },
});

export interface LosAlamos extends Variant {
  readonly name: 'losAlamos';
  readonly square: `${'a' | 'b' | 'c' | 'd' | 'e' | 'f'}${1 | 2 | 3 | 4 | 5 | 6}`;
  readonly kind: Exclude<PieceKind, 'b'>;
  readonly drops: false;
  readonly extra: null;
}

/** Chess on 6x6 squares, with no bishops, double step or castling. */
export const losAlamos: VariantRules<LosAlamos> = /* @__PURE__ */ builtIn({
  name: 'losAlamos',
  pgnNames: ['Los Alamos', 'Los Alamos Chess'],
  board: { files: 6, ranks: 6 },
  pieces: { p: pawn, n: knight, r: rook, q: queen, k: king },
  start: 'rnqknr/pppppp/6/6/PPPPPP/RNQKNR w - - 0 1',
  pawns: { promotions: ['q', 'r', 'n'] },
});
