// The yardstick: a server that makes the same write for each move, and forwards it, but knows no chess.
import { randomBytes } from 'node:crypto';
import { WebSocketServer } from 'ws';
import { openRedis } from '../../../src/apps/server/store/redis.js';
import { openSqlite } from '../../../src/apps/server/store/sqlite.js';

const [option, place, entry] = process.argv.slice(2);
const store = await (option === '--redis' ? openRedis(place) : openSqlite(place));
const games = new Map();

const server = new WebSocketServer({ host: '127.0.0.1', port: 0, backlog: 4096 }, () =>
  console.log(`listening on http://127.0.0.1:${server.address().port}`),
);

server.on('connection', (socket) =>
  socket.on('message', async (data) => {
    const { type, gameId, entrance, id, action } = JSON.parse(data);
    if (type === 'hello') {
      const id = entrance.gameId ?? randomBytes(12).toString('base64url');
      games.set(id, { revision: 0, sockets: [...(games.get(id)?.sockets ?? []), socket] });
      return socket.send(JSON.stringify({ type: 'welcome', gameId: id, revision: 0 }));
    }
    const game = games.get(gameId);
    game.revision += 1;
    if (!(await store.append(gameId, game.revision, entry, Date.now() + 600_000))) throw new Error('A write failed');
    const text = JSON.stringify({ type: 'update', gameId, revision: game.revision, command: { id }, action });
    for (const player of game.sockets) player.send(text);
  }),
);
