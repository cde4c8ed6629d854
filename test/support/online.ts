import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { unwrap } from 'tabiya';
import { createOnlineGame, joinOnlineGame, resumeOnlineGame, watchOnlineGame } from 'tabiya/online';
import { allVariants } from 'tabiya/variants';
import { onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { readEntry, restore } from '../../src/apps/server/game/entry.js';
import { defaultLimits } from '../../src/apps/server/limits.js';
import { startServer } from '../../src/apps/server/server.js';
import { openSqlite } from '../../src/apps/server/store/sqlite.js';

/** A folder that goes when the test ends. */
export const scratchFolder = () => {
  const folder = mkdtempSync(join(tmpdir(), 'tabiya-online-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
};

/** A server in this process, on a free loopback port, for the length of a test. `logs` collects its log lines. */
export const serverForTest = async ({ limits, store: given, ...options } = {}) => {
  const store = given ?? (await openSqlite(':memory:'));
  const logs = [];
  const log = pino({ level: 'debug' }, { write: (line) => logs.push(line) });
  const defaults = { host: '127.0.0.1', port: 0, origins: [], trustProxy: false };
  const server = await startServer({ ...defaults, ...options, store, log, limits: { ...defaultLimits, ...limits } });
  let closing;
  const close = () => {
    closing ??= server.close();
    return closing;
  };
  onTestFinished(async () => {
    await close();
    if (!given) await store.close();
  });
  return { ...clientsOf(server.url), url: server.url, port: Number(new URL(server.url).port), store, logs, close };
};

export const isLive = ({ connection }) => connection === 'live';

/** Real clients of a server, closed when the test ends. */
export const clientsOf = (url, Socket = WebSocket) => {
  const entering = (enter) => (options) => {
    const client = enter({ url, WebSocket: Socket, variants: allVariants, ...options });
    onTestFinished(client.close);
    return client;
  };
  const [create, join, resume, watch] = [createOnlineGame, joinOnlineGame, resumeOnlineGame, watchOnlineGame].map(
    entering,
  );
  /** A game with both players seated. */
  const pair = async (options = {}, blackOptions = {}) => {
    const white = create({ color: 'white', name: 'White', ...options });
    const { gameId } = await white.until(isLive);
    const black = join({ gameId, name: 'Black', ...blackOptions });
    await Promise.all([white, black].map((client) => client.until(({ game }) => game?.players.black)));
    return { white, black, gameId };
  };
  return { create, join, resume, watch, pair };
};

/** Sends an action, and gives the state once the server has answered. */
export const answered = (client, action) => {
  unwrap(client.send(typeof action === 'string' ? { type: action } : action));
  return client.until(({ pending }) => pending.length === 0);
};

/** Plays moves in turn, each once both players have seen the last. */
export const playMoves = async ({ white, black }, moves) => {
  for (const move of moves.split(' ')) {
    const { position, history } = white.getState().game;
    const { refusal } = await answered(position.turn === 'white' ? white : black, { type: 'move', move });
    if (refusal) throw new Error(refusal.message);
    await Promise.all([white, black].map((client) => client.until(({ game }) => game.history.length > history.length)));
  }
};

export const sans = ({ game }) => game.history.map(({ san }) => san).join(' ');

export const storedRecord = async (store, gameId) => restore((await store.read(gameId, 0)).map(readEntry));

/** A bare socket, for what the real client would never send. `next(type)` takes the first unread message of a type. */
export const bareSocket = async (url, options) => {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/play`, options);
  onTestFinished(() => socket.terminate());
  const inbox = [];
  socket.on('message', (data) => inbox.push(JSON.parse(String(data))));
  const closed = new Promise((resolve) => socket.on('close', resolve));
  await once(socket, 'open');
  const send = (message) => socket.send(typeof message === 'string' ? message : JSON.stringify(message));
  const next = async (type) => {
    const signal = AbortSignal.timeout(10_000);
    while (!inbox.some((message) => message.type === type)) await once(socket, 'message', { signal });
    const index = inbox.findIndex((message) => message.type === type);
    return inbox.splice(index, 1)[0];
  };
  const hello = (entrance, since = 0) => send({ type: 'hello', version: 1, entrance, since });
  return { socket, inbox, closed, send, next, hello };
};
