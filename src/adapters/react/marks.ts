import type { CSSProperties } from 'react';
import type { Rules } from '../../core/rules/rules.js';
import type { Move } from '../../core/values/move.js';
import type { Position, Standard, Variant } from '../../core/values/position.js';
import type { MoveEntry } from './use-move-entry.js';

/** Why a square stands out. A `capture` is a target with a piece on it. */
export type Mark = 'last-move' | 'check' | 'held' | 'premove' | 'target' | 'capture';

export type Marks<V extends Variant = Standard> = Partial<Record<V['square'], readonly Mark[]>>;

const squaresOf = (move: Move<Variant> | null | undefined): string[] =>
  move ? ('from' in move ? [move.from, move.to] : [move.to]) : [];

export function markSquares<V extends Variant>(
  rules: Rules<V>,
  position: Position<V>,
  lastMove: Move<V> | null | undefined,
  { held, targets, premove }: MoveEntry<V>,
): Marks<V> {
  const marks: Marks<V> = {};
  const add = (square: V['square'] | undefined, mark: Mark): void => {
    if (square) marks[square] = [...(marks[square] ?? []), mark];
  };
  for (const square of squaresOf(lastMove)) add(square, 'last-move');
  const king = position.board.indexOf(position.turn === 'white' ? 'K' : 'k');
  if (rules.checkers(position).length > 0) add(rules.squares[king], 'check');
  if (held && 'from' in held) add(held.from, 'held');
  for (const square of squaresOf(premove)) add(square, 'premove');
  for (const square of targets) add(square, rules.pieceAt(position, square) ? 'capture' : 'target');
  return marks;
}

const STYLES: Readonly<Record<Mark, CSSProperties>> = {
  'last-move': { backgroundColor: 'rgb(255 214 64 / 0.4)' },
  check: { backgroundImage: 'radial-gradient(rgb(230 40 30), transparent 72%)' },
  held: { backgroundColor: 'rgb(255 176 32 / 0.7)' },
  premove: { backgroundColor: 'rgb(50 80 190 / 0.4)' },
  target: { backgroundImage: 'radial-gradient(rgb(20 60 40 / 0.45) 20%, transparent 22%)' },
  capture: { backgroundImage: 'radial-gradient(transparent 76%, rgb(20 60 40 / 0.45) 78%)' },
};

export const styleOf = (marks: readonly Mark[]): CSSProperties =>
  Object.assign({}, ...marks.map((mark) => STYLES[mark]));
