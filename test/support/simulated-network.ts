import { EventEmitter } from 'node:events';
import { pino } from 'pino';
import { onTestFinished, vi } from 'vitest';
import { Connection } from '../../src/apps/server/connection.js';
import { openHub } from '../../src/apps/server/hub.js';
import { defaultLimits } from '../../src/apps/server/limits.js';
import { StoreUnavailable } from '../../src/apps/server/refusal.js';
import { createVisitors } from '../../src/apps/server/visitors.js';
import { memoryStore } from './memory-store.js';
import { clientsOf, isLive } from './online.js';
import { seededRandom } from './random-lines.js';

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);

/**
 * One client's way to the server. `fate(message)` lists the delays after which copies of a message arrive: none for a
 * lost one, and two for a repeated one. It may also change the message.
 */
const createRoute = (accept) => {
  const route = { latency: 0, fate: () => [route.latency], isDown: false, dialledAt: [], heard: [], cut: () => {} };
  route.WebSocket = class extends EventTarget {
    #far = Object.assign(new EventEmitter(), { OPEN: 1, readyState: 1, bufferedAmount: 0 });

    constructor() {
      super();
      const far = this.#far;
      far.send = (text) =>
        this.#carry(text, (data) => {
          route.heard.push(JSON.parse(data));
          this.dispatchEvent(new MessageEvent('message', { data }));
        });
      far.ping = () => setTimeout(() => route.isDown || far.emit('pong'), 2 * route.latency);
      far.close = far.terminate = route.cut = () => this.close();
      route.dialledAt.push(Date.now());
      setTimeout(() => {
        if (route.isDown || far.readyState !== 1) return this.close();
        accept(far);
        this.dispatchEvent(new Event('open'));
      });
    }

    #carry(text, arrive) {
      const message = JSON.parse(text);
      for (const delay of route.isDown ? [] : route.fate(message))
        setTimeout(() => this.#far.readyState === 1 && arrive(JSON.stringify(message)), delay);
    }

    send(text) {
      this.#carry(text, (data) => this.#far.emit('message', Buffer.from(data)));
    }

    close() {
      if (this.#far.readyState !== 1) return;
      this.#far.readyState = 3;
      setTimeout(() => {
        this.#far.emit('close');
        this.dispatchEvent(new Event('close'));
      });
    }
  };
  return route;
};

/** Real clients and a real server, with time, the disk and the network between them simulated. */
export const simulate = async (changedLimits = {}) => {
  const store = memoryStore();
  vi.useFakeTimers({ now: 1_800_000_000_000 });
  // Pings and reconnections are spread at random, and a run must be repeatable.
  const random = vi.spyOn(Math, 'random').mockImplementation(seededRandom(1851));
  const end = () => {
    random.mockRestore();
    vi.clearAllTimers();
    vi.useRealTimers();
  };
  onTestFinished(end);
  const limits = { ...defaultLimits, ...changedLimits };
  const routes = [];
  /** A server, with a way of its own to the store. While `isCutOff`, its every call to the store fails. */
  const startHub = async () => {
    const line = { isCutOff: false };
    const guarded = (name) => [
      name,
      (...args) => (line.isCutOff ? Promise.reject(new StoreUnavailable(new Error('down'))) : store[name](...args)),
    ];
    const calls = Object.fromEntries(['append', 'read', 'takeDue', 'heartbeat', 'attend'].map(guarded));
    return Object.assign(await openHub({ ...store, ...calls }, limits, pino({ level: 'silent' })), { line });
  };
  let hub = await startHub();
  /** Ends the server as SIGKILL would. It gives a function that starts another in its place. */
  const kill = () => {
    hub.line.isCutOff = true;
    for (const route of routes) Object.assign(route, { isDown: true }).cut();
    return async () => {
      hub = await startHub();
      for (const route of routes) route.isDown = false;
    };
  };
  const visitor = createVisitors(limits, false).of({ headers: {}, socket: {} });

  /** A live client on a route of its own, which is its `route`. */
  const enter = async (way, { latency = 0, ...options }) => {
    const route = Object.assign(
      createRoute((socket) => new Connection(socket, hub, visitor)),
      { latency },
    );
    routes.push(route);
    const client = clientsOf('http://simulated', route.WebSocket)[way](options);
    await pass(10 + 4 * latency);
    if (!isLive(client.getState())) throw new Error(`The client is ${client.getState().connection}`);
    return { ...client, route };
  };

  const pair = async (whiteOptions = {}, blackOptions = {}) => {
    const white = await enter('create', { color: 'white', ...whiteOptions });
    const { gameId } = white.getState();
    const black = await enter('join', { gameId, ...blackOptions });
    await pass(white.route.latency);
    /** Plays moves in turn, each as soon as it can have been heard of. */
    const play = async (moves) => {
      for (const move of moves.split(' ')) {
        const mover = white.getState().game.position.turn === 'white' ? white : black;
        const sent = mover.send({ type: 'move', move });
        if (sent.left) throw new Error(sent.left.message);
        await pass(5 + 2 * Math.max(white.route.latency, black.route.latency));
      }
    };
    return { white, black, gameId, play };
  };

  return { store, hub, startHub, kill, enter, pair, end };
};
