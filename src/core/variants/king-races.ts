import type { Board } from '../board/board.js';
import { BLACK, hasNewKind, ORDINARY, originOf, sideName, targetOf, typeOf, WHITE } from '../board/encoding.js';
import { isInCheck } from '../board/generator/attacks.js';
import { isSafeWhenTried } from '../board/generator/king-safety.js';
import { pieceMove } from '../board/generator/piece-moves.js';
import { fileOf, isOnHomeRank, levelOf, NO_SQUARE, rankOf } from '../board/geometry.js';
import { makeMove, unmakeMove } from '../board/make-move.js';
import { attackRow, routeOf, sourcesOf } from '../board/tables.js';
import { isPeaceful } from '../unwinnable/standoff.js';
import type { Outcome } from '../values/move.js';
import { bishop, king, knight, queen, rook } from '../values/pieces.js';
import type { PieceKind, Square, Variant } from '../values/position.js';
import { builtIn, lichessBase, type OnStandardBoard, type VariantRules } from './built-in.js';
import { winFor } from './derived/endings.js';

export type KingOfTheHill = OnStandardBoard<'kingOfTheHill'>;

const isMiddle = (coordinate: number, length: number): boolean => Math.abs(2 * coordinate + 1 - length) <= 1;

const isOnHill = ({ geometry }: Board, king: number): boolean =>
  king !== NO_SQUARE &&
  isMiddle(fileOf(geometry, king), geometry.files) &&
  isMiddle(rankOf(geometry, king), geometry.ranks) &&
  isMiddle(levelOf(geometry, king), geometry.levels);

const winOnHill = (board: Board, side: number): Outcome | null =>
  isOnHill(board, board.kings[side]!) ? winFor(side, 'reaching-the-centre') : null;

/** Chess in which a king also wins by reaching d4, e4, d5 or e5. */
export const kingOfTheHill: VariantRules<KingOfTheHill> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'kingOfTheHill',
    pgnNames: ['King of the Hill', 'KotH'],
    hooks: {
      ending: (board) => winOnHill(board, board.side ^ 1) ?? winOnHill(board, board.side),
      isDead: (board) => isPeaceful(board, isOnHill),
    },
  }))();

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
    board.definition.derived!.irregularKinds.length === 0 &&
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
