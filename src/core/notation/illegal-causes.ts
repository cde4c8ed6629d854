import type { Board } from '../board/board.js';
import { belongsTo, EMPTY, isDrop, kindOf, letterOf, opponentOf, originOf, sideName } from '../board/encoding.js';
import { attackersOf, isInCheck } from '../board/generator/attacks.js';
import { castlingBlocker, castlingDanger, castlingKing, castlingRook } from '../board/generator/castling.js';
import { fitsRequest, type MoveRequest, UNSTATED } from '../board/generator/find-move.js';
import { isSafe } from '../board/generator/generate.js';
import { piecesOn, routesBetween, whileLifted } from '../board/generator/lines.js';
import { NO_SQUARE } from '../board/geometry.js';
import type { Cause } from '../board/hooks.js';
import { makeMove, unmakeMove } from '../board/make-move.js';
import { MAY_CAPTURE, MAY_MOVE } from '../board/steps.js';
import type { IllegalReason } from '../values/errors.js';

export const nameOf = ({ geometry }: Board, square: number): string => geometry.names[square]!;
const pieceName = ({ definition }: Board, piece: number): string =>
  definition.pieces[letterOf(kindOf(piece))]?.name ?? 'piece';
export const mention = (board: Board, squares: readonly number[]): string =>
  squares.map((square) => `the ${pieceName(board, board.squares[square]!)} on ${nameOf(board, square)}`).join(' and ');
export const inTheWay = (board: Board, square: number, reason: IllegalReason = 'blocked'): Cause => [
  reason,
  `${mention(board, [square])} is in the way`,
  [square],
];

/** The causes that standard chess lacks: a rule that takes moves away, and a move that removes the mover's king. */
export function whyIllegalInVariant(board: Board, move: number): Cause | undefined {
  const { side, kings, hooks } = board;
  if (isSafe(board, move)) return ['variant-rule', hooks.restriction!.reason];
  makeMove(board, move);
  const isDestroyed = kings[side] === NO_SQUARE;
  unmakeMove(board);
  return isDestroyed ? ['variant-rule', `it would destroy ${sideName(side)}'s own king`] : undefined;
}

/** Why a move that its piece is able to make is not legal. */
export function whyIllegal(board: Board, move: number): Cause {
  const variantCause = board.definition.derived?.whyIllegal(board, move);
  if (variantCause) return variantCause;
  const { side, kings } = board;
  const from = originOf(move);
  const findCheckers = (): number[] => attackersOf(board, kings[side]!, opponentOf(side));
  makeMove(board, move);
  const by = findCheckers();
  unmakeMove(board);
  // A check is no pin if it takes more than the piece's leaving: a second pawn gone, an explosion, or a new screen.
  const uncovered = isDrop(move) || from === kings[side] ? [] : whileLifted(board, from, findCheckers);
  const pinners = by.filter((square) => uncovered.includes(square) && !findCheckers().includes(square));
  return pinners.length > 0
    ? ['pinned', `${mention(board, pinners)} pins the ${pieceName(board, board.squares[from]!)}`, pinners]
    : ['king-in-check', `the king would be in check from ${mention(board, by)}`, by];
}

export function whyNoCastling(board: Board, wing: number): Cause | null {
  const { side } = board;
  const king = castlingKing(board, side);
  const rook = castlingRook(board, side, wing);
  if (rook === NO_SQUARE) return ['castling-right', `${sideName(side)} has no right to castle on that side`];
  const blocker = castlingBlocker(board, king, rook);
  if (blocker !== NO_SQUARE) return inTheWay(board, blocker, 'castling-blocked');
  const square = isInCheck(board, side) ? king : castlingDanger(board, king, rook);
  const by = square === NO_SQUARE ? [] : whileLifted(board, king, () => attackersOf(board, square, opponentOf(side)));
  // An attack that only the rook's move opens is explained as any other move's would be.
  if (by.length === 0) return null;
  return square === king
    ? ['castling-in-check', `the king is in check from ${mention(board, by)}`, by]
    : ['castling-attacked', `${nameOf(board, square)}, on the king's way, is attacked by ${mention(board, by)}`, by];
}

export const whyNoDrop = (board: Board, { kind, to }: MoveRequest): Cause =>
  board.hooks.drops?.whyNot(board, kind, to) ?? ['variant-rule', 'pieces cannot be dropped in this game'];

export function whyNoMove(board: Board, request: MoveRequest): Cause {
  const { squares, side } = board;
  const { from, to } = request;
  const movers = [...squares.keys()].filter((square) => fitsRequest(board, request, square));
  const subject = pieceName(board, request.kind);
  if (movers.length === 0) {
    if (from === UNSTATED) return ['no-piece', `${sideName(side)} has no such ${subject}`];
    return belongsTo(squares[from]!, opponentOf(side))
      ? ['wrong-turn', `it is ${sideName(side)}'s turn`]
      : ['no-piece', `there is no ${subject} on ${nameOf(board, from)}`];
  }
  const obstacles = (use: number): number[][] =>
    movers.flatMap((mover) => routesBetween(board, mover, to, use)).map((route) => piecesOn(board, route));
  const moves = obstacles(MAY_MOVE);
  const captures = obstacles(MAY_CAPTURE);
  if (belongsTo(squares[to]!, side) && (moves[0] || captures[0])) {
    return ['own-piece', `${mention(board, [to])} is ${sideName(side)}'s own`, [to]];
  }
  const fairyCause = board.definition.derived?.whyNoMove(board, movers, to);
  if (fairyCause) return fairyCause;
  // A step that may only move is blocked by what stands on its target, too.
  const blocker = [squares[to] === EMPTY ? [] : captures, moves].flat(2)[0] ?? (moves[0] && to);
  if (blocker !== undefined) return inTheWay(board, blocker);
  const who = movers.length > 1 ? `no ${subject} can` : `${mention(board, movers)} cannot`;
  return ['unreachable', `${who} move to ${nameOf(board, to)}`];
}
