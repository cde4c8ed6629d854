import type { Board } from '../board/board.js';
import { BLACK, EMPTY, WHITE } from '../board/encoding.js';
import { targetsOf } from '../board/generator/piece-moves.js';
import { isLight } from '../board/geometry.js';
import { victimOf } from '../board/make-move.js';
import { standardDefinition } from '../rules/standard.js';
import { findStandoff } from '../unwinnable/standoff.js';
import { builtIn, type OnStandardBoard, type VariantRules } from './built-in.js';
import { hasPieces, kindAt, menOf, pieceCount } from './census.js';
import { winFor } from './derived/endings.js';

export type Antichess = OnStandardBoard<'antichess'>;

function capturesIfAny(board: Board, moves: Int32Array, count: number): number {
  let captures = 0;
  for (let index = 0; index < count; index++) {
    if (victimOf(board, moves[index]!) !== EMPTY) moves[captures++] = moves[index]!;
  }
  return captures || count;
}

/** Whether a side has a piece that can never be taken. */
function cannotWin(board: Board, side: number): boolean {
  if (!hasPieces(board, side) || !hasPieces(board, side ^ 1)) return hasPieces(board, side);
  const own = menOf(board, side);
  const theirs = menOf(board, side ^ 1);
  const men = [...own, ...theirs];
  const hasKings = men.length < pieceCount(board, side) + pieceCount(board, side ^ 1);
  const areAll = (kind: string): boolean => !hasKings && men.every((square) => kindAt(board, square) === kind);
  const isOutOfReach = (square: number): boolean =>
    theirs.every((other) => isLight(board.geometry, other) !== isLight(board.geometry, square));
  if (areAll('b')) return own.some(isOutOfReach);
  // Two knights change colour in step, so only one of them ever gets the chance to capture.
  return men.length === 2 && areAll('n') && isOutOfReach(own[0]!) === (side === board.side);
}

/** With nothing ever to capture, a side that can move a piece can always move it back, and so never runs out of moves. */
const isDead = (board: Board): boolean =>
  !!findStandoff(board)?.every(({ pieces }) => pieces.some((square) => targetsOf(board, square).length > 0));

/** Capturing is compulsory, the king is an ordinary piece, and the first side left without a move wins. */
export const antichess: VariantRules<Antichess> = /* @__PURE__ */ (() =>
  builtIn({
    ...standardDefinition,
    name: 'antichess',
    pgnNames: ['Antichess', 'Anti'],
    start: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1',
    pawns: { promotions: ['q', 'r', 'b', 'n', 'k'], doubleStepRanks: [2] },
    castling: null,
    royal: 'neither',
    hooks: {
      restriction: { narrow: capturesIfAny, reason: 'a capture is possible, and so compulsory' },
      noMoves: (board) => winFor(board.side, hasPieces(board, board.side) ? 'having-no-move' : 'losing-every-piece'),
      cannotWin,
      isDead,
      impossibility: (board) => (hasPieces(board, WHITE) || hasPieces(board, BLACK) ? null : 'The board is empty'),
    },
  }))();
