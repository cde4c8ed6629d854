import { describeEnding, repetitionCount, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { crazyhouse, defineVariant, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { playedIn } from '../../support/games.js';

const { definition } = standard;
const kitOf = (changes) => createGameKit(unwrap(defineVariant({ ...definition, name: 'test', ...changes })));

describe('a game of a defined variant', () => {
  it('counts a repetition across the moves of a pawn that can step back again', () => {
    const moves = [...definition.pieces.p.moves, { step: [1, 0], only: 'move' }];
    const kit = kitOf({ pieces: { ...definition.pieces, p: { name: 'pawn', moves } } });
    const line = 'a2a3 a7a6 a3b3 a6b6 b3a3 b6a6 a3b3 a6b6 b3a3 b6a6';
    expect(playedIn(kit, {}, line).reason).toBe('threefold-repetition');
    expect(kit.claimableDraw(playedIn(kit, { policy: 'fide' }, line))).toBe('repetition-claim');
  });

  it.each(['agreement', 'timeout', 'recorded'])('takes its own ending by %s for an ending on the board', (reason) => {
    const kit = kitOf({ ending: ({ turn }) => (turn === 'black' ? { winner: 'white', reason } : null) });
    const game = playedIn(kit, {}, 'e4');
    expect(describeEnding(game)).toBe(`White wins by ${reason}`);
    expect(kit.gameReducer(game, { type: 'undo' }).status).toBe('active');
  });
});

describe('where captures are not for good', () => {
  const kit = createGameKit(crazyhouse);
  const fen = '7r/3k4/8/n7/7N/8/3K4/R7[] w - - 0 1';
  const exchangeAndRestore = 'Rxa5 Rxh4 Ra1 Rh8 N@h4 N@a5';
  const twice = `${exchangeAndRestore} ${exchangeAndRestore}`;

  it('a position repeats across captures', () => {
    expect(repetitionCount(playedIn(kit, { fen }, exchangeAndRestore))).toBe(2);
    expect(playedIn(kit, { fen }, twice).reason).toBe('threefold-repetition');
  });

  it('that repetition can be claimed, and draws at the fifth time', () => {
    expect(kit.claimableDraw(playedIn(kit, { fen, policy: 'fide' }, twice))).toBe('repetition-claim');
    expect(playedIn(kit, { fen, policy: 'fide' }, `${twice} ${twice}`).reason).toBe('fivefold-repetition');
  });

  it.each(['online', 'fide'])('no count of moves draws, with or without drops, under the %s policy', (policy) => {
    for (const variant of [kit, kitOf({ irreversible: false })]) {
      const game = playedIn(variant, { fen: '7k/8/6K1/8/8/8/R6P/8 w - - 149 90', policy }, 'Rb2');
      expect([game.position.halfmoves, game.status, variant.claimableDraw(game)]).toEqual([150, 'active', null]);
    }
  });
});

it('tells the caller of createGameKit to unwrap what defineVariant returns', () => {
  expect(() => createGameKit(defineVariant(definition))).toThrow('unwrap what defineVariant returns');
});
