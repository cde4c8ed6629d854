import type { GameEvent } from '../../core/game/events.js';
import { isPlaying } from '../../core/game/game.js';
import { GAME_OPTIONS } from '../../core/game/new-game.js';
import { checkOptionNames } from '../../core/input/options.js';
import type { Color, Standard, Variant } from '../../core/values/position.js';
import { type BoardBinding, useBoard } from './use-board.js';
import { type GameState, type GameStateOptions, STATE_OPTIONS, useGameState } from './use-game-state.js';
import { useLatest } from './use-latest.js';

export interface UseGameOptions<V extends Variant = Standard> extends GameStateOptions<V> {
  /** The one side that the board may move. Default: both. */
  readonly player?: Color | undefined;
  /** The side at the bottom. Default: `player`, or white. */
  readonly orientation?: Color | undefined;
  /** Lets the waiting side queue a move. Default: true with a `player`, and false without. */
  readonly premoves?: boolean | undefined;
}

export interface GameBinding<V extends Variant = Standard> extends GameState<V>, BoardBinding<V> {}

/** The board of a running game, and a `send` that tells the board what it cannot see from the position. */
export function useGameBoard<V extends Variant>(
  { rules, game, send }: Omit<GameState<V>, 'error'>,
  options: Pick<UseGameOptions<V>, 'player' | 'orientation' | 'premoves' | 'autoQueen'>,
): BoardBinding<V> & Pick<GameState<V>, 'send'> {
  const { player, orientation = player, premoves = player !== undefined, autoQueen } = options;
  const binding = useBoard({
    rules,
    position: game.position,
    lastMove: game.history.at(-1)?.move,
    movable: isPlaying(game) ? (player ?? 'both') : 'none',
    orientation,
    premoves,
    autoQueen,
    onMove: (move) => send({ type: 'move', move, by: player }),
  });
  const sendFromOutside = useLatest((event: GameEvent<V>) => {
    // These can look like the reply that a premove waits for.
    if (event.type === 'redo' || event.type === 'load') binding.entry.cancel();
    return send(event);
  });
  return { ...binding, send: sendFromOutside };
}

/**
 * A game, and the props of a board on which to play it. The board asks what a pawn becomes, unless `autoQueen` is true.
 *
 * @example const { game, board, promotion } = useGame(); // <Chessboard options={board} />
 */
export function useGame<V extends Variant = Standard>(options: UseGameOptions<V> = {}): GameBinding<V> {
  checkOptionNames(options, [...GAME_OPTIONS, ...STATE_OPTIONS, 'player', 'orientation', 'premoves']);
  const { player, orientation, premoves, autoQueen, ...stateOptions } = options;
  // With a game that is given, `autoQueen` is for the board alone.
  const state = useGameState(options.game ? stateOptions : { ...stateOptions, autoQueen });
  return { ...state, ...useGameBoard(state, { player, orientation, premoves, autoQueen }) };
}
