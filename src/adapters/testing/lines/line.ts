import { toStringMethod } from 'fast-check';
import type { Game } from '../../../core/game/game.js';
import { replayGame } from '../../../core/game/replay.js';
import { fromGame } from '../../../core/pgn/game-record.js';
import { toPgn } from '../../../core/pgn/write/to-pgn.js';
import type { Rules } from '../../../core/rules/rules.js';
import { unwrap } from '../../../core/values/errors.js';
import type { Move } from '../../../core/values/move.js';
import type { Position, Variant } from '../../../core/values/position.js';

/** Legal moves from a position. It is what positions, moves and games are generated and shrunk as. */
export interface Line<V extends Variant> {
  readonly moves: readonly Move<V>[];
  /** The start, then the position after each move. */
  readonly positions: readonly Position<V>[];
}

export const lastPosition = <V extends Variant>({ positions }: Line<V>): Position<V> => positions.at(-1)!;

export const lineOf = <V extends Variant>({ start, history }: Game<V>): Line<V> => ({
  moves: history.map(({ move }) => move),
  positions: [start, ...history.map(({ position }) => position)],
});

/** The line of these moves, or null if one of them is refused. */
export function replay<V extends Variant>(
  rules: Rules<V>,
  start: Position<V>,
  moves: readonly Move<V>[],
): Line<V> | null {
  const positions = [start];
  for (const move of moves) {
    const next = rules.play(positions.at(-1)!, move);
    if (next._tag === 'Left') return null;
    positions.push(next.right);
  }
  return { moves, positions };
}

export const sliceOf = <V extends Variant>({ moves, positions }: Line<V>, first: number, end: number): Line<V> => ({
  moves: moves.slice(first, end),
  positions: positions.slice(first, end + 1),
});

/** PGN with only the tags that it takes to load it. */
function pgnOf<V extends Variant>(rules: Rules<V>, { moves, positions }: Line<V>): string {
  const start = positions[0]!;
  const game = unwrap(replayGame(rules, { start, moves: moves.map((move) => ({ move, timeLeft: null })) }));
  return toPgn(fromGame(game, { rules }))
    .replace(/^\[(?!Variant |SetUp |FEN ).*\n/gm, '')
    .trim();
}

/** The board at the end of a line, its FEN, and a PGN that leads to it. */
export const describeLine = <V extends Variant>(rules: Rules<V>, line: Line<V>): string =>
  [rules.toAscii(lastPosition(line)), rules.toFen(lastPosition(line)), pgnOf(rules, line)].join('\n\n');

/** A frozen copy that fast-check reports as this text. The text's key is a hidden symbol, so the value is still JSON. */
export const printedAs = <A extends object>(value: A, text: () => string): A =>
  Object.freeze(Object.defineProperty({ ...value }, toStringMethod, { value: () => `\n\n${text()}\n\n` }));

/** A named list as source text, one item to a line. */
export const listed = (name: string, items: readonly object[]): string =>
  `${name}: [${items.map((item) => `\n  ${JSON.stringify(item)},`).join('')}\n]`;
