import { initialPosition, isUnwinnable, toFen, unwrap } from 'tabiya';
import {
  capablanca,
  chess960,
  crazyhouse,
  defineVariant,
  gardner,
  kingOfTheHill,
  standard,
  threeCheck,
} from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { randomWin } from '../../support/helpmates.js';
import { at } from '../../support/positions.js';

const THOROUGH = { effort: 'thorough' };

/** The sides that are proven unable to win. */
const ruledOut = (fen, options = THOROUGH, rules = standard) =>
  ['white', 'black'].filter((color) => rules.isUnwinnable(unwrap(rules.parseFen(fen)), color, options)).join(' ');

describe('the quick answer', () => {
  it.each([
    ['a bare king', '7k/8/8/8/8/8/R7/K7 w', 'black'],
    ['a knight against a queen', '6qk/8/8/8/8/8/8/KN6 w', 'white'],
    ['a knight against a rook', '6rk/8/8/8/8/8/8/KN6 w', ''],
    ['a bishop against a rook', '6rk/8/8/8/8/8/8/K1B5 w', 'white'],
    ['bishops on one colour', '5b1k/8/8/8/8/8/8/K1B5 w', 'white black'],
    ['bishops on opposite colours', '6bk/8/8/8/8/8/8/K1B5 w', ''],
    ['two knights', '7k/8/8/8/8/8/8/KNN5 w', 'black'],
    ['a side that is mated', 'R6k/6pp/8/8/8/8/8/K7 b', 'black'],
    ['stalemate', '7k/5Q2/8/8/8/p7/P7/K7 b', 'white black'],
    ['a locked wall', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w', 'white black'],
  ])('judges %s', (_, fen, sides) => {
    expect([ruledOut(`${fen} - -`, {}), ruledOut(`${fen} - -`)]).toEqual([sides, sides]);
  });
});

describe('the thorough answer', () => {
  it.each([
    ['pawns with moves to spare behind a wall', '4k3/1p6/8/1p1p1p1p/1P1P1P1P/8/3P4/4K3 w'],
    ['pawns that have yet to meet on their file', '4k3/7p/8/1p1p1p1p/1P1P1P1P/8/7P/4K3 w'],
    ['bishops that can check but never mate', '4k3/2B5/8/1p1p1p1p/1P1P1P1P/8/2b5/4K3 w'],
    ['a king that is in check behind a wall', '3k4/8/1p1p1p1p/pPpPpPpP/P1P1P1PK/8/P7/8 w'],
    ['a forced capture of the last piece', '7k/6Q1/8/8/8/8/8/K7 b'],
    ['a caged king whose only mobile piece cannot be taken without stalemate', '8/8/8/4k3/8/1p6/pP5B/K7 b'],
    ['a side that is about to run out of moves', '8/8/8/4k3/7p/1p6/pP5P/K7 w'],
  ])('rules out both sides with %s', (_, fen) => {
    expect(ruledOut(`${fen} - -`, { effort: 'quick' })).not.toContain('white');
    expect(ruledOut(`${fen} - -`)).toBe('white black');
  });

  it('rules out a side whose opponent has no move but to mate', () => {
    expect(ruledOut('R3q2k/6pp/8/8/8/8/3P1P2/3RKR2 w - -')).toBe('black');
  });

  it.each([
    ['a capture en passant opens the wall', '3k4/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/3K4 w - c6'],
    ['a double step will allow one', '3k4/2p5/1p1p1p1p/pP1PpPpP/P1P1P1P1/8/8/3K4 b - -'],
    ['a king can take a pawn', '4k3/8/1K6/1p1p1p1p/1P1P1P1P/8/8/8 w - -'],
    ['a pawn can promote behind the wall', '4k3/1P6/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -'],
    ['a rook can be given up to a pawn', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/R3K3 w Q -'],
  ])('does not rule out a side that goes on to mate when %s', (_, fen) => {
    const line = randomWin(standard, at(fen), 'white');
    const wrong = line.slice(0, 8).filter((position) => isUnwinnable(position, 'white', THOROUGH));
    expect(wrong.map((position) => toFen(position))).toEqual([]);
  });

  it('leaves nothing behind that changes the next answer', () => {
    const position = at('4k3/8/1K6/1p1p1p1p/1P1P1P1P/8/8/8 w - -');
    const moves = standard.legalMoves(position);
    expect(standard.isUnwinnable(position, 'black', THOROUGH)).toBe(false);
    expect(standard.legalMoves(position)).toEqual(moves);
  });
});

describe('in variants', () => {
  const WALL = '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3';

  it.each([
    [chess960, `${WALL} w - -`],
    [gardner, '2k2/p1p1p/P1P1P/5/2K2 w - -'],
    [capablanca, '5k4/1p8/10/1p1p1p1p1p/1P1P1P1P1P/10/10/5K4 w - -'],
  ])('a wall holds on any board: $name', (rules, fen) => {
    expect(ruledOut(fen, THOROUGH, rules)).toBe('white black');
  });

  it.each([
    ['an archbishop jumps it', capablanca, '5k4/10/10/1p1p1p1p1p/1P1P1P1P1P/10/10/A4K4 w - -'],
    ['a piece is dropped behind it', crazyhouse, `${WALL}[Q] w - -`],
    ['the hill is on this side of it', kingOfTheHill, '4k3/8/p1p1p1p1/P1P1P1P1/8/8/8/4K3 w - -'],
    ['checks are enough', threeCheck, '4k3/2B5/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - - 3+3 0 1'],
    ['king and rook castle through each other', chess960, '4k3/8/8/8/8/4p1p1/4P1Pp/5KRB w G -'],
  ])('a wall does not hold when %s', (_, rules, fen) => {
    expect(randomWin(rules, unwrap(rules.parseFen(fen)), 'white')).not.toBeNull();
    expect(ruledOut(fen, THOROUGH, rules)).not.toContain('white');
  });

  it('a forced line is followed under any rules', () => {
    expect(ruledOut('7k/6Q1/8/8/8/8/8/K7 b - - 3+3 0 1', THOROUGH, threeCheck)).toBe('white black');
  });

  it('a rule that reads the move number is not taken for a repetition', () => {
    const ending = ({ fullmoves }) => (fullmoves > 90 ? { winner: 'white', reason: 'patience' } : null);
    const patience = unwrap(
      defineVariant({ ...standard.definition, name: 'patience', pgnNames: ['Patience'], ending }),
    );
    expect(ruledOut(`${WALL} w - -`, THOROUGH, patience)).not.toContain('white');
  });
});

describe('a bad argument', () => {
  it.each([
    ['white', { effort: 'full' }, 'effort must be one of "quick", "thorough", not "full"'],
    ['white', { effort: null }, 'effort must be one of "quick", "thorough", not null'],
    ['white', 'thorough', 'Options must be an object, not "thorough"'],
    ['w', THOROUGH, 'Not a colour: "w"'],
  ])('%j, %j throws a TypeError that names it', (color, options, message) => {
    const ask = () => isUnwinnable(initialPosition, color, options);
    expect(ask).toThrow(TypeError);
    expect(ask).toThrow(message);
  });
});
