import fc from 'fast-check';
import { unwrap } from 'tabiya';
import { fromGame, mainline, parsePgn, toPgn } from 'tabiya/pgn';
import { arbitraryGame, gameInvariants, rulesInvariants } from 'tabiya/testing';
import { allVariants, capablanca, crazyhouse, defineVariant, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { isDeeplyFrozen } from '../../support/games.js';

const defined = [
  { ...crazyhouse.definition, ...capablanca.definition, name: 'capahouse' },
  {
    ...standard.definition,
    name: 'largest',
    board: { files: 16, ranks: 16 },
    start: `r7k6r/pppppppppppppppp/${'16/'.repeat(12)}PPPPPPPPPPPPPPPP/R7K6R w KQkq - 0 1`,
    castling: { kingTo: ['c', 'o'] },
  },
].map((definition) => unwrap(defineVariant(definition)));

const variants = [...allVariants, ...defined];

const { fenRoundTrips, movesRoundTrip, singleMoveMatchesList } = rulesInvariants;
const invariants = [fenRoundTrips, movesRoundTrip, singleMoveMatchesList, gameInvariants.savesRoundTrip];

describe.each(defined)('in $name', (rules) => {
  it.each(invariants.map((invariant) => [invariant.claim, invariant]))('%s', (_, invariant) => {
    fc.assert(invariant.property(rules), { numRuns: invariant === singleMoveMatchesList ? 1 : 4 });
  });
});

it.each(variants)('a game of $name survives a PGN', (rules) => {
  const survives = (game) => {
    const [read] = parsePgn(toPgn(fromGame(game, { rules })), { variants });
    const positionsOf = (plies) => plies.map(({ position }) => position);
    expect(positionsOf(mainline(read, { variants }))).toEqual(positionsOf(game.history));
  };
  fc.assert(fc.property(arbitraryGame(rules, { from: 'start' }), survives), { numRuns: 3 });
});

it.each(variants)('the definition of $name is frozen all the way down', ({ definition }) => {
  expect(isDeeplyFrozen(definition)).toBe(true);
});
