import { once } from 'node:events';
import { createServer, STATUS_CODES } from 'node:http';
import type { AddressInfo, Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Logger } from 'pino';
import type { Refusal } from 'tabiya/online';
import { type ServerOptions as SocketOptions, type WebSocket, WebSocketServer } from 'ws';
import { Connection, turnAway } from './connection.js';
import { openHub } from './hub.js';
import type { Limits } from './limits.js';
import { isAllowedOrigin } from './page.js';
import { tooManyRequests } from './refusal.js';
import { pathOf, routes } from './routes.js';
import type { Store } from './store/store.js';
import { createVisitors, type Visitor } from './visitors.js';

export interface ServerOptions {
  readonly store: Store;
  readonly log: Logger;
  readonly limits: Limits;
  readonly host: string;
  readonly port: number;
  /** The origins of other pages that may connect. */
  readonly origins: readonly string[];
  readonly trustProxy: boolean;
  readonly page?: string | undefined;
}

export interface Server {
  readonly url: string;
  /** Finishes and acknowledges the moves in hand, then hangs up. The store is the caller's to close. */
  readonly close: () => Promise<void>;
}

const GOING_AWAY = 1001;

/** Room for plain HTTP, and for telling those past the limit why. */
const SPARE_CONNECTIONS = 1000;
const SPARE_PER_ADDRESS = 100;

/** Each request waiting its turn on a connection holds a file open. */
const REQUESTS_PER_CONNECTION = 100;

const refuseUpgrade = (socket: Duplex, status: number, reason: string): void => {
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n${reason}\n`, () =>
    socket.destroy(),
  );
};

const overLimit = (limits: Limits, connections: number, visitor: Visitor): Refusal | null => {
  const kind = 'too-many-connections';
  if (connections >= limits.connections) return { kind, message: 'The server is full' };
  if (visitor.connections >= limits.connectionsPerAddress)
    return { kind, message: `One address may have at most ${limits.connectionsPerAddress} connections` };
  return visitor.requests.take() ? null : tooManyRequests(limits);
};

/** Otherwise one address could fill the server with connections that never ask for anything. */
const countSocket = (limits: Limits, socket: Socket, visitor: Visitor): void => {
  visitor.sockets += 1;
  socket.on('close', () => {
    visitor.sockets -= 1;
  });
  if (visitor.sockets > limits.connectionsPerAddress + SPARE_PER_ADDRESS) socket.destroy();
};

export const startServer = async (options: ServerOptions): Promise<Server> => {
  const { store, log, limits, host, port, origins, trustProxy, page } = options;
  const hub = await openHub(store, limits, log);
  const visitors = createVisitors(limits, trustProxy);
  let connections = 0;

  const http = createServer(routes({ hub, visitors, page, connectionCount: () => connections }));
  http.maxConnections = limits.connections + SPARE_CONNECTIONS;
  http.maxRequestsPerSocket = REQUESTS_PER_CONNECTION;
  // Behind a proxy, every connection is the proxy's.
  if (!trustProxy) http.on('connection', (socket) => countSocket(limits, socket, visitors.of({ socket, headers: {} })));
  // A message somewhat too large is read, and refused in words. Beyond this, ws closes with code 1009 unread.
  const maxPayload = 16 * limits.messageBytes;
  const sockets = new WebSocketServer({ noServer: true, maxPayload, closeTimeout: 1000 } as SocketOptions);

  // Outside the handler below, whose request these listeners would keep alive for as long as the socket.
  const accept = (socket: WebSocket, visitor: Visitor): void => {
    socket.on('error', ({ message }) => log.debug({ reason: message }, 'a connection failed'));
    const refusal = overLimit(limits, connections, visitor);
    if (refusal) {
      turnAway(socket, refusal);
      return;
    }
    connections += 1;
    visitor.connections += 1;
    socket.on('close', () => {
      connections -= 1;
      visitor.connections -= 1;
    });
    new Connection(socket, hub, visitor);
  };

  http.on('upgrade', (request, raw, head) => {
    if (pathOf(request) !== '/play') return refuseUpgrade(raw, 404, 'Sockets are served at /play');
    if (hub.isClosing()) return refuseUpgrade(raw, 503, 'The server is shutting down');
    if (!isAllowedOrigin(request.headers, origins)) {
      log.warn({ origin: request.headers.origin }, 'refused a page: to allow it, pass its origin to --origin');
      return refuseUpgrade(raw, 403, 'Pages from that origin may not connect');
    }
    sockets.handleUpgrade(request, raw, head, (socket) => accept(socket, visitors.of(request)));
  });

  await once(http.listen({ host, port, backlog: 4096 }), 'listening').catch(async (failure) => {
    await hub.close();
    throw failure;
  });
  http.on('error', (failure) => log.error({ err: failure }, 'failed to accept a connection'));
  const pruning = setInterval(visitors.prune, 60_000);
  const { address, family, port: bound } = http.address() as AddressInfo;

  return {
    url: `http://${family === 'IPv6' ? `[${address}]` : address}:${bound}`,
    close: async () => {
      clearInterval(pruning);
      const closed = once(http.close(), 'close');
      await hub.close();
      for (const socket of sockets.clients) socket.close(GOING_AWAY, 'shutting down');
      http.closeAllConnections();
      await closed;
    },
  };
};
