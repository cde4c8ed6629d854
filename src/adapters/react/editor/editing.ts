import type { Rules } from '../../../core/rules/rules.js';
import type { Piece, Setup, Standard, Variant } from '../../../core/values/position.js';
import type { Grip } from '../grip.js';

/** What a click on a square does: it puts that piece there, empties it, or picks up what stands there. */
export type Tool<V extends Variant = Standard> = Piece<V> | 'erase' | 'move';

/** A board that is being set up. */
export interface Editing<V extends Variant> {
  /** Its rights are those that were asked for, so a rook that is taken away and put back can castle again. */
  readonly setup: Setup<V>;
  readonly past: readonly Setup<V>[];
  readonly tool: Tool<V>;
  readonly held: Grip<V> | null;
  /** The piece that was in hand when this one was picked up. */
  readonly earlier: Grip<V> | null;
}

const UNDO_DEPTH = 1000;

export const EMPTY_HANDED = { held: null, earlier: null };

/** An edit that changes nothing leaves nothing to undo. */
export const edited = <V extends Variant>(editing: Editing<V>, setup: Setup<V>): Editing<V> =>
  JSON.stringify(setup) === JSON.stringify(editing.setup)
    ? { ...editing, ...EMPTY_HANDED }
    : { ...editing, ...EMPTY_HANDED, setup, past: [...editing.past.slice(1 - UNDO_DEPTH), editing.setup] };

export const undone = <V extends Variant>(editing: Editing<V>): Editing<V> => ({
  ...editing,
  ...EMPTY_HANDED,
  setup: editing.past.at(-1) ?? editing.setup,
  past: editing.past.slice(0, -1),
});

function moved<V extends Variant>(rules: Rules<V>, setup: Setup<V>, from: V['square'], to: V['square'] | null) {
  const [piece, lifted] = [rules.pieceAt(setup, from), rules.removePiece(setup, from)];
  return piece && to ? rules.putPiece(lifted, to, piece) : lifted;
}

export function pressed<V extends Variant>(rules: Rules<V>, editing: Editing<V>, square: V['square']): Editing<V> {
  const { setup, tool, held } = editing;
  if (tool === 'erase') return edited(editing, rules.removePiece(setup, square));
  if (tool !== 'move') return edited(editing, rules.putPiece(setup, square, tool));
  if (held && 'from' in held) return edited(editing, moved(rules, setup, held.from, square));
  const piece = rules.pieceAt(setup, square);
  return { ...editing, held: piece && { color: piece.color, from: square } };
}

/** A click that slips by a few pixels comes as a drag, so a drag that goes nowhere counts as a click. */
export function released<V extends Variant>(
  rules: Rules<V>,
  editing: Editing<V>,
  grip: Grip<V>,
  to: V['square'] | null,
): Editing<V> {
  const { setup, earlier } = editing;
  if ('drop' in grip) {
    const piece = { color: grip.color, kind: grip.drop };
    return to ? edited(editing, rules.putPiece(setup, to, piece)) : { ...editing, ...EMPTY_HANDED, tool: piece };
  }
  return to === grip.from
    ? pressed(rules, { ...editing, held: earlier }, to)
    : edited(editing, moved(rules, setup, grip.from, to));
}
