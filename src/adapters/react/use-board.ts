import { useMemo } from 'react';
import { checkOptionNames } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { standard } from '../../core/rules/standard.js';
import type { Move } from '../../core/values/move.js';
import type { Color, Standard, Variant } from '../../core/values/position.js';
import { type ChessboardProps, chessboardProps, levelsOf } from './chessboard-props.js';
import { type Marks, markSquares } from './marks.js';
import { type MoveEntry, type MoveEntryOptions, type Promotion, useMoveEntry } from './use-move-entry.js';

export interface BoardOptions<V extends Variant = Standard> extends Omit<MoveEntryOptions<V>, 'rules'> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** The move to highlight. */
  readonly lastMove?: Move<V> | null | undefined;
  /** The side at the bottom. Default: white. */
  readonly orientation?: Color | undefined;
}

export interface BoardBinding<V extends Variant = Standard> {
  /** For `<Chessboard options={board} />`. On a 3D board, the lowest level. */
  readonly board: ChessboardProps;
  /** The same for each level, from the lowest up. A flat board has one. */
  readonly levels: readonly ChessboardProps[];
  /** Set while a pawn waits for its new piece. */
  readonly promotion: Promotion<V> | null;
  /** The squares that stand out, for styling them yourself. */
  readonly marks: Marks<V>;
  readonly entry: MoveEntry<V>;
}

const OPTIONS = ['rules', 'position', 'onMove', 'lastMove', 'orientation', 'movable', 'premoves', 'autoQueen'];

/**
 * Turns drags and clicks into moves, for a position that is kept elsewhere: in Redux, or on a server.
 *
 * @example const { board } = useBoard({ position, onMove: (move) => dispatch({ type: 'move', move }) });
 */
export function useBoard<V extends Variant = Standard>(options: BoardOptions<V>): BoardBinding<V> {
  checkOptionNames(options, OPTIONS);
  const { rules = standard as unknown as Rules<V>, position, lastMove, orientation = 'white' } = options;
  const { entry, promotion, ...handling } = useMoveEntry({ ...options, rules });
  const marks = markSquares(rules, position, lastMove, entry);
  // react-chessboard takes a new object for a new position, and would restart its animation.
  const placement = useMemo(() => levelsOf(rules, position.board), [rules, position.board]);
  const levels = placement.map((level) => chessboardProps(level, { rules, orientation, marks, entry, ...handling }));
  return { board: levels[0] as ChessboardProps, levels, promotion, marks, entry };
}
