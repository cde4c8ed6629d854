import { type AnyActorLogic, assertEvent, assign, type EventObject, sendTo, setup } from 'xstate';
import type { SearchResult } from '../../src/core/engine/options.js';
import { isFields } from '../../src/core/input/fields.js';
import { checkOptionNames } from '../../src/core/input/options.js';
import { checkRules, type Rules } from '../../src/core/rules/rules.js';
import { standard } from '../../src/core/rules/standard.js';
import type { Position, Standard, Variant } from '../../src/core/values/position.js';
import {
  crashOf,
  type GameSoFar,
  type Limits,
  type PlayerError,
  type PlayerReport,
  prompter,
  seated,
} from './player.js';
import type { Statechart } from './statechart.js';

export interface AnalyserOptions<V extends Variant = Standard> {
  /** Such as `enginePlayer()` or `uciPlayer({ command })`. */
  readonly engine: AnyActorLogic;
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
}

interface Question<V extends Variant> {
  readonly game: GameSoFar<V>;
  /** JSON has no `Infinity`, so a limit that is lifted is kept as null. */
  readonly limits: { readonly [Name in keyof Limits<V>]?: Limits<V>[Name] | null };
}

/** The context of an analyser, as plain JSON. */
export interface Analyser<V extends Variant = Standard> {
  /** Numbers the searches. Only reports of the latest are heard. */
  readonly request: number;
  readonly position: Position<V> | null;
  /** The game that led to it, and the limits of the search. */
  readonly question: Question<V> | null;
  /** What is known of `position` so far. Scores are for its side to move. */
  readonly result: SearchResult<V> | null;
  readonly error: PlayerError | null;
}

export type AnalyserEvent<V extends Variant = Standard> =
  | { readonly type: 'analyse'; readonly game: GameSoFar<V> | Position<V>; readonly limits?: Limits<V> | undefined }
  | { readonly type: 'stop' | 'cancel' | 'analyser.ask' }
  | PlayerReport<V>;

export type AnalyserMachine<V extends Variant = Standard> = Statechart<
  Analyser<V>,
  AnalyserEvent<V>,
  { running: 'idle' | 'analysing' | 'done' } | 'failed',
  unknown,
  EventObject
>;

const isGame = (value: unknown): value is GameSoFar<Variant> => isFields(value) && 'history' in value;

/** What is no game is taken for a position. If it is neither, the engine says so and the analyser lives on. */
const gameOf = (given: GameSoFar<Variant> | Position<Variant>): GameSoFar<Variant> =>
  isGame(given) ? given : { start: given, position: given, history: [] };

const swapping = (limits: object | undefined, from: number | null, to: number | null): Limits<Variant> =>
  Object.fromEntries(Object.entries(limits ?? {}).map(([name, limit]) => [name, limit === from ? to : limit]));

const analyserSetup = (engine: AnyActorLogic) =>
  setup({
    types: {} as { context: Analyser<Variant>; events: AnalyserEvent<Variant> },
    actors: { engine, prompter: prompter('analyser.ask') },
    guards: { isCurrent: ({ context, event }) => 'id' in event && event.id === context.request },
    actions: {
      notePosition: assign(({ context, event }) => {
        assertEvent(event, 'analyse');
        const question = { game: gameOf(event.game), limits: swapping(event.limits, Infinity, null) };
        return { request: context.request + 1, position: question.game.position, question, result: null, error: null };
      }),
      askEngine: sendTo('engine', ({ context: { request, question } }) => ({
        type: 'think',
        id: request,
        game: question?.game,
        limits: swapping(question?.limits, null, Infinity),
      })),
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
  return analyserSetup(seated(engine, { rules: rules as Rules, color: null })).createMachine({
    id: 'analyser',
    context: { request: 0, position: null, question: null, result: null, error: null },
    initial: 'running',
    states: {
      running: {
        description: 'The engine is running.',
        invoke: {
          id: 'engine',
          src: 'engine',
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
            entry: 'notePosition',
            invoke: { src: 'prompter' },
            on: {
              'analyser.ask': { actions: 'askEngine' },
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
