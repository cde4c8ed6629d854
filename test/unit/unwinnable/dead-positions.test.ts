import { describeEnding, describeMove, loadGame, outcome, saveGame, status, unwrap } from 'tabiya';
import { fromGame, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { after, ending, gameOf } from '../../support/games.js';
import { at } from '../../support/positions.js';

const DEAD = { status: 'draw', reason: 'dead-position', winner: null };
const LOCKED = '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - - 0 1';

describe('a wall of pawns', () => {
  it.each([
    ['between two kings', LOCKED],
    ['with doubled pawns', '7k/8/2p5/p1p1p1p1/P1P1P1P1/4P3/8/K7 b - - 0 1'],
    ['with bishops that can touch nothing', '5k2/1b6/8/1p1p1p1p/1P1P1P1P/8/1B6/3K4 b - - 0 1'],
    ['with no open file', '3k4/8/1p1p1p1p/pPpPpPpP/P1P1P1P1/8/8/3K4 w - - 0 1'],
  ])('%s is a dead position', (_, fen) => {
    expect([status(at(fen)), outcome(at(fen))]).toEqual(['draw', DEAD]);
  });

  it.each([
    ['a gap for a king', '4k3/8/8/1p1p1p2/1P1P1P2/8/8/4K3 w - - 0 1'],
    ['a king behind it', '4k3/8/1K6/1p1p1p1p/1P1P1P1P/8/8/8 w - - 0 1'],
    ['a bishop that can take a pawn', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4KB2 w - - 0 1'],
    ['a knight', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K1N1 w - - 0 1'],
    ['pawns that can take each other', '4k3/8/8/1ppp1p1p/1PPP1P1P/8/8/4K3 w - - 0 1'],
  ])('with %s is not', (_, fen) => {
    expect(status(at(fen))).toBe('active');
  });

  it('is dead at once after a double step that nothing can capture', () => {
    const before = at('4k3/8/8/1p1p1p1p/1P1P1P2/8/7P/4K3 w - - 0 1');
    expect(unwrap(describeMove(before, 'h4')).outcome).toEqual(DEAD);
  });

  it('is dead only once the chance to capture en passant has gone', () => {
    const game = gameOf({ fen: '3k4/2p5/1p1p1p1p/pP1PpPpP/P1P1P1P1/8/8/3K4 b - - 0 1' }, 'c5');
    expect(game.status).toBe('active');
    expect(after(game, 'bxc6').status).toBe('active');
    expect(after(game, 'Kd2').reason).toBe('dead-position');
  });
});

describe('a game', () => {
  const drawn = () => gameOf({ fen: '4k3/8/8/1p1p1p1p/1P1P1P2/7P/8/4K3 w - - 0 1' }, 'h4');
  const DRAWN = ['draw', 'dead-position', '1/2-1/2'];

  it('that starts locked is drawn before any flag can fall', () => {
    expect(ending(gameOf({ fen: LOCKED, timeControl: '60' }))).toEqual(DRAWN);
  });

  it('ends with the move that locks it, and undo reopens it', () => {
    expect([ending(drawn()), describeEnding(drawn())]).toEqual([DRAWN, 'Draw by dead position']);
    expect(after(drawn(), { type: 'undo' }).status).toBe('active');
  });

  it('keeps that ending in a save and in PGN', () => {
    expect(unwrap(loadGame(saveGame(drawn())))).toEqual(drawn());
    expect(ending(unwrap(toGame(parsePgn(toPgn(fromGame(drawn())))[0])))).toEqual(DRAWN);
  });

  describe('in which only the thorough proof sees that nobody can win', () => {
    const fen = '4k3/1p6/8/1p1p1p1p/1P1P1P1P/8/3P4/4K3 w - - 0 1';

    it('is drawn when a flag falls', () => {
      const game = gameOf({ fen, timeControl: '60' }, 'Kf2@0', { type: 'tick', at: 60_000 });
      expect(ending(game)).toEqual(['timeout', 'timeout-unwinnable', '1/2-1/2']);
    });

    it('is drawn by a resignation under the fide policy', () => {
      const game = gameOf({ fen, policy: 'fide' }, { type: 'resign', by: 'white' });
      expect(ending(game)).toEqual(['resigned', 'resignation-unwinnable', '1/2-1/2']);
    });
  });
});
