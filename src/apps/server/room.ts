import { isOver } from 'tabiya';
import type { Refusal } from 'tabiya/online';
import { type Either, right } from '#either';
import { excuseDowntime, isOwedDowntime } from './game/downtime.js';
import { advance, type Entry, entryOf, readEntry, restore, updateOf } from './game/entry.js';
import { correctPresence, type Witness } from './game/presence.js';
import {
  type Change,
  colors,
  type Downtime,
  type GameRecord,
  hasSameTable,
  type Occasion,
  tableOf,
} from './game/record.js';
import { endIfOverdue, isOverdue } from './game/timekeeping.js';
import { type Guest, Guests, type Host } from './host-and-guests.js';
import { StoreUnavailable, UnreadableGame } from './refusal.js';
import type { Watcher } from './store/store.js';

/** A change to make, none to make, or the reason why not. */
export type Decision = Either<Refusal, Change | null>;

/** Each lost race is another server's progress, so this many in a row means that something is wrong. */
const MOST_RACES = 50;

/** Only a game due this soon has a timer. `tend` comes round to the others in time. */
const NEAR_MS = 3000;

/** A new game is owed none of the downtime so far. */
const begunAfter = (downtime: Downtime, { record }: Change): Change => ({ record: { ...record, downtime } });

/**
 * One game on one server: who is following it here, and a copy of its latest known revision. The copy only saves
 * reading. A change counts when the store's compare-and-set takes it, and is announced only then.
 */
export class Room implements Watcher {
  readonly id: string;
  readonly guests = new Guests();
  record: GameRecord | null = null;
  readonly #host: Host;
  #queue: Promise<void> = Promise.resolve();
  #tasks = 0;
  #timer: NodeJS.Timeout | undefined;
  #isWatching = false;
  /** The text of the record's own revision, by which to tell that the store still has it. */
  #lastEntry = '';
  /** Whether the store may be ahead with no news to come: a write went unanswered, or news was lost. */
  #isUnsure = false;
  /** The revision being written, whose echo from the store is no news. */
  #writing = 0;

  constructor(id: string, host: Host) {
    this.id = id;
    this.#host = host;
  }

  /** Runs a task once the earlier ones have ended. Everything that reads or writes the record is such a task. */
  run<A>(task: () => Promise<A>): Promise<A> {
    this.#tasks += 1;
    const result = this.#queue.then(task);
    this.#queue = result.then(this.#afterTask, this.#afterTask);
    return result;
  }

  /** Starts hearing of other servers' entries, and reads what there is so far. */
  async open(): Promise<void> {
    if (!this.#isWatching) await this.#host.store.watch(this.id, this);
    this.#isWatching = true;
    await this.catchUp();
  }

  /** The stored entries after a revision, up to the one held here. */
  async entriesAfter(revision: number): Promise<Entry[]> {
    const count = (this.record?.revision ?? 0) - revision;
    return count > 0 ? (await this.#host.store.read(this.id, revision)).slice(0, count).map(readEntry) : [];
  }

  /** Reads and announces what the store has beyond the copy. Says whether there was anything. */
  async catchUp(): Promise<boolean> {
    const wasUnsure = this.#isUnsure;
    this.#isUnsure = false;
    const overlap = this.record ? 1 : 0;
    const read = await this.#host.store.read(this.id, (this.record?.revision ?? 0) - overlap).catch((failure) => {
      this.#isUnsure ||= wasUnsure;
      throw failure;
    });
    if (overlap && read[0] !== this.#lastEntry) {
      // As after a backup was restored, or a replica that was behind took over.
      this.#forget();
      throw new StoreUnavailable(new Error(`The store has lost revisions of game ${this.id}`));
    }
    const texts = read.slice(overlap);
    if (texts.length > 0) await this.#absorb(texts);
    return texts.length > 0;
  }

  /**
   * Decides on the latest revision and stores the change, starting again whenever another server got there first.
   * `decide` is also given the store's downtime, for a game that has no record of it yet.
   */
  async transact(
    decide: (record: GameRecord | null, downtime: Downtime) => Decision | Promise<Decision>,
  ): Promise<Decision> {
    const { attendance } = this.#host;
    for (let races = 0; races < MOST_RACES; races += 1) {
      const downtime = attendance.known(this.id) ?? (await attendance.ask(this.id));
      if (this.record && isOwedDowntime(this.record, downtime)) {
        const excuse = excuseDowntime(this.record, downtime, this.#witness.isConnectedHere, this.#host.occasion());
        if (!(await this.#commit(excuse))) await this.catchUp();
        continue;
      }
      const decision = await decide(this.record, downtime);
      const change = decision._tag === 'Right' ? decision.right : null;
      if (change ? await this.#commit(this.record ? change : begunAfter(downtime, change)) : decision._tag === 'Right')
        return decision;
      // A refusal stands only if it was made on the latest revision.
      if (!(await this.catchUp()) && !change) return decision;
    }
    throw new StoreUnavailable(new Error(`Game ${this.id} is changing too fast to write to`));
  }

  /**
   * Makes the changes that nobody asks for: a flag, an abort, a refund, a player gone or back. The occasion is when the task
   * was queued, so that no flag falls ahead of a move that arrived in time.
   */
  async settle(occasion: Occasion): Promise<void> {
    if (this.#isUnsure) await this.catchUp();
    while (this.#hasChore(occasion)) await this.transact(() => right(this.#chore(occasion)));
  }

  /** Settles in the background, after any preparation. */
  settleAfter(prepare?: () => Promise<unknown>): void {
    if (this.#host.isClosing()) return;
    const occasion = this.#host.occasion();
    this.run(async () => {
      await prepare?.();
      await this.settle(occasion);
    }).catch((failure) => this.#host.report(failure, this.id));
  }

  /** Settles if there is cause to. It is called every second, so a failure is tried again. */
  tend(): void {
    if (!this.#timer) this.#setTimer();
    if (this.#tasks === 0 && (this.#isUnsure || this.#hasChore(this.#host.occasion()))) this.settleAfter();
  }

  leave(guest: Guest): void {
    this.guests.delete(guest);
    this.settleAfter();
  }

  onEntry(revision: number, text: string): void {
    if (revision === this.#writing || revision <= (this.record?.revision ?? 0)) return;
    this.settleAfter(async () => {
      const ahead = revision - (this.record?.revision ?? 0);
      if (ahead > 0) await (ahead === 1 ? this.#absorb([text]) : this.catchUp());
    });
  }

  onGap(): void {
    this.#isUnsure = true;
  }

  /** Leaves the rules out of it: scoring a flag may take a search for a mate, and `tend` must not throw. */
  #hasChore(occasion: Occasion): boolean {
    if (this.record === null) return false;
    if (isOwedDowntime(this.record, this.#host.attendance.known(this.id) ?? this.record.downtime)) return true;
    return isOverdue(this.record, occasion) || correctPresence(this.record, this.#witness, occasion) !== null;
  }

  #chore(occasion: Occasion): Change | null {
    if (this.record === null) return null;
    return endIfOverdue(this.record, occasion) ?? correctPresence(this.record, this.#witness, occasion);
  }

  readonly #witness: Witness = {
    isConnectedHere: (color) => this.guests.hasPlayer(color),
    hasServerDied: (seat) => this.#host.hasServerDied(seat),
  };

  async #commit(change: Change): Promise<boolean> {
    const { record } = change;
    const entry = entryOf(this.record, change);
    const text = JSON.stringify(entry);
    this.#writing = record.revision;
    try {
      if (!(await this.#host.store.append(this.id, record.revision, text, record.due))) return false;
    } catch (failure) {
      this.#isUnsure = true;
      throw failure;
    } finally {
      this.#writing = 0;
    }
    if (this.record && isOver(record.game) && !isOver(this.record.game))
      this.#host.log.info({ game: this.id, result: entry.result, reason: entry.reason }, 'game over');
    this.#adopt(record, entry, text);
    return true;
  }

  async #absorb(texts: readonly string[]): Promise<void> {
    try {
      if (this.record === null) return this.#adopt(restore(texts.map(readEntry)), null, texts.at(-1) as string);
      for (const text of texts) {
        const entry = readEntry(text);
        const { revision } = this.record;
        const all = async () => (await this.#host.store.read(this.id, 0)).slice(0, revision + 1).map(readEntry);
        this.#adopt(advance(this.record, entry) ?? restore(await all()), entry, text);
      }
    } catch (failure) {
      if (failure instanceof UnreadableGame) this.#forget();
      else this.#isUnsure = true;
      throw failure;
    }
  }

  #adopt(record: GameRecord, entry: Entry | null, text: string): void {
    const before = this.record;
    this.record = record;
    this.#lastEntry = text;
    if (record.due !== before?.due) this.#setTimer();
    if (before && entry && this.guests.size > 0) this.#announce(before, record, entry);
  }

  #announce(before: GameRecord, record: GameRecord, entry: Entry): void {
    const table = hasSameTable(before, record) ? undefined : tableOf(record, this.#host.limits);
    const { revision, ruling, command, status, result } = updateOf(entry, record.revision);
    this.guests.tell({ type: 'update', gameId: this.id, revision, ruling, command, status, result, table });
  }

  #forget(): void {
    this.record = null;
    this.guests.dismissAll();
  }

  #setTimer(): void {
    clearTimeout(this.#timer);
    const wait = (this.record?.due ?? Infinity) - Date.now();
    this.#timer = wait < NEAR_MS ? setTimeout(this.#onTimer, Math.max(1, wait)).unref() : undefined;
  }

  readonly #onTimer = (): void => {
    if (Date.now() < (this.record?.due ?? 0)) this.#setTimer();
    else this.settleAfter();
  };

  /** An empty room stays until the store has been told that its players have left. */
  readonly #afterTask = (): void => {
    this.#tasks -= 1;
    if (this.#tasks > 0 || this.guests.size > 0 || this.#isUnsure) return;
    const { record } = this;
    if (record && !isOver(record.game) && colors.some((color) => record.seats[color]?.server === this.#host.id)) return;
    clearTimeout(this.#timer);
    if (this.#isWatching) this.#host.store.unwatch(this.id);
    this.#host.release(this.id);
  };
}
