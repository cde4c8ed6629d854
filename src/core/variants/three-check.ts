import { left, right } from '#either';
import type { Board } from '../board/board.js';
import { BLACK, WHITE } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import type { ExtraState } from '../board/hooks.js';
import { setCounter } from '../board/make-move.js';
import { fenError } from '../notation/parse-fen.js';
import { isPeaceful } from '../unwinnable/standoff.js';
import { quote } from '../values/errors.js';
import type { Outcome } from '../values/move.js';
import type { Color, PieceKind, Square, Variant } from '../values/position.js';
import { builtIn, lichessBase, type VariantRules } from './built-in.js';
import { pieceCount } from './census.js';
import { winFor } from './derived/endings.js';

export interface ThreeCheck extends Variant {
  readonly name: 'threeCheck';
  readonly square: Square;
  readonly kind: PieceKind;
  readonly drops: false;
  /** How many checks each side has given. */
  readonly extra: { readonly checks: Readonly<Record<Color, number>> };
}

const CHECKS_TO_WIN = 3;

const isCheckCount = (value: unknown): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= CHECKS_TO_WIN;

// The board's two counters hold the checks given, by side.
const checkCounts: ExtraState = {
  blank: [0, 0],
  countersFor(_, extra) {
    const checks = (extra as Partial<ThreeCheck['extra']> | null)?.checks;
    const white = checks?.white;
    const black = checks?.black;
    if (!isCheckCount(white) || !isCheckCount(black)) return 'extra.checks must give each colour a count from 0 to 3';
    return [white, black];
  },
  read: ({ counters }) => ({ checks: { white: counters[WHITE], black: counters[BLACK] } }),
  // Engines write the checks still needed, as 1+3. Lichess writes the checks given, as +2+0.
  splitFen(_, text) {
    const fields = text.trim().split(/\s+/);
    const index = fields.findIndex((field, at) => at > 0 && field.includes('+'));
    const field = index < 0 ? '+0+0' : fields.splice(index, 1)[0]!;
    const match = /^(\+?)([0-3])\+([0-3])$/.exec(field);
    if (!match) {
      return left(fenError('extra', `check counts must be like 3+3 (to go) or +0+0 (given), not ${quote(field)}`));
    }
    const given = (count: string): number => (match[1] ? Number(count) : CHECKS_TO_WIN - Number(count));
    return right({ fen: fields.join(' '), extra: { checks: { white: given(match[2]!), black: given(match[3]!) } } });
  },
  joinFen: ({ counters }, fields) =>
    fields.toSpliced(4, 0, counters.map((given) => CHECKS_TO_WIN - given).join('+')).join(' '),
};

function countCheck(board: Board): void {
  const mover = board.side ^ 1;
  if (isInCheck(board, board.side)) setCounter(board, mover, board.counters[mover]! + 1);
}

const hasWon = ({ counters }: Board, side: number): boolean => counters[side] === CHECKS_TO_WIN;

const ending = (board: Board): Outcome | null =>
  hasWon(board, WHITE) || hasWon(board, BLACK) ? winFor(hasWon(board, WHITE) ? WHITE : BLACK, 'three-checks') : null;

/** Chess in which the third check also wins. */
export const threeCheck: VariantRules<ThreeCheck> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'threeCheck',
    pgnNames: ['Three-check', '3-check', 'Three-check Chess', '3-check Chess'],
    hooks: {
      extra: checkCounts,
      afterMove: countCheck,
      ending,
      cannotWin: (board, side) => pieceCount(board, side) === 1,
      isDead: isPeaceful,
      impossibility: (board) =>
        hasWon(board, WHITE) && hasWon(board, BLACK) ? 'Both sides cannot have given three checks' : null,
    },
  }))();
