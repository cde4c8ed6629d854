import type { Environment } from '../../../machines/online/session.js';
import type { ServerMessage } from '../../core/online/protocol.js';

/** As much of the standard `WebSocket` as the client uses. The `ws` package's fits too. */
export type WebSocketClass = new (
  url: string,
) => {
  addEventListener(type: 'open' | 'close' | 'error', listener: () => void): void;
  addEventListener(type: 'message', listener: (event: { readonly data: unknown }) => void): void;
  send(text: string): void;
  close(): void;
};

const SERVER_MESSAGES: readonly unknown[] = ['welcome', 'update', 'refused', 'repeated', 'pong'];

/** Null for anything else, so that a later server may add messages. */
const readMessage = (data: unknown): ServerMessage | null => {
  try {
    const message = JSON.parse(String(data));
    return SERVER_MESSAGES.includes(message.type) ? message : null;
  } catch {
    return null;
  }
};

export const dialler = (server: string | URL, Socket: WebSocketClass): Environment['dial'] => {
  if (!/^(http|ws)s?:\/\//i.test(String(server)))
    throw new TypeError(`The url must begin with http, https, ws or wss: ${server}`);
  const url = new URL('play', server).href.replace(/^http/, 'ws');
  return (tell) => {
    const socket = new Socket(url);
    socket.addEventListener('open', () => tell({ type: 'opened' }));
    socket.addEventListener('close', () => tell({ type: 'dropped' }));
    socket.addEventListener('error', () => tell({ type: 'dropped' }));
    socket.addEventListener('message', ({ data }) => {
      const message = readMessage(data);
      if (message) tell(message);
    });
    return { send: (message) => socket.send(JSON.stringify(message)), close: () => socket.close() };
  };
};

/**
 * In a browser, calls back when the network returns, after which even an open socket may be dead, and when the page
 * comes into view with the connection lost, since a hidden page's timers are slow. Gives the function that stops it.
 */
export const onNetworkReturn = (reconnect: () => void, isLost: () => boolean): (() => void) => {
  const page: Partial<EventTarget> = globalThis;
  const onShown = (): void => void (isLost() && reconnect());
  page.addEventListener?.('online', reconnect);
  page.addEventListener?.('visibilitychange', onShown);
  return () => {
    page.removeEventListener?.('online', reconnect);
    page.removeEventListener?.('visibilitychange', onShown);
  };
};
