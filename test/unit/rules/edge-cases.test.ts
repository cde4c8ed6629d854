import * as chess from 'tabiya';
import {
  initialPosition,
  isUnwinnable,
  legalTargets,
  parseFen,
  parseUci,
  play,
  positionKey,
  toFen,
  unwrap,
} from 'tabiya';
import { antichess, atomic, chess960, defineVariant, raumschach, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

const positionOf = (rules, fen) => unwrap(rules.parseFen(fen));
const withPieces = (pieces) =>
  unwrap(
    defineVariant({ ...standard.definition, name: 'custom', pieces: { ...standard.definition.pieces, ...pieces } }),
  );

describe('the standard rules as an object', () => {
  const functions = { ...chess };
  const position = at('4r1k1/8/8/8/1b6/8/4N2P/R3K3 w Q -');

  it.each([
    ['isSquare', 'e4'],
    ['boardRows', position],
    ['toAscii', position],
    ['pins', position],
    ['checkers', position],
    ['legalTargets', position],
    ['pieceAt', position, 'e1'],
    ['attackers', position, 'e2', 'black'],
    ['xrays', position, 'e1', 'black'],
    ['premoveTargets', position, 'b4'],
    ['pieceTargets', position, 'b4'],
    ['needsPromotion', position, { from: 'h2', to: 'h4' }],
    ['removePiece', position, 'h2'],
    ['putPiece', position, 'h3', { color: 'white', kind: 'q' }],
  ])('answer %s as the function does', (name, ...args) => {
    expect(standard[name](...args)).toEqual(functions[name](...args));
  });
});

it('legal targets list every move of every piece', () => {
  const targets = legalTargets(at('k7/8/8/8/8/8/7P/K7 w - -'));
  expect([targets.a1.toSorted(), targets.h2.toSorted()]).toEqual([
    ['a2', 'b1', 'b2'],
    ['h3', 'h4'],
  ]);
});

describe('castling', () => {
  const castlings = (rules, position) =>
    rules
      .legalMoves(position)
      .map((move) => unwrap(rules.toSan(position, move)))
      .filter((san) => san.startsWith('O'));

  it.each([
    ['beside its rook', '4k3/8/8/8/8/8/8/5KR1 w G -', ['O-O']],
    ['with a rook on the a-file', '4k3/8/8/8/8/8/8/RK6 w A -', ['O-O-O']],
    ['unless the rook’s landing square is taken', '4k3/8/8/8/8/8/8/RK1N4 w A -', []],
    ['unless a piece stands next but one to it', '4k3/8/8/8/8/8/8/R3N1K1 w A -', []],
    ['unless its right names an empty square', '4k3/8/8/8/8/8/8/5K2 w G -', []],
  ])('is open to a Chess960 king %s', (_, fen, sans) => {
    expect(castlings(chess960, positionOf(chess960, fen))).toEqual(sans);
  });

  it('needs a rook, whatever rights a position claims', () => {
    const position = { ...at('4k3/8/8/8/8/8/8/4K3 w - -'), castling: 'KQ' };
    expect(chess.legalMoves(position)).toHaveLength(5);
    expect(refusal(play(position, 'O-O')).reason).toBe('castling-right');
  });

  it.each([
    ['4k3/8/8/8/8/8/8/R3K2R w KQ -', 'e1e4'],
    ['4k3/8/8/8/8/4K3/8/R6R w - -', 'e3g1'],
  ])('is not what a king’s stray move means in %s', (fen, move) => {
    expect(refusal(play(at(fen), move)).reason).toBe('unreachable');
  });

  it('rights of Chess960 are refused as a fault of that field', () => {
    expect(refusal(parseFen('4k3/8/8/8/8/8/8/R3K2R w HA -')).field).toBe('castling');
  });
});

describe('a pawn that can step back', () => {
  const pawn = standard.definition.pieces.p;
  const king = standard.definition.pieces.k;
  const rules = withPieces({ p: { ...pawn, moves: king.moves } });

  it('may stand on its home rank, but not where it would have promoted', () => {
    expect(rules.parseFen('k7/8/8/8/8/8/8/K6P w - -')._tag).toBe('Right');
    expect(refusal(rules.parseFen('k6P/8/8/8/8/8/8/K7 w - -')).field).toBe('board');
  });
});

it('a capture names the piece in its way', () => {
  expect(refusal(play(after('e4 e5'), 'Qxd7'))).toMatchObject({ reason: 'blocked', by: ['d2'] });
});

it.each(['e2e4e5', 'e2e4+', '-e2e4', 'Nf3'])('%s is not UCI', (text) => {
  expect(refusal(parseUci(initialPosition, text)).kind).toBe('invalid-move');
});

it('only a pawn’s double step leaves a square behind it', () => {
  const passed = (lastMove) => toFen(after('Nf3'), { lastMove }).split(' ')[3];
  const moves = [
    { from: 'g1', to: 'f3' },
    { from: 'z9', to: 'e2' },
    { drop: 'p', to: 'e2' },
  ];
  expect(moves.map(passed)).toEqual(['-', '-', '-']);
});

it('a position’s key does not depend on the order of a variant’s own fields', () => {
  const keyWith = (extra) => positionKey({ ...initialPosition, extra });
  expect(keyWith({ b: [2, 1], a: { d: 1, c: null } })).toBe(keyWith({ a: { c: null, d: 1 }, b: [2, 1] }));
  expect(keyWith({ b: [2, 1], a: 1 })).toContain(' {"a":1,"b":[2,1]}');
});

describe('a locked pawn wall', () => {
  const wall = at('4k3/8/8/p2p2p1/P2P2P1/8/8/4K3 w - -');

  it('is unwinnable at either effort', () => {
    const verdicts = [undefined, { effort: 'thorough' }].map((options) => isUnwinnable(wall, 'white', options));
    expect(verdicts).toEqual([true, true]);
  });

  it('is not searched with an unknown effort', () => {
    expect(() => isUnwinnable(wall, 'white', { effort: 'deep' })).toThrow(
      'effort must be one of "quick", "thorough", not "deep"',
    );
  });
});

describe('in a variant', () => {
  it('a side with no king has no pins or checkers', () => {
    const position = positionOf(antichess, 'r7/8/8/8/8/8/N7/R7 w - -');
    expect([antichess.pins(position), antichess.checkers(position)]).toEqual([[], []]);
  });

  it('no move follows its own ending', () => {
    const position = unwrap(atomic.play(positionOf(atomic, 'kn6/7p/8/8/8/8/8/KR6 w - -'), 'Rxb8'));
    expect(refusal(atomic.play(position, 'h6'))).toMatchObject({
      reason: 'variant-rule',
      message: 'h6 is illegal: the game is over',
    });
  });

  it('a drawing of a cube labels each rank with its level', () => {
    const text = raumschach.toAscii(raumschach.initialPosition);
    expect(text.match(/[A-E][1-5]/g)).toHaveLength(25);
    expect(text.match(/\n\n/g)).toHaveLength(4);
  });
});
