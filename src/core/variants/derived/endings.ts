import type { Board } from '../../board/board.js';
import type { VariantDefinition } from '../../board/definition.js';
import { colorOf, opponentOf } from '../../board/encoding.js';
import { keepsKingSafe } from '../../board/generator/king-safety.js';
import { pieceMove } from '../../board/generator/piece-moves.js';
import { NO_SQUARE } from '../../board/geometry.js';
import type { VariantHooks } from '../../board/hooks.js';
import type { Outcome } from '../../values/move.js';
import { isBare, menOf } from '../census.js';

/** A win by a variant's own rule. The reason completes "White wins by …". */
export const winFor = (side: number, reason: string): Outcome => ({
  status: 'variantEnd',
  reason,
  winner: colorOf(side),
});

/** Whether the mover's king can take the other side's only man. */
function canBareInReturn(board: Board): boolean {
  const king = board.kings[board.side]!;
  const [last, another] = menOf(board, opponentOf(board.side));
  const capture = king !== NO_SQUARE && another === undefined && pieceMove(board, king, last!);
  return !!capture && keepsKingSafe(board, capture);
}

function bareKingEnding(board: Board, rule: NonNullable<VariantDefinition['bareKing']>): Outcome | null {
  const waiting = opponentOf(board.side);
  const isMoverBare = isBare(board, board.side);
  if (isMoverBare === isBare(board, waiting)) {
    return isMoverBare ? { status: 'variantEnd', reason: 'two-bare-kings', winner: null } : null;
  }
  const bare = isMoverBare ? board.side : waiting;
  if (rule === 'win') return winFor(bare, 'losing-every-piece');
  const mayAnswer = rule === 'loss-unless-answered' && isMoverBare && canBareInReturn(board);
  return mayAnswer ? null : winFor(opponentOf(bare), 'baring-the-king');
}

const STALEMATES: Record<NonNullable<VariantDefinition['stalemate']>, VariantHooks['noMoves']> = {
  draw: undefined,
  loss: ({ side }) => winFor(opponentOf(side), 'stalemate'),
  win: ({ side }) => winFor(side, 'having-no-move'),
};

/** A variant's hooks, with the endings that its data gives. Its own `ending` comes first. */
export const withEndings = ({ hooks = {}, stalemate, bareKing }: VariantDefinition): VariantHooks => ({
  ...hooks,
  ...(stalemate && ({ noMoves: STALEMATES[stalemate] } as VariantHooks)),
  ...(bareKing && { ending: (board) => hooks.ending?.(board) ?? bareKingEnding(board, bareKing) }),
});
