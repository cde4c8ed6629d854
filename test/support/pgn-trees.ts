import fc from 'fast-check';
import { unwrap } from 'tabiya';
import { createAnalysisKit } from 'tabiya/machines';

/** Text made of what PGN gives a meaning to, mixed with anything at all. */
export const awkwardText = () =>
  fc
    .array(
      fc.oneof(
        fc.constantFrom(...'{}[]()"\\;%$*', '\n', '\r\n', '\n\n', ' ', ' ', '"]', '\n%', '1-0', '1. e4', '[%'),
        fc.constantFrom('[Event "x"]', '\n[Event "x"]\n', '[%clk 0:00:01]', '[%x y]', '\ufeff', '\u00a0', '\u2028'),
        fc.string({ unit: 'grapheme', maxLength: 6 }),
        fc.lorem({ maxCount: 12 }),
      ),
      { maxLength: 10 },
    )
    .map((parts) => parts.join(''));

/** Some of a node's annotations. */
export const annotations = (rules, text = awkwardText()) => {
  const square = fc.constantFrom(...rules.squares);
  const depth = fc.option(fc.nat(99));
  return fc.record(
    {
      comment: text,
      commentBefore: text,
      nags: fc.uniqueArray(fc.nat(255), { maxLength: 3 }),
      clock: fc.nat(),
      elapsed: fc.nat(100_000),
      evaluation: fc.oneof(
        fc.record({ pawns: fc.integer({ min: -9999, max: 9999 }).map((centipawns) => centipawns / 100), depth }),
        fc.record({ mate: fc.integer({ min: -99, max: 99 }), depth }),
      ),
      shapes: fc.array(
        fc.record({ color: fc.constantFrom('green', 'red', 'yellow', 'blue'), from: square, to: square }),
      ),
      commands: fc.array(fc.record({ name: fc.constantFrom('x', 'tqu', 'c_effect'), value: fc.lorem() }), {
        maxLength: 2,
      }),
    },
    { requiredKeys: [] },
  );
};

/** Functions from an analysis to an event that makes sense in it: mostly moves, with every kind of edit and step. */
export const analysisActions = (rules, text = awkwardText()) => {
  const pick = (list, index) => list[index % list.length];
  const onNode = (type, rest = fc.constant({})) =>
    fc.tuple(fc.nat(), rest).map(([index, fields]) => ({ game }) => ({
      type,
      node: index % game.nodes.length,
      ...fields,
    }));
  const fixed = (events) => events.map((event) => () => event);
  const play = fc.nat().map((index) => ({ position }) => ({
    type: 'analysis/play',
    move: index % 29 === 28 ? '--' : (pick(rules.legalMoves(position), index) ?? '--'),
  }));
  const steps = ['back', 'back', 'back', 'forward', 'toEnd', 'nextVariation', 'previousVariation', 'undo', 'redo'];
  const name = fc.constantFrom('Event', 'White', 'Annotator', '__proto__', 'constructor', 'toString');
  return fc.oneof(
    { weight: 14, arbitrary: play },
    { weight: 4, arbitrary: fixed(fc.constantFrom(...steps).map((step) => ({ type: `analysis/${step}` }))) },
    { weight: 3, arbitrary: onNode('analysis/goTo') },
    { weight: 5, arbitrary: onNode('analysis/annotate', annotations(rules, text)) },
    onNode('analysis/promote', fc.record({ toMainLine: fc.boolean() })),
    onNode('analysis/demote'),
    onNode('analysis/delete'),
    fixed(fc.record({ type: fc.constant('analysis/setTag'), name, value: fc.option(text) })),
  );
};

/** Legal games of any variant, with variations, null moves, annotations and tags. */
export const pgnGames = (rules, { text = awkwardText(), maxEdits = 60 } = {}) => {
  const { analysisStep, analysisReducer, initialAnalysis } = createAnalysisKit(rules);
  return fc
    .tuple(
      fc.array(analysisActions(rules, text), { maxLength: maxEdits, size: 'max' }),
      fc.constantFrom('*', '1-0', '0-1', '1/2-1/2'),
    )
    .map(([actions, value]) => {
      const edited = actions.reduce((analysis, action) => analysisReducer(analysis, action(analysis)), initialAnalysis);
      return unwrap(analysisStep(edited, { type: 'analysis/setTag', name: 'Result', value })).game;
    });
};

/** A tree's nodes in reading order, with no ids: equal for two games exactly when their trees are. */
export const outline = ({ nodes }) => {
  const listed = [];
  for (const pending = [0]; pending.length > 0; ) {
    const { parent: _, children, ...node } = nodes[pending.pop()];
    listed.push({ ...node, branches: children.length });
    pending.push(...children.toReversed());
  }
  return listed;
};
