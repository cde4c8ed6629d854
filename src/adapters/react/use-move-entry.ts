import { useEffect, useState } from 'react';
import { isFields } from '../../core/input/fields.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Move } from '../../core/values/move.js';
import type { Color, Position, Standard, Variant } from '../../core/values/position.js';
import { type Grip, isPlayable, isPremove, isSameGrip, moveWith, promotionChoices, targetsOf } from './grip.js';
import { useLatest } from './use-latest.js';
import { isSame, usePremove } from './use-premove.js';

export interface MoveEntryOptions<V extends Variant = Standard> {
  readonly rules: Rules<V>;
  readonly position: Position<V>;
  /** Gets each move that the player makes. Illegal ones come too, so that their refusal can be shown. */
  readonly onMove: (move: Move<V>) => unknown;
  /** Whose pieces may be moved. Default: `'both'`. */
  readonly movable?: Color | 'both' | 'none' | undefined;
  /** Lets the waiting side queue one move, which is played on its turn if it is legal then. Default: false. */
  readonly premoves?: boolean | undefined;
  /** Promotes to the strongest piece without asking. Default: false. */
  readonly autoQueen?: boolean | undefined;
}

/** A pawn on its way to the last rank, waiting to be told what it becomes. */
export interface Promotion<V extends Variant = Standard> {
  readonly color: Color;
  readonly from: V['square'];
  readonly to: V['square'];
  /** The strongest first. */
  readonly choices: readonly V['kind'][];
  readonly choose: (kind: V['kind']) => void;
  readonly cancel: () => void;
}

/** A move in the making, for any board component. The functions never change, and act on the latest position. */
export interface MoveEntry<V extends Variant = Standard> {
  readonly held: Grip<V> | null;
  /** Where the held piece may go. */
  readonly targets: readonly V['square'][];
  readonly premove: Move<V> | null;
  /** Picks up a piece, as a drag or a click in a pocket does. */
  readonly hold: (grip: Grip<V>) => void;
  /**
   * Puts a piece down, on a square or off the board. Returns whether a legal move was made at once. Putting it straight
   * back counts as a click on it, since a click that slips by a few pixels comes as a drag.
   */
  readonly release: (grip: Grip<V>, to: V['square'] | null) => boolean;
  /** A click on a square: picks up, moves, or lets go. */
  readonly press: (square: V['square']) => void;
  /** Forgets the held piece, the premove and the pending promotion. */
  readonly cancel: () => void;
}

type Intent<V extends Variant> =
  /** `earlier` is the piece that was in hand when this one was picked up. */
  | { readonly kind: 'held'; readonly grip: Grip<V>; readonly earlier?: Grip<V> | null }
  | ({ readonly kind: 'promotion'; readonly position: Position<V> } & Pick<Promotion<V>, 'from' | 'to' | 'choices'>);

export function useMoveEntry<V extends Variant>(options: MoveEntryOptions<V>) {
  const { rules, position, onMove, movable = 'both', premoves = false, autoQueen = false } = options;
  const [intent, setIntent] = useState<Intent<V> | null>(null);

  const mayHold = (color: Color): boolean =>
    (movable === 'both' || movable === color) && (premoves || color === position.turn);

  const isHoldable = (grip: Grip<V>): boolean =>
    mayHold(grip.color) && ('drop' in grip || rules.pieceAt(position, grip.from)?.color === grip.color);

  const isCurrent = (given: Intent<V>): boolean =>
    given.kind === 'held' ? isHoldable(given.grip) : movable !== 'none' && isSame(rules, given.position, position);
  const current = intent && isCurrent(intent) ? intent : null;
  const held = current?.kind === 'held' ? current.grip : null;
  useEffect(() => {
    if (intent && !current) setIntent((latest) => (latest === intent ? null : latest));
  }, [intent, current]);

  const submit = (move: Move<V>): boolean => {
    const choices = promotionChoices(rules, position, move);
    if (choices.length === 0 || !('from' in move)) {
      // An answer such as `send` gives saves judging the move a second time.
      const answer = onMove(move);
      return isFields(answer) && '_tag' in answer ? answer._tag === 'Right' : isPlayable(rules, position, move);
    }
    const { from, to } = move;
    if (autoQueen) return submit({ from, to, promotion: choices[0] as V['kind'] });
    setIntent({ kind: 'promotion', from, to, choices, position });
    return false;
  };

  const [premove, queue] = usePremove(
    rules,
    position,
    premoves && movable !== 'none',
    (move) => mayHold(position.turn) && submit(move),
  );

  const cancel = useLatest((): void => {
    setIntent(null);
    queue(null);
  });

  const hold = useLatest((grip: Grip<V>): void => {
    // Where both sides share a board, the side to move leaves the other's premove alone.
    if (grip.color !== position.turn || !mayHold(grip.color)) queue(null);
    setIntent(mayHold(grip.color) ? { kind: 'held', grip, earlier: held } : null);
  });

  /** The held piece has been dragged off its square, so putting it back will be no click. */
  const noteDrag = useLatest((): void =>
    setIntent((latest) => (latest?.kind === 'held' && latest.earlier ? { kind: 'held', grip: latest.grip } : latest)),
  );

  const moveTo = (grip: Grip<V>, to: V['square']): boolean => {
    setIntent(null);
    if (!isHoldable(grip)) return false;
    if (grip.color === position.turn) return submit(moveWith(grip, to));
    if (isPremove(rules, position, grip, to)) queue(moveWith(grip, to));
    return false;
  };

  // A click on another piece of one's own picks that up, unless it castles or is a premove that may recapture there.
  const aimsAt = (grip: Grip<V>, square: V['square']): boolean =>
    grip.color === position.turn
      ? rules.pieceAt(position, square)?.color !== grip.color || isPlayable(rules, position, moveWith(grip, square))
      : isPremove(rules, position, grip, square);

  const release = useLatest((grip: Grip<V>, to: V['square'] | null): boolean => {
    const home = 'from' in grip ? grip.from : null;
    if (to !== home && to !== null) return moveTo(grip, to);
    const earlier = current?.kind === 'held' ? current.earlier : null;
    if (to !== home || (earlier && isSameGrip(earlier, grip))) setIntent(null);
    else if (earlier && home && aimsAt(earlier, home)) moveTo(earlier, home);
    else setIntent({ kind: 'held', grip });
    return false;
  });

  const press = useLatest((square: V['square']): void => {
    const color = rules.pieceAt(position, square)?.color;
    if (held && 'from' in held && held.from === square) setIntent(null);
    else if (held && aimsAt(held, square)) moveTo(held, square);
    else if (color) hold({ color, from: square });
    else cancel();
  });

  const choose = useLatest((kind: V['kind']): void => {
    if (current?.kind !== 'promotion') return;
    setIntent(null);
    onMove({ from: current.from, to: current.to, promotion: kind });
  });

  const promotion: Promotion<V> | null =
    current?.kind === 'promotion'
      ? { color: position.turn, from: current.from, to: current.to, choices: current.choices, choose, cancel }
      : null;
  const entry: MoveEntry<V> = {
    held,
    targets: held ? targetsOf(rules, position, held) : [],
    premove,
    hold,
    release,
    press,
    cancel,
  };
  return { entry, promotion, mayHold, noteDrag };
}
