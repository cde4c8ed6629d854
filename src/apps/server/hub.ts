import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import { startAttendance } from './attendance.js';
import type { Host } from './host-and-guests.js';
import type { Limits } from './limits.js';
import { StoreUnavailable } from './refusal.js';
import { Room } from './room.js';
import type { Store } from './store/store.js';

const ROUND_MS = 1000;

/** How long a server counts as alive after its heartbeat, and how long it has to end a game that it took as due. */
const LEASE_MS = 5000;

/** A server's rooms, and the round that looks after them and after the games that no server has open. */
export interface Hub extends Host {
  /** A game's room, which is made if need be. Give it a task at once: it goes when it has none and is empty. */
  readonly room: (gameId: string) => Room;
  readonly roomCount: () => number;
  /** False from a failure of the store until it takes a heartbeat. */
  readonly isStoreUp: () => boolean;
  /** Lets the tasks in hand finish, and starts no more. */
  readonly close: () => Promise<void>;
}

export const openHub = async (store: Store, limits: Limits, log: Logger): Promise<Hub> => {
  const id = randomBytes(6).toString('base64url');
  const rooms = new Map<string, Room>();
  let census = { at: 0, alive: new Set<string>() };
  const outageCauses = new Set<string>();
  let isClosing = false;

  const report: Host['report'] = (failure, game) => {
    if (failure instanceof StoreUnavailable) {
      // Once for each cause, since an outage fails every game at once.
      const cause = String(failure.cause);
      if (!outageCauses.has(cause)) log.error({ err: failure, game }, 'the store is unavailable');
      outageCauses.add(cause);
    } else log.error({ err: failure, game }, 'a task failed');
  };

  const beat = async (): Promise<void> => {
    const at = Date.now();
    census = { at, alive: new Set(await store.heartbeat(id, at, at + LEASE_MS)) };
    if (outageCauses.size > 0) log.info('the store is back');
    outageCauses.clear();
  };

  const endOverdueGames = async (): Promise<void> => {
    const now = Date.now();
    for (const gameId of await store.takeDue(now, now + LEASE_MS)) {
      const room = hub.room(gameId);
      room.settleAfter(() => room.catchUp());
    }
  };

  const round = async (): Promise<void> => {
    await Promise.all([beat().catch(report), endOverdueGames().catch(report)]);
    for (const room of rooms.values()) room.tend();
    if (!isClosing) timer.refresh();
  };

  await beat();
  const attendance = await startAttendance(store, () => census.alive.size === 1, report);

  const hub: Hub = {
    id,
    store,
    attendance,
    limits,
    log,
    occasion: () => ({ at: Date.now(), server: id, limits }),
    // A seat taken since the census may be on a server too new to be in it.
    hasServerDied: ({ server, since }) => !census.alive.has(server as string) && since < census.at - ROUND_MS,
    isClosing: () => isClosing,
    isStoreUp: () => outageCauses.size === 0,
    report,
    room: (gameId) => {
      const room = rooms.get(gameId) ?? new Room(gameId, hub);
      rooms.set(gameId, room);
      return room;
    },
    roomCount: () => rooms.size,
    release: (gameId) => rooms.delete(gameId),
    close: async () => {
      isClosing = true;
      clearTimeout(timer);
      await lastRound;
      await Promise.all([...rooms.values()].map((room) => room.run(async () => {})));
      attendance.stop();
      await store.heartbeat(id, Date.now(), 0).catch(report);
    },
  };

  let lastRound: Promise<void> | undefined;
  const timer = setTimeout(() => {
    lastRound = round();
  }, ROUND_MS);
  return hub;
};
