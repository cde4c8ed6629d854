import { expectation, isFields, readOption } from '../../core/input/fields.js';
import { checkOptionNames, orThrow } from '../../core/input/options.js';
import type { Command, GameSettings } from '../../core/online/protocol.js';
import type { Color } from '../../core/values/position.js';
import { type ConnectionOptions, connect, type OnlineGame, randomHex } from './client.js';

const TOKEN_BYTES = 24;

const anOutbox = expectation<readonly Command[]>(
  "a state's outbox",
  (value) =>
    Array.isArray(value) &&
    value.every(
      (each) => isFields(each) && each.type === 'command' && typeof each.id === 'string' && isFields(each.action),
    ),
);

const checkOptions = (options: ConnectionOptions, ...own: string[]): void =>
  checkOptionNames(options, ['url', 'variants', 'WebSocket', 'inspect', ...own]);

export interface CreateOptions extends ConnectionOptions, GameSettings {
  /** Shown to everyone, in at most 40 characters. Default: `'Anonymous'`. */
  readonly name?: string | undefined;
  /** The creator's side. Default: `'random'`. */
  readonly color?: Color | 'random' | undefined;
}

export interface WatchOptions extends ConnectionOptions {
  readonly gameId: string;
}

export interface JoinOptions extends WatchOptions, Pick<CreateOptions, 'name'> {
  /** The `token` of an earlier try at joining, so that two tries hold one seat. Default: a new one. */
  readonly token?: string | undefined;
}

export interface ResumeOptions extends WatchOptions {
  /** The `token` of the client that took the seat. */
  readonly token: string;
  /** The last `outbox` of that client's state. Each action in it is applied once, or refused if it is too late. */
  readonly outbox?: readonly Command[] | undefined;
}

/**
 * Creates a game and takes a seat in it. The state's `gameId` is what the opponent needs.
 *
 * @example const online = createOnlineGame({ url: location.href, timeControl: '300+3', name: 'Ada' });
 */
export const createOnlineGame = (options: CreateOptions): OnlineGame<string> => {
  checkOptions(options, 'name', 'color', 'variant', 'timeControl', 'fen', 'policy', 'tags');
  const { name, color, variant, timeControl, fen, policy, tags } = options;
  const token = randomHex(TOKEN_BYTES);
  const settings = { variant, timeControl, fen, policy, tags };
  return connect(options, token, { type: 'create', token, name, color, settings });
};

/** Takes the free seat of a game. If there is none it watches, and the state's `color` stays null. */
export const joinOnlineGame = (options: JoinOptions): OnlineGame<string> => {
  checkOptions(options, 'gameId', 'name', 'token');
  const token = options.token ?? randomHex(TOKEN_BYTES);
  return connect(options, token, { type: 'join', gameId: options.gameId, token, name: options.name });
};

/** Returns to a seat, as after a reload. It fails with `wrong-token` if the token holds none. */
export const resumeOnlineGame = (options: ResumeOptions): OnlineGame<string> => {
  checkOptions(options, 'gameId', 'token', 'outbox');
  const { gameId, token, outbox = [] } = options;
  return connect(options, token, { type: 'resume', gameId, token }, orThrow(readOption('outbox', outbox, anOutbox)));
};

/** Follows a game as a spectator, even if a seat is free. */
export const watchOnlineGame = (options: WatchOptions): OnlineGame<null> => {
  checkOptions(options, 'gameId');
  return connect(options, null, { type: 'watch', gameId: options.gameId });
};
