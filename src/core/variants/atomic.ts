import type { Board } from '../board/board.js';
import { withoutRightsOf } from '../board/castling-rights.js';
import { BLACK, EMPTY, kindOf, PAWN, sideOf, targetOf, WHITE } from '../board/encoding.js';
import { attackersOf, findAttacker } from '../board/generator/attacks.js';
import { fileOf, type Geometry, isLight, levelOf, NO_SQUARE, rankOf, squareAt } from '../board/geometry.js';
import { put } from '../board/make-move.js';
import { type Camp, findStandoff, hasPawn, kingRange, rangeOf } from '../unwinnable/standoff.js';
import type { Outcome } from '../values/move.js';
import { builtIn, lichessBase, type OnStandardBoard, type VariantRules } from './built-in.js';
import { kindAt, menOf } from './census.js';
import { winFor } from './derived/endings.js';

export type Atomic = OnStandardBoard<'atomic'>;

function destroy(board: Board, square: number): void {
  const side = sideOf(board.squares[square]!);
  board.castling &= ~board.castlingLayout.rightAt[square]!;
  if (square === board.kings[side]) {
    board.kings[side] = NO_SQUARE;
    board.castling = withoutRightsOf(board.castling, side);
  }
  put(board, square, EMPTY);
}

/** A capture destroys the capturer, and every piece next to it but the pawns. */
function explode(board: Board, move: number, captured: number): void {
  if (captured === EMPTY) return;
  const { geometry, squares } = board;
  const centre = targetOf(move);
  const file = fileOf(geometry, centre);
  const rank = rankOf(geometry, centre);
  const level = levelOf(geometry, centre);
  destroy(board, centre);
  for (let z = Math.max(level - 1, 0); z <= level + 1 && z < geometry.levels; z++) {
    for (let y = rank - 1; y <= rank + 1; y++) {
      for (let x = file - 1; x <= file + 1; x++) {
        const square = squareAt(geometry, x, y, z);
        if (square === NO_SQUARE || squares[square] === EMPTY) continue;
        if (kindOf(squares[square]!) !== PAWN) destroy(board, square);
      }
    }
  }
}

const touch = (geometry: Geometry, a: number, b: number): boolean =>
  Math.abs(fileOf(geometry, a) - fileOf(geometry, b)) <= 1 &&
  Math.abs(rankOf(geometry, a) - rankOf(geometry, b)) <= 1 &&
  Math.abs(levelOf(geometry, a) - levelOf(geometry, b)) <= 1;

/** Nobody may blow up their own king. So a king never captures, and is safe while it touches the other. */
function isKingAttacked(board: Board, square: number, side: number): boolean {
  const enemyKing = board.kings[side ^ 1]!;
  if (square === NO_SQUARE) return true;
  if (enemyKing === NO_SQUARE) return false;
  const attacker = findAttacker(board, square, side ^ 1);
  if (attacker === NO_SQUARE || touch(board.geometry, square, enemyKing)) return false;
  return attacker !== enemyKing || attackersOf(board, square, side ^ 1).length > 1;
}

const ending = ({ kings }: Board): Outcome | null =>
  kings[WHITE] === NO_SQUARE || kings[BLACK] === NO_SQUARE
    ? winFor(kings[WHITE] === NO_SQUARE ? BLACK : WHITE, 'explosion')
    : null;

function cannotWin(board: Board, side: number): boolean {
  const own = menOf(board, side);
  const theirs = menOf(board, side ^ 1);
  if (own.length === 0) return true;
  // A king guards no square here, so a bare king escapes from all of these.
  if (theirs.length === 0) return /^([nbr]|nn)$/.test(own.map((square) => kindAt(board, square)).join(''));
  // Any other man could be blown up beside his king, and two bishops could hem it in.
  const defender = theirs[0]!;
  return (
    theirs.length === 1 &&
    kindAt(board, defender) === 'b' &&
    own.every(
      (square) =>
        kindAt(board, square) === 'b' && isLight(board.geometry, square) !== isLight(board.geometry, defender),
    )
  );
}

/** Whether a king could be in check from a piece on a square, with each flight attacked or filled. */
function mayBeMatedOn(board: Board, square: number, own: Camp, enemy: Camp): boolean {
  if (hasPawn(board, square) || !enemy.range.has(square)) return false;
  const flights = [...board.squares.keys()].filter(
    (other) =>
      touch(board.geometry, square, other) &&
      !(hasPawn(board, other) || enemy.pawnAttacks.has(other) || enemy.range.has(other)),
  );
  return flights.length <= own.pieces.length && flights.every((flight) => own.range.has(flight));
}

/**
 * Kings never capture, so in a standoff only mate can win. A blocked pawn never mates: it gives check only when the
 * other king steps away, and the square just left is then a safe flight.
 */
function isDead(board: Board): boolean {
  const camps = findStandoff(board);
  if (!camps) return false;
  const fenced = camps.map((_, side) => kingRange(board, camps, side).filter((square) => !hasPawn(board, square)));
  // Kings that touch may walk over attacked squares together.
  const mayTouch = fenced[WHITE]!.some((white) => fenced[BLACK]!.some((black) => touch(board.geometry, white, black)));
  return camps.every((own, side) => {
    const range = mayTouch ? rangeOf(board, board.kings[side]!) : fenced[side]!;
    return !range.some((square) => mayBeMatedOn(board, square, own, camps[side ^ 1]!));
  });
}

/** Every capture is an explosion, and blowing up the other king wins. */
export const atomic: VariantRules<Atomic> = /* @__PURE__ */ (() =>
  builtIn({
    ...lichessBase,
    name: 'atomic',
    pgnNames: ['Atomic', 'Atom', 'Atomic Chess'],
    hooks: { afterMove: explode, isKingAttacked, ending, cannotWin, isDead },
  }))();
