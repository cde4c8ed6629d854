import fc from 'fast-check';
import { unwrap } from 'tabiya';
import { parsePgn } from 'tabiya/pgn';
import { reviewGame, winPercent } from 'tabiya/review';
import { allVariants } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const variants = allVariants;
const read = (text) => parsePgn(text, { variants })[0];
const review = (text) => unwrap(reviewGame(read(text), { variants }));

const SHUFFLE = ['Nf3', 'Nf6', 'Ng1', 'Ng8'];
/** A game from the usual start, with these evaluations after its plies. */
const scored = (...scores) =>
  review(scores.map((score, ply) => `${SHUFFLE[ply % 4]} ${score === null ? '' : `{[%eval ${score}]}`}`).join(' '));

const negated = (score) => (typeof score === 'number' ? -score : `#${-score.slice(1)}`);
const pawns = (value) => ({ pawns: value, mate: null, depth: null });

describe('a move', () => {
  it.each([
    [0, -0.54, null],
    [0, -0.55, 'inaccuracy'],
    [0, -1.1, 'inaccuracy'],
    [0, -1.11, 'mistake'],
    [0, -1.68, 'mistake'],
    [0, -1.69, 'blunder'],
    [0, 5, null],
    [20, 9, null],
    [30, 7.5, 'inaccuracy'],
    [-7, '#-3', 'blunder'],
    [-7.01, '#-3', 'mistake'],
    [-9.99, '#-3', 'mistake'],
    [-10, '#-3', 'inaccuracy'],
    ['#2', 7, 'blunder'],
    ['#2', 7.01, 'mistake'],
    ['#2', 9.99, 'mistake'],
    ['#2', 10, 'inaccuracy'],
    ['#2', '#-5', 'blunder'],
    ['#2', '#9', null],
    ['#-9', '#-1', null],
    ['#-9', -3, null],
    [3, '#4', null],
  ])('from %s to %s for the mover is judged %s, for either side', (before, after, judgement) => {
    expect(scored(0, before, after).moves[2].judgement).toBe(judgement);
    expect(scored(negated(before), negated(after)).moves[1].judgement).toBe(judgement);
  });

  it('has its accuracy, loss and winning chances', () => {
    const { moves, startWinPercent } = scored(-1, -1.5, '#-2');
    expect(startWinPercent).toBeCloseTo(51.38, 2);
    expect(moves).toMatchObject([
      { id: 1, san: 'Nf3', color: 'white', evaluation: pawns(-1), loss: 115, winPercent: expect.closeTo(40.9, 1) },
      { id: 2, san: 'Nf6', color: 'black', loss: 0, accuracy: 100 },
      { loss: 850, winPercent: expect.closeTo(2.46, 2) },
    ]);
    expect(moves[0].accuracy).toBeCloseTo(63.19, 2);
  });

  it('is not judged without a score on each side of it', () => {
    const { moves, accuracy, averageLoss } = scored(0.15, null, -5, -5, -5);
    expect(moves.map(({ accuracy }) => accuracy)).toEqual([100, null, null, 100, 100]);
    expect(moves[1]).toMatchObject({ judgement: null, loss: null, winPercent: null });
    expect([accuracy, averageLoss]).toEqual([
      { white: 100, black: 100 },
      { white: 0, black: 0 },
    ]);
  });

  it('is not judged if it is a null move', () => {
    const { moves, accuracy } = review('e4 {[%eval 0.2]} -- {[%eval 3]} d4 {[%eval 0]}');
    expect(moves.map(({ judgement }) => judgement)).toEqual([null, null, 'blunder']);
    expect(accuracy.black).toBeNull();
  });
});

describe('the ends of a game', () => {
  it('need no evaluation after a mate', () => {
    const { moves } = review('f3 {[%eval -0.6]} e5 {[%eval -0.6]} g4 {[%eval #-1]} Qh4#');
    expect(moves[3]).toMatchObject({ accuracy: 100, judgement: null, winPercent: expect.closeTo(2.46, 2) });
  });

  it('count a stalemate as level', () => {
    const { moves } = review('[FEN "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1"] {[%eval #1]} Qf7');
    expect(moves[0]).toMatchObject({ judgement: 'blunder', winPercent: 50 });
  });

  it('go by the variant, in which the last move may lose', () => {
    const { moves } = review('[Variant "Antichess"] [FEN "8/8/8/8/8/8/r7/R7 w - - 0 1"] {[%eval #-1]} Rxa2');
    expect(moves[0].winPercent).toBeCloseTo(2.46, 2);
  });

  it("take a set-up position's score from the comment before the first move, which may be Black's", () => {
    const start = '[FEN "4k3/8/8/8/8/8/r7/4K2R b - - 0 40"]';
    const line = 'Ra1+ {[%eval 3]} Ke2 {[%eval 0]}';
    expect(review(`${start} {[%eval 0]} ${line}`).moves).toMatchObject([
      { color: 'black', judgement: 'blunder' },
      { color: 'white', judgement: 'blunder' },
    ]);
    expect(review(`${start} ${line}`)).toMatchObject({ startWinPercent: null, accuracy: { black: null } });
  });
});

describe("a side's figures", () => {
  // The accuracies were worked out apart from this library, from the formulas in docs/review.md.
  it('are those of the formulas, with a window of two plies and of three', () => {
    expect(scored(0.3, 0.2, -1, 0.5, 0.4, 6)).toMatchObject({
      accuracy: { white: expect.closeTo(75.367, 3), black: expect.closeTo(35.3434, 3) },
      averageLoss: { white: expect.closeTo(130 / 3), black: expect.closeTo(710 / 3) },
      counts: { white: { inaccuracy: 0, mistake: 1, blunder: 0 }, black: { inaccuracy: 0, mistake: 1, blunder: 1 } },
    });
    expect(scored(...Array.from({ length: 35 }, (_, ply) => ((ply * ply) % 11) / 2 - 2)).accuracy).toEqual({
      white: expect.closeTo(72.9175, 3),
      black: expect.closeTo(76.1317, 3),
    });
  });

  it('stay in range, and survive JSON', () => {
    const score = fc.oneof(
      fc.integer({ min: -3000, max: 3000 }).map((centipawns) => centipawns / 100),
      fc.constantFrom('#1', '#-4', '#0', null),
    );
    fc.assert(
      fc.property(fc.array(score, { maxLength: 100 }), (scores) => {
        const result = scored(0, ...scores);
        expect(JSON.parse(JSON.stringify(result))).toStrictEqual(result);
        const figures = [result.accuracy.white, result.accuracy.black, ...result.moves.map(({ accuracy }) => accuracy)];
        expect(figures.filter((figure) => figure < 0 || figure > 100)).toEqual([]);
      }),
      { seed: 1, numRuns: 50 },
    );
  });

  it('are null in a game with no moves', () => {
    expect(review('[White "A"] *')).toMatchObject({ moves: [], accuracy: { white: null, black: null } });
  });
});

describe('a game that cannot be reviewed', () => {
  it.each([
    ['1. e4 e5', 'it has no evaluations'],
    ['1. e4 {[%eval 0.2]} e5 2. Ke3 Nf6', 'Ke3'],
    ['[Variant "Go"] 1. e4', 'Go'],
  ])('%s is refused with the cause', (text, cause) => {
    expect(reviewGame(read(text)).left.message).toContain(cause);
  });

  it('is refused if an evaluation is not one', () => {
    const game = read('e4');
    const nodes = [game.nodes[0], { ...game.nodes[1], evaluation: pawns(Number.NaN) }];
    expect(reviewGame({ ...game, nodes }).left).toMatchObject({ kind: 'invalid-game', field: 'nodes.1.evaluation' });
  });

  it("throws for a programmer's mistake", () => {
    expect(() => reviewGame(parsePgn('e4'))).toThrow('not a list of them');
    expect(() => reviewGame(read('e4'), { rulez: 1 })).toThrow('Unknown option "rulez"');
    expect(() => reviewGame(read('[Variant "Atomic"] e4'))).toThrow('pass its rules in the variants option');
  });
});

it('winPercent holds a mate, and any larger lead, at ten pawns', () => {
  expect(winPercent(pawns(0))).toBe(50);
  expect(winPercent(pawns(10))).toBeCloseTo(97.54, 2);
  expect([pawns(40), { pawns: null, mate: 7, depth: null }].map(winPercent)).toEqual(
    Array(2).fill(winPercent(pawns(10))),
  );
  expect(() => winPercent(0.3)).toThrow('must be an evaluation');
  expect(() => winPercent({ pawns: null, mate: 0, depth: null })).toThrow('does not say who has won');
});
