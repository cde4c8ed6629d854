import { useEffect, useState } from 'react';
import { isFields } from '../../core/input/fields.js';
import type { Rules } from '../../core/rules/rules.js';
import type { Move } from '../../core/values/move.js';
import type { Color, Position, Standard, Variant } from '../../core/values/position.js';
import { type Grip, isPlayable, moveWith, promotionChoices, targetsOf } from './grip.js';
import { useLatest } from './use-latest.js';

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
  /** Puts a piece down. Returns whether a legal move was made at once. */
  readonly release: (grip: Grip<V>, to: V['square']) => boolean;
  /** A click on a square: picks up, moves, or lets go. */
  readonly press: (square: V['square']) => void;
  /** Forgets the held piece, the premove and the pending promotion. */
  readonly cancel: () => void;
}

type Intent<V extends Variant> =
  | { readonly kind: 'held'; readonly grip: Grip<V> }
  | { readonly kind: 'premove'; readonly move: Move<V>; readonly position: Position<V> }
  | ({ readonly kind: 'promotion'; readonly position: Position<V> } & Pick<Promotion<V>, 'from' | 'to' | 'choices'>);

const plyOf = ({ fullmoves, turn }: Position<Variant>): number => fullmoves * 2 + (turn === 'black' ? 1 : 0);

/** By value, since a store or a server may hand over a copy of the position, as when it confirms a move. */
const isSame = <V extends Variant>(rules: Rules<V>, a: Position<V>, b: Position<V>): boolean =>
  a === b || (plyOf(a) === plyOf(b) && rules.toFen(a) === rules.toFen(b));

export function useMoveEntry<V extends Variant>(options: MoveEntryOptions<V>) {
  const { rules, position, onMove, movable = 'both', premoves = false, autoQueen = false } = options;
  const [intent, setIntent] = useState<Intent<V> | null>(null);

  const mayHold = (color: Color): boolean =>
    (movable === 'both' || movable === color) && (premoves || color === position.turn);

  const isCurrent = (given: Intent<V>): boolean => {
    if (given.kind !== 'held') return movable !== 'none' && isSame(rules, given.position, position);
    const { grip } = given;
    return mayHold(grip.color) && ('drop' in grip || rules.pieceAt(position, grip.from)?.color === grip.color);
  };
  const current = intent && isCurrent(intent) ? intent : null;
  const held = current?.kind === 'held' ? current.grip : null;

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

  const cancel = useLatest(() => setIntent(null));
  const hold = useLatest((grip: Grip<V>) => setIntent(mayHold(grip.color) ? { kind: 'held', grip } : null));

  const release = useLatest((grip: Grip<V>, to: V['square']): boolean => {
    const isPutBack = 'from' in grip && grip.from === to;
    setIntent(isPutBack ? { kind: 'held', grip } : null);
    if (isPutBack || !isCurrent({ kind: 'held', grip })) return false;
    const move = moveWith(grip, to);
    if (grip.color === position.turn) return submit(move);
    if (targetsOf(rules, position, grip).includes(to)) setIntent({ kind: 'premove', move, position });
    return false;
  });

  const press = useLatest((square: V['square']): void => {
    const color = rules.pieceAt(position, square)?.color;
    if (held && 'from' in held && held.from === square) cancel();
    else if (held && aimsAt(held, square, color)) release(held, square);
    else if (color) hold({ color, from: square });
    else cancel();
  });

  // A click on another piece of one's own picks that up, unless it castles, king onto rook.
  const aimsAt = (grip: Grip<V>, square: V['square'], occupant: Color | undefined): boolean =>
    grip.color === position.turn
      ? occupant !== grip.color || isPlayable(rules, position, moveWith(grip, square))
      : occupant !== grip.color && targetsOf(rules, position, grip).includes(square);

  // Only the opponent's reply sets off a premove. An undo or a new game also changes the turn, and discards it.
  const settle = useLatest((stale: Intent<V>) => {
    setIntent(null);
    if (stale.kind !== 'premove' || !mayHold(position.turn) || plyOf(position) !== plyOf(stale.position) + 1) return;
    if (isPlayable(rules, position, stale.move)) submit(stale.move);
  });
  const stale = current ? null : intent;
  useEffect(() => {
    if (stale) settle(stale);
  }, [stale, settle]);

  const choose = useLatest((kind: V['kind']): void => {
    if (current?.kind !== 'promotion') return;
    cancel();
    onMove({ from: current.from, to: current.to, promotion: kind });
  });

  const promotion: Promotion<V> | null =
    current?.kind === 'promotion'
      ? { color: position.turn, from: current.from, to: current.to, choices: current.choices, choose, cancel }
      : null;
  const entry: MoveEntry<V> = {
    held,
    targets: held ? targetsOf(rules, position, held) : [],
    premove: current?.kind === 'premove' ? current.move : null,
    hold,
    release,
    press,
    cancel,
  };
  return { entry, promotion, mayHold };
}
