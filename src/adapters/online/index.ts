export { applyRuling } from '../../../machines/online/ruling.js';
export {
  type Abort,
  type Action,
  type ClientMessage,
  type Command,
  type Entrance,
  type GameSettings,
  type Hello,
  LONGEST_COMMENT,
  type OnlineError,
  type Ping,
  PLAIN_ACTIONS,
  PROTOCOL_VERSION,
  type Presence,
  type Refusal,
  type Ruling,
  type ServerMessage,
  type Table,
  type Update,
} from '../../core/online/protocol.js';
export type { ConnectionOptions, OnlineGame } from './client.js';
export {
  type CreateOptions,
  createOnlineGame,
  type JoinOptions,
  joinOnlineGame,
  type ResumeOptions,
  resumeOnlineGame,
  type WatchOptions,
  watchOnlineGame,
} from './entrances.js';
export type { WebSocketClass } from './socket.js';
export type { ConnectionState, OnlineState } from './state.js';
