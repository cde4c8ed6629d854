import type { Position, RulesError } from 'tabiya';
import { isGameOf, type PgnGame, toPgn, walk } from 'tabiya/pgn';
import { arbitraryGame, arbitraryPgnGame, arbitraryScenario, checkVariant } from 'tabiya/testing';
import { type Atomic, atomic } from 'tabiya/variants';
import { expectTypeOf } from 'vitest';

declare const game: PgnGame;

for (const { cause } of game.problems) expectTypeOf(cause).toEqualTypeOf<RulesError | null>();

if (isGameOf(game)) expectTypeOf(game.start).toEqualTypeOf<Position>();
if (isGameOf(game, atomic)) expectTypeOf(game.start).toEqualTypeOf<Position<Atomic>>();

for (const { position } of walk(game)) expectTypeOf(position).toEqualTypeOf<Position>();
if (isGameOf(game, atomic))
  for (const { position } of walk(game, { variants: [atomic] }))
    expectTypeOf(position).toEqualTypeOf<Position<Atomic>>();

// An option that is undefined takes its default, also under exactOptionalPropertyTypes.
toPgn(game, { tags: undefined, annotations: undefined, variations: undefined });
checkVariant(atomic, { seed: undefined, numRuns: undefined, from: undefined, maxPlies: undefined });
arbitraryGame(atomic, { policy: undefined });
arbitraryScenario(atomic, { maxEvents: undefined });
arbitraryPgnGame(atomic, { maxEdits: undefined, text: undefined });
