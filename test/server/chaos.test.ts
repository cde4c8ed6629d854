import { legalMoves } from 'tabiya';
import { expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { clientsOf, storedRecord } from '../support/online.js';
import { seededRandom } from '../support/random-lines.js';
import { emptyStore, useServe } from './fleet.js';

const { serve } = useServe();
const PLIES = 12;

/** A socket that dials any of the servers, sends some messages twice, and now and then dies. It notes what it hears. */
const unreliableSocket = (servers, random, heard) =>
  class extends WebSocket {
    constructor() {
      // As a load balancer would, it passes over a dead server.
      const alive = servers.filter(({ child }) => !child.killed);
      const { port } = alive[Math.floor(random() * alive.length)] ?? servers[0];
      super(`ws://127.0.0.1:${port}/play`);
      this.on('message', (data) => heard(JSON.parse(data)));
    }

    send(text) {
      const luck = random();
      super.send(text);
      if (luck < 0.15) super.send(text);
      else if (luck < 0.18) this.terminate();
    }
  };

/** Moves at random whenever it may, and resigns when the game is long enough. Returns a function that prompts it. */
const playOn = (client, random, mayPlay) => {
  const play = () => {
    const { game, color, pending, connection } = client.getState();
    if (connection !== 'live' || pending.length > 0 || game.position.turn !== color || !mayPlay(game)) return;
    const moves = legalMoves(game.position);
    const move = moves[Math.floor(random() * moves.length)];
    client.send(game.history.length < PLIES && move ? { type: 'move', move } : { type: 'resign' });
  };
  client.subscribe(play);
  return play;
};

it.each([
  { kind: 'redis', serverCount: 2, gameCount: 200 },
  { kind: 'sqlite', serverCount: 1, gameCount: 200 },
  { kind: 'cluster', serverCount: 2, gameCount: 40 },
])(
  '$serverCount on $kind lose and repeat no move in $gameCount games, through drops, races and SIGKILL',
  async ({ kind, serverCount, gameCount }) => {
    const place = await emptyStore[kind]();
    const servers = await Promise.all(Array.from({ length: serverCount }, () => serve(place.args)));
    const random = seededRandom(Number(process.env.SEED ?? 1851));
    const acknowledged = new Map();
    const counts = { repeated: 0, refused: 0 };
    const heard = (message) => {
      if (message.type in counts) counts[message.type] += 1;
      for (const { command, revision, ruling } of message.updates ?? [message])
        if (command) acknowledged.set(`${message.gameId} ${revision} ${command.id}`, ruling.event.move);
    };
    const { pair, resume, watch } = clientsOf(servers[0].url, unreliableSocket(servers, random, heard));

    // The games wait half way for the first restart, or the other server could finish them before the second kill.
    let hasRestarted = false;
    const mayPlay = (game) => hasRestarted || game.history.length < PLIES / 2;
    const prompts = [];

    const playing = Array.from({ length: gameCount }, async (_, index) => {
      const { white, black, gameId } = await pair({ timeControl: '600+1' });
      // Two tabs in one seat race each other with different moves.
      const third = index % 2 ? watch({ gameId }) : resume({ gameId, token: white.token });
      const clients = [white, black, third];
      for (const client of clients) prompts.push(playOn(client, random, mayPlay));
      white.send({ type: 'move', move: 'e4' });
      await Promise.all(clients.map((client) => client.until(({ game, pending }) => game?.reason && !pending.length)));
      return { gameId, clients };
    });

    const total = gameCount * PLIES;
    for (const [round, share] of [0.2, 0.55].entries()) {
      await vi.waitUntil(() => acknowledged.size > share * total, { timeout: 40_000, interval: 1 });
      const victim = round % serverCount;
      expect(acknowledged.size).toBeLessThan(total);
      expect(await servers[victim].stop('SIGKILL')).toBe('SIGKILL');
      servers[victim] = await serve([...place.args, '--port', servers[victim].port]);
      hasRestarted = true;
      for (const prompt of prompts) prompt();
    }
    const games = await Promise.all(playing);

    const store = await place.open();
    const stored = new Map();
    for (const { gameId, clients } of games) {
      const { game } = await storedRecord(store, gameId);
      for (const client of clients) expect(client.getState().game).toEqual(game);
      const entries = (await store.read(gameId, 0)).map((text) => JSON.parse(text));
      const ids = entries.flatMap(({ command }) => command?.id ?? []);
      expect(new Set(ids).size).toBe(ids.length);
      expect(ids.length).toBe(game.history.length + (game.status === 'resigned' ? 1 : 0));
      for (const [index, { command, move }] of entries.entries())
        if (command) stored.set(`${gameId} ${index + 1} ${command.id}`, move?.[0]);
    }
    expect([...acknowledged].filter(([key, move]) => !stored.has(key) || stored.get(key) !== move)).toEqual([]);
    expect(acknowledged.size).toBeGreaterThan(0.95 * total);
    expect(Math.min(counts.repeated, counts.refused)).toBeGreaterThan(gameCount / 4);
    expect(servers.flatMap(({ output }) => output).filter((line) => line.includes('"error"'))).toEqual([]);
  },
);
