import fc from 'fast-check';
import { arbitraryPosition, arbitraryVariant, rulesInvariants } from 'tabiya/testing';
import { describe, expect, it } from 'vitest';
import { cases } from '../../support/seed.js';

const { movesMatchOracle, movesDoWhatTheySay, movesFollowDefinition, kingStaysSafe, fenRoundTrips, movesRoundTrip } =
  rulesInvariants;

describe('with random pieces on a random board', () => {
  it('the generator agrees with the naive oracle, and notation round-trips', () => {
    const invariants = [
      movesMatchOracle,
      movesDoWhatTheySay,
      movesFollowDefinition,
      kingStaysSafe,
      fenRoundTrips,
      movesRoundTrip,
      rulesInvariants.winsAreNotRuledOut,
    ];
    const samples = arbitraryVariant().chain((rules) =>
      fc.tuple(fc.constant(rules), fc.array(arbitraryPosition(rules, { maxPlies: 8 }), { minLength: 4, maxLength: 4 })),
    );
    fc.assert(
      fc.property(samples, ([rules, positions]) => {
        for (const position of positions) for (const { check } of invariants) check(rules, position);
        rulesInvariants.refusalsAreTrue.check(rules, positions[0]);
        rulesInvariants.attacksMatchOracle.check(rules, positions[1]);
      }),
      { numRuns: cases({ quick: 40, full: 400 }) },
    );
  });

  it('every kind of board, step and special move comes up', () => {
    const definitions = fc.sample(arbitraryVariant(), 150).map(({ definition }) => definition);
    const anyStep =
      (holds) =>
      ({ pieces }) =>
        Object.entries(pieces).some(
          ([kind, { moves }]) => !'kpr'.includes(kind) && moves.some((move) => holds(move, moves)),
        );
    const isOblique = ([x, y]) => x * y !== 0 && Math.abs(x) !== Math.abs(y);
    const features = {
      '3D': ({ board }) => board.levels > 1,
      'more than 64 squares': ({ board }) => board.files * board.ranks > 64,
      leaper: anyStep(({ step, range }) => range === 1 && isOblique(step)),
      nightrider: anyStep(({ step, range }) => range === Infinity && isOblique(step)),
      'limited range': anyStep(({ range }) => range === 2 || range === 3),
      'overlapping rays': anyStep((move, moves) =>
        moves.some((other) => other !== move && `${other.step}` === `${move.step}`),
      ),
      'move-only': anyStep(({ only }) => only === 'move'),
      'capture-only': anyStep(({ only }) => only === 'capture'),
      'forward-only': anyStep(({ directions }) => directions === 'forward'),
      cannon: anyStep(({ hop }) => hop === 'cannon'),
      grasshopper: anyStep(({ hop }) => hop === 'grasshopper'),
      blockable: anyStep(({ blockable, step }) => blockable && Math.max(...step) > 1),
      region: anyStep(({ region }) => region),
      'promotion zone': ({ pawns }) => pawns.promotionRank,
      'castling on another rank': ({ castling }) => castling?.rank,
      'castling with a king that is not royal': ({ castling, royal }) => castling && royal !== 'both',
      'stalemate that decides': ({ stalemate }) => stalemate,
      'bare king': ({ bareKing }) => bareKing,
      castling: ({ castling }) => castling && !castling.shuffled,
      'shuffled castling': ({ castling }) => castling?.shuffled,
      'double step': ({ pawns }) => pawns.doubleStepRanks.length > 0,
    };
    expect(Object.keys(features).filter((name) => definitions.filter(features[name]).length < 3)).toEqual([]);
  });
});
