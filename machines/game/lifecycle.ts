import type { GameEventType } from '../../src/core/game/events.js';
import { boardStatuses, type GameStatus, isPlaying, playingStatuses } from '../../src/core/game/game.js';

/** Where an event can lead. `'same'` changes the game but not its status. */
export type Destination = GameStatus | 'same';

/** The events that a state takes, and where each can lead. */
export type Routes = { readonly [Type in GameEventType]?: readonly Destination[] };

export const whileWaiting = (): Routes => ({ join: ['same', ...playingStatuses], abort: ['aborted'] });

/** Any event that arrives after the flag has fallen ends the game on time, so every one can lead to `timeout`. */
export const whilePlaying = (): Routes => ({
  move: [...playingStatuses, ...boardStatuses, 'timeout'],
  undo: [...playingStatuses, 'timeout'],
  redo: [...playingStatuses, ...boardStatuses, 'timeout'],
  start: ['same', 'timeout'],
  tick: ['timeout'],
  join: ['timeout'],
  offerDraw: ['same', 'draw', 'timeout'],
  acceptDraw: ['draw', 'timeout'],
  declineDraw: ['same', 'timeout'],
  claimDraw: ['draw', 'timeout'],
  requestTakeback: ['same', 'timeout'],
  acceptTakeback: [...playingStatuses, 'timeout'],
  declineTakeback: ['same', 'timeout'],
  resign: ['resigned', 'timeout'],
  forfeit: ['forfeit', 'timeout'],
  abort: ['aborted', 'timeout'],
});

export const afterBoardEnding = (): Routes => ({ undo: playingStatuses });

/** The machine's state value for a game of this status. */
export const stateValueOf = (status: GameStatus) =>
  status === 'waiting' ? status : isPlaying({ status }) ? { playing: status } : { over: status };
