import { type ActorOptions, type AnyActorLogic, createActor } from 'xstate';
import { type Either, left, right } from '#either';
import { createGameKit, type GameKit } from '../../../machines/game/kit.js';
import { createOnlineMachine } from '../../../machines/online/machine.js';
import { tryAction } from '../../../machines/online/replica.js';
import { anArray, readOption } from '../../core/input/fields.js';
import { orThrow } from '../../core/input/options.js';
import type { Action, Command, Entrance, Refusal } from '../../core/online/protocol.js';
import { checkRules, type Rules } from '../../core/rules/rules.js';
import { standard } from '../../core/rules/standard.js';
import type { Variant } from '../../core/values/position.js';
import { dialler, onNetworkReturn, type WebSocketClass } from './socket.js';
import { type OnlineState, stateOf } from './state.js';

export interface ConnectionOptions {
  /** The server, such as `'http://localhost:8080'`. For a page that it serves, `location.href`. */
  readonly url: string | URL;
  /** The variants that the game may turn out to be. Standard chess is always known. */
  readonly variants?: readonly Rules[] | undefined;
  /** Default: the global one. Node 20 has none, so pass that of the `ws` package there. */
  readonly WebSocket?: WebSocketClass | undefined;
  /** An XState inspector. It sees the messages sent, and so the token. */
  readonly inspect?: ActorOptions<AnyActorLogic>['inspect'];
}

/** A game on a server. Its functions need no `this`, and `subscribe` with `getState` fits `useSyncExternalStore`. */
export interface OnlineGame<Token extends string | null = string | null> {
  /** The secret that holds the seat, in this game and its rematches. Keep it to resume with. Null when watching. */
  readonly token: Token;
  /** The same object until something changes. */
  readonly getState: () => OnlineState;
  /** Calls the listener after each change. Returns a function that stops that. */
  readonly subscribe: (listener: (state: OnlineState) => void) => () => void;
  /**
   * Sends an action, now or once the connection is back. What the rules forbid is refused here, and not sent. A move
   * shows at once. If the server refuses it, it is taken back and `refusal` says why. While the server's store is
   * unavailable, the action is kept and sent again.
   */
  readonly send: (action: Action) => Either<Refusal, OnlineState>;
  /** Takes back the actions that have yet to leave this machine. One that may have arrived stands. */
  readonly cancel: () => void;
  /** Connects afresh now, without waiting for the next try. */
  readonly reconnect: () => void;
  /** The first state, from now on, that passes the test. Rejects if the connection fails or is closed before then. */
  readonly until: (test: (state: OnlineState) => unknown) => Promise<OnlineState>;
  /** The server's time as best known, to pass to `timeLeft`. */
  readonly serverTime: () => number;
  /** Hangs up. The seat stays held by its token. */
  readonly close: () => void;
}

export const randomHex = (bytes: number): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(bytes)), (byte) => byte.toString(16).padStart(2, '0')).join('');

const kitFinder =
  (variants: readonly Rules[]) =>
  (name: string): GameKit<Variant> | undefined => {
    const rules: Rules | undefined = [...variants, standard].find((known) => known.name === name);
    return rules && createGameKit(rules);
  };

const hasEnded = ({ connection }: OnlineState): boolean => connection === 'failed' || connection === 'closed';

export const connect = <Token extends string | null>(
  { url, variants = [], WebSocket = globalThis.WebSocket, inspect }: ConnectionOptions,
  token: Token,
  first: Entrance,
  unanswered: readonly Command[] = [],
): OnlineGame<Token> => {
  if (!WebSocket) throw new TypeError("There is no global WebSocket: pass the ws package's as the WebSocket option");
  orThrow(readOption('variants', variants, anArray));
  for (const rules of variants) checkRules(rules);
  const kitFor = kitFinder(variants);
  const entrance = (gameId: string | null, isWatching: boolean): Entrance => {
    if (gameId === null) return first;
    return isWatching || token === null ? { type: 'watch', gameId } : { type: 'resume', gameId, token };
  };
  const dial = dialler(url, WebSocket);
  const actor = createActor(
    createOnlineMachine({ dial, entrance, unanswered, kitFor, now: () => Date.now(), random: Math.random }),
    inspect && { inspect },
  );

  let state = stateOf(actor.getSnapshot());
  const sender = (type: 'cancel' | 'reconnect' | 'close') => (): void => {
    if (!hasEnded(state)) actor.send({ type });
  };
  const reconnect = sender('reconnect');
  actor.subscribe({
    next: (snapshot) => {
      state = stateOf(snapshot);
    },
    complete: onNetworkReturn(reconnect, () => state.connection === 'reconnecting'),
  });
  actor.start();

  const serverTime = (): number => Date.now() + state.clockOffset;
  const subscribe: OnlineGame['subscribe'] = (listener) => actor.subscribe(() => listener(state)).unsubscribe;

  const send: OnlineGame['send'] = (action) => {
    const { replica } = actor.getSnapshot().context;
    if (replica === null || hasEnded(state))
      return left({
        kind: 'not-connected',
        message: `There is no game to play: the connection is ${state.connection}`,
      });
    const kit = kitFor(replica.confirmed.position.variant) as GameKit<Variant>;
    const tried = tryAction(kit, replica, action, serverTime());
    if (tried._tag === 'Left') return tried;
    const preview = tried.right;
    // A move goes as the rules spell it, so the server plays the very move that is shown.
    const played = preview?.history.at(-1);
    const sent: Action =
      action.type === 'move'
        ? {
            type: 'move',
            move: played?.san ?? action.move,
            ...(action.claimDraw && { claimDraw: true }),
            ...(action.comment && { comment: action.comment }),
          }
        : { type: action.type };
    const { gameId, revision: seen } = replica;
    actor.send({
      type: 'act',
      pending: { command: { type: 'command', gameId, id: randomHex(6), seen, action: sent }, preview },
    });
    return right(state);
  };

  const until: OnlineGame['until'] = (test) =>
    new Promise((resolve, reject) => {
      const check = (): void => {
        const passes = test(state);
        if (!passes && !hasEnded(state)) return;
        unsubscribe();
        if (passes) resolve(state);
        else reject(new Error(state.refusal?.message ?? 'The connection was closed', { cause: state.refusal }));
      };
      const unsubscribe = subscribe(check);
      check();
    });

  return {
    token,
    getState: () => state,
    subscribe,
    send,
    cancel: sender('cancel'),
    reconnect,
    until,
    serverTime,
    close: sender('close'),
  };
};
