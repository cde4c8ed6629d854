import fc from 'fast-check';
import { opposite, toUci, unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import * as variants from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const { allVariants, defineVariant, standard, standardPieces } = variants;
const define = (name, changes) => unwrap(defineVariant({ ...standard.definition, name, ...changes }));
const searchIn = (rules, fen, depth) => search(unwrap(rules.parseFen(fen)), { rules, depth });

describe.each(allVariants)('$name', (rules) => {
  it('gets legal lines in random positions', () => {
    const property = fc.property(fc.array(fc.nat(), { minLength: 10, maxLength: 70, size: 'max' }), (choices) => {
      const position = choices.reduce((next, choice) => {
        const moves = rules.legalMoves(next);
        return moves.length ? unwrap(rules.play(next, moves[choice % moves.length])) : next;
      }, rules.initialPosition);
      const { move, line } = search(position, { rules, nodes: 400 });
      expect(move === null).toBe(rules.legalMoves(position).length === 0);
      line.reduce((next, step) => unwrap(rules.play(next, step)), position);
    });
    fc.assert(property, { numRuns: 3 });
  });
});

describe('a variant’s own way to win', () => {
  it.each([
    ['atomic', 'rnbqkbnr/1ppppppp/8/p3N3/8/8/PPPPPPPP/RNBQKB1R w KQkq - 0 3', /^e5[df]7/, 1],
    ['crazyhouse', '6rk/6pp/8/8/8/8/8/K7[N] w - - 0 1', /^N@f7/, 1],
    ['threeCheck', '4k3/pppp1ppp/8/8/8/8/8/R5K1 w - - 1+3 0 1', /^a1e1/, 1],
    ['kingOfTheHill', 'k7/7p/8/8/8/8/4K3/8 w - - 0 1', /^e2[def]3/, 2],
    ['racingKings', '8/8/6K1/8/8/8/k7/8 w - - 0 1', /^g6[fgh]7/, 2],
    ['horde', '4k3/8/8/8/r6P/8/8/8 b - - 0 1', /^a4h4/, 1],
    ['antichess', '8/8/8/8/r7/8/1R6/8 w - - 0 1', /^b2(a2|b4)/, 1],
  ])('is found in %s', (name, fen, move, mate) => {
    const result = searchIn(
      allVariants.find((rules) => rules.name === name),
      fen,
      5,
    );
    expect(toUci(result.move)).toMatch(move);
    expect(result.mate).toBe(mate);
  });

  const summit = define('summit', {
    ending: ({ board, turn }) =>
      board[0] === (turn === 'black' ? 'K' : 'k') ? { winner: opposite(turn), reason: 'reaching-a8' } : null,
  });

  it.each([
    [
      'a piece in hand',
      variants.crazyhouse,
      '4k3/pppp4/8/8/8/8/PPPP4/4K3[R] w - -',
      '4k3/pppp4/8/8/8/8/PPPP4/4K3[] w - -',
    ],
    [
      'checks given',
      variants.threeCheck,
      '4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 1+3',
      '4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 w - - 3+3',
    ],
    ['fewer pieces', variants.antichess, '8/pppppppp/8/8/8/8/PPP5/8 w - -', '8/ppp5/8/8/8/8/PPPPPPPP/8 w - -'],
    ['a lead in the race', variants.racingKings, '8/8/8/7K/8/8/8/k7 w - -', '8/8/8/8/8/8/7K/k7 w - -'],
    ['nearness to a goal of the user’s', summit, '8/7p/8/1K6/8/8/7P/4k3 w - -', '8/7p/8/6K1/8/8/7P/1k6 w - -'],
  ])('makes %s count before the win is in sight', (_, rules, better, worse) => {
    expect(searchIn(rules, better, 1).score).toBeGreaterThan(searchIn(rules, worse, 1).score + 150);
  });

  it('is seen at the horizon when it is the capture of a defended piece', () => {
    const queenHunt = define('queenHunt', {
      ending: ({ board, turn }) =>
        board.includes(turn === 'white' ? 'Q' : 'q') ? null : { winner: opposite(turn), reason: 'taking-the-queen' },
    });
    const options = { rules: queenHunt, depth: 1, moves: ['Qd2'] };
    expect(search(unwrap(queenHunt.parseFen('3q2k1/8/8/8/8/8/4Q3/4K3 w - - 0 1')), options).mate).toBe(-1);
  });
});

describe('a new piece', () => {
  const wazir = { name: 'wazir', moves: [{ step: [1, 0] }] };
  const amazon = { name: 'amazon', moves: [...variants.queen.moves, ...variants.knight.moves] };
  // White's pawn can take the new piece on c5, or the rook on e5.
  const captureOf = (piece) => {
    const rules = define('fairy', { pieces: { ...standardPieces, z: piece } });
    return searchIn(rules, 'k7/pp6/8/2z1r3/3P4/8/PP6/KN6 w - - 0 1', 1).move.to;
  };

  it('is valued by how it moves', () => expect([captureOf(amazon), captureOf(wazir)]).toEqual(['c5', 'e5']));
  it('is valued as its definition says', () => expect(captureOf({ ...wazir, value: 2000 })).toBe('c5'));
});

it.each([
  [
    { files: 16, ranks: 16 },
    `qqqqqqqkqqqqqqqq/${'p'.repeat(16)}/${'16/'.repeat(12)}${'P'.repeat(16)}/QQQQQQQKQQQQQQQQ`,
  ],
  [{ files: 1, ranks: 8 }, 'k/r/p/1/1/P/R/K'],
])('plays on a board of %j', (board, placement) => {
  const rules = define('odd', { board, start: `${placement} w - - 0 1`, castling: null, pawns: { promotions: ['q'] } });
  const { move, score } = search(rules.initialPosition, { rules, nodes: 300 });
  expect(rules.legalMoves(rules.initialPosition)).toContainEqual(move);
  expect(Number.isInteger(score)).toBe(true);
});

it('promotes in shatranj, where a passed pawn is worth less than the ferz that it becomes', () => {
  expect(searchIn(variants.shatranj, '1K6/PPP1R1P1/8/8/5k2/r7/8/8 w - -', 4).move.promotion).toBe('q');
});

it('refuses rules that went through JSON', () => {
  const rules = JSON.parse(JSON.stringify(variants.shako));
  expect(() => search(rules.initialPosition, { rules, depth: 1 })).toThrow("a variant's rules");
});
