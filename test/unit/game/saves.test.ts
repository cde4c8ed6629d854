import { readFileSync } from 'node:fs';
import { loadGame, saveGame, unwrap } from 'tabiya';
import { createGameKit, initialGame } from 'tabiya/machines';
import { chess960 } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, ending, FOOLS_MATE, gameOf, jsonCopy, refusal, SHUFFLE } from '../../support/games.js';
import { storedGames } from './stored-games.js';

const fixture = (name) => readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8');
const saveOf = (game, changes) => JSON.stringify({ ...JSON.parse(saveGame(game)), ...changes });
const inPlay = storedGames['in-play'];

describe.each(['save-1', 'game-1'])('the stored format %s', (format) => {
  it.each(Object.entries(storedGames))('opens %s', (name, game) => {
    expect(unwrap(loadGame(fixture(`${format}-${name}`)))).toStrictEqual(game);
  });

  it('opens as an editor or a database may have left it', () => {
    const reordered = JSON.stringify(
      JSON.parse(fixture(`${format}-in-play`)),
      (_, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value),
      2,
    );
    expect(unwrap(loadGame(`\uFEFF${reordered.replaceAll('\n', '\r\n')}\r\n`))).toEqual(inPlay);
  });
});

describe('a save', () => {
  it('leaves out what is usual', () => {
    expect(saveGame(gameOf({}, 'e4 e5'))).toBe(
      '{"saveVersion":1,"variant":"standard","moves":"e4 e5","status":"active","result":"*","policy":"online"}',
    );
  });

  it('is made only of a game', () => {
    expect(() => saveGame(null)).toThrow(new TypeError('Expected a game, not null'));
  });

  it('keeps moves that went on past a draw, also through undo and redo', () => {
    const game = unwrap(loadGame(saveOf(initialGame, { moves: `${SHUFFLE} ${SHUFFLE} e4` })));
    expect([game.status, game.history.length]).toEqual(['active', 9]);
    expect(after(game, { type: 'undo' }, { type: 'undo' }, { type: 'redo' }, { type: 'redo' })).toEqual(game);
  });

  it('keeps its recorded ending, whatever the position says', () => {
    const recorded = { fen: '7k/8/8/8/8/8/R7/K7 w - - 0 1', status: 'timeout', reason: 'timeout', result: '0-1' };
    expect(ending(unwrap(loadGame(saveOf(initialGame, recorded))))).toEqual(['timeout', 'timeout', '0-1']);
  });

  it('names the ply and the cause of a move that cannot be played', () => {
    expect(loadGame(saveOf(initialGame, { moves: 'e4 e5 Ke3' })).left).toMatchObject({
      kind: 'unplayable-move',
      ply: 3,
      cause: { kind: 'illegal-move' },
      message: expect.stringContaining('ply 3'),
    });
  });

  it('opens only under its own variant', () => {
    const kit = createGameKit(chess960);
    for (const stored of [kit.saveGame(kit.initialGame), JSON.stringify(kit.initialGame)]) {
      expect(loadGame(stored).left.message).toBe('Cannot load the game: it is a game of "chess960", not of "standard"');
      expect(unwrap(kit.loadGame(stored))).toEqual(kit.initialGame);
    }
  });

  it('replaces the game at a load event, in any state', () => {
    const mated = gameOf({}, FOOLS_MATE);
    expect(after(mated, { type: 'load', game: jsonCopy(inPlay) })).toEqual(inPlay);
    expect(after(inPlay, { type: 'load', game: mated })).toEqual(mated);
    expect(refusal(mated, { type: 'load', game: { ...inPlay, history: [] } }).kind).toBe('invalid-save');
    expect(refusal(mated, { type: 'load', game: saveGame(inPlay) }).message).toContain('loadGame');
  });
});

describe('loading refuses', () => {
  it.each([null, undefined, 7, '', 'null', '[]', '{}', '1. e4 e5', saveGame(inPlay).slice(0, -9)])('%j', (text) => {
    expect(loadGame(text).left).toMatchObject({
      kind: 'invalid-save',
      message: expect.stringMatching(/^Cannot load the game: /),
    });
  });

  it('a later version, and says so', () => {
    expect(loadGame(saveOf(inPlay, { saveVersion: 2 })).left.message).toMatch(/version 2, which needs a newer tabiya/);
    expect(loadGame({ ...inPlay, formatVersion: 3 }).left.message).toMatch(/version 3, which needs a newer tabiya/);
  });

  it('more than its limits', () => {
    expect(loadGame(saveOf(initialGame, { moves: `${SHUFFLE} `.repeat(25_001) })).left.message).toMatch(
      /more than 100000 plies/,
    );
    expect(loadGame({ ...initialGame, history: new Array(1e9) }).left.message).toMatch(/more than 100000 plies/);
    expect(loadGame(' '.repeat(64_000_001)).left.message).toMatch(/longer than 64000000 characters/);
  });

  const { clock } = JSON.parse(saveGame(inPlay));

  it.each([
    [{ saveVersion: '1' }, 'saveVersion'],
    [{ moves: ['e4'] }, 'moves'],
    [{ undone: 6 }, 'undone'],
    [{ undone: -1 }, 'undone'],
    [{ times: [1] }, 'times'],
    [{ times: [1, 1, -1, 1, 1] }, 'the time at ply 3'],
    [{ status: 'won' }, 'status'],
    [{ result: '1-0' }, 'result'],
    [{ reason: 'checkmate' }, 'reason'],
    [{ status: 'checkmate' }, 'reason'],
    [{ status: 'checkmate', reason: 'checkmate', result: '1/2-1/2' }, 'result'],
    [{ status: 'draw', reason: 'agreement', result: '1-0' }, 'result'],
    [{ status: 'resigned', reason: 'resignation', result: '1-0' }, 'clock.runningSince'],
    [{ status: 'waiting', clock: null, drawOffer: null, takebackRequest: null }, 'status'],
    [{ undone: 5 }, 'takebackRequest'],
    [{ drawOffer: 'both' }, 'drawOffer'],
    [{ policy: undefined }, 'policy'],
    [{ players: 'Vera' }, 'players'],
    [{ players: { red: 'Vera' } }, 'red'],
    [{ fen: '8/8' }, 'fen'],
    [{ clock: { ...clock, control: '5m' } }, 'timeControl'],
    [{ clock: 60 }, 'clock'],
    [{ clock: { ...clock, control: undefined } }, 'clock.control'],
    [{ clock: { ...clock, white: '1' } }, 'clock.white'],
    [{ clock: { ...clock, black: -1 } }, 'clock.black'],
    [{ clock: { ...clock, timesFirstMove: null } }, 'clock.timesFirstMove'],
  ])('a save with %j', (changes, field) => {
    expect(loadGame(saveOf(inPlay, changes)).left).toMatchObject({ kind: 'invalid-save', field });
  });

  it.each([
    ['position', (game) => Object.assign(game, { position: game.start })],
    ['position', (game) => Object.assign(game.position, { halfmoves: 7 })],
    ['history.1', (game) => Object.assign(game.history[1], { san: 'd6' })],
    ['history.2', (game) => Object.assign(game.history[2].position, { castling: 'K' })],
    ['future.0', (game) => Object.assign(game.future[0], { color: 'black' })],
    ['history', (game) => game.history.push(null)],
    ['future', (game) => Object.assign(game, { future: undefined })],
    ['start', (game) => Object.assign(game.start, { board: 'k' })],
    ['start', (game) => Object.assign(game, { start: null })],
  ])('a raw game whose %s is damaged', (field, damage) => {
    const game = jsonCopy(inPlay);
    damage(game);
    expect(loadGame(JSON.stringify(game)).left).toMatchObject({ kind: 'invalid-save', field });
  });

  it.each(Object.keys(inPlay))('a raw game that has lost its %s', (field) => {
    expect(loadGame(JSON.stringify({ ...inPlay, [field]: undefined })).left.kind).toBe('invalid-save');
  });
});
