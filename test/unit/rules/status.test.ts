import { initialPosition, isUnwinnable, outcome, status } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { after, at } from '../../support/positions.js';

describe('status', () => {
  it('is active or check while play goes on', () => {
    expect([status(initialPosition), outcome(initialPosition)]).toEqual(['active', null]);
    expect(status(after('e4 f5 Qh5+'))).toBe('check');
  });

  it('names the winner of a checkmate', () => {
    expect(outcome(after('f3 e5 g4 Qh4#'))).toEqual({ status: 'checkmate', reason: 'checkmate', winner: 'black' });
  });

  it('is stalemate with no move and no check', () => {
    expect(outcome(at('k7/2Q5/1K6/8/8/8/8/8 b - -'))).toEqual({
      status: 'stalemate',
      reason: 'stalemate',
      winner: null,
    });
  });

  it('ignores the count of moves', () => {
    expect(status(at('k7/8/8/8/8/8/8/KR6 w - - 200 300'))).toBe('active');
  });

  it.each([
    ['kings', 'k7/8/8/8/8/8/8/K7'],
    ['a bishop', 'k7/8/8/8/8/8/8/KB6'],
    ['a knight', 'kn6/8/8/8/8/8/8/K7'],
    ['bishops on one colour', 'k1b5/8/8/8/8/8/8/KB1B4'],
  ])('is a draw with only %s', (_, board) => {
    expect(outcome(at(`${board} w - -`))).toEqual({ status: 'draw', reason: 'insufficient-material', winner: null });
  });

  it.each([
    ['two knights', 'k7/8/8/8/8/8/8/KNN5'],
    ['knight against knight', 'kn6/8/8/8/8/8/8/KN6'],
    ['knight against bishop', '6bk/8/8/8/8/8/8/KN6'],
    ['bishops on opposite colours', 'kb6/8/8/8/8/8/8/KB6'],
    ['a pawn', 'k7/8/8/8/8/8/4P3/K7'],
  ])('plays on with %s', (_, board) => expect(status(at(`${board} w - -`))).toBe('active'));
});

describe('mating material', () => {
  it.each([
    ['a bare king', 'k7/8/8/8/8/8/7r/K7', true],
    ['a knight against a queen', 'k7/8/8/8/8/7q/8/KN6', true],
    ['a knight against a rook', 'k7/8/8/8/8/7r/8/KN6', false],
    ['a knight against a pawn', 'k7/7p/8/8/8/8/8/KN6', false],
    ['a bishop against a rook', 'k7/8/8/8/8/7r/8/KB6', true],
    ['a bishop against a pawn', 'k7/7p/8/8/8/8/8/KB6', false],
    ['both bishops', 'k7/8/8/8/8/8/8/KBB5', false],
  ])('with %s, White cannot win: %s is %s', (_, board, expected) => {
    expect(isUnwinnable(at(`${board} w - -`), 'white')).toBe(expected);
  });

  it('is settled once the game is over', () => {
    const mate = after('f3 e5 g4 Qh4#');
    expect([isUnwinnable(mate, 'white'), isUnwinnable(mate, 'black')]).toEqual([true, false]);
  });
});
