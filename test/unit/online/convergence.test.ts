import fc from 'fast-check';
import { legalMoves } from 'tabiya';
import { expect, it } from 'vitest';
import { storedRecord } from '../../support/online.js';
import { pass, simulate } from '../../support/simulated-network.js';

const delay = fc.oneof({ arbitrary: fc.nat(60), weight: 6 }, { arbitrary: fc.nat(15_000), weight: 1 });

/** Delivered once, twice or never. Unequal delays put messages out of order. */
const fate = fc.oneof(
  { arbitrary: fc.tuple(delay), weight: 6 },
  { arbitrary: fc.tuple(delay, delay), weight: 3 },
  { arbitrary: fc.constant([]), weight: 1 },
);

const offers = ['offerDraw', 'declineDraw', 'requestTakeback', 'acceptTakeback', 'declineTakeback'];

const turn = fc.record({
  what: fc.oneof(
    { arbitrary: fc.constant('move'), weight: 8 },
    { arbitrary: fc.constantFrom(...offers), weight: 6 },
    { arbitrary: fc.constant('cut'), weight: 1 },
  ),
  choice: fc.nat(100),
  wait: fc.oneof(fc.nat(100), fc.nat(12_000)),
});

const take = ({ what, choice }, clients) => {
  if (what === 'cut') return clients[choice % clients.length].route.cut();
  for (const player of clients.slice(0, 2).filter((_, side) => what === 'move' || side === choice % 2)) {
    const moves = legalMoves(player.getState().game.position);
    player.send(what === 'move' ? { type: 'move', move: moves[choice % moves.length] ?? 'e4' } : { type: what });
  }
};

it('clients come to the stored game, however messages are delayed, repeated and lost', async () => {
  const seen = { plies: 0, repeats: 0, refusals: 0 };
  const property = fc.asyncProperty(
    fc.array(turn, { minLength: 10, maxLength: 40 }),
    fc.array(fate, { minLength: 40, maxLength: 200 }),
    fc.constantFrom(null, '60+1', '900'),
    async (turns, fates, timeControl) => {
      const { store, pair, enter, end } = await simulate();
      const { white, black, gameId } = await pair({ timeControl, latency: 20 });
      const clients = [white, black, await enter('watch', { gameId })];
      try {
        const toCome = [...fates];
        for (const { route } of clients) route.fate = () => toCome.pop() ?? [5];
        for (const each of turns) {
          take(each, clients);
          await pass(each.wait);
        }
        toCome.length = 0;
        await pass(45_000);

        // A flag may have fallen just now, with the news still on its way.
        let game;
        do {
          ({ game } = await storedRecord(store, gameId));
          await pass(50);
        } while ((await storedRecord(store, gameId)).game.status !== game.status);
        for (const client of clients)
          expect(client.getState()).toMatchObject({ connection: 'live', pending: [], game });

        const stored = (await store.read(gameId, 0)).map((text) => JSON.parse(text).command?.id);
        const applied = stored.filter(Boolean);
        expect(new Set(applied).size).toBe(applied.length);
        const heard = clients.flatMap(({ route }) => route.heard);
        for (const { type, id, command, revision } of heard) {
          if (command) expect(stored[revision - 1]).toBe(command.id);
          if (type === 'repeated') expect(applied).toContain(id);
        }
        seen.plies += game.history.length;
        seen.repeats += heard.filter(({ type }) => type === 'repeated').length;
        seen.refusals += heard.filter(({ type }) => type === 'refused').length;
      } finally {
        for (const client of clients) client.close();
        end();
      }
    },
  );
  await fc.assert(property, { numRuns: Number(process.env.RUNS ?? 60) });
  for (const count of Object.values(seen)) expect(count).toBeGreaterThan(6);
});
