/** A store that never waits on a disk, for tests in simulated time. It passes the same contract as the real ones. */
export const memoryStore = () => {
  const games = new Map();
  const deadlines = new Map();
  const servers = new Map();
  const service = { attended: null, total: 0, resumed: 0 };
  return {
    async append(gameId, revision, entry, due) {
      const entries = games.get(gameId) ?? [];
      if (entries.length !== revision - 1) return false;
      games.set(gameId, [...entries, entry]);
      deadlines.set(gameId, due ?? Infinity);
      return true;
    },
    read: async (gameId, after) => games.get(gameId)?.slice(after) ?? [],
    async takeDue(now, retryAt) {
      const due = [...deadlines.keys()].filter((gameId) => deadlines.get(gameId) <= now);
      for (const gameId of due) deadlines.set(gameId, retryAt);
      return due;
    },
    heartbeat: async (server, now, until) =>
      [...servers.set(server, until).keys()].filter((id) => servers.get(id) > now),
    parts: ['memory'],
    partOf: () => 'memory',
    async attend(_, longestGap) {
      const now = Date.now();
      const gap = now - (service.attended ?? now);
      Object.assign(service, { attended: now }, gap > longestGap && { total: service.total + gap, resumed: now });
      return { total: service.total, endedAgo: now - service.resumed };
    },
    watch: async () => {},
    unwatch: () => {},
    close: async () => {},
  };
};
