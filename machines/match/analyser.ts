import { type AnyActorLogic, assertEvent, assign, type EventObject, sendTo, setup } from 'xstate';
import type { SearchResult } from '../../src/core/engine/options.js';
import { checkOptionNames } from '../../src/core/input/options.js';
import type { Rules } from '../../src/core/rules/rules.js';
import { checkRules } from '../../src/core/rules/rules.js';
import { standard } from '../../src/core/rules/standard.js';
import type { Position, Standard, Variant } from '../../src/core/values/position.js';
import { crashOf, type GameSoFar, type Limits, type PlayerError, type PlayerReport } from './player.js';
import type { Statechart } from './statechart.js';

export interface AnalyserOptions<V extends Variant = Standard> {
  /** Such as `enginePlayer()` or `uciPlayer({ command })`. */
  readonly engine: AnyActorLogic;
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
}

/** The context of an analyser, as plain JSON. */
export interface Analyser<V extends Variant = Standard> {
  /** Numbers the searches. Only reports of the latest are heard. */
  readonly request: number;
  readonly position: Position<V> | null;
  /** What is known of `position` so far. Scores are for its side to move. */
  readonly result: SearchResult<V> | null;
  readonly error: PlayerError | null;
}

export type AnalyserEvent<V extends Variant = Standard> =
  | { readonly type: 'analyse'; readonly game: GameSoFar<V> | Position<V>; readonly limits?: Limits<V> | undefined }
  | { readonly type: 'stop' | 'cancel' }
  | PlayerReport<V>;

export type AnalyserMachine<V extends Variant = Standard> = Statechart<
  Analyser<V>,
  AnalyserEvent<V>,
  { running: 'idle' | 'analysing' | 'done' } | 'failed',
  unknown,
  EventObject
>;

const gameOf = (game: GameSoFar<Variant> | Position<Variant>): GameSoFar<Variant> =>
  'history' in game ? game : { start: game, position: game, history: [] };

const analyserSetup = (engine: AnyActorLogic) =>
  setup({
    types: {} as { context: Analyser<Variant>; events: AnalyserEvent<Variant> },
    actors: { engine },
    guards: { isCurrent: ({ context, event }) => 'id' in event && event.id === context.request },
    actions: {
      notePosition: assign(({ context, event }) => {
        assertEvent(event, 'analyse');
        return { request: context.request + 1, position: gameOf(event.game).position, result: null, error: null };
      }),
      askEngine: sendTo('engine', ({ context, event }) => {
        assertEvent(event, 'analyse');
        return { type: 'think', id: context.request, game: gameOf(event.game), limits: event.limits };
      }),
      hurryEngine: sendTo('engine', { type: 'hurry' }),
      cancelEngine: sendTo('engine', { type: 'cancel' }),
      noteResult: assign(({ context, event }) => ({ result: ('result' in event && event.result) || context.result })),
      noteError: assign((_, error: PlayerError) => ({ error })),
    },
  });

/**
 * A machine that keeps an engine at work on the position that it was last given, and holds what it has found.
 *
 * @example createActor(createAnalyserMachine({ engine: enginePlayer({ lines: 3 }) })).start().send({ type: 'analyse', game });
 */
export function createAnalyserMachine<V extends Variant = Standard>(options: AnalyserOptions<V>): AnalyserMachine<V> {
  checkOptionNames(options, ['engine', 'rules']);
  const { engine, rules = standard } = options;
  checkRules(rules);
  if (typeof engine?.transition !== 'function')
    throw new TypeError('An analyser needs an engine, such as enginePlayer()');
  return analyserSetup(engine).createMachine({
    id: 'analyser',
    context: { request: 0, position: null, result: null, error: null },
    initial: 'running',
    states: {
      running: {
        description: 'The engine is running.',
        invoke: {
          id: 'engine',
          src: 'engine',
          input: { rules, color: null },
          onError: {
            target: 'failed',
            actions: { type: 'noteError', params: ({ event }) => crashOf('The engine', event.error) },
          },
        },
        initial: 'idle',
        on: { analyse: '.analysing' },
        states: {
          idle: { description: 'Nothing has been asked, or it was cancelled.' },
          analysing: {
            description: 'The result deepens. Stop asks for the final one now, and cancel does without it.',
            entry: ['notePosition', 'askEngine'],
            on: {
              stop: { actions: 'hurryEngine' },
              cancel: { target: 'idle', actions: 'cancelEngine' },
              'player.progress': { guard: 'isCurrent', actions: 'noteResult' },
              'player.move': { guard: 'isCurrent', target: 'done', actions: 'noteResult' },
              'player.failed': {
                guard: 'isCurrent',
                target: '#analyser.failed',
                actions: { type: 'noteError', params: ({ event }) => event.error },
              },
            },
          },
          done: { description: 'The result is final.' },
        },
      },
      failed: {
        description: 'The engine failed. The next position starts it afresh.',
        on: { analyse: 'running.analysing' },
      },
    },
  }) as unknown as AnalyserMachine<V>;
}
