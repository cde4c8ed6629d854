import type { Command, Hello, Ping, Refusal, ServerMessage } from 'tabiya/online';
import type { WebSocket } from 'ws';
import { Allowance } from './allowance.js';
import { execute } from './command.js';
import type { Guest } from './host-and-guests.js';
import type { Hub } from './hub.js';
import { commandIdOf, parseJson, readMessage } from './messages.js';
import { refusalFor, tooManyRequests } from './refusal.js';
import type { Room } from './room.js';
import type { Visitor } from './visitors.js';
import { gameIdOf, welcome } from './welcome.js';

/** WebSocket close codes. */
const POLICY_VIOLATION = 1008;
const SERVICE_RESTART = 1012;

/** The mean time between the pings that measure lag, and find connections that have died in silence. */
const PROBE_MS = 20_000;

/** How many of a connection's messages may be waiting on the store. */
const MOST_IN_HAND = 32;

/** One client's socket: its limits, its lag, and the rooms that it is in. */
export class Connection implements Guest {
  readonly #socket: WebSocket;
  readonly #hub: Hub;
  readonly #visitor: Visitor;
  readonly #messages: Allowance;
  readonly #rooms = new Map<string, Room>();
  #inHand = 0;
  #hellosInHand = 0;
  #hasSaidHello = false;
  #roundTrip = 0;
  #probedAt: number | null = null;
  #probeTimer: NodeJS.Timeout | undefined;

  constructor(socket: WebSocket, hub: Hub, visitor: Visitor) {
    this.#socket = socket;
    this.#hub = hub;
    this.#visitor = visitor;
    this.#messages = new Allowance(2 * hub.limits.messagesPerSecond, 2000);
    socket.on('message', (data: Buffer) => this.#mayGoOn() && this.#receive(data));
    socket.on('ping', () => this.#mayGoOn() && this.#dropIfBehind());
    socket.on('pong', () => this.#mayGoOn() && this.#measureLag());
    socket.on('close', () => this.#leave());
    this.#probe();
  }

  sendText(text: string): void {
    if (!this.#isOpen) return;
    this.#socket.send(text);
    this.#dropIfBehind();
  }

  dismiss(): void {
    this.#socket.close(SERVICE_RESTART);
  }

  get #isOpen(): boolean {
    return this.#socket.readyState === this.#socket.OPEN;
  }

  #dropIfBehind(): void {
    if (this.#socket.bufferedAmount <= this.#hub.limits.unreadBytes) return;
    this.#hub.log.warn('dropped a connection that was not reading');
    this.#socket.terminate();
  }

  #send(message: ServerMessage): void {
    this.sendText(JSON.stringify(message));
  }

  #refuse(refusal: Refusal, gameId?: string, id?: string): void {
    this.#send({ type: 'refused', gameId, id, refusal });
  }

  #expel(refusal: Refusal): void {
    this.#hub.log.warn({ kind: refusal.kind }, 'closed a connection');
    turnAway(this.#socket, refusal);
  }

  #mayGoOn(): boolean {
    if (!this.#isOpen || this.#hub.isClosing()) return false;
    if (this.#messages.take() && this.#inHand < MOST_IN_HAND) return true;
    const message = `A connection may send ${this.#hub.limits.messagesPerSecond} messages a second, and have ${MOST_IN_HAND} unanswered`;
    this.#expel({ kind: 'rate-limited', message });
    return false;
  }

  #receive(data: Buffer): void {
    const { messageBytes } = this.#hub.limits;
    if (data.length > messageBytes) {
      this.#expel({ kind: 'message-too-large', message: `A message may have at most ${messageBytes} bytes` });
      return;
    }
    const value = parseJson(data.toString());
    const read = readMessage(value);
    if (read._tag === 'Left') this.#refuse(read.left, undefined, commandIdOf(value));
    else if (read.right.type === 'hello') this.#greet(read.right);
    else this.#deliver(read.right);
  }

  #deliver(message: Command | Ping): void {
    const room = this.#rooms.get(message.gameId);
    if (!room)
      this.#refuse(
        { kind: 'not-connected', message: 'Say hello to the game first' },
        message.gameId,
        commandIdOf(message),
      );
    else if (message.type === 'command') this.#obey(room, message);
    else this.#answerPing(room, message);
  }

  /** Runs a task in a room, and turns its failure into a refusal. */
  #handle(room: Room, id: string | undefined, task: () => Promise<void>): void {
    this.#inHand += 1;
    room.run(async () => {
      try {
        await task();
      } catch (failure) {
        this.#hub.report(failure, room.id);
        this.#refuse(refusalFor(failure), room.id, id);
      } finally {
        this.#inHand -= 1;
      }
    });
  }

  /** Opening a game may mean replaying it, so each counts as a request. The connection itself paid for the first. */
  #overLimit(): Refusal | null {
    const { limits } = this.#hub;
    if (this.#rooms.size + this.#hellosInHand >= limits.gamesPerConnection)
      return {
        kind: 'too-many-games',
        message: `One connection may follow at most ${limits.gamesPerConnection} games`,
      };
    return this.#hasSaidHello && !this.#visitor.requests.take() ? tooManyRequests(limits) : null;
  }

  #greet(hello: Hello): void {
    const gameId = gameIdOf(hello.entrance);
    const refusal = this.#rooms.has(gameId) ? null : this.#overLimit();
    if (refusal) {
      this.#refuse(refusal, gameId);
      return;
    }
    this.#hasSaidHello = true;
    const room = this.#hub.room(gameId);
    const occasion = this.#hub.occasion();
    this.#hellosInHand += 1;
    this.#handle(room, undefined, async () => {
      const answer = await welcome(this.#hub, room, hello, this.#visitor.games, occasion).finally(() => {
        this.#hellosInHand -= 1;
      });
      if (answer._tag === 'Left') return this.#refuse(answer.left, gameId);
      if (!this.#isOpen) return room.leave(this);
      room.guests.set(this, answer.right.color);
      this.#rooms.set(gameId, room);
      this.#send(answer.right);
    });
  }

  #obey(room: Room, command: Command): void {
    const { gameId, id } = command;
    const by = room.guests.get(this);
    if (!by) {
      this.#refuse({ kind: 'spectator', message: 'Spectators can only watch' }, gameId, id);
      return;
    }
    const occasion = this.#hub.occasion();
    const order = { command, by, roundTrip: this.#roundTrip, occasion, games: this.#visitor.games };
    this.#handle(room, id, async () => {
      const outcome = await execute(this.#hub, room, order);
      if (outcome._tag === 'Left') this.#refuse(outcome.left, gameId, id);
      else if (outcome.right === 'repeated') this.#send({ type: 'repeated', gameId, id });
    });
  }

  /** A client pings when it has heard nothing for a while. That may be because news from another server was lost. */
  #answerPing(room: Room, { gameId, sent }: Ping): void {
    this.#send({ type: 'pong', gameId, sent, now: Date.now(), revision: room.record?.revision ?? 0 });
    room.onGap();
    room.tend();
  }

  #probe(): void {
    this.#probedAt = performance.now();
    this.#socket.ping();
    this.#probeTimer = setTimeout(
      () => (this.#probedAt === null && this.#rooms.size > 0 ? this.#probe() : this.#socket.terminate()),
      PROBE_MS * (0.75 + Math.random() / 2),
    );
  }

  #measureLag(): void {
    if (this.#probedAt !== null) this.#roundTrip = Math.floor(performance.now() - this.#probedAt);
    this.#probedAt = null;
  }

  #leave(): void {
    clearTimeout(this.#probeTimer);
    for (const room of this.#rooms.values()) if (room.guests.has(this)) room.leave(this);
  }
}

/** Says why, and hangs up. A browser cannot read an HTTP refusal of a socket, but it can read this. */
export const turnAway = (socket: WebSocket, refusal: Refusal): void => {
  socket.send(JSON.stringify({ type: 'refused', refusal } satisfies ServerMessage));
  socket.close(POLICY_VIOLATION, refusal.kind);
};
