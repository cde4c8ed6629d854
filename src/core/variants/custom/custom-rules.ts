import type { Board } from '../../board/board.js';
import type { VariantDefinition } from '../../board/definition.js';
import { moveObject } from '../../board/generator/legal-moves.js';
import type { Restriction, VariantHooks } from '../../board/hooks.js';
import { readPosition } from '../../board/position/read-position.js';
import { createRules } from '../../rules/create-rules.js';
import type { Rules } from '../../rules/rules.js';
import { type Outcome, toUci } from '../../values/move.js';
import { isColor } from '../../values/position.js';
import type { CustomRestriction, CustomRules } from './spec.js';

// A user's function sees only public values. It interrupts a call that is using the working board, so whatever it
// asks of the variant in the meantime is answered on a second board, and without asking it again.

/** The state that a variant's hooks and its public functions share. */
export interface Gate {
  isInUserCode: boolean;
  rules: Rules | null;
}

function inUserCode<A>(gate: Gate, call: (rules: Rules) => A): A {
  gate.isInUserCode = true;
  try {
    return call(gate.rules!);
  } finally {
    gate.isInUserCode = false;
  }
}

function askEnding(gate: Gate, ending: NonNullable<CustomRules['ending']>, board: Board): Outcome | null {
  if (gate.isInUserCode) return null;
  return inUserCode(gate, (rules) => {
    const answer = ending(readPosition(board), rules);
    if (answer == null) return null;
    const { winner, reason } = answer;
    if ((winner !== null && !isColor(winner)) || typeof reason !== 'string' || !reason) {
      throw new TypeError("A variant's ending must return null, or a winner (a colour or null) and a reason");
    }
    return { status: 'variantEnd', reason, winner };
  });
}

function askFilter(gate: Gate, { filter }: CustomRestriction, board: Board, moves: Int32Array, count: number): number {
  if (gate.isInUserCode || count === 0) return count;
  // Copied first: reading the position may reuse the list.
  const codes = [...moves.subarray(0, count)];
  const offered = codes.map((move) => moveObject(board, move));
  const allowed = inUserCode(gate, (rules) => {
    const answer: unknown = filter(readPosition(board), [...offered], rules);
    if (Array.isArray(answer) && answer.every((move) => move?.to)) return new Set(answer.map(toUci));
    throw new TypeError("A variant's restriction must return a list of moves");
  });
  const kept = codes.filter((_, index) => allowed.has(toUci(offered[index]!)));
  moves.set(kept);
  return kept.length;
}

function restrictionOf(gate: Gate, custom: CustomRestriction, inherited: Restriction | undefined): Restriction {
  return {
    reason: inherited ? `either ${inherited.reason}, or ${custom.reason}` : custom.reason,
    narrow: (board, moves, count) =>
      askFilter(gate, custom, board, moves, inherited ? inherited.narrow(board, moves, count) : count),
  };
}

/** A variant's built-in hooks, with the user's rules after them. */
export const withCustomRules = (
  gate: Gate,
  { ending, restriction }: CustomRules,
  hooks: VariantHooks,
): VariantHooks => ({
  ...hooks,
  ...(ending && { ending: (board) => hooks.ending?.(board) ?? askEnding(gate, ending, board) }),
  ...(restriction && { restriction: restrictionOf(gate, restriction, hooks.restriction) }),
});

/** Rules whose functions may be called from the user's own. */
export function createReentrantRules(gate: Gate, definition: VariantDefinition): Rules {
  const outer = createRules(definition);
  const inner = createRules(definition);
  const current = (): Rules => (gate.isInUserCode ? inner : outer);
  const members = Object.entries(Object.getOwnPropertyDescriptors(outer)).map(([name, member]) => {
    const get = (): unknown => Reflect.get(current(), name);
    const call = (...parameters: unknown[]): unknown => (get() as typeof call)(...parameters);
    return [name, typeof member.value === 'function' ? { ...member, value: call } : { enumerable: true, get }];
  });
  gate.rules = Object.defineProperties({}, Object.fromEntries(members)) as Rules;
  return gate.rules;
}
