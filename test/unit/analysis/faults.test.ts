import { unwrap } from 'tabiya';
import { analysisReducer, analysisStep, createAnalysisKit, initialAnalysis } from 'tabiya/machines';
import { defineVariant, standard } from 'tabiya/variants';
import { expect, it } from 'vitest';

const play = (move) => ({ type: 'analysis/play', move });
const event = (name, payload = {}) => ({ type: `analysis/${name}`, ...payload });
const analysis = [play('e4'), play('e5'), event('back'), play('c5'), play('Nf3'), event('undo')].reduce(
  analysisReducer,
  initialAnalysis,
);
const events = [
  ...['forward', 'back', 'toStart', 'toEnd', 'nextVariation', 'previousVariation'].map((name) => event(name)),
  ...['promote', 'demote', 'delete', 'undo', 'redo', 'reset'].map((name) => event(name)),
  play('d4'),
  play('--'),
  event('goTo', { node: 2 }),
  event('annotate', { comment: 'Sharp' }),
  event('setTag', { name: 'Event', value: 'Club' }),
  event('merge', { games: [analysis.game] }),
  event('load', { game: analysis.game, node: 1 }),
];
const junk = [undefined, null, -1, 3, 'x', {}, [null]];

/** Every copy of a value in which one part, at any depth, is junk. */
function* spoil(value) {
  yield* junk;
  if (typeof value !== 'object' || !value) return;
  for (const [key, part] of Object.entries(value)) {
    for (const spoilt of spoil(part)) yield Object.assign(Array.isArray(value) ? [] : {}, value, { [key]: spoilt });
  }
}

it('throws on no damage to an analysis', () => {
  const kinds = new Set();
  for (const damaged of spoil(analysis)) for (const next of events) kinds.add(analysisStep(damaged, next).left?.kind);
  expect(kinds).toContain('invalid-analysis');
});

it('throws on no malformed event', () => {
  const kinds = new Set();
  for (const next of events) for (const bad of spoil(next)) kinds.add(analysisStep(analysis, bad).left?.kind);
  expect(kinds).toContain('invalid-edit');
});

it('refuses a line that runs in a circle', () => {
  const nodes = analysis.game.nodes.with(1, { ...analysis.game.nodes[1], parent: 3 });
  expect(analysisStep({ ...analysis, game: { ...analysis.game, nodes } }, event('back')).left).toEqual({
    kind: 'invalid-analysis',
    message: 'This analysis is damaged at game',
  });
});

it("lets a bug in a variant's own code reach its author", () => {
  const bug = new RangeError('My own bug');
  const ending = ({ fullmoves }) => {
    if (fullmoves > 1) throw bug;
    return null;
  };
  const kit = createAnalysisKit(unwrap(defineVariant({ ...standard.definition, name: 'buggy', ending })));
  for (const step of [kit.analysisStep, kit.analysisReducer]) {
    const opened = unwrap(kit.analysisStep(kit.initialAnalysis, play('e4')));
    expect(() => step(unwrap(kit.analysisStep(opened, play('e5'))), play('d4'))).toThrow(bug);
    expect(() => step(opened, event('merge', { games: [{ ...analysis.game, start: opened.game.start }] }))).toThrow(
      bug,
    );
  }
});
