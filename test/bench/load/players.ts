import { execSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';

const CONNECTING_AT_ONCE = 100;
const MOVES_AT_ONCE = 500;
const PATIENCE_MS = 10_000;

/** Each player has a socket, as far as the limit on open files allows. The rest sit at a second board. */
const MOST_SOCKETS = (Number(execSync('ulimit -n')) || Infinity) - 2 * CONNECTING_AT_ONCE;

/** Seats two players at each of `count` boards. They speak the protocol directly, so as to cost little themselves. */
export const seatPlayers = async (url, count, lines) => {
  const sockets = [];
  const byId = new Map();
  const games = [];
  let failure = null;

  const receive = (socket, message) => {
    if (message.type === 'refused') failure ??= new Error(message.refusal.message);
    if (message.type === 'welcome') socket.emit('welcome', message);
    const game = byId.get(message.gameId);
    if (!game) return;
    game.revision = Math.max(game.revision, message.revision);
    if (message.command && --game.unaware === 0) game.onSeen();
  };

  const open = async (seat) => {
    if (seat >= MOST_SOCKETS) return sockets[seat % MOST_SOCKETS];
    // Linux is slow to find a free port once one address has used half of them.
    const localAddress = `127.0.0.${1 + (seat % 8)}`;
    const socket = new WebSocket(`${url.replace('http', 'ws')}/play`, { localAddress, perMessageDeflate: false });
    sockets[seat] = socket;
    socket.on('message', (data) => receive(socket, JSON.parse(data)));
    socket.on('close', (code) => {
      failure ??= new Error(`A connection closed with code ${code}`);
    });
    await once(socket, 'open');
    return socket;
  };

  const enter = async (socket, entrance) => {
    const token = randomBytes(24).toString('hex');
    socket.send(JSON.stringify({ type: 'hello', version: 1, since: 0, entrance: { ...entrance, token } }));
    const [welcome] = await once(socket, 'welcome', { signal: AbortSignal.timeout(PATIENCE_MS) });
    return welcome;
  };

  let seated = 0;
  const seatBoards = async () => {
    while (seated < count) {
      const index = seated++;
      const pair = await Promise.all([open(2 * index), open(2 * index + 1)]);
      const { gameId } = await enter(pair[0], { type: 'create', color: 'white', settings: { timeControl: '600+5' } });
      const { revision } = await enter(pair[1], { type: 'join', gameId });
      games[index] = { gameId, revision, pair, line: lines[index % lines.length], ply: 0, unaware: 0 };
      byId.set(gameId, games[index]);
    }
  };
  await Promise.all(Array.from({ length: CONNECTING_AT_ONCE }, seatBoards)).catch((error) => {
    throw failure ?? error;
  });

  let turn = 0;
  let inFlight = 0;
  /** Plays at the next board that is free. `onSeen` is called once both players have been told. */
  const move = (onSeen) => {
    if (inFlight === count) return false;
    let game = games[turn++ % count];
    while (game.unaware > 0) game = games[turn++ % count];
    const { gameId, revision: seen, ply } = game;
    if (ply === game.line.length) throw new Error('A game has run out of moves: use more games, or less time');
    game.ply += 1;
    game.unaware = 2;
    inFlight += 1;
    game.onSeen = () => {
      inFlight -= 1;
      onSeen();
    };
    const action = { type: 'move', move: game.line[ply] };
    game.pair[ply % 2].send(JSON.stringify({ type: 'command', gameId, id: String(1e11 + ply), seen, action }));
    return true;
  };

  const drain = async (withinMs) => {
    const deadline = performance.now() + withinMs;
    while (inFlight > 0 && !failure && performance.now() < deadline) await sleep(2);
    if (failure || inFlight > 0) throw failure ?? new Error(`${inFlight} moves went unanswered`);
  };

  return {
    games,
    sockets: sockets.length,

    /** Plays as fast as the server answers, until there have been `most` moves or the time is up. */
    async flatOut(most, seconds) {
      const start = performance.now();
      let moves = 0;
      const next = () => {
        if (moves < most && performance.now() - start < seconds * 1000 && move(next)) moves += 1;
      };
      for (let slot = 0; slot < MOVES_AT_ONCE; slot += 1) next();
      await drain(seconds * 1000 + PATIENCE_MS);
      return { moves, rate: (moves * 1000) / (performance.now() - start) };
    },

    /** Plays to a timetable. A move's latency counts from when it was due, so a stall cannot hide by delaying it. */
    async paced(rate, seconds, onLatency) {
      const latencies = [];
      const note = (latency) => {
        latencies.push(latency);
        onLatency(latency);
      };
      const start = performance.now();
      const giveUpAt = start + seconds * 1000 + PATIENCE_MS;
      for (let sent = 0; sent < rate * seconds; ) {
        const due = start + (sent * 1000) / rate;
        if (failure || performance.now() > giveUpAt) throw failure ?? new Error('The server fell too far behind');
        if (due <= performance.now() && move(() => note(performance.now() - due))) sent += 1;
        else await sleep(1);
      }
      await drain(PATIENCE_MS);
      latencies.sort((a, b) => a - b);
      const at = (share) => latencies[Math.ceil(share * latencies.length) - 1];
      return { moves: latencies.length, p50: at(0.5), p99: at(0.99), max: at(1) };
    },

    close() {
      for (const socket of sockets) socket.terminate();
    },
  };
};
