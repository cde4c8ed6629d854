import { capturedPieces, pieceIds } from 'tabiya';
import { createGameKit, initialGame } from 'tabiya/machines';
import { atomic, capablanca, chess960, crazyhouse } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, gameOf, playedIn } from '../../support/games.js';

describe('piece ids', () => {
  const first = pieceIds(initialGame);

  it('differ for all 32 pieces', () => {
    expect(new Set(Object.values(first)).size).toBe(32);
  });

  it('follow a piece, at any ply and through undo', () => {
    const game = gameOf({}, 'Nc3 a6 Nd5');
    expect([pieceIds(game).d5, pieceIds(game).b1, pieceIds(game, 1).c3]).toEqual([first.b1, undefined, first.b1]);
    expect(pieceIds(after(game, { type: 'undo' }))).toEqual(pieceIds(game, 2));
    expect(pieceIds(after(game, { type: 'undo' }), 3)).toEqual(pieceIds(game));
    expect(() => pieceIds(game, 4)).toThrow('This game has no ply 4');
  });

  it('survive castling, en passant and promotion', () => {
    const game = gameOf({ fen: '1n2k3/P2p4/8/4P3/8/8/8/4K2R w K - 0 1' }, 'O-O d5 exd6 Kd7 axb8=Q');
    expect(pieceIds(game)).toEqual({ g1: 'Ke1', f1: 'Rh1', d6: 'Pe5', d7: 'ke8', b8: 'Pa7' });
  });

  it.each([
    ['swap', '2k5/8/8/8/8/8/8/5KR1 w K - 0 1', { g1: 'Kf1', f1: 'Rg1' }],
    ['leave the king standing', '2k5/8/8/8/8/8/8/6KR w K - 0 1', { g1: 'Kg1', f1: 'Rh1' }],
    ['leave the rook standing', '2k5/8/8/8/8/8/8/4KR2 w K - 0 1', { g1: 'Ke1', f1: 'Rf1' }],
  ])('survive Chess960 castlings that %s', (_, fen, ids) => {
    const kit = createGameKit(chess960);
    const game = playedIn(kit, { fen }, 'O-O');
    expect([kit.pieceIds(game), kit.capturedPieces(game)]).toEqual([{ c8: 'kc8', ...ids }, []]);
  });

  it('work on a wider board', () => {
    const kit = createGameKit(capablanca);
    const game = playedIn(kit, {}, 'j4 i5 jxi5');
    expect([kit.pieceIds(game).i5, kit.capturedPieces(game)]).toEqual(['Pj2', [{ color: 'black', kind: 'p' }]]);
  });
});

describe('captured pieces', () => {
  it('do not count a promoted pawn as lost', () => {
    expect(capturedPieces(gameOf({ fen: '1n5k/P7/8/8/8/8/8/K7 w - - 0 1' }, 'axb8=Q+'))).toEqual([
      { color: 'black', kind: 'n' },
    ]);
  });

  it('come in the order they were taken, en passant included', () => {
    const game = gameOf({}, 'e4 a6 e5 d5 exd6 Qxd6');
    expect(capturedPieces(game)).toEqual([
      { color: 'black', kind: 'p' },
      { color: 'white', kind: 'p' },
    ]);
    expect(capturedPieces(game, 4)).toEqual([]);
  });
});

describe('moves that standard chess lacks', () => {
  it('give a dropped piece a new id', () => {
    const kit = createGameKit(crazyhouse);
    const game = playedIn(kit, { fen: '7k/8/8/8/8/8/R7/K7[R] w - - 0 1' }, 'R@e4');
    expect([kit.pieceIds(game), kit.capturedPieces(game)]).toEqual([
      { h8: 'kh8', e4: 'R@1', a2: 'Ra2', a1: 'Ka1' },
      [],
    ]);
  });

  it('lose every piece in an explosion', () => {
    const kit = createGameKit(atomic);
    const game = playedIn(kit, { fen: 'nb5k/p7/8/8/8/8/R7/K7 w - - 0 1' }, 'Rxa7');
    expect(kit.pieceIds(game)).toEqual({ h8: 'kh8', a1: 'Ka1' });
    expect(kit.capturedPieces(game).map(({ color, kind }) => `${color} ${kind}`)).toEqual([
      'white r',
      'black n',
      'black b',
      'black p',
    ]);
  });
});
