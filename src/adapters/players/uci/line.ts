import { type Board, createBoard } from '../../../core/board/board.js';
import { KINGSIDE, QUEENSIDE } from '../../../core/board/castling-rights.js';
import { BLACK, sideOfColor, WHITE } from '../../../core/board/encoding.js';
import { castlingRook, writtenTarget } from '../../../core/board/generator/castling.js';
import { NO_SQUARE } from '../../../core/board/geometry.js';
import { loadPosition } from '../../../core/board/position/load.js';
import { aBoolean, anArray } from '../../../core/input/fields.js';
import { checkArgument, checkOptions } from '../../../core/input/options.js';
import { checkRules, type Rules } from '../../../core/rules/rules.js';
import { unwrap } from '../../../core/values/errors.js';
import type { MoveInput } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';

export interface UciLineOptions {
  /** Whether `UCI_Chess960` is on, under which all castling is written as the king taking its rook. Default: false. */
  readonly chess960?: boolean | undefined;
}

function boardAt({ definition }: Pick<Rules, 'definition'>, position: Position<Variant>): Board {
  const board = createBoard(definition);
  loadPosition(board, position);
  return board;
}

/** Whether a game from this position can have castling that an engine understands only with `UCI_Chess960` on. */
export function needsChess960(rules: Rules, start: Position<Variant>): boolean {
  const { ontoRook, shuffled } = rules.definition.castling || {};
  if (ontoRook || !shuffled) return Boolean(ontoRook);
  const board = boardAt(rules, start);
  return [WHITE, BLACK].some((side) =>
    [KINGSIDE, QUEENSIDE].some((wing) => {
      const rook = castlingRook(board, side, wing);
      return rook !== NO_SQUARE && writtenTarget(board, side, board.kings[side] as number, rook) === rook;
    }),
  );
}

/**
 * Legal moves from a position, as the words of a UCI conversation. It throws on an illegal one.
 *
 * @example toUciLine(atomic, position, ['O-O', 'O-O-O'], { chess960: true }) // ['e1h1', 'e8a8']
 */
export function toUciLine<V extends Variant>(
  rules: Rules<V>,
  from: Position<V>,
  line: readonly MoveInput<V>[],
  options: UciLineOptions = {},
): string[] {
  checkRules(rules);
  checkArgument('line', line, anArray);
  checkOptions(options, { chess960: aBoolean });
  let position = from;
  return line.map((input) => {
    const before = position;
    const { move, castling, color, position: after } = unwrap(rules.describeMove(before, input));
    position = after;
    if (!castling || !options.chess960) return rules.toUci(move);
    const board = boardAt(rules, before);
    const side = sideOfColor(color);
    const rook = castlingRook(board, side, castling === 'kingside' ? KINGSIDE : QUEENSIDE);
    return `${rules.squares[board.kings[side] as number]}${rules.squares[rook]}`;
  });
}
