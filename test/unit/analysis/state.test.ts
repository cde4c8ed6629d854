import { readFileSync } from 'node:fs';
import { configureStore, createSlice } from '@reduxjs/toolkit';
import fc from 'fast-check';
import { freeze } from 'immer';
import { unwrap } from 'tabiya';
import {
  analysisReducer,
  createAnalysisKit,
  initialAnalysis,
  loadAnalysis,
  newAnalysis,
  saveAnalysis,
} from 'tabiya/machines';
import { lineTo } from 'tabiya/pgn';
import { arbitraryAnalysis } from 'tabiya/testing';
import { allVariants, standard } from 'tabiya/variants';
import { describe, expect, it, vi } from 'vitest';
import { ref } from 'vue';
import { movetext, only } from '../../support/pgn.js';
import { repertoire } from '../../support/pgn-trees.js';

const sessions = (rules) => arbitraryAnalysis(rules, { from: 'start', maxEdits: 50 });
const revive = (value) => JSON.parse(JSON.stringify(value));

describe('any session', () => {
  it.each(allVariants)('of $name leaves a sound tree, shows the right position, and can be saved', (rules) => {
    const kit = createAnalysisKit(rules);
    fc.assert(
      fc.property(sessions(rules), ({ last: analysis }) => {
        const last = lineTo(analysis.game, analysis.node, { variants: [rules] }).at(-1);
        expect([analysis.position, analysis.lastMove]).toEqual([
          last?.position ?? rules.initialPosition,
          last?.move ?? null,
        ]);
        expect(unwrap(kit.loadAnalysis(kit.saveAnalysis(analysis)))).toEqual({ ...analysis, past: [], future: [] });
      }),
      { numRuns: rules === standard ? 100 : 5 },
    );
  });

  it('can be undone to the start and redone to the end', () => {
    fc.assert(
      fc.property(sessions(standard), ({ last: analysis }) => {
        const repeat = (state, type) => analysis.past.reduce((next) => analysisReducer(next, { type }), state);
        const undone = repeat(analysis, 'analysis/undo');
        expect(undone.game).toEqual(initialAnalysis.game);
        expect(repeat(undone, 'analysis/redo').game).toEqual(analysis.game);
      }),
      { numRuns: 60 },
    );
  });

  const stores = {
    'state revived from JSON at each step': (events) =>
      events.reduce((state, event) => analysisReducer(revive(state), event), initialAnalysis),
    'deeply frozen state': (events) =>
      events.reduce(
        (state, event) => analysisReducer(freeze(revive(state), true), freeze(event, true)),
        initialAnalysis,
      ),
    'a Vue ref': (events) => {
      const state = ref();
      events.forEach((event, index) => {
        state.value = analysisReducer(state.value, event);
        if (index % 5 === 0) state.value = revive(state.value);
      });
      return revive(state.value ?? initialAnalysis);
    },
    'Redux Toolkit': (events) => {
      const store = configureStore({ reducer: { analysis: analysisReducer } });
      events.forEach(store.dispatch);
      return store.getState().analysis;
    },
    'a draft in createSlice': (events) => {
      const slice = createSlice({
        name: 'study',
        initialState: { analysis: revive(initialAnalysis) },
        reducers: {
          send(state, { payload }) {
            state.analysis = analysisReducer(state.analysis, payload);
          },
        },
      });
      return events.map(slice.actions.send).reduce(slice.reducer, slice.getInitialState()).analysis;
    },
  };

  it.each(Object.entries(stores))('comes out the same with %s', (_, runIn) => {
    const errors = vi.spyOn(console, 'error');
    fc.assert(
      fc.property(sessions(standard), ({ events, last: analysis }) => {
        expect(runIn(events)).toEqual(analysis);
      }),
      { numRuns: 12 },
    );
    expect(errors).not.toHaveBeenCalled();
  });
});

describe('a large study', () => {
  it('grows by little with each edit, and shares the nodes that an edit leaves alone', () => {
    const study = unwrap(newAnalysis({ game: repertoire(5000), node: 4000 }));
    const edited = [
      { type: 'analysis/play', move: '--' },
      { type: 'analysis/annotate', comment: 'x' },
      { type: 'analysis/promote', node: 2 },
      { type: 'analysis/delete', node: 3000 },
    ].reduce(analysisReducer, study);
    expect(edited.past).toHaveLength(4);
    expect(JSON.stringify(edited.past).length).toBeLessThan(3000);
    expect(edited.game.nodes.filter((node, id) => node !== study.game.nodes[id]).length).toBeLessThan(8);
  });
});

describe('loadAnalysis', () => {
  const TEXT =
    '{Start} 1. e4 $1 {[%eval 0.30,20] [%clk 0:01:00] [%emt 0:00:02] [%cal Ge2e4] [%x y] Best} ({Or} 1. d4 --) 1... e5 1-0';
  const analysis = unwrap(newAnalysis({ game: only(`[White "Réti"] ${TEXT}`), node: 2 }));

  it.each(['save-1.json', 'state-1.json'])('opens %s, as version 1 stored it', (name) => {
    const loaded = unwrap(loadAnalysis(readFileSync(new URL(`fixtures/${name}`, import.meta.url), 'utf8')));
    expect([movetext(loaded.game), loaded.game.tags.White, loaded.lastMove]).toEqual([
      TEXT,
      'Réti',
      { from: 'd2', to: 'd4' },
    ]);
  });

  it('takes an analysis itself, and keeps no part of it', () => {
    const stored = revive(analysis);
    const loaded = unwrap(loadAnalysis(stored));
    stored.game.nodes[1].shapes[0].to = 'a1';
    stored.game.nodes[0].children.pop();
    stored.game.start.turn = 'black';
    expect(loaded).toEqual(analysis);
  });

  it.each([
    [(stored) => Object.assign(stored, { formatVersion: 2 }), /version 2, which needs a newer tabiya/],
    [(stored) => Object.assign(stored, { formatVersion: null }), /formatVersion is null/],
    [(stored) => Object.assign(stored, { node: 5 }), /no node 5/],
    [({ game }) => Object.assign(game, { nodes: [] }), /no list of nodes/],
    [({ game }) => Object.assign(game.tags, { Round: 1 }), /tags must be strings/],
    [({ game }) => Object.assign(game.start, { board: 'x' }), /board/],
    [({ game }) => Object.assign(game.nodes[4], { san: 'e4' }), /at node 4, e4 is illegal/],
    [({ game }) => Object.assign(game.nodes[4], { children: [1] }), /node 4 cannot have 1 as a child/],
    [({ game }) => Object.assign(game.nodes[4], { children: [0] }), /node 4 cannot have 0 as a child/],
    [({ game }) => Object.assign(game.nodes[4], { nags: ['!'] }), /at node 4, nags must be/],
    [({ game }) => game.nodes.push({ san: 'a3', children: [5] }), /do not follow from the start/],
    [({ game }) => game.nodes.push(null), /node 5 is null/],
  ])('refuses damage, and names it: %#', (damage, message) => {
    const stored = JSON.parse(saveAnalysis(analysis));
    damage(stored);
    expect(loadAnalysis(JSON.stringify(stored)).left.message).toMatch(message);
  });

  it.each(['', 'null', '[]', '{"formatVersion":1,', null])('refuses %j', (text) => {
    expect(loadAnalysis(text).left).toMatchObject({
      kind: 'invalid-analysis',
      message: expect.stringMatching(/not a saved analysis/),
    });
  });
});

it('finds the mate in a stored line that says check', () => {
  const sans = ['', 'f3', 'e5', 'g4', 'Qh4+'];
  const nodes = sans.map((san, id) => ({ san, children: id < 4 ? [id + 1] : [] }));
  const opened = loadAnalysis({ ...initialAnalysis, game: { ...initialAnalysis.game, nodes } });
  expect(opened.right.game.nodes[4].san).toBe('Qh4#');
});
