import { useEffect, useState, useSyncExternalStore } from 'react';
import type { Either } from '#either';
import { createGameKit } from '../../../machines/game/kit.js';
import type { MatchError } from '../../../machines/match/match.js';
import type { SearchResult } from '../../core/engine/options.js';
import type { GameEvent } from '../../core/game/events.js';
import { type Game, isPlaying } from '../../core/game/game.js';
import { GAME_OPTIONS } from '../../core/game/new-game.js';
import { aColor } from '../../core/input/fields.js';
import { checkAlone, checkArgument, checkOptionNames } from '../../core/input/options.js';
import type { Rules } from '../../core/rules/rules.js';
import { standard } from '../../core/rules/standard.js';
import { type ChessError, unwrap } from '../../core/values/errors.js';
import type { Color, Standard, Variant } from '../../core/values/position.js';
import { type EnginePlayerOptions, enginePlayer } from '../players/engine-player.js';
import { createMatchStore, whyNoTakeback } from './match-store.js';
import type { BoardBinding } from './use-board.js';
import { type UseGameOptions, useGameBoard } from './use-game.js';
import { useLatest } from './use-latest.js';

/** `rules`, `game` and the options of `newGame` are read on the first render only, like `useState`'s argument. */
export interface UseMatchOptions<V extends Variant = Standard> extends Omit<UseGameOptions<V>, 'onEvent'> {
  /** The person's side. Default: white. */
  readonly player?: Color | undefined;
  /** From 1, a beginner, to the default of 10, full strength. It can be changed during a game. */
  readonly level?: number | undefined;
  /** The other options of `enginePlayer`. They are read again only when `level` or `player` changes. */
  readonly engine?: Omit<EnginePlayerOptions, 'level'> | undefined;
}

/** Its functions never change. */
export interface MatchBinding<V extends Variant = Standard> extends BoardBinding<V> {
  readonly rules: Rules<V>;
  readonly game: Game<V>;
  /** Applies an event, which is the person's unless it says otherwise. */
  readonly send: (event: GameEvent<V>) => Either<ChessError, Game<V>>;
  /** Why the computer has stopped, or else why the last event was refused. */
  readonly error: MatchError | ChessError | null;
  /** Goes back to the person's last turn, also after a mate. */
  readonly undo: () => Either<ChessError, Game<V>>;
  readonly canUndo: boolean;
  readonly isThinking: boolean;
  /** What the computer has found so far in this turn. */
  readonly progress: SearchResult<V> | null;
  /** Makes the computer move now. */
  readonly hurry: () => void;
  /** Starts the computer again. Null unless it has stopped, as when its worker could not be loaded. */
  readonly retry: (() => void) | null;
}

const OPTIONS = ['rules', 'game', 'inspect', 'player', 'orientation', 'premoves', 'level', 'engine'];

/**
 * A game against the engine, which thinks in a worker, and the props of a board on which to play it.
 * It throws if the options are invalid.
 *
 * @example const { board, game, undo } = useMatch({ level: 3 }); // <Chessboard options={board} />
 */
export function useMatch<V extends Variant = Standard>(options: UseMatchOptions<V> = {}): MatchBinding<V> {
  checkOptionNames(options, [...GAME_OPTIONS, ...OPTIONS]);
  const { rules: givenRules, game: givenGame, inspect, level, engine, ...rest } = options;
  const { player = 'white', orientation, premoves, autoQueen, ...gameOptions } = rest;
  checkArgument('player', player, aColor);

  const [{ rules, store }] = useState(() => {
    checkAlone({ ...gameOptions, game: givenGame }, 'game', GAME_OPTIONS);
    const kit = createGameKit(givenRules ?? (standard as unknown as Rules<V>));
    const initial = givenGame ?? unwrap(kit.newGame({ ...gameOptions, autoQueen }));
    return { rules: kit.rules, store: createMatchStore(kit, initial, player) };
  });
  const computerAt = useLatest((given: number | undefined) => enginePlayer({ ...engine, level: given }));
  useEffect(() => store.start(player, computerAt(level), inspect), [store, player, computerAt, level, inspect]);

  const { game, progress, refusal, error } = useSyncExternalStore(store.subscribe, store.getState, store.getState);
  const binding = useGameBoard({ rules, game, send: store.send }, { player, orientation, premoves, autoQueen });
  return {
    ...binding,
    rules,
    game,
    error: error ?? refusal,
    undo: useLatest(() => binding.send({ type: 'undo' })),
    canUndo: whyNoTakeback(game, player) === null,
    isThinking: isPlaying(game) && game.position.turn !== player && error === null,
    progress,
    hurry: store.hurry,
    retry: error && store.retry,
  };
}
