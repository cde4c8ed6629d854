import fc from 'fast-check';
import { unwrap } from 'tabiya';
import {
  allVariants,
  atomic,
  capablanca,
  crazyhouse,
  defineVariant,
  horde,
  king,
  kingOfTheHill,
  knight,
  pawn,
  standard,
  standardPieces,
} from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { positionAfter } from '../../support/variant-games.js';

const base = { ...standard.definition, name: 'test' };
const define = (changes) => unwrap(defineVariant({ ...base, ...changes }));
const withPiece = (piece) => ({ pieces: { ...standardPieces, z: piece } });
const withMoves = (...moves) => withPiece({ name: 'zebra', moves });

describe('a defined piece', () => {
  const targets = (moves, board = '8/8/8/8/3Z4/8/8/8') => {
    const rules = define(withMoves(...moves));
    return rules.pieceTargets(unwrap(rules.parseSetup(board)), 'd4').join(' ');
  };

  it('leaps, rides or goes a limited way', () => {
    expect(targets([{ step: [2, 3] }])).toBe('a2 a6 b1 b7 f1 f7 g2 g6');
    expect(targets([{ step: [1, 2], range: Infinity }])).toBe('b3 b5 b8 c2 c6 e2 e6 f3 f5 f8 h2 h6');
    expect(targets([{ step: [1, 0], range: 2 }])).toBe('b4 c4 d2 d3 d5 d6 e4 f4');
  });

  it('may move and capture in different ways', () => {
    const moves = [
      { step: [1, 0], only: 'move' },
      { step: [1, 1], only: 'capture' },
    ];
    expect(targets(moves, '8/8/8/2pp4/3Z4/8/8/8')).toBe('c4 c5 d3 e4');
  });

  it('goes forward from its own side', () => {
    expect(targets([{ step: [1, 2], directions: 'forward' }])).toBe('b5 c6 e6 f5');
    expect(targets([{ step: [1, 2], directions: 'exact' }], '8/8/8/8/3z4/8/8/8')).toBe('c2 e2');
  });

  it('pins off the queen lines, as a nightrider', () => {
    const rules = define(withPiece({ name: 'nightrider', moves: [{ step: [1, 2], range: Infinity }] }));
    const position = positionAfter(rules, '7k/8/8/2z5/8/1R6/8/K7 w - -');
    expect(rules.play(position, 'Rb4').left.message).toBe('Rb4 is illegal: the nightrider on c5 pins the rook');
  });

  it('lists a move once when two of its steps make it', () => {
    const rules = define(withMoves({ step: [1, 0], range: 2 }, { step: [2, 0] }));
    expect(rules.legalMoves(positionAfter(rules, '7k/8/8/8/3Z4/8/8/K7 w - -'), 'd4')).toHaveLength(8);
  });
});

describe('a definition', () => {
  it.each(allVariants.map((rules) => [rules.name, rules]))('of %s makes the same variant again', (_, rules) => {
    const copy = unwrap(defineVariant(rules.definition));
    expect(copy.initialPosition).toEqual(rules.initialPosition);
    expect(copy.perft(copy.initialPosition, 2)).toBe(rules.perft(rules.initialPosition, 2));
    expect(copy.definition.pgnNames).toEqual(rules.definition.pgnNames);
  });

  it('is copied, so that later changes do not matter', () => {
    const definition = structuredClone(base);
    const rules = unwrap(defineVariant(definition));
    definition.pieces.n.moves[0].step[0] = 0;
    definition.pawns.doubleStepRanks.pop();
    definition.board.files = 4;
    expect(rules.perft(rules.initialPosition, 3)).toBe(8902);
    expect(() => rules.definition.pieces.n.moves.pop()).toThrow(TypeError);
  });

  it('may use any text as a name', () => {
    const rules = define({ name: '__proto__', ...withPiece({ ...knight, name: 'constructor' }) });
    expect(rules.play(positionAfter(rules, '7k/8/8/8/8/8/8/KZ6 w - -'), 'Zb2').left.message).toContain(
      'the constructor on b1',
    );
    expect(rules.initialPosition.variant).toBe('__proto__');
  });

  it('may have its start typed loosely', () => {
    const rules = define({ start: ' r3k2r/8/8/8/8/8/8/R3K2R  w KQkq -\n' });
    expect(rules.toFen(positionAfter(rules, null, 'O-O'))).toBe('r3k2r/8/8/8/8/8/8/R4RK1 b kq - 1 1');
  });

  it('may be one file wide', () => {
    const rules = define({ board: { files: 1, ranks: 8 }, start: 'k/n/r/1/1/R/N/K w - -', castling: null });
    expect(rules.legalMoves(rules.initialPosition)).toHaveLength(3);
  });
});

describe('a variant that spreads another', () => {
  it('does not take over its PGN names', () => {
    expect(define({}).definition.pgnNames).toEqual(['test']);
    expect(unwrap(defineVariant({ ...atomic.definition, name: 'mine' })).definition.pgnNames).toEqual(['mine']);
    expect(define({ pgnNames: ['My Test'] }).definition.pgnNames).toEqual(['My Test']);
  });

  it('keeps its rules on another board, with other pieces', () => {
    const wide = (rules) => unwrap(defineVariant({ ...rules.definition, ...capablanca.definition, name: 'wide' }));
    const house = wide(crazyhouse);
    const dropped = positionAfter(house, 'k8c/10/10/10/10/10/10/K8R w - -', 'Rxj8 Kb7 C@j1');
    expect(house.toFen(dropped)).toBe('9R/1k8/10/10/10/10/10/K8C[] b - - 2 2');
    const hill = wide(kingOfTheHill);
    expect(hill.status(positionAfter(hill, 'k9/10/10/10/10/4K5/10/10 w - -', 'Kd4'))).toBe('active');
    expect(hill.status(positionAfter(hill, 'k9/10/10/10/10/4K5/10/10 w - -', 'Kf4'))).toBe('variantEnd');
  });

  it('drops what was known about mating material once the pieces change', () => {
    const fen = 'k7/8/8/8/8/8/8/KN6 w - -';
    const amazon = { name: 'amazon', moves: [...standardPieces.q.moves, ...knight.moves] };
    for (const { definition } of [standard, atomic]) {
      const same = unwrap(defineVariant({ ...definition, name: 'same' }));
      const changed = unwrap(
        defineVariant({ ...definition, name: 'changed', pieces: { ...standardPieces, n: amazon } }),
      );
      expect([same, changed].map((rules) => rules.status(positionAfter(rules, fen)))).toEqual(['draw', 'active']);
    }
  });

  it('gives an atomic king no checks, however it moves', () => {
    const rules = unwrap(defineVariant({ ...atomic.definition, pieces: { ...standardPieces, k: knight } }));
    expect(rules.status(positionAfter(rules, '8/7p/8/8/8/1k6/8/K7 w - -'))).toBe('active');
    expect(rules.status(positionAfter(rules, '8/7p/8/8/8/1k6/8/K6r w - -'))).toBe('check');
  });
});

describe('a bad definition', () => {
  const { k: _king, ...kingless } = standardPieces;
  const { r: _rook, ...rookless } = standardPieces;
  const wide = { board: { files: 11, ranks: 8 } };

  it.each([
    ['name', { name: '' }],
    ['name', { name: 'two\nlines' }],
    ['pgnNames', { pgnNames: [] }],
    ['pgnNames.0', { pgnNames: [7] }],
    ['promotion', { promotion: ['q'] }],
    ['board', { board: null }],
    ['board.files', { board: { files: 17, ranks: 8 } }],
    ['board.ranks', { board: { files: 8, ranks: 7.5 } }],
    ['board.levels', { board: { files: 8, ranks: 8, levels: 0 } }],
    ['board', { board: { files: 8, ranks: 8, levels: 5 } }],
    ['pieces', { pieces: { ...standardPieces, Z: knight } }],
    ['pieces', { pieces: JSON.parse('{"__proto__":{}}') }],
    ['pieces.k', { pieces: kingless }],
    ['pieces.z.name', withPiece({ moves: [] })],
    ['pieces.z.leaps', withPiece({ name: 'zebra', leaps: [] })],
    ['pieces.z.value', withPiece({ ...knight, value: Number.NaN })],
    ['pieces.z.moves', withPiece({ name: 'zebra', moves: Array(1e9) })],
    ['pieces.z.moves.0', withPiece({ name: 'zebra', moves: Array(1) })],
    ['pieces.z.moves.0.step', withMoves({ step: [0, 0], range: Infinity })],
    ['pieces.z.moves.0.step', withMoves({ step: [1] })],
    ['pieces.z.moves.0.step', withMoves({ step: [1, 1, 1] })],
    ['pieces.z.moves.1.step.0', withMoves({ step: [1, 1] }, { step: [0.5, 1] })],
    ['pieces.z.moves.0.range', withMoves({ step: [1, 1], range: 0 })],
    ['pieces.z.moves.0.range', withMoves({ step: [1, 1], range: 'far' })],
    ['pieces.z.moves.0.only', withMoves({ step: [1, 1], only: 'captures' })],
    ['pieces.z.moves.0.directions', withMoves({ step: [1, 1], directions: 'up' })],
    ['pawns', { pieces: { k: king } }],
    ['pawns.promotions.0', { pawns: { promotions: ['z'] } }],
    ['pawns.promotions.1', { pawns: { promotions: ['q', 'k'] } }],
    ['pawns.promotions.0', { pawns: { promotions: ['constructor'] } }],
    ['pawns.promotions', { pawns: { promotions: ['q', 'q'] } }],
    ['pawns.doubleStepRanks.0', { pawns: { promotions: ['q'], doubleStepRanks: [7] } }],
    ['pawns.doubleStepRanks', { pieces: { ...standardPieces, p: knight } }],
    [
      'pawns.doubleStepRanks',
      { pieces: { ...standardPieces, p: { ...pawn, moves: [...pawn.moves, { step: [2, 0] }] } } },
    ],
    ['castling', { pieces: rookless, pawns: null }],
    ['castling.shuffled', { royal: 'neither', castling: { kingTo: ['c', 'g'], shuffled: true } }],
    ['castling.rank', { castling: { kingTo: ['c', 'g'], rank: 5 } }],
    ['castling', { castling: { kingTo: ['c', 'g'], rank: 2 } }],
    ['castling.rookFrom', { castling: { kingTo: ['c', 'g'], rookFrom: ['a', 'd'] } }],
    ['castling.rookFrom', { castling: { kingTo: ['c', 'g'], rookFrom: ['a', 'h'], shuffled: true } }],
    ['pawns.promotionRank', { pawns: { promotions: ['q'], promotionRank: 6, doubleStepRanks: [2] } }],
    ['stalemate', { stalemate: 'lose' }],
    ['bareKing', { bareKing: 'loss', royal: 'white' }],
    ['castling', { start: '4k3/8/8/8/8/8/4K3/R7 w - -' }],
    ['castling.kingTo.1', { castling: { kingTo: ['c', 'i'] } }],
    ['castling.kingTo', { castling: { kingTo: ['h', 'g'] } }],
    ['castling.kingTo', { castling: { kingTo: ['a', 'a'] } }],
    ['castling.shuffled', { ...wide, castling: { kingTo: ['c', 'g'], shuffled: true } }],
    ['royal', { royal: true }],
    ['royal', { ...horde.definition, royal: 'both' }],
    ['irreversible', { ...crazyhouse.definition, irreversible: true }],
    ['start', { start: undefined }],
    ['start', wide],
    ['start', { start: '999999999999/8/8/8/8/8/8/8 w - -' }],
    ['start', { start: '8/8/8/8/8/8/8/4K3 w - -' }],
    ['start', { start: '4k3/8/8/8/8/8/8/4K3 w K -' }],
    ['ending', { ending: 'checkmate' }],
    ['restriction.filter', { restriction: { reason: 'no' } }],
    ['hooks', { hooks: { ending: () => null } }],
    ['hooks', { hooks: { ...atomic.definition.hooks } }],
  ])('is refused, naming %s (case %#)', (field, changes) => {
    const { left: error } = defineVariant({ ...base, ...changes });
    expect(error).toMatchObject({ kind: 'invalid-variant', field });
    expect(error.message).toContain(`Not a variant: ${field} `);
  });

  it('is refused when a getter in it throws', () => {
    const definition = {
      get name() {
        throw new Error('not ready');
      },
    };
    expect(defineVariant(definition).left.message).toBe('Not a variant: the definition cannot be read: not ready');
  });

  it('is refused by name, or playable, whatever any one part of it is replaced with', () => {
    const pathsIn = (value) =>
      typeof value === 'object'
        ? Object.keys(value).flatMap((key) => [[key], ...pathsIn(value[key]).map((path) => [key, ...path])])
        : [];
    const replacement = fc.oneof(fc.anything({ maxDepth: 1, withBigInt: true }), fc.integer({ min: -1, max: 17 }));
    fc.assert(
      fc.property(fc.constantFrom(...pathsIn(base)), replacement, (path, value) => {
        const definition = structuredClone(base);
        path.slice(0, -1).reduce((part, key) => part[key], definition)[path.at(-1)] = value;
        const { left: error, right: rules } = defineVariant(definition);
        if (error) expect(error.field).not.toBe('definition');
        else expect(rules.perft(rules.initialPosition, 2)).toBeGreaterThan(0);
      }),
      { numRuns: 200 },
    );
  });
});

it('does not let other rules pass as standard chess', () => {
  expect(defineVariant({ ...standard.definition, castling: null }).left).toMatchObject({ field: 'name' });
});
