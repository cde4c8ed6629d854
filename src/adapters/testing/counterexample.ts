import { toStringMethod } from 'fast-check';
import { replayGame } from '../../core/game/replay.js';
import { fromGame } from '../../core/pgn/game-record.js';
import { toPgn } from '../../core/pgn/write/to-pgn.js';
import type { Rules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import type { Variant } from '../../core/values/position.js';
import { type Line, lastPosition } from './lines/line.js';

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
