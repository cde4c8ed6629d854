import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { StoreUnavailable } from '../../src/apps/server/refusal.js';
import { openRedis } from '../../src/apps/server/store/redis.js';
import { openSqlite } from '../../src/apps/server/store/sqlite.js';
import { memoryStore } from '../support/memory-store.js';
import { startRedis } from '../support/processes.js';
import { askRedis, startCluster } from './fleet.js';

const kinds = {
  SQLite: async (folder) => ({ file: join(folder, 'games.sqlite'), stop: () => {} }),
  "the simulations' memory": async () => ({ memory: memoryStore(), stop: () => {} }),
  Redis: startRedis,
  'Redis Cluster': startCluster,
};

describe.each(Object.keys(kinds))('a store on %s', (kind) => {
  const folder = mkdtempSync(join(tmpdir(), 'tabiya-store-'));
  let place;
  let store;
  let other;
  const open = () => place.memory ?? (place.file ? openSqlite(place.file) : openRedis(place.url));
  const isShared = kind.startsWith('Redis');
  beforeAll(async () => {
    place = await kinds[kind](folder);
    store = await open();
    other = isShared ? await open() : store;
  });
  afterAll(async () => {
    await Promise.all([...new Set([store, other])].map((each) => each?.close()));
    await place?.stop();
    rmSync(folder, { recursive: true });
  });

  it('gives back entries in order, from any revision, exactly as they were', async () => {
    const entries = ['{"a":"Zoë ♞ 😀"}', "'; -- \\ \r\n", '007', ...Array.from({ length: 120 }, (_, n) => `n${n}`)];
    for (const [index, entry] of entries.entries())
      expect(await store.append('log', index + 1, entry, null)).toBe(true);
    expect(await other.read('log', 0)).toEqual(entries);
    expect(await other.read('log', 9)).toEqual(entries.slice(9));
    expect(await other.read('log', 123)).toEqual([]);
    expect(await other.read('Log', 0)).toEqual([]);
  });

  it('takes only the next revision, and changes nothing for any other', async () => {
    expect(await store.append('next', 2, 'early', 1)).toBe(false);
    expect(await store.append('next', 1, 'first', null)).toBe(true);
    expect(await store.append('next', 1, 'again', 1)).toBe(false);
    expect(await store.append('next', 3, 'skipping', 1)).toBe(false);
    expect([await store.read('next', 0), await store.takeDue(9, 9)]).toEqual([['first'], []]);
  });

  it('lets exactly one of many racing writers win', async () => {
    for (let revision = 1; revision <= 10; revision += 1) {
      const racers = [store, other, store, other, other, store];
      const won = await Promise.all(racers.map((racer, index) => racer.append('race', revision, `r${index}`, null)));
      expect(won.filter(Boolean)).toHaveLength(1);
      expect(await store.read('race', revision - 1)).toEqual([`r${won.indexOf(true)}`]);
    }
  });

  it('hands each due game to one taker, again later, and no more once it has ended', async () => {
    const ids = [...'AZaz09-_'].map((first) => `${first}due`).sort();
    for (const id of ids) await store.append(id, 1, 'x', 1_800_000_000_100);
    await store.append('moved', 1, 'x', 1_800_000_000_100);
    await store.append('moved', 2, 'x', 1_800_000_000_900);
    const take = (taker, now) => taker.takeDue(1_800_000_000_000 + now, 1_800_000_000_100 + now);
    expect(await take(store, 99)).toEqual([]);
    expect((await Promise.all([take(store, 100), take(other, 100)])).flat().sort()).toEqual(ids);
    for (const id of ids.slice(1)) await store.append(id, 2, 'x', null);
    expect([await take(other, 199), await take(other, 200)]).toEqual([[], [ids[0]]]);
    for (const node of place.nodes ?? []) expect(await askRedis(node, 'DBSIZE')).toBeGreaterThan(0);
  });

  it('lists the servers whose heartbeat has not lapsed', async () => {
    await store.heartbeat('a', 0, 100);
    expect([...(await other.heartbeat('b', 99, 300))].sort()).toEqual(['a', 'b']);
    expect(await other.heartbeat('b', 100, 300)).toEqual(['b']);
    expect(await other.heartbeat('b', 101, 0)).toEqual([]);
  });

  it('counts a long enough silence as downtime, once, in the part that was silent', async () => {
    const part = store.partOf('game');
    expect(store.parts).toContain(part);
    expect((await store.attend(part, 0)).total).toBe(0);
    await sleep(60);
    const silentFrom = Date.now();
    expect((await other.attend(part, 60_000)).total).toBe(0);
    await sleep(120);
    const { total, endedAgo } = await store.attend(part, 100);
    expect([total <= Date.now() - silentFrom, endedAgo]).toEqual([true, 0]);
    expect(total).toBeGreaterThan(100);
    await sleep(30);
    const later = await other.attend(part, 60_000);
    expect([later.total, later.endedAgo >= 25]).toEqual([total, true]);
    for (const rest of store.parts.filter((each) => each !== part)) expect((await store.attend(rest, 0)).total).toBe(0);
  });

  if (kind === 'Redis')
    it('runs one script to attend, and one to look for due games', async () => {
      await askRedis(place, 'CONFIG', 'RESETSTAT');
      await Promise.all([store.takeDue(0, 0), ...store.parts.map((part) => store.attend(part, 60_000))]);
      expect(await askRedis(place, 'INFO', 'commandstats')).toContain('cmdstat_evalsha:calls=2,');
    });

  if (isShared)
    it("reports other servers' entries for as long as it is asked to", async () => {
      const heard = [];
      const watcher = (id) => ({ onEntry: (...news) => heard.push([id, ...news]), onGap: () => {} });
      for (const id of ['news', 'never']) await store.watch(id, watcher(id));
      store.unwatch('never');
      // As when a player reloads: the room closes and opens again at once.
      store.unwatch('news');
      await store.watch('news', watcher('news'));
      await other.append('never', 1, 'x', null);
      await other.append('news', 1, 'one word', null);
      await other.append('news', 1, 'lost the race', null);
      await other.append('news', 2, 'two', null);
      await vi.waitUntil(() => heard.length >= 2, 5000);
      expect(heard).toEqual([
        ['news', 1, 'one word'],
        ['news', 2, 'two'],
      ]);
    });

  if (!kind.endsWith('memory'))
    it('fails as unavailable once closed', async () => {
      const closed = await open();
      await closed.close();
      await expect(closed.append('late', 1, 'x', null)).rejects.toBeInstanceOf(StoreUnavailable);
      await expect(closed.read('log', 0)).rejects.toBeInstanceOf(StoreUnavailable);
    });
});
