import { loadGame, newGame, parseTimeControl, playMove, saveGame } from 'tabiya';
import { initialGame, step } from 'tabiya/machines';
import { describe, expect, it } from 'vitest';
import { gameOf, jsonCopy } from '../../support/games.js';

const timed = gameOf({ timeControl: '60' }, 'e4@0 e5@1000');
const stages = (count) => `${'1/60:'.repeat(count - 1)}60`;
const PERIOD = '0, or from 0.001 to 100,000,000 seconds';

describe('bad options', () => {
  it.each([
    [7, 'options', 'an object, not 7'],
    [{ policy: 'uscf' }, 'policy', 'one of "online", "fide", not "uscf"'],
    [{ autoQueen: 1 }, 'autoQueen', 'one of true, false, not 1'],
    [{ waitForPlayers: 1 }, 'waitForPlayers', 'one of true, false, not 1'],
    [{ players: [] }, 'players', 'an object, not an object'],
    [{ players: { white: 7 } }, 'players.white', 'a name or a player, not 7'],
    [
      { players: { black: { name: ['V'] } } },
      'players.black.name',
      'a string of at most 1000 characters, not an object',
    ],
    [{ players: { black: { name: 'Vera', rating: '9' } } }, 'players.black.rating', 'a number, not "9"'],
  ])('%j name the field and what it must hold', (options, field, expected) => {
    const message = `Bad options: ${field} must be ${expected}`;
    expect(newGame(options).left).toEqual({ kind: 'invalid-options', field, message });
  });

  it('list the settings beside one that is misspelt', () => {
    expect(newGame({ players: { White: 'Vera' } }).left).toEqual({
      kind: 'invalid-options',
      field: 'White',
      message: 'Unknown option "White": the options are white, black',
    });
  });

  it('begin at a name of 1001 characters', () => {
    const named = (length) => newGame({ players: { white: 'V'.repeat(length) } })._tag;
    expect([named(1000), named(1001)]).toEqual(['Right', 'Left']);
  });
});

describe('a time control', () => {
  it.each([
    ['blitz', 'timeControl', '"blitz" is not in seconds, as in "300", "300+3" or "40/5400+30:1800+30"'],
    [300, 'timeControl', 'timeControl must be text such as "300+3", or an object, not 300'],
    ['0+0', 'seconds', 'a clock that starts at zero, with no increment, has already run out'],
    ['60:60', 'moves', 'every stage but the last needs a number of moves, as in "40/5400:1800"'],
    ['0/60', 'moves', 'moves must be a whole number above 0, not 0'],
    [{ white: '60' }, 'timeControl', 'time odds need both white and black'],
    [{ black: '60' }, 'timeControl', 'time odds need both white and black'],
    [[], 'timeControl', 'it must have from 1 to 20 stages'],
    [stages(21), 'timeControl', 'it must have from 1 to 20 stages'],
    [{ seconds: 60, delay: 1, bronstein: 1 }, 'delay', 'a stage has a simple delay or a Bronstein delay, not both'],
    [{ seconds: '60' }, 'seconds', `seconds must be ${PERIOD}, not "60"`],
    [{ seconds: 60, increment: 0.0009 }, 'increment', `increment must be ${PERIOD}, not 0.0009`],
    [{ seconds: 60, delay: -1 }, 'delay', `delay must be ${PERIOD}, not -1`],
    [{ seconds: 60, bronstein: 100_000_001 }, 'bronstein', `bronstein must be ${PERIOD}, not 100000001`],
  ])('%j is refused with its cause', (control, field, cause) => {
    const message = `Bad time control: ${cause}`;
    expect(parseTimeControl(control).left).toEqual({ kind: 'invalid-time-control', field, message });
  });

  it.each([stages(20), '0.001', '100000000'])('%s is just within the limits', (control) => {
    expect(parseTimeControl(control)._tag).toBe('Right');
  });
});

describe('a move in a damaged game', () => {
  it.each([{ control: null }, { white: '1' }, { black: null }, { runningSince: '0' }])(
    'is refused when its clock has %j',
    (damage) => {
      expect(playMove({ ...timed, clock: { ...timed.clock, ...damage } }, 'd4', 2000).left).toEqual({
        kind: 'invalid-game',
        field: 'clock',
        message: 'This is not a game: its clock is missing or damaged',
      });
    },
  );

  it('is refused when the turn is no colour', () => {
    const game = { ...initialGame, position: { ...initialGame.position, turn: 'w' } };
    expect(step(game, { type: 'move', move: 'e4' }).left).toMatchObject({ kind: 'invalid-game', field: 'position' });
  });
});

describe('loading says what is wrong with', () => {
  const untimed = JSON.parse(saveGame(gameOf({}, 'e4 e5')));
  const waiting = { moves: '', status: 'waiting', players: { white: 'Vera', black: 'Max' } };

  it.each([
    [{ moves: 7 }, 'moves must be a string, not 7'],
    [{ times: [] }, 'times must be a list with a time for each move, not an object'],
    [{ times: [1, -1] }, 'the time at ply 2 must be a number of milliseconds, zero or more, not -1'],
    [{ undone: 0.5 }, 'undone must be a whole number from 0 to 2, not 0.5'],
    [{ clock: {} }, 'its clock has no time control'],
    [waiting, 'it is waiting for players, yet has moves or has both players'],
    [{ status: 'waiting', undone: 2 }, 'it is waiting for players, yet has moves or has both players'],
    [{ undone: 1, takebackRequest: 'black' }, 'a side that has not moved is asking for a takeback'],
    [{ status: 'aborted', reason: 'aborted', result: '1-0' }, 'result must be one of "*", not "1-0"'],
    [{ saveVersion: undefined }, 'it has neither a saveVersion nor a formatVersion'],
  ])('a save with %j', (changes, cause) => {
    expect(loadGame(JSON.stringify({ ...untimed, ...changes })).left.message).toBe(`Cannot load the game: ${cause}`);
  });

  it.each([
    ['its position does not follow from its moves', (game) => Object.assign(game.position, { fullmoves: 9 })],
    ['its position does not follow from its moves', (game) => Object.assign(game.position, { turn: 'w' })],
    ['its position does not follow from its moves', (game) => Object.assign(game.position, { variant: 'atomic' })],
    ['history.0 does not follow from the moves before it', (game) => Object.assign(game.history[0], { san: 'e3' })],
    ['one of its moves is not an object', (game) => game.future.push(7)],
    ['history must be an array, not 7', (game) => Object.assign(game, { history: 7 })],
    ['its drawOffer is missing', (game) => Object.assign(game, { drawOffer: undefined })],
  ])('a raw game: %s', (cause, damage) => {
    const game = jsonCopy(timed);
    damage(game);
    expect(loadGame(game).left.message).toBe(`Cannot load the game: ${cause}`);
  });

  it('text that is not JSON', () => {
    expect(loadGame('{"a').left).toEqual({
      kind: 'invalid-save',
      field: 'text',
      message: 'Cannot load the game: "{\\"a" is not JSON, or is cut short',
    });
  });
});

it.each([
  [{ type: 'start' }, 'no-clock', 'This game has no clock to start'],
  [{ type: 'undo' }, 'nothing-to-undo', 'There is no move to undo'],
  [{ type: 'load', game: 7 }, 'invalid-event', expect.stringMatching(/^Bad event: game must be/)],
])('%j is refused in a new game, with its cause', (event, kind, message) => {
  expect(step(initialGame, event).left).toMatchObject({ kind, message });
});
