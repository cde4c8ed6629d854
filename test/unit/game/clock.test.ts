import { flagDeadline, formatTimeControl, newGame, parseTimeControl, playMove, timeLeft, unwrap } from 'tabiya';
import { gameReducer, initialGame, step } from 'tabiya/machines';
import { describe, expect, it } from 'vitest';
import { after, ending, gameOf, refusal, sans } from '../../support/games.js';

const times = (game, at) => [timeLeft(game, 'white', at), timeLeft(game, 'black', at)];
const start = { type: 'start', at: 0 };

describe('the clock', () => {
  it('is absent by default', () => {
    expect([times(initialGame, 0), flagDeadline(initialGame)]).toEqual([[null, null], null]);
    expect(refusal(initialGame, start).kind).toBe('no-clock');
  });

  it('starts with the first move, which costs and earns nothing', () => {
    const game = gameOf({ timeControl: '60+2' });
    expect([times(game, 9e9), flagDeadline(game)]).toEqual([[60_000, 60_000], null]);
    expect(times(after(game, 'e4@500000'), 503_000)).toEqual([60_000, 57_000]);
    expect(times(after(game, 'e4@500000 e5@503000'), 504_000)).toEqual([59_000, 59_000]);
  });

  it('times the first move after a start event', () => {
    const game = gameOf({ timeControl: '60+2' }, start);
    expect(times(after(game, 'e4@5000'), 5000)).toEqual([57_000, 60_000]);
    expect(refusal(game, start).kind).toBe('clock-running');
  });

  it('waits out a simple delay', () => {
    const game = gameOf({ timeControl: { seconds: 60, delay: 5 } }, start);
    expect([3000, 8000].map((at) => timeLeft(game, 'white', at))).toEqual([60_000, 57_000]);
    expect(['e4@3000', 'e4@8000'].map((move) => after(game, move).clock.white)).toEqual([60_000, 57_000]);
    expect(flagDeadline(game)).toBe(65_000);
  });

  it('gives a Bronstein delay back after the move', () => {
    const game = gameOf({ timeControl: { seconds: 60, bronstein: 5 } }, start);
    expect([3000, 8000].map((at) => timeLeft(game, 'white', at))).toEqual([57_000, 52_000]);
    expect(['e4@3000', 'e4@8000'].map((move) => after(game, move).clock.white)).toEqual([60_000, 57_000]);
    expect(flagDeadline(game)).toBe(60_000);
  });

  it('adds the next stage when a player completes their fortieth move', () => {
    // The kings walk rings of 8 and 10 squares, so that no position comes a third time.
    const rings = ['b1 c1 c2 c3 b3 a3 a2 a1'.split(' '), 'b8 c8 d8 d7 d6 c6 b6 a6 a7 a8'.split(' ')];
    const moves = Array.from({ length: 80 }, (_, ply) => `K${rings[ply % 2][(ply >> 1) % rings[ply % 2].length]}@0`);
    const game = gameOf({ fen: 'k7/7p/8/8/8/8/7P/K7 w - - 0 1', timeControl: '40/5400+30:1800+30' }, start, ...moves);
    expect(game.history.slice(76).map((ply) => ply.timeLeft / 1000)).toEqual([6570, 6570, 8400, 8400]);
  });

  it("uses each stage's own increment, and repeats a last stage that has a move count", () => {
    const game = gameOf({ timeControl: '1/100+1:2/10+2' }, start, 'a3@0 a6@0 b3@0 b6@0 c3@0 c6@0 d3@0 d6@0 e3@0');
    expect(game.history.filter(({ color }) => color === 'white').map((ply) => ply.timeLeft / 1000)).toEqual([
      111, 113, 125, 127, 139,
    ]);
  });

  it('gives odds', () => {
    const game = gameOf({ timeControl: { white: '300', black: { seconds: 60, increment: 1 } } }, 'e4@0 e5@0 d4@0');
    expect(times(game, 0)).toEqual([300_000, 61_000]);
  });

  it('counts time that runs backwards as none, for either side', () => {
    const game = gameOf({ timeControl: '60' }, 'e4@10000');
    expect(times(game, 4000)).toEqual([60_000, 60_000]);
    expect(times(after(game, 'e5@4000'), 11_000)).toEqual([59_000, 60_000]);
  });

  it('stands still once the game is over', () => {
    const resigned = gameOf({ timeControl: '60' }, 'e4@0', { type: 'resign', by: 'white', at: 4000 });
    expect([times(resigned, 9e9), flagDeadline(resigned)]).toEqual([[60_000, 56_000], null]);
    expect(times(gameOf({ timeControl: '60' }, 'f3@0 e5@1000 g4@3000 Qh4#@6000'), 9e9)).toEqual([58_000, 56_000]);
  });

  it("restores that ply's times at undo and redo, and runs on from then", () => {
    const undone = gameOf({ timeControl: '60+1' }, 'e4@0 e5@3000 d4@8000', { type: 'undo', at: 20_000 });
    expect(times(undone, 21_000)).toEqual([59_000, 58_000]);
    expect(times(after(undone, { type: 'redo', at: 30_000 }), 32_000)).toEqual([56_000, 56_000]);
  });

  it('waits for the first move again when that is undone, unless it was timed', () => {
    const undo = { type: 'undo', at: 5000 };
    expect(times(gameOf({ timeControl: '60' }, 'e4@0', undo), 6000)).toEqual([60_000, 60_000]);
    expect(times(gameOf({ timeControl: '60' }, start, 'e4@2000', undo), 6000)).toEqual([59_000, 60_000]);
  });

  it('needs the time of every event', () => {
    expect(playMove(gameOf({ timeControl: '60' }), 'e4').left).toMatchObject({ kind: 'invalid-event', field: 'at' });
    expect(refusal(gameOf({ timeControl: '60' }, 'e4@0'), { type: 'resign', by: 'white' }).field).toBe('at');
  });

  it('starts a control of no time with one increment', () => {
    const game = gameOf({ timeControl: '0+5' }, 'e4@0 e5@4000');
    expect([game.clock.white, game.clock.black]).toEqual([5000, 6000]);
    expect(after(game, 'Nf3@9000').status).toBe('timeout');
  });

  it('throws when asked about no side, or about no moment while it runs', () => {
    const game = gameOf({ timeControl: '60' }, 'e4@0');
    expect(() => timeLeft(game, 'w', 0)).toThrow(/one of "white", "black", not "w"/);
    expect(() => timeLeft(game, 'black')).toThrow(/epoch milliseconds, not undefined/);
  });
});

describe('the flag', () => {
  const game = gameOf({ timeControl: '60+5' }, 'e4@1000');
  const flagged = after(game, { type: 'tick', at: 61_000 });

  it('falls when the time left reaches zero, and no sooner', () => {
    expect(flagDeadline(game)).toBe(61_000);
    expect(unwrap(step(game, { type: 'tick', at: 60_999 }))).toBe(game);
    expect(after(game, 'e5@60999').clock.black).toBe(5001);
    expect([ending(flagged), times(flagged, 9e9)]).toEqual([
      ['timeout', 'timeout', '1-0'],
      [60_000, 0],
    ]);
    expect(unwrap(step(flagged, { type: 'tick', at: 99_000 }))).toBe(flagged);
  });

  it('keeps a late move from being played', () => {
    expect(sans(unwrap(playMove(game, 'e5', 61_000)).history)).toBe('e4');
    expect(unwrap(playMove(game, 'e5', 61_000))).toEqual(flagged);
  });

  it.each(
    'move undo redo start join abort resign forfeit offerDraw acceptDraw declineDraw claimDraw requestTakeback acceptTakeback declineTakeback'.split(
      ' ',
    ),
  )('falls at a late %s, with no tick', (type) => {
    expect(gameReducer(game, { type, move: 'e5', by: 'white', at: 70_000 })).toEqual(flagged);
  });

  it('does not fall at a foreign event, or stop a load', () => {
    expect(gameReducer(game, { type: 'todos/add', at: 70_000 })).toBe(game);
    expect(gameReducer(game, { type: 'load', game: initialGame, at: 70_000 })).toEqual(initialGame);
  });
});

describe('a time control', () => {
  it.each([
    ['300', '300'],
    [' 180 + 2 ', '180+2'],
    ['300+0', '300'],
    ['0.5+0.1', '0.5+0.1'],
    ['40/5400+30:1800+30', '40/5400+30:1800+30'],
    [
      [
        { moves: 40, seconds: 7200 },
        { seconds: 900, increment: 30 },
      ],
      '40/7200:900+30',
    ],
    [{ white: '60', black: { seconds: 60 } }, '60'],
    [{ white: '60', black: '30' }, null],
    [{ seconds: 60, delay: 5 }, null],
    [{ seconds: 60, bronstein: 5 }, null],
  ])('%j is written %j', (input, text) => {
    const control = unwrap(parseTimeControl(input));
    expect(formatTimeControl(control)).toBe(text);
    expect(unwrap(parseTimeControl(control))).toEqual(control);
  });

  it.each([null, '-'])('%j is no clock', (timeControl) => {
    expect(gameOf({ timeControl }).clock).toBeNull();
  });

  it.each([
    ['', /not in seconds/],
    ['5 min', /"5 min" is not in seconds/],
    ['?', /not in seconds/],
    ['*180', /not in seconds/],
    ['-5', /not in seconds/],
    ['0', /starts at zero/],
    ['9'.repeat(400), /seconds must be/],
    [{}, /seconds must be/],
    [{ seconds: 60, increment: -1 }, /increment must be/],
    [{ seconds: Number.NaN }, /seconds must be/],
    [{ seconds: 60, inc: 2 }, /Unknown option "inc"/],
    [{ white: '60', black: '60', increment: 2 }, /Unknown option "increment"/],
  ])('refuses bad input (%#)', (timeControl, message) => {
    expect(newGame({ timeControl }).left).toMatchObject({
      kind: 'invalid-time-control',
      message: expect.stringMatching(message),
    });
  });
});
