import {
  type Arbitrary,
  array,
  boolean,
  constant,
  constantFrom,
  integer,
  lorem,
  nat,
  oneof,
  option,
  record,
  string,
  tuple,
  uniqueArray,
} from 'fast-check';
import type { Analysis } from '../../../core/analysis/analysis.js';
import type { AnalysisEvent } from '../../../core/analysis/events.js';
import { NULL_MOVE } from '../../../core/pgn/tree.js';
import type { Rules } from '../../../core/rules/rules.js';
import type { Variant } from '../../../core/values/position.js';

/** Makes an event that makes sense in an analysis. It picks by index, so any list of edits can follow any other. */
export type Edit<V extends Variant> = (analysis: Analysis<V>) => AnalysisEvent<V>;

/** Text made of what PGN gives a meaning to, mixed with anything at all. */
export const awkwardText = (): Arbitrary<string> =>
  array(
    oneof(
      constantFrom(...'{}[]()"\\;%$*', '\n', '\r\n', '\n\n', ' ', ' ', '"]', '\n%', '1-0', '1. e4', '[%'),
      constantFrom('[Event "x"]', '\n[Event "x"]\n', '[%clk 0:00:01]', '[%x y]', '\ufeff', '\u00a0', '\u2028'),
      string({ unit: 'grapheme', maxLength: 6 }),
      lorem({ maxCount: 12 }),
    ),
    { maxLength: 10 },
  ).map((parts) => parts.join(''));

/** Some of a node's annotations. */
function annotations(squares: readonly string[], text: Arbitrary<string>): Arbitrary<object> {
  const square = constantFrom(...squares);
  const depth = option(nat(99));
  return record(
    {
      comment: text,
      commentBefore: text,
      nags: uniqueArray(nat(255), { maxLength: 3 }),
      clock: nat(),
      elapsed: nat(100_000),
      evaluation: oneof(
        record({ pawns: integer({ min: -9999, max: 9999 }).map((centipawns) => centipawns / 100), depth }),
        record({ mate: integer({ min: -99, max: 99 }), depth }),
      ),
      shapes: array(record({ color: constantFrom('green', 'red', 'yellow', 'blue'), from: square, to: square })),
      commands: array(record({ name: constantFrom('x', 'tqu', 'c_effect'), value: lorem() }), { maxLength: 2 }),
    },
    { requiredKeys: [] },
  );
}

const STEPS = [
  'back',
  'back',
  'back',
  'forward',
  'toEnd',
  'nextVariation',
  'previousVariation',
  'undo',
  'redo',
] as const;
const TAG_NAMES = ['Event', 'White', 'Annotator', '__proto__', 'constructor', 'toString'];

/** Mostly moves, with every kind of edit and step. */
export function arbitraryEdit<V extends Variant>(rules: Rules<V>, text: Arbitrary<string>): Arbitrary<Edit<V>> {
  const onNode = (
    name: 'goTo' | 'annotate' | 'promote' | 'demote' | 'delete',
    rest: Arbitrary<object> = constant({}),
  ): Arbitrary<Edit<V>> =>
    tuple(nat(), rest).map(([index, fields]) => ({ game }) => ({
      type: `analysis/${name}`,
      node: index % game.nodes.length,
      ...fields,
    }));
  const play = nat().map(
    (index): Edit<V> =>
      ({ position }) => {
        const moves = index % 29 === 28 ? [] : rules.legalMoves(position);
        return { type: 'analysis/play', move: moves[index % moves.length] ?? NULL_MOVE };
      },
  );
  return oneof(
    { weight: 14, arbitrary: play },
    {
      weight: 4,
      arbitrary: constantFrom(...STEPS).map(
        (step): Edit<V> =>
          () => ({ type: `analysis/${step}` }),
      ),
    },
    { weight: 3, arbitrary: onNode('goTo') },
    { weight: 5, arbitrary: onNode('annotate', annotations(rules.squares, text)) },
    onNode('promote', record({ toMainLine: boolean() })),
    onNode('demote'),
    onNode('delete'),
    tuple(constantFrom(...TAG_NAMES), option(text)).map(
      ([name, value]): Edit<V> =>
        () => ({ type: 'analysis/setTag', name, value }),
    ),
  );
}
