import { repetitionCount, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { crazyhouse, defineVariant, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const played = (kit, options, moves) =>
  moves.split(' ').reduce((game, move) => unwrap(kit.playMove(game, move)), unwrap(kit.newGame(options)));

describe('where captures are not for good', () => {
  const kit = createGameKit(crazyhouse);
  const fen = '7r/3k4/8/n7/7N/8/3K4/R7[] w - - 0 1';
  const exchangeAndRestore = 'Rxa5 Rxh4 Ra1 Rh8 N@h4 N@a5';
  const twice = `${exchangeAndRestore} ${exchangeAndRestore}`;

  it('a position repeats across captures', () => {
    expect(repetitionCount(played(kit, { fen }, exchangeAndRestore))).toBe(2);
    expect(played(kit, { fen }, twice).reason).toBe('threefold-repetition');
  });

  it('that repetition can be claimed, and draws at the fifth time', () => {
    expect(kit.claimableDraw(played(kit, { fen, policy: 'fide' }, twice))).toBe('repetition-claim');
    expect(played(kit, { fen, policy: 'fide' }, `${twice} ${twice}`).reason).toBe('fivefold-repetition');
  });

  it.each(['online', 'fide'])('no count of moves draws, with or without drops, under the %s policy', (policy) => {
    const endless = unwrap(
      defineVariant({ ...standard.definition, name: 'endless', pgnNames: ['Endless'], irreversible: false }),
    );
    for (const variant of [kit, createGameKit(endless)]) {
      const game = played(variant, { fen: '7k/8/6K1/8/8/8/R6P/8 w - - 149 90', policy }, 'Rb2');
      expect([game.position.halfmoves, game.status, variant.claimableDraw(game)]).toEqual([150, 'active', null]);
    }
  });
});
