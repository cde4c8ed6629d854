/** Hears of a game's new entries, from whichever server. */
export interface Watcher {
  onEntry(revision: number, entry: string): void;
  /** Some entries may have gone unreported. */
  onGap(): void;
}

/**
 * The only truth about games: for each, a list of entries that only grows. Entry number n is revision n.
 * Every call that fails, fails with `StoreUnavailable`.
 */
export interface Store {
  /**
   * Compare-and-set: adds the entry, and sets when the game is due, only if the game has `revision - 1` entries.
   * Resolves to whether it did, once that is on disk.
   */
  append(gameId: string, revision: number, entry: string, due: number | null): Promise<boolean>;
  /** The entries after a revision, in order. */
  read(gameId: string, after: number): Promise<readonly string[]>;
  /** Games that are due by `now`. Each is put off until `retryAt`, so that only one server is given it meanwhile. */
  takeDue(now: number, retryAt: number): Promise<readonly string[]>;
  /** Records that a server counts as alive until a moment, and lists those that are alive `now`. */
  heartbeat(server: string, now: number, until: number): Promise<readonly string[]>;
  /** The parts that can fail one by one, as a cluster's nodes can, and the part that a game is in. */
  readonly parts: readonly string[];
  partOf(gameId: string): string;
  /**
   * Records that a part can take moves now. If no server has done so for longer than `longestGap`, that gap is
   * downtime. Gives the total of it, and how long ago the last ended, in milliseconds by the store's own clock.
   */
  attend(part: string, longestGap: number): Promise<{ readonly total: number; readonly endedAgo: number }>;
  /** News is only a hint to read sooner: nothing is lost with it. */
  watch(gameId: string, watcher: Watcher): Promise<void>;
  unwatch(gameId: string): void;
  close(): Promise<void>;
}
