import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isOver, toFen } from 'tabiya';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { openSqlite } from '../../../src/apps/server/store/sqlite.js';
import { answered, isLive, sans, scratchFolder, serverForTest } from '../../support/online.js';

// The same games in each version of the file. Never regenerate these: add new ones beside them when the format changes.
const fixture = (name) => join(import.meta.dirname, 'fixtures', name);
const { savedAt, games } = JSON.parse(readFileSync(fixture('store-v1.json'), 'utf8'));

const serverOnFixture = async (version) => {
  vi.useFakeTimers({ toFake: ['Date'], now: savedAt, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const file = join(scratchFolder(), 'games.sqlite');
  copyFileSync(fixture(`store-v${version}.sqlite`), file);
  const store = await openSqlite(file);
  onTestFinished(() => store.close());
  return serverForTest({ store });
};

const serverWith = async (entries) => {
  const server = await serverForTest();
  for (const [index, entry] of entries.entries())
    await server.store.append('game', index + 1, typeof entry === 'string' ? entry : JSON.stringify(entry), null);
  return server;
};

describe.each([1, 2])('a file of version %i', (version) => {
  it.each(Object.keys(games))('opens its %s game whole, with its seats', async (name) => {
    const { gameId, tokens, game } = games[name];
    const server = await serverOnFixture(version);
    for (const [color, token] of Object.entries(tokens))
      expect(await server.resume({ gameId, token }).until(isLive)).toMatchObject({
        color,
        game: { ...game, formatVersion: 2 },
      });
  });

  it('lets a game be played on', async () => {
    const { gameId, tokens } = games.unfinished;
    const black = (await serverOnFixture(version)).resume({ gameId, token: tokens.black });
    await black.until(isLive);
    const state = await answered(black, { type: 'move', move: 'Nf6' });
    expect([sans(state), state.refusal]).toEqual(['e4 e5 Bc4 Nf6', null]);
  });

  it('keeps its deadlines', async () => {
    const { store } = await serverOnFixture(version);
    const running = Object.values(games).filter(({ game }) => !isOver(game));
    expect([...(await store.takeDue(2 * savedAt, 0))].sort()).toEqual(running.map(({ gameId }) => gameId).sort());
  });
});

it('writes little more than the moves themselves to the disk, however many games they are in', async () => {
  const file = join(scratchFolder(), 'games.sqlite');
  const [gameCount, entry] = [200, 'x'.repeat(300)];
  const moveInEach = (store, revision) =>
    Array.from({ length: gameCount }, (_, game) => store.append(`game${game}`, revision, entry, savedAt));
  const filled = await openSqlite(file);
  await Promise.all(Array.from({ length: 15 }, (_, index) => moveInEach(filled, index + 1)).flat());
  await filled.close();
  const store = await openSqlite(file);
  onTestFinished(() => store.close());
  expect(await Promise.all(moveInEach(store, 16))).not.toContain(false);
  expect(statSync(`${file}-wal`).size).toBeLessThan(2 * gameCount * entry.length);
});

describe('a stored game', () => {
  // With its players away and no deadline, the server has nothing of its own to add.
  const [opening, joining] = games.mated.entries.slice(0, 2).map(({ due: _, seats, ...entry }) => ({
    ...entry,
    seats: Object.fromEntries(Object.entries(seats).map(([color, seat]) => [color, { ...seat, server: null }])),
  }));
  const moves = 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8 e4'.split(' ').map((san, ply) => {
    const ruling = { event: { type: 'move', move: san, by: ply % 2 ? 'black' : 'white', at: savedAt } };
    return { v: 1, status: 'active', plies: ply + 1, move: [san, null], ruling };
  });

  it("keeps moves past what today's rules call a draw, whether it is loaded or followed", async () => {
    const server = await serverWith([opening, joining]);
    const follower = server.watch({ gameId: 'game' });
    await follower.until(isLive);
    for (const [ply, entry] of moves.entries()) await server.store.append('game', ply + 3, JSON.stringify(entry), null);
    const other = await serverForTest({ store: server.store });
    for (const client of [other.watch({ gameId: 'game' }), server.watch({ gameId: 'game' }), follower]) {
      const { game } = await client.until(({ game }) => game?.history.length === 9);
      expect([game.status, toFen(game.position).split('/')[4]]).toEqual(['active', '4P3']);
    }
  });

  it("keeps an ending that today's rules would not give", async () => {
    const ending = { ...moves[0], status: 'draw', reason: 'dead-position', result: '1/2-1/2' };
    const { game } = await (await serverWith([opening, joining, ending])).watch({ gameId: 'game' }).until(isLive);
    expect(game).toMatchObject({ status: 'draw', reason: 'dead-position', result: '1/2-1/2' });
  });

  it('that is due although it is over does not stop the server', async () => {
    const ending = { ...moves[0], status: 'aborted', reason: 'abort', due: Date.now() + 300 };
    const server = await serverWith([opening, joining, ending]);
    await server.watch({ gameId: 'game' }).until(isLive);
    const beats = vi.spyOn(server.store, 'heartbeat');
    await vi.waitUntil(() => beats.mock.calls.length >= 2, 4000);
  });

  it.each([
    ['a later format', { v: 2 }, 'stored in format 2, which needs a newer tabiya'],
    ['half an entry', '{"v":1,"stat', 'damaged'],
    ['an illegal move', { ...moves[0], move: ['Ke5', null] }, 'Cannot load the game at ply 1'],
  ])('that ends in %s is refused, and left as it is', async (_, entry, message) => {
    const server = await serverWith([opening, joining, entry]);
    await expect(server.watch({ gameId: 'game' }).until(isLive)).rejects.toThrow(message);
    expect(await server.store.read('game', 0)).toHaveLength(3);
  });
});
