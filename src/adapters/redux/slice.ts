import { type Either, left } from '#either';
import { createPureMachine } from '../../../machines/game/machine.js';
import { createReducer, createStep } from '../../../machines/game/step.js';
import { flagDeadline } from '../../core/game/clock.js';
import { foreignEvent, type GameEvent } from '../../core/game/events.js';
import type { Game, GameRules } from '../../core/game/game.js';
import { defaultGame } from '../../core/game/new-game.js';
import type { EventError } from '../../core/game/refusals.js';
import { standardGameRules } from '../../core/game/standard-game.js';
import { checkOptionNames } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { checkRules } from '../../core/rules/rules.js';
import { unwrap } from '../../core/values/errors.js';
import type { Standard, Variant } from '../../core/values/position.js';
import { createActions, type GameAction, type GameActionCreators } from './actions.js';
import { createFlagMiddleware, type FlagMiddleware } from './flag-middleware.js';

export interface GameSliceOptions<Name extends string = 'game', V extends Variant = Standard> {
  /** Goes in front of each action's type, and is the slice's key in `combineSlices`. Default: `'game'`. */
  readonly name?: Name | undefined;
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** The game that the store begins with. Default: a new one with no clock. */
  readonly game?: Game<NoInfer<V>> | undefined;
  /** The clock that stamps actions, in epoch milliseconds. Default: `Date.now`. */
  readonly now?: (() => number) | undefined;
}

export interface GameSlice<Name extends string = 'game', V extends Variant = Standard> {
  readonly name: Name;
  readonly reducerPath: Name;
  /** Takes this slice's actions only. Any other, or a refused one, gives back the same reference. */
  readonly reducer: (game: Game<V> | undefined, action: { readonly type: string }) => Game<V>;
  readonly actions: GameActionCreators<Name, V>;
  /** What the reducer would make of an action, or why it would refuse it. */
  readonly step: (game: Game<V>, action: GameAction<Name, V>) => Either<EventError, Game<V>>;
  /** Middleware that dispatches `tick` when a flag falls. By default it finds the game under the slice's name. */
  readonly flagMiddleware: <State = Record<Name, Game<V>>>(select?: (state: State) => Game<V>) => FlagMiddleware<State>;
}

/**
 * A game for a Redux store: its reducer, and action creators that stamp the time. Give each game its own name.
 *
 * @example
 * const { reducer, actions } = createGameSlice();
 * configureStore({ reducer: { game: reducer } }).dispatch(actions.move('e4'));
 */
export function createGameSlice<Name extends string = 'game', V extends Variant = Standard>(
  options: GameSliceOptions<Name, V> = {},
): GameSlice<Name, V> {
  checkOptionNames(options, ['name', 'rules', 'game', 'now']);
  const { name = 'game' as Name, game, now = () => Date.now() } = options;
  // A whole kit would bring the rest of the rules, saves and the flag timer into the store's bundle.
  const rules = options.rules ?? (standardGameRules as unknown as GameRules<V>);
  checkRules(rules);
  const initialGame = defaultGame(rules);
  const step = createStep(rules, createPureMachine(rules, initialGame));
  const actions = createActions<Name, V>(name, now);
  const eventTypes = new Map<unknown, string>(Object.entries(actions).map(([event, { type }]) => [type, event]));
  const first = game === undefined ? initialGame : unwrap(step(initialGame, { type: 'load', game }));

  const stepAction = (state: Game<V>, action: { readonly type: string; readonly payload?: object }) => {
    const type = eventTypes.get(action?.type);
    return type ? step(state, { ...action.payload, type } as GameEvent<V>) : left(foreignEvent(action));
  };
  const byName = (state: unknown): Game<V> => {
    const found = (state as Partial<Record<Name, Game<V>>>)[name];
    if (found === undefined) throw new TypeError(`The state has no "${name}": give flagMiddleware a selector`);
    return found;
  };

  return {
    name,
    reducerPath: name,
    reducer: createReducer(stepAction, first),
    actions,
    step: stepAction,
    flagMiddleware: (select = byName) =>
      createFlagMiddleware((state) => flagDeadline(select(state)), actions.tick, now),
  };
}
