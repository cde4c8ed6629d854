import { useEffect, useRef, useState } from 'react';
import type { Rules } from '../../core/rules/rules.js';
import type { Move } from '../../core/values/move.js';
import type { Position, Variant } from '../../core/values/position.js';
import { isPlayable } from './grip.js';
import { useLatest } from './use-latest.js';

const plyOf = ({ fullmoves, turn }: Position<Variant>): number => fullmoves * 2 + (turn === 'black' ? 1 : 0);

/** By value, since a store or a server may hand over a copy of the position, as when it confirms a move. */
export const isSame = <V extends Variant>(rules: Rules<V>, a: Position<V>, b: Position<V>): boolean =>
  a === b || (plyOf(a) === plyOf(b) && rules.toFen(a) === rules.toFen(b));

interface Queued<V extends Variant> {
  readonly move: Move<V>;
  /** The position in which it waits for the opponent's reply. */
  readonly position: Position<V>;
}

/** The waiting side's queued move, and the function that sets or clears it. `onDue` gets it once it can be played. */
export function usePremove<V extends Variant>(
  rules: Rules<V>,
  position: Position<V>,
  isAllowed: boolean,
  onDue: (move: Move<V>) => unknown,
): [premove: Move<V> | null, queue: (move: Move<V> | null) => void] {
  const [shown, show] = useState<Queued<V> | null>(null);
  // A store can render a new position ahead of the state that was set with it, so what may be played is kept apart.
  const queued = useRef<Queued<V> | null>(null);
  const queue = useLatest((move: Move<V> | null): void => {
    queued.current = move && { move, position };
    show(queued.current);
  });

  // Only one move more sets it off. An undo or a new game also changes the turn, and discards it.
  const settle = useLatest((): void => {
    const due = queued.current;
    queue(null);
    if (!due || !isAllowed || plyOf(position) !== plyOf(due.position) + 1) return;
    if (isPlayable(rules, position, due.move)) onDue(due.move);
  });
  const isWaiting = shown !== null && isAllowed && isSame(rules, shown.position, position);
  useEffect(() => {
    if (shown && !isWaiting) settle();
  }, [shown, isWaiting, settle]);

  return [isWaiting ? shown.move : null, queue];
}
