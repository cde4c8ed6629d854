import { claimableDraw, claimingMoves, describeEnding, repetitionCount, winner } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { after, ending, FOOLS_MATE, gameOf, refusal, SHUFFLE } from '../../support/games.js';

const fide = { policy: 'fide' };
const IN_PLAY = ['active', null, '*'];
const drawn = (reason) => ['draw', reason, '1/2-1/2'];
const rookEnding = (halfmoves) => `7k/8/6K1/8/8/8/R6P/8 w - - ${halfmoves} 90`;
const claim = (by) => ({ type: 'claimDraw', by });

describe('repetition', () => {
  it('draws at the third time by default', () => {
    expect(ending(gameOf({}, SHUFFLE, 'Nc3 Nc6 Nb1'))).toEqual(IN_PLAY);
    expect(ending(gameOf({}, SHUFFLE, SHUFFLE))).toEqual(drawn('threefold-repetition'));
  });

  it('counts occurrences that are not in a row', () => {
    expect(gameOf({}, SHUFFLE, 'Nf3 Nf6 Nd4 Nd5 Nf3 Nf6 Ng1 Ng8').reason).toBe('threefold-repetition');
  });

  it('tells positions apart by their castling rights', () => {
    const there = 'Rg1 Rg8 Rh1 Rh8';
    expect(repetitionCount(gameOf({}, 'Nf3 Nf6', there))).toBe(1);
    expect(repetitionCount(gameOf({}, 'Nf3 Nf6', there, there))).toBe(2);
  });

  it('tells positions apart by an en passant capture only if it is legal', () => {
    const there = 'Kd8 Kd1 Ke8 Ke1';
    expect(repetitionCount(gameOf({ fen: '4k3/8/8/8/1p6/8/P7/4K3 w - - 0 1' }, 'a4', there))).toBe(1);
    expect(repetitionCount(gameOf({ fen: '4k3/8/8/8/2p5/8/P7/4K3 w - - 0 1' }, 'a4', there))).toBe(2);
  });

  it('must be claimed under the fide policy, by the player to move', () => {
    const game = gameOf(fide, SHUFFLE, SHUFFLE);
    expect([ending(game), claimableDraw(game)]).toEqual([IN_PLAY, 'repetition-claim']);
    expect(refusal(game, claim('black')).kind).toBe('not-your-turn');
    expect(ending(after(game, claim('white')))).toEqual(drawn('repetition-claim'));
    expect(refusal(after(game, 'h3'), claim('black')).kind).toBe('no-claim');
  });

  it('may be claimed with the move that brings it about, before any reply', () => {
    const game = gameOf(fide, SHUFFLE, 'Nc3 Nc6 Nb1');
    expect([claimableDraw(game), claimingMoves(game)]).toEqual([null, [{ from: 'c6', to: 'b8' }]]);
    const claimed = after(game, { type: 'move', move: 'Nb8', claimDraw: true });
    expect(ending(claimed)).toEqual(drawn('repetition-claim'));
    expect([claimableDraw(claimed), claimingMoves(claimed)]).toEqual([null, []]);
    expect(refusal(claimed, 'h3').kind).toBe('game-over');
  });

  it('lets the move of a wrong claim stand', () => {
    const game = gameOf(fide, { type: 'move', move: 'e4', claimDraw: true });
    expect([ending(game), game.history.length]).toEqual([IN_PLAY, 1]);
  });

  it('draws at the fifth time under the fide policy', () => {
    const game = gameOf(fide, SHUFFLE, SHUFFLE, SHUFFLE, SHUFFLE);
    expect(ending(game)).toEqual(drawn('fivefold-repetition'));
    expect(refusal(game, 'e4').kind).toBe('game-over');
  });
});

describe('the move counts', () => {
  it('draw after fifty moves by default, unless a pawn moves', () => {
    expect(ending(gameOf({ fen: rookEnding(98) }, 'Rb2'))).toEqual(IN_PLAY);
    expect(ending(gameOf({ fen: rookEnding(99) }, 'Rb2'))).toEqual(drawn('fifty-moves'));
    expect(ending(gameOf({ fen: rookEnding(99) }, 'h3'))).toEqual(IN_PLAY);
  });

  it('allow a claim with the fiftieth move, and after it, under the fide policy', () => {
    const game = gameOf({ ...fide, fen: rookEnding(99) });
    expect(refusal(game, claim('white')).kind).toBe('no-claim');
    expect(claimingMoves(game)).toContainEqual({ from: 'a2', to: 'b2' });
    expect(claimingMoves(game)).not.toContainEqual({ from: 'h2', to: 'h3' });
    expect(claimingMoves(game)).not.toContainEqual({ from: 'a2', to: 'a8' });
    expect(ending(after(game, { type: 'move', move: 'Rb2', claimDraw: true }))).toEqual(drawn('fifty-move-claim'));
    expect(ending(after(game, 'Rb2', claim('black')))).toEqual(drawn('fifty-move-claim'));
  });

  it('draw after seventy-five moves under the fide policy', () => {
    expect(ending(gameOf({ ...fide, fen: rookEnding(148) }, 'Rb2'))).toEqual(IN_PLAY);
    expect(ending(gameOf({ ...fide, fen: rookEnding(149) }, 'Rb2'))).toEqual(drawn('seventy-five-moves'));
  });

  it.each([
    ['online', 99],
    ['fide', 149],
  ])('give way to checkmate under the %s policy', (policy, halfmoves) => {
    const game = gameOf({ policy, fen: rookEnding(halfmoves) }, { type: 'move', move: 'Ra8#', claimDraw: true });
    expect(ending(game)).toEqual(['checkmate', 'checkmate', '1-0']);
  });
});

describe('giving up', () => {
  const fen = '7k/8/8/8/8/8/2Q5/K7 w - - 0 1';

  it('loses by resignation, on either turn', () => {
    expect(ending(gameOf({ fen }, { type: 'resign', by: 'white' }))).toEqual(['resigned', 'resignation', '0-1']);
    expect(ending(gameOf({ ...fide, fen }, { type: 'resign', by: 'black' }))).toEqual([
      'resigned',
      'resignation',
      '1-0',
    ]);
  });

  it('draws under the fide policy when the opponent cannot mate', () => {
    expect(ending(gameOf({ ...fide, fen }, { type: 'resign', by: 'white' }))).toEqual([
      'resigned',
      'resignation-unwinnable',
      '1/2-1/2',
    ]);
  });

  it('scores a forfeit like a flag', () => {
    expect(ending(gameOf({ fen }, { type: 'forfeit', by: 'black' }))).toEqual(['forfeit', 'forfeit', '1-0']);
    expect(ending(gameOf({ fen }, { type: 'forfeit', by: 'white' }))).toEqual([
      'forfeit',
      'forfeit-unwinnable',
      '1/2-1/2',
    ]);
  });

  it('lets a player abort until each side has moved, and the host at any time', () => {
    expect(ending(gameOf({}, 'e4', { type: 'abort', by: 'black' }))).toEqual(['aborted', 'abort', '*']);
    expect(refusal(gameOf({}, 'e4 e5'), { type: 'abort', by: 'black' }).kind).toBe('too-late');
    expect(gameOf({}, 'e4 e5', { type: 'abort' }).status).toBe('aborted');
  });
});

describe('a fallen flag', () => {
  it.each([
    ['7k/8/8/8/8/8/R7/K7 w - - 0 1', 'timeout-unwinnable', '1/2-1/2'],
    ['7k/8/8/8/8/8/R7/K7 b - - 0 1', 'timeout', '1-0'],
    ['7k/7p/8/8/8/8/8/KN6 b - - 0 1', 'timeout', '1-0'],
    ['6rk/8/8/8/8/8/8/KN6 b - - 0 1', 'timeout', '1-0'],
    ['6qk/8/8/8/8/8/8/KN6 b - - 0 1', 'timeout-unwinnable', '1/2-1/2'],
  ])('in %s is scored %s %s', (fen, reason, result) => {
    const game = gameOf({ fen, timeControl: '1' }, { type: 'start', at: 0 }, { type: 'tick', at: 1000 });
    expect(ending(game)).toEqual(['timeout', reason, result]);
  });
});

describe('an ending in words', () => {
  it.each([
    [gameOf({}), null, null],
    [gameOf({}, FOOLS_MATE), 'Black wins by checkmate', 'black'],
    [gameOf({}, SHUFFLE, SHUFFLE), 'Draw by threefold repetition', null],
    [gameOf({ fen: rookEnding(100) }), 'Draw by the fifty-move rule', null],
    [gameOf({ fen: '7k/8/8/8/8/8/1r6/K7 w - - 0 1' }, 'Kxb2'), 'Draw by insufficient material', null],
    [gameOf({}, { type: 'resign', by: 'black' }), 'White wins by resignation', 'white'],
    [gameOf({ timeControl: '1' }, 'e4@0 e5@1000'), 'White wins on time', 'white'],
    [gameOf({}, { type: 'abort' }), 'Aborted with no result', null],
  ])('names the winner and the reason (%#)', (game, words, side) => {
    expect([describeEnding(game), winner(game)]).toEqual([words, side]);
  });

  it.each([
    ['seventy-five-moves', 'Draw by the seventy-five-move rule'],
    ['repetition-claim', 'Draw by a claim of threefold repetition'],
    ['fifty-move-claim', 'Draw by a claim under the fifty-move rule'],
    ['timeout-unwinnable', 'Draw: time ran out, but the opponent could not have won'],
    ['resignation-unwinnable', 'Draw: a player resigned, but the opponent could not have won'],
    ['forfeit-unwinnable', 'Draw: a player forfeited, but the opponent could not have won'],
    ['recorded', 'Draw'],
  ])('explains a draw whose reason is %s', (reason, words) => {
    expect(describeEnding({ status: 'draw', reason, result: '1/2-1/2' })).toBe(words);
  });
});

describe('a claim', () => {
  it.each([
    ['repetition', gameOf(fide, SHUFFLE, SHUFFLE)],
    ['fifty moves', gameOf({ ...fide, fen: rookEnding(99) }, 'Rb2')],
  ])('of %s cannot be undone', (_, game) => {
    expect(refusal(after(game, claim(game.position.turn)), { type: 'undo' }).kind).toBe('game-over');
  });
});
