import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Either } from '#either';
import { createGameKit } from '../../../machines/game/kit.js';
import type { GameEvent } from '../../core/game/events.js';
import type { Game } from '../../core/game/game.js';
import { GAME_OPTIONS, type GameOptions } from '../../core/game/new-game.js';
import { checkAlone, checkOptionNames } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { standard } from '../../core/rules/standard.js';
import { type ChessError, unwrap } from '../../core/values/errors.js';
import type { Standard, Variant } from '../../core/values/position.js';
import { createGameStore, type GameReport, type Inspect } from './game-store.js';
import { useLatest } from './use-latest.js';

/** `rules`, `game` and the options of `newGame` are read on the first render only, like `useState`'s argument. */
export interface GameStateOptions<V extends Variant = Standard> extends GameOptions {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
  /** A game to carry on with, in place of a new one and its options. */
  readonly game?: Game<V> | undefined;
  /** An XState inspector, which is shown the whole game. Default: nothing is inspected. */
  readonly inspect?: Inspect;
  /** Called once after each event, whether it was taken or refused, and when a flag falls. */
  readonly onEvent?: ((report: GameReport<V>) => void) | undefined;
}

export interface GameState<V extends Variant = Standard> {
  readonly rules: Rules<V>;
  readonly game: Game<V>;
  /** Stamps an event with the time and applies it. The function never changes. */
  readonly send: (event: GameEvent<V>) => Either<ChessError, Game<V>>;
  /** Why the last event was refused, or came too late. Null once the game changes again. */
  readonly error: ChessError | null;
}

export const STATE_OPTIONS = ['rules', 'game', 'inspect', 'onEvent'];

/**
 * Runs the game machine for as long as the component is mounted. `useGame` is this with a board's props.
 * It throws if the options are invalid.
 *
 * @example const { game, send, error } = useGameState({ timeControl: '300+3' });
 */
export function useGameState<V extends Variant = Standard>(options: GameStateOptions<V> = {}): GameState<V> {
  const {
    rules: givenRules = standard as unknown as Rules<V>,
    game: givenGame,
    inspect,
    onEvent,
    ...gameOptions
  } = options;
  const report = useLatest((latest: GameReport<V>) => onEvent?.(latest));
  const [{ rules, store }] = useState(() => {
    checkOptionNames(options, [...GAME_OPTIONS, ...STATE_OPTIONS]);
    checkAlone(options, 'game', GAME_OPTIONS);
    const kit = createGameKit(givenRules);
    return { rules: kit.rules, store: createGameStore(kit, givenGame ?? unwrap(kit.newGame(gameOptions)), report) };
  });
  useEffect(() => store.start(inspect), [store, inspect]);
  const { game, error } = useSyncExternalStore(store.subscribe, store.getState, store.getState);
  return { rules, game, send: store.send, error };
}
