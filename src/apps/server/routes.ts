import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { isOver } from 'tabiya';
import { fromGame, toPgn } from 'tabiya/pgn';
import type { GameRecord } from './game/record.js';
import type { Hub } from './hub.js';
import { servePage } from './page.js';
import { noSuchGame, refusalFor, StoreUnavailable, tooManyRequests } from './refusal.js';
import type { Visitors } from './visitors.js';

const PGN_PATH = /^\/games\/([\w-]{1,64})\.pgn$/;

export const pathOf = ({ url = '' }: IncomingMessage): string => url.split('?', 1)[0] as string;

const reply = (response: ServerResponse, status: number, body: string, type = 'text/plain'): void => {
  response.writeHead(status, { 'content-type': `${type}; charset=utf-8`, 'cache-control': 'no-store' });
  response.end(body.endsWith('\n') ? body : `${body}\n`);
};

const pgnOf = ({ game, kit, opening }: GameRecord): string => {
  const date = new Date(opening.at).toISOString().slice(0, 10).replaceAll('-', '.');
  return toPgn(fromGame(game, { rules: kit.rules, tags: { Event: 'Online game', Date: date } }));
};

const sendPgn = async (hub: Hub, gameId: string, response: ServerResponse): Promise<void> => {
  const room = hub.room(gameId);
  const occasion = hub.occasion();
  try {
    const record = await room.run(async () => {
      await room.catchUp();
      await room.settle(occasion);
      return room.record;
    });
    if (record === null) reply(response, 404, noSuchGame.message);
    else if (!isOver(record.game)) reply(response, 409, 'The game is not over yet');
    else reply(response, 200, pgnOf(record), 'application/x-chess-pgn');
  } catch (failure) {
    hub.report(failure, gameId);
    reply(response, failure instanceof StoreUnavailable ? 503 : 500, refusalFor(failure).message);
  }
};

interface Site {
  readonly hub: Hub;
  readonly visitors: Visitors;
  readonly connectionCount: () => number;
  /** The folder of the page to serve, if any. */
  readonly page: string | undefined;
}

/** Everything but the sockets: `/health`, `/games/ID.pgn` and the page. */
export const routes = ({ hub, visitors, connectionCount, page }: Site): RequestListener => {
  const files = page === undefined ? undefined : servePage(page);
  return (request, response) => {
    response.setHeader('x-content-type-options', 'nosniff');
    const path = pathOf(request);
    const gameId = PGN_PATH.exec(path)?.[1];
    const notFound = (): void => reply(response, 404, 'Not found');
    if (request.method !== 'GET' && request.method !== 'HEAD') {
      reply(response.setHeader('allow', 'GET, HEAD'), 405, 'Only GET and HEAD are served');
    } else if (hub.isClosing()) {
      reply(response, 503, 'The server is shutting down');
    } else if (path === '/health') {
      const status = hub.isStoreUp() ? 'ok' : 'store-unavailable';
      const health = { status, games: hub.roomCount(), connections: connectionCount() };
      reply(response, status === 'ok' ? 200 : 503, JSON.stringify(health), 'application/json');
    } else if (gameId) {
      if (visitors.of(request).requests.take()) sendPgn(hub, gameId, response);
      else reply(response, 429, tooManyRequests(hub.limits).message);
    } else if (files) files(request, response, notFound);
    else notFound();
  };
};
