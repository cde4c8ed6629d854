import { isPlaying } from '../../core/game/game.js';
import { GAME_OPTIONS } from '../../core/game/new-game.js';
import { checkOptionNames } from '../../core/input/options.js';
import type { Color, Standard, Variant } from '../../core/values/position.js';
import { type BoardBinding, useBoard } from './use-board.js';
import { type GameState, type GameStateOptions, STATE_OPTIONS, useGameState } from './use-game-state.js';

export interface UseGameOptions<V extends Variant = Standard> extends GameStateOptions<V> {
  /** The one side that the board may move. Default: both. */
  readonly player?: Color | undefined;
  /** The side at the bottom. Default: `player`, or white. */
  readonly orientation?: Color | undefined;
  /** Lets the waiting side queue a move. Default: true with a `player`, and false without. */
  readonly premoves?: boolean | undefined;
}

export interface GameBinding<V extends Variant = Standard> extends GameState<V>, BoardBinding<V> {}

/**
 * A game, and the props of a board on which to play it. The board asks what a pawn becomes, unless `autoQueen` is true.
 *
 * @example const { game, board, promotion } = useGame(); // <Chessboard options={board} />
 */
export function useGame<V extends Variant = Standard>(options: UseGameOptions<V> = {}): GameBinding<V> {
  checkOptionNames(options, [...GAME_OPTIONS, ...STATE_OPTIONS, 'player', 'orientation', 'premoves']);
  const { player, orientation = player, premoves = player !== undefined, autoQueen, ...stateOptions } = options;
  // With a game that is given, `autoQueen` is for the board alone.
  const state = useGameState(options.game ? stateOptions : { ...stateOptions, autoQueen });
  const { rules, game, send } = state;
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
  return { ...state, ...binding };
}
