import type { Board } from '../board/board.js';
import { EMPTY, kindOf, originOf, PAWN, withNewKind } from '../board/encoding.js';
import { followsDoubleStep } from '../board/generator/en-passant.js';
import {
  type MoveRequest,
  movesFitting,
  requestedWing,
  UNSTATED,
  withPromotion,
} from '../board/generator/find-move.js';
import { isLegal, isSafe } from '../board/generator/generate.js';
import type { Cause } from '../board/hooks.js';
import { type IllegalMove, invalid, type MoveError, quote } from '../values/errors.js';
import { nameOf, whyIllegal, whyNoCastling, whyNoDrop, whyNoMove } from './illegal-causes.js';
import { readMove } from './move-request.js';
import { capitalOf, castlingSan, stepSan } from './san.js';

// None of this runs until a move has been refused, so it is written for clarity alone.

/** The move as a message names it: as it was typed if it names no origin, and in long algebraic if it does. */
function label(board: Board, input: unknown, request: MoveRequest, wing: number): string {
  const { from, to } = request;
  if (wing !== UNSTATED) return castlingSan(wing);
  if (request.isDrop) return `${capitalOf(request.kind)}@${nameOf(board, to)}`;
  if (from === UNSTATED) return `${input}`.replace(/\s/g, '');
  const piece = request.kind === UNSTATED ? board.squares[from]! : request.kind;
  const letter = piece === EMPTY || kindOf(piece) === PAWN ? '' : capitalOf(piece);
  return `${letter}${nameOf(board, from)}-${nameOf(board, to)}`;
}

function unreadable(input: unknown, field: string): MoveError {
  const fault = field === 'move' ? quote(input) : `its "${field}" is ${quote(Object(input)[field])}`;
  return invalid('invalid-move', field, `Not a move: ${fault}`);
}

/** A position keeps no en passant square for a capture that is illegal, so the capture is tried as if it had. */
function whyNoEnPassant(board: Board, request: MoveRequest): Cause | null {
  const { enPassant } = board;
  board.enPassant = request.to;
  const [move] = followsDoubleStep(board) ? movesFitting(board, request) : [];
  const cause = move && !isLegal(board, move) ? whyIllegal(board, move) : null;
  board.enPassant = enPassant;
  return cause;
}

/** Why `findMove` found no move for this input. Pass the request if it is read already: a getter may use the board. */
export function refusalOf(board: Board, input: unknown, request = readMove(board, input)): MoveError {
  if (typeof request === 'string') return unreadable(input, request);
  const wing = requestedWing(board, request);
  const name = label(board, input, request, wing);
  const illegal = ([reason, clause, by = []]: Cause): IllegalMove => ({
    kind: 'illegal-move',
    message: `${name} is illegal: ${clause}`,
    reason,
    by: by.map((square) => nameOf(board, square)),
  });
  if (board.hooks.ending?.(board)) return illegal(['variant-rule', 'the game is over']);

  const castlingCause = wing !== UNSTATED && whyNoCastling(board, wing);
  if (castlingCause) return illegal(castlingCause);
  const candidates = movesFitting(board, request).map((move) => withPromotion(board, move, request) || move);
  if (candidates.length === 0) {
    return illegal(
      request.isDrop ? whyNoDrop(board, request) : (whyNoEnPassant(board, request) ?? whyNoMove(board, request)),
    );
  }

  // A variant's rule may forbid some choices of promotion and allow others.
  const choicesFor = (move: number): string[] =>
    board.definition.pawns!.promotions.filter((kind) => isLegal(board, withNewKind(move, kind.charCodeAt(0))));
  const legal = candidates.filter((move) =>
    withPromotion(board, move, request) ? isLegal(board, move) : choicesFor(move)[0],
  );
  if (legal.length > 1) {
    const sans = legal.map((move) => stepSan(board, move)).sort();
    return { kind: 'ambiguous-move', message: `${name} is ambiguous: ${sans.join(' or ')}?`, candidates: sans };
  }
  if (!legal[0]) return illegal(whyIllegal(board, candidates.find((move) => isSafe(board, move)) ?? candidates[0]!));

  const choices = choicesFor(legal[0]);
  const offer = `a pawn promotes to ${choices.join(', ')}`;
  if (request.promotion !== UNSTATED) return illegal(['bad-promotion', offer]);
  const from = nameOf(board, originOf(legal[0]));
  const to = nameOf(board, request.to);
  return { kind: 'promotion-required', message: `${name} needs a promotion piece: ${offer}`, from, to, choices };
}
