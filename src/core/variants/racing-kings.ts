import type { Board } from '../board/board.js';
import { isOnHomeRank } from '../board/geometry.js';
import { makeMove, unmakeMove } from '../board/make-move.js';
import { hasNewKind, ORDINARY, originOf, targetOf, typeOf } from '../board/move-code.js';
import { BLACK, sideName, WHITE } from '../board/piece-code.js';
import { bishop, king, knight, queen, rook } from '../board/pieces.js';
import { attackRow, routeOf, sourcesOf } from '../board/tables.js';
import { isInCheck } from '../rules/attacks.js';
import { isSafeWhenTried } from '../rules/king-safety.js';
import { pieceMove } from '../rules/piece-moves.js';
import type { Outcome } from '../values/move.js';
import type { PieceKind, Square, Variant } from '../values/position.js';
import { builtIn, type VariantRules } from './built-in.js';
import { winFor } from './lichess.js';

export interface RacingKings extends Variant {
  readonly name: 'racingKings';
  readonly square: Square;
  readonly kind: Exclude<PieceKind, 'p'>;
  readonly drops: false;
  readonly extra: null;
}

/** Whether an ordinary move is too far from the enemy king to give check, either itself or by opening a line. */
function isAloof(board: Board, move: number): boolean {
  const from = originOf(move);
  const enemyKing = board.kings[board.side ^ 1]!;
  return (
    typeOf(move) === ORDINARY &&
    !hasNewKind(move) &&
    !routeOf(board.tables, board.squares[from]!, targetOf(move), enemyKing) &&
    !(sourcesOf(board.tables, attackRow(board.side, 1, enemyKing), from >> 5) & (1 << from))
  );
}

function givesCheck(board: Board, move: number): boolean {
  if (isAloof(board, move)) return false;
  makeMove(board, move);
  const isCheck = isInCheck(board, board.side);
  unmakeMove(board);
  return isCheck;
}

function withoutChecks(board: Board, moves: Int32Array, count: number): number {
  let kept = 0;
  for (let index = 0; index < count; index++) if (!givesCheck(board, moves[index]!)) moves[kept++] = moves[index]!;
  return kept;
}

const hasArrived = ({ geometry, kings }: Board, side: number): boolean => isOnHomeRank(geometry, kings[side]!, BLACK);

function canArrive(board: Board): boolean {
  // The last rank's squares come first in the numbering.
  for (let goal = 0; goal < board.geometry.files; goal++) {
    const move = pieceMove(board, board.kings[board.side]!, goal);
    if (move && isSafeWhenTried(board, move) && !givesCheck(board, move)) return true;
  }
  return false;
}

function ending(board: Board): Outcome | null {
  if (!hasArrived(board, WHITE)) return hasArrived(board, BLACK) ? winFor(BLACK, 'reaching-the-last-rank') : null;
  if (hasArrived(board, BLACK)) return { status: 'variantEnd', reason: 'dead-heat', winner: null };
  // White moved first, so Black gets one move to draw level.
  return board.side === BLACK && canArrive(board) ? null : winFor(WHITE, 'reaching-the-last-rank');
}

/** Both kings race to the eighth rank, and no move may give check. */
export const racingKings: VariantRules<RacingKings> = /* @__PURE__ */ (() =>
  builtIn({
    name: 'racingKings',
    pgnNames: ['Racing Kings', 'Racing', 'Race'],
    board: { files: 8, ranks: 8 },
    pieces: { n: knight, b: bishop, r: rook, q: queen, k: king },
    start: '8/8/8/8/8/8/krbnNBRK/qrbnNBRQ w - - 0 1',
    hooks: {
      restriction: { narrow: withoutChecks, reason: 'no move may give check' },
      ending,
      impossibility: (board) =>
        isInCheck(board, board.side) ? `${sideName(board.side)} is in check, which no move may give` : null,
    },
  }))();
