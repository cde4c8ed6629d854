import {
  initialPosition,
  isUnwinnable,
  legalMoves,
  parseFen,
  parseSetup,
  perft,
  play,
  positionKey,
  toFen,
  toPosition,
  unwrap,
} from 'tabiya';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

const KINGS = 'k7/8/8/8/8/8/8/K7';

describe('a damaged position', () => {
  it.each([
    ['variant', 7, '7'],
    ['board', 'kK', '"kK"'],
    ['board', null, 'null'],
    ['turn', 'w', '"w"'],
    ['castling', null, 'null'],
    ['enPassant', 'e9', '"e9"'],
    ['halfmoves', -1, '-1'],
    ['halfmoves', 0.5, '0.5'],
    ['fullmoves', () => 1, 'a function'],
    ['turn', 'w'.repeat(40), `"${'w'.repeat(40)}"`],
    ['turn', 'w'.repeat(41), `"${'w'.repeat(40)}…"`],
  ])('is refused for its %s (%#)', (field, value, quoted) => {
    const position = { ...initialPosition, [field]: value };
    const error = { kind: 'invalid-position', field, message: `Not a position: its ${field} is ${quoted}` };
    expect([refusal(play(position, 'e4')), refusal(toPosition(position))]).toEqual([error, error]);
    expect(() => legalMoves(position)).toThrow(new TypeError(error.message));
  });
});

describe('a FEN', () => {
  it('may fill 4096 characters', () => {
    expect(toFen(at(`${KINGS} w - -`.padEnd(4096)))).toBe(`${KINGS} w - - 0 1`);
  });

  it('of a setup needs only its board', () => {
    expect(toFen(unwrap(parseSetup(KINGS)))).toBe(`${KINGS} w - - 0 1`);
  });

  it('cannot give a castling right to the file past the last', () => {
    expect(refusal(parseFen(`${KINGS} w I -`)).message).toBe('The castling rights cannot be "I"');
  });
});

describe('castling', () => {
  const ready = at('r3k2r/8/8/8/8/8/8/R3K2R w KQkq -');

  it.each(['NO-O', 'O-Ox', 'O-O-O-O'])('is not read into %s', (text) => {
    expect(refusal(play(ready, text)).kind).toBe('invalid-move');
  });

  it('is not read into the same step of another piece', () => {
    expect(refusal(play(at('4k3/8/8/8/8/8/8/1N2K2R w K -'), 'b1h1')).reason).not.toMatch(/castling/);
    expect(play(ready, 'Qe1g1')._tag).toBe('Left');
  });
});

describe('a bracket or slash', () => {
  it('marks a promotion only at the end of a move', () => {
    const position = at('7k/P7/8/8/8/8/8/K7 w - -');
    expect(after('a8(N)', position)).toEqual(after('a8=N', position));
    expect(refusal(play(initialPosition, '(N)f3')).kind).toBe('invalid-move');
  });
});

it('a position’s key has a dash for what is absent', () => {
  const position = at(`${KINGS} b - -`);
  expect(positionKey(position)).toBe(`${position.board} b - -`);
});

it.each([null, 7, 'deep'])('isUnwinnable refuses the options %j', (options) => {
  expect(() => isUnwinnable(initialPosition, 'white', options)).toThrow(TypeError);
});

it('a finished game is unwinnable for all but its winner', () => {
  const verdicts = (position) => ['white', 'black'].map((color) => isUnwinnable(position, color));
  expect(verdicts(after('f3 e5 g4 Qh4#'))).toEqual([true, false]);
  expect(verdicts(at('k7/2Q5/8/8/8/8/8/K7 b - -'))).toEqual([true, true]);
});

it.each([-1, 0.5, 1000])('perft refuses the depth %d', (depth) => {
  expect(() => perft(initialPosition, depth)).toThrow(/depth/);
});
