import { timeLeft } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { after, ending, gameOf, refusal, sans } from '../../support/games.js';

const white = (type, at) => ({ type, by: 'white', at });
const black = (type, at) => ({ type, by: 'black', at });
const AGREED = ['draw', 'agreement', '1/2-1/2'];

describe('a draw offer', () => {
  const offered = gameOf({}, 'c4 c5', white('offerDraw'));

  it("survives the offerer's move, and lapses at the opponent's", () => {
    expect(after(offered, 'g3').drawOffer).toBe('white');
    expect(ending(after(offered, 'g3', black('acceptDraw')))).toEqual(AGREED);
    expect(refusal(after(offered, 'g3 g6'), black('acceptDraw')).kind).toBe('no-offer');
  });

  it('is answered only by the opponent', () => {
    expect(refusal(offered, white('acceptDraw')).kind).toBe('no-offer');
    expect(refusal(offered, white('declineDraw')).kind).toBe('no-offer');
    expect(refusal(offered, white('offerDraw')).kind).toBe('offer-pending');
    expect(after(offered, black('declineDraw'))).toEqual(gameOf({}, 'c4 c5'));
  });

  it('is an agreement when it crosses another', () => {
    expect(ending(after(offered, black('offerDraw')))).toEqual(AGREED);
  });

  it('lapses at an undo, and when the game ends', () => {
    expect(after(offered, { type: 'undo' }).drawOffer).toBeNull();
    expect(after(offered, black('resign')).drawOffer).toBeNull();
  });

  it('needs a move by each side under the fide policy only', () => {
    expect(ending(gameOf({}, white('offerDraw'), black('acceptDraw')))).toEqual(AGREED);
    const early = gameOf({ policy: 'fide' }, 'e4', black('offerDraw'));
    expect(refusal(early, white('acceptDraw')).kind).toBe('too-early');
    expect(refusal(early, white('offerDraw')).kind).toBe('too-early');
    expect(ending(after(early, 'e5', white('acceptDraw')))).toEqual(AGREED);
  });

  it('may be agreed once Black has answered a first move that the FEN holds', () => {
    const fen = 'rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1';
    const early = gameOf({ policy: 'fide', fen }, black('offerDraw'));
    expect(refusal(early, white('acceptDraw')).kind).toBe('too-early');
    expect(ending(after(early, 'e5', white('acceptDraw')))).toEqual(AGREED);
  });

  it('may be agreed at once in a game resumed from a later move', () => {
    const resumed = gameOf({ policy: 'fide', fen: '7k/8/8/8/8/8/R7/K7 w - - 0 41' });
    expect(ending(after(resumed, white('offerDraw'), black('acceptDraw')))).toEqual(AGREED);
  });
});

describe('a takeback', () => {
  const game = gameOf({}, 'c4 c5 g3 g6');

  it("goes back to the asker's turn, and cannot be redone", () => {
    expect(after(game, black('requestTakeback'), white('acceptTakeback'))).toEqual(gameOf({}, 'c4 c5 g3'));
    expect(after(game, white('requestTakeback'), black('acceptTakeback'))).toEqual(gameOf({}, 'c4 c5'));
  });

  it('gives each side its own earlier time', () => {
    const timed = gameOf({ timeControl: '60' }, 'c4@0 c5@2000 g3@7000 g6@18000');
    const back = after(timed, white('requestTakeback', 19_000), black('acceptTakeback', 20_000));
    expect(sans(back.history)).toBe('c4 c5');
    expect([timeLeft(back, 'white', 21_000), timeLeft(back, 'black', 21_000)]).toEqual([59_000, 58_000]);
  });

  it("needs the opponent's consent", () => {
    const asked = after(game, white('requestTakeback'));
    expect(refusal(game, black('acceptTakeback')).kind).toBe('no-offer');
    expect(refusal(asked, white('acceptTakeback')).kind).toBe('no-offer');
    expect(refusal(asked, white('declineTakeback')).kind).toBe('no-offer');
    expect(refusal(asked, black('requestTakeback')).kind).toBe('offer-pending');
    expect(after(asked, black('declineTakeback'))).toEqual(game);
  });

  it('lapses at any move', () => {
    expect(after(game, white('requestTakeback'), 'Bg2').takebackRequest).toBeNull();
    expect(after(game, black('requestTakeback'), 'Bg2').takebackRequest).toBeNull();
  });

  it('needs a move of the asker', () => {
    expect(refusal(gameOf({}, 'c4'), black('requestTakeback')).kind).toBe('nothing-to-undo');
  });
});
