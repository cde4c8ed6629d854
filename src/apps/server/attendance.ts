import type { Downtime } from './game/record.js';
import type { Store } from './store/store.js';

/** How often a server tells the store that it is taking moves. An outage is measured to within this. */
const BEAT_MS = 500;

/** A longer silence from every server is an outage. */
const LONGEST_GAP_MS = 2000;

/** What this server knows of one part of the store. */
interface Part {
  downtime: Downtime;
  /** When the last answer was asked for. Null before the first, and after a failure. */
  heardAt: number | null;
  asking: Promise<Downtime> | null;
}

/** Keeps the store's count of the time in which no server could take a move, and knows what it stands at. */
export interface Attendance {
  /** A game's downtime. Null if an outage may have gone uncounted, and nothing may be decided without asking. */
  readonly known: (gameId: string) => Downtime | null;
  readonly ask: (gameId: string) => Promise<Downtime>;
  readonly stop: () => void;
}

export const startAttendance = async (
  store: Store,
  isOnlyServer: () => boolean,
  report: (failure: unknown) => void,
): Promise<Attendance> => {
  const parts = new Map<string, Part>(
    store.parts.map((name) => [name, { downtime: { total: 0, endedAt: 0 }, heardAt: null, asking: null }]),
  );

  const attend = async (name: string, part: Part): Promise<Downtime> => {
    const askedAt = Date.now();
    // After a start or a failure, a short silence is known to be an outage, unless it fits between another's beats.
    const longestGap = part.heardAt !== null ? LONGEST_GAP_MS : isOnlyServer() ? 0 : BEAT_MS;
    try {
      const { total, endedAgo } = await store.attend(name, longestGap);
      if (total !== part.downtime.total) part.downtime = { total, endedAt: Date.now() - endedAgo };
      part.heardAt = askedAt;
      return part.downtime;
    } catch (failure) {
      part.heardAt = null;
      throw failure;
    }
  };

  const askPart = (name: string): Promise<Downtime> => {
    const part = parts.get(name) as Part;
    part.asking ??= attend(name, part).finally(() => {
      part.asking = null;
    });
    return part.asking;
  };

  // The store is down only if every part is.
  const beat = (): Promise<unknown> =>
    Promise.any(store.parts.map(askPart)).catch(({ errors }: AggregateError) => report(errors[0]));
  await beat();
  const timer = setInterval(beat, BEAT_MS);

  const known: Attendance['known'] = (gameId) => {
    const { downtime, heardAt } = parts.get(store.partOf(gameId)) as Part;
    return heardAt !== null && Date.now() - heardAt <= LONGEST_GAP_MS ? downtime : null;
  };

  return {
    known,
    ask: async (gameId) => {
      await askPart(store.partOf(gameId));
      // An answer that was on its way throughout an outage says nothing of it.
      return known(gameId) ?? askPart(store.partOf(gameId));
    },
    stop: () => clearInterval(timer),
  };
};
