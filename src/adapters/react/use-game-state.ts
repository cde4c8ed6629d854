import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Either } from '#either';
import { gameMachine, step } from '../../../machines/game/standard-machine.js';
import { type ChessError, unwrap } from '../../core/errors.js';
import type { GameEvent } from '../../core/game/events.js';
import type { Game } from '../../core/game/game.js';
import type { GameOptions } from '../../core/game/new-game.js';
import { newGame } from '../../core/game/standard-game.js';
import type { Standard, Variant } from '../../core/rules/position.js';
import type { Rules } from '../../core/rules/rules.js';
import { standard } from '../../core/variants/standard.js';
import { createGameStore, type GameReport, type Inspector, type PlayKit } from './game-store.js';
import { useLatest } from './use-latest.js';

/** `kit`, `game` and the options of `newGame` are read on the first render only, like `useState`'s argument. */
export interface GameStateOptions<V extends Variant = Standard> extends GameOptions {
  /** A variant's kit, from `createGameKit`. Default: standard chess. */
  readonly kit?: PlayKit<V> | undefined;
  /** A game to carry on with, in place of a new one. */
  readonly game?: Game<V> | undefined;
  /** An inspector from `@statelyai/inspect`, which is shown the whole game. Default: nothing is inspected. */
  readonly inspector?: Inspector | null | undefined;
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

const standardKit = (): PlayKit<Standard> => ({ rules: standard, gameMachine, step, newGame });

/**
 * Runs the game machine for as long as the component is mounted. `useGame` is this with a board's props.
 * It throws if the options of the new game are invalid.
 *
 * @example const { game, send, error } = useGameState({ timeControl: '300+3' });
 */
export function useGameState<V extends Variant = Standard>(options: GameStateOptions<V> = {}): GameState<V> {
  const { kit: givenKit, game: givenGame, inspector, onEvent, ...gameOptions } = options;
  const report = useLatest((latest: GameReport<V>) => onEvent?.(latest));
  const [{ rules, store }] = useState(() => {
    const kit = givenKit ?? (standardKit() as unknown as PlayKit<V>);
    return { rules: kit.rules, store: createGameStore(kit, givenGame ?? unwrap(kit.newGame(gameOptions)), report) };
  });
  const inspect = inspector?.inspect;
  useEffect(() => store.start(inspect), [store, inspect]);
  const { game, error } = useSyncExternalStore(store.subscribe, store.getState, store.getState);
  return { rules, game, send: store.send, error };
}
