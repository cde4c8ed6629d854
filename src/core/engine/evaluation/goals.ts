import { type Board, createMoveList } from '../../board/board.js';
import { NO_SQUARE } from '../../board/geometry.js';
import { makeNullMove, moverOf, put, setCounter, unmakeMove } from '../../board/make-move.js';
import { DROP, typeOf } from '../../board/move-code.js';
import { BLACK, belongsTo, colorOf, EMPTY, sideOf, sideOfColor, WHITE } from '../../board/piece-code.js';
import { ALL_MOVES, generateMoves } from '../../rules/generate.js';
import { finalOutcome } from '../../rules/outcome.js';

// A variant's hooks are opaque, so the engine learns what they reward by experiments on the starting position.

/** What `observe` sees after `change`, with a side to move. The board is left as it was. */
function experiment<A>(board: Board, side: number, change: () => void, observe: () => A): A {
  makeNullMove(board);
  const turn = board.side;
  // `put` writes into the open move, whose closing entry is lifted meanwhile.
  const closing = board.journal[--board.journalLength]!;
  change();
  board.journal[board.journalLength++] = closing;
  board.side = side;
  const seen = observe();
  board.side = turn;
  unmakeMove(board);
  return seen;
}

/** Whether a side wins by losing its pieces. */
export function winsByShedding(board: Board, side: number): boolean {
  const removeAll = (): void =>
    board.squares.forEach((occupant, square) => {
      if (belongsTo(occupant, side) && square !== board.kings[side]) put(board, square, EMPTY);
    });
  return experiment(board, side, removeAll, () => finalOutcome(board)?.winner === colorOf(side));
}

/** The squares on which a piece wins the game by standing there. */
export function winningSquares(board: Board, piece: number): number[] {
  const { hooks, squares, kings } = board;
  const side = sideOf(piece);
  const king = kings[side]!;
  const winsOn = (square: number): boolean => {
    const place = (): void => {
      if (king !== NO_SQUARE && squares[king] === piece) {
        put(board, king, EMPTY);
        kings[side] = square;
      }
      put(board, square, piece);
    };
    return experiment(board, side, place, () => hooks.ending?.(board)?.winner === colorOf(side));
  };
  // An occupied square is tried too, but a win that any square's emptying brings about is no goal of this piece.
  const winsIfEmptied = (square: number): boolean =>
    experiment(
      board,
      side,
      () => put(board, square, EMPTY),
      () => Boolean(hooks.ending?.(board)),
    );
  return hooks.ending
    ? [...squares.keys()].filter((square) => !kings.includes(square) && winsOn(square) && !winsIfEmptied(square))
    : [];
}

/** The piece that a counter holds in a pocket, or `EMPTY`. */
export function pocketedPiece(board: Board, counter: number): number {
  const moves = createMoveList(board);
  const fillOnlyThis = (): void =>
    board.counters.forEach((_, index) => {
      setCounter(board, index, index === counter ? 1 : 0);
    });
  const droppedPiece = (): number => {
    const drop = moves.subarray(0, generateMoves(board, moves, ALL_MOVES)).find((move) => typeOf(move) === DROP);
    return drop === undefined ? EMPTY : moverOf(board, drop);
  };
  const pieces = board.hooks.drops
    ? [WHITE, BLACK].map((side) => experiment(board, side, fillOnlyThis, droppedPiece))
    : [];
  return pieces.find((piece) => piece !== EMPTY) ?? EMPTY;
}

/** How many of a counter's values the evaluation tells apart. */
export const COUNTER_RANGE = 32;

/** The nearest value at which a counter ends the game, such as a third check, and who then wins. */
export function winningCount(board: Board, counter: number): { count: number; side: number } | null {
  const start = board.counters[counter]!;
  const counts = [...Array(COUNTER_RANGE).keys()].sort((a, b) => Math.abs(a - start) - Math.abs(b - start));
  for (const count of board.hooks.ending ? counts : []) {
    const set = (): void => setCounter(board, counter, count);
    const winner = experiment(board, WHITE, set, () => board.hooks.ending?.(board)?.winner);
    if (winner && count !== start) return { count, side: sideOfColor(winner) };
  }
  return null;
}
