import { readFileSync } from 'node:fs';
import { loadGame, newGame, playMove, saveGame, setComment, setTag, unwrap } from 'tabiya';
import { gameMachine, gameReducer, initialGame, step } from 'tabiya/machines';
import { fromGame, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { createActor, SimulatedClock } from 'xstate';
import { after, ending, gameOf, jsonCopy, refusal, SHUFFLE, sans } from '../../support/games.js';

const imported = (text) => unwrap(toGame(parsePgn(text)[0]));
const movetext = (game) => toPgn(fromGame(game), { tags: false }).replace(/\s+/g, ' ').trim();
const stored = (name) => JSON.parse(readFileSync(new URL(`fixtures/${name}.json`, import.meta.url), 'utf8'));
const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];

describe('an imported game', () => {
  const text = `[Event "Club night"] [Round "?"] [ECO "C20"] [Variant "Standard"] [TimeControl "300+0"] [WhiteElo "?"]
    [Termination "adjudication"] [Result "0-1"]
    {Before} 1. e4 {[%eval 0.25] [%clk 0:05:00] [%cal Ge2e4] Best by test} (1. d4) {Instead} 1... e5 {Věra's} 0-1`;
  const game = imported(text);

  it.each([
    ['as it is', (same) => same],
    ['in a save', (same) => unwrap(loadGame(saveGame(same)))],
    ['as JSON', (same) => unwrap(loadGame(JSON.stringify(same)))],
    ['through undo and redo', (same) => after(same, undo, undo, redo, redo)],
    ['in a save made while undone', (same) => after(unwrap(loadGame(saveGame(after(same, undo)))), redo)],
  ])('keeps its tags, comments and ending %s', (_, trip) => {
    expect(trip(game)).toEqual(game);
    expect(fromGame(trip(game)).tags).toEqual(parsePgn(text)[0].tags);
    expect(movetext(trip(game))).toBe(
      "{Before} 1. e4 {[%eval 0.25] [%clk 0:05:00] [%cal Ge2e4] Best by test Instead} 1... e5 {Věra's} 0-1",
    );
  });

  it('takes an undo and a move with no time, and then has no ending', () => {
    const next = unwrap(playMove(after(game, undo), 'c5'));
    expect([sans(next.history), next.clock.runningSince, next.history[1].timeLeft]).toEqual(['e4 c5', null, null]);
    expect(fromGame(next).tags).toMatchObject({ Event: 'Club night', Result: '*', Termination: 'unterminated' });
    expect(refusal(after(next, { type: 'resign', by: 'white' }), undo).kind).toBe('game-over');
  });

  it('does not undo a decision that was made after it was reopened', () => {
    expect(refusal(after(game, undo, { type: 'resign', by: 'white' }), undo).kind).toBe('game-over');
  });

  it.each([
    ['time forfeit', '1-0', 'timeout'],
    ['abandoned', '0-1', 'forfeit'],
    ['Abandoned', '*', 'aborted'],
    ['death', '1/2-1/2', 'draw'],
  ])('is reopened after %s', (termination, result, status) => {
    const ended = imported(`[TimeControl "60"] [Termination "${termination}"] 1. e4 e5 2. d4 ${result}`);
    expect([ended.status, after(ended, undo).status]).toEqual([status, 'active']);
    expect(after(ended, undo, redo)).toEqual(ended);
    expect(fromGame(ended).tags.Termination).toBe(termination);
  });

  it('is stepped through with its clock standing, until it is played on', () => {
    const blitz = imported('[TimeControl "60"] 1. e4 {[%clk 0:00:02]} e5 {[%clk 0:00:01]} 2. d4 {[%clk 0:00:01]} 1-0');
    const browsed = after(blitz, { ...undo, at: 0 }, { ...undo, at: 60_000 }, { ...redo, at: 120_000 });
    expect(after(browsed, { ...redo, at: 180_000 })).toEqual(blitz);
    expect(after(browsed, 'c4@5').clock.runningSince).toBe(5);
    expect(after(browsed, { type: 'start', at: 5 }, { ...undo, at: 6 }).clock.runningSince).toBe(6);
  });

  it('keeps a clock of increment alone', () => {
    expect(imported('[TimeControl "0+5"] 1. e4 *').clock).toMatchObject({ white: 5000, black: 5000 });
  });

  it.each([undefined, null, 'e4', initialGame, []])('is not made of %j', (value) => {
    expect(() => toGame(value)).toThrow(/Expected (a|one) PGN game/);
  });
});

describe('a game with no recorded ending', () => {
  it.each([
    ['1. f3 e5 2. g4 Qh4# *', ['checkmate', 'checkmate', '0-1']],
    ['[FEN "7k/8/6K1/8/8/8/8/5Q2 w - - 0 1"] 1. Qf7 *', ['stalemate', 'stalemate', '1/2-1/2']],
    ['[FEN "7k/8/8/8/8/8/r7/KN6 w - - 0 1"] 1. Kxa2 *', ['active', null, '*']],
    [`${SHUFFLE} ${SHUFFLE} *`, ['active', null, '*']],
  ])('is over only if it has no legal move: %s', (text, expected) => {
    const game = imported(text);
    const inPlay = { status: 'active', reason: null, result: '*' };
    expect(ending(game)).toEqual(expected);
    expect(ending(unwrap(loadGame({ ...game, ...inPlay })))).toEqual(expected);
    expect(ending(unwrap(loadGame(JSON.stringify({ ...JSON.parse(saveGame(game)), ...inPlay }))))).toEqual(expected);
  });
});

describe('tags and comments', () => {
  it('are given with a new game and its moves, and can be changed', () => {
    const game = gameOf({ tags: { Event: 'A', Site: 'B' } }, { type: 'move', move: 'e4', comment: 'First' }, 'e5');
    const edited = setTag(setTag(setComment(game, 'Second'), 'Site', null), 'Event', 'C');
    expect([edited.tags, movetext(edited)]).toEqual([{ Event: 'C' }, '1. e4 {First} 1... e5 {Second} *']);
    expect(movetext(setComment(initialGame, 'Before'))).toBe('{Before} *');
  });

  it('cannot overrule what the game itself knows', () => {
    const tags = { Result: '1-0', FEN: '8/8/8/8/8/8/8/8', Variant: 'Atomic', White: 'Nobody' };
    expect(fromGame(gameOf({ players: { white: 'Vera' } }), { tags }).tags).toEqual({
      Result: '*',
      White: 'Vera',
      Termination: 'unterminated',
    });
  });

  it.each([
    ['Result', '*', '1-0', /such as resign/],
    ['FEN', 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1', '7k/8/8/8/8/8/R7/K7 w - - 0 1', /fen option/],
    ['Variant', 'From Position', 'Atomic', /createGameKit/],
    ['TimeControl', '300+0', '60', /clock is set to 300/],
  ])('are refused where the game would write another %s', (name, right, wrong, advice) => {
    const game = gameOf({ timeControl: '300', tags: { [name]: right } });
    expect(setTag(setTag(game, name, null), name, right)).toEqual(game);
    expect(() => setTag(game, name, wrong)).toThrow(advice);
    expect(newGame({ timeControl: '300', tags: { [name]: wrong } }).left).toMatchObject({
      kind: 'invalid-options',
      field: `tags.${name}`,
      message: expect.stringMatching(advice),
    });
  });

  it.each([
    ['White', 'Sonja', { name: 'Sonja', rating: 2000 }, 'Sonja'],
    ['White', null, { name: '?', rating: 2000 }, '?'],
    ['WhiteElo', '2100', { name: 'Vera', rating: 2100 }, '2100'],
    ['WhiteElo', '-', { name: 'Vera', rating: null }, '-'],
    ['WhiteElo', null, { name: 'Vera', rating: null }, undefined],
  ])('change a seated player: %s as %s', (name, value, white, written) => {
    const game = setTag(imported('[White "Vera"] [WhiteElo "2000"] [Black "Olga"] 1. e4 1-0'), name, value);
    expect(game.players).toEqual({ white, black: { name: 'Olga', rating: null } });
    expect(fromGame(unwrap(loadGame(saveGame(game)))).tags[name]).toBe(written);
  });

  it('say how a game ended, for as long as that ending stands', () => {
    const terminationOf = (game) => fromGame(game).tags.Termination;
    for (const ended of [imported('[Termination "Normal"] 1. e4 1-0'), gameOf({}, 'f3 e5 g4 Qh4#')]) {
      const tagged = setTag(ended, 'Termination', 'adjudication');
      expect([tagged, after(tagged, undo)].map(terminationOf)).toEqual(['adjudication', 'unterminated']);
    }
    const adjourned = imported('[Termination "emergency"] 1. f3 e5 2. g4 *');
    const mate = imported('[Termination "unterminated"] 1. f3 e5 2. g4 Qh4# *');
    expect([adjourned, after(adjourned, 'Qh4#'), mate].map(terminationOf)).toEqual(['emergency', 'normal', 'normal']);
  });

  it('must be text', () => {
    expect(() => saveGame({ ...initialGame, tags: null })).toThrow(/its tags is missing or damaged/);
    expect(() => fromGame(initialGame, { tags: 'Event' })).toThrow(/tags must be an object/);
    expect(() => setTag(gameOf({ players: { white: 'Vera' } }), 'White', 'a'.repeat(1001))).toThrow(/at most 1000/);
    expect(newGame({ tags: { Round: 1 } }).left).toMatchObject({ kind: 'invalid-options', field: 'tags' });
    expect(refusal(initialGame, { type: 'move', move: 'e4', comment: 7 }).field).toBe('comment');
    expect(() => setComment(initialGame, 7)).toThrow(/comment must be a string, not 7/);
    expect(() => setTag(initialGame, 'Round', 1)).toThrow(/value must be a string, not 1/);
  });
});

describe('what 0.1.0 stored', () => {
  it.each(['game-1', 'save-1'])('as %s is reopened if it was imported, and over if it was mate', (format) => {
    const load = (name) => unwrap(loadGame(JSON.stringify(stored(`${format}-${name}`))));
    expect(after(load('imported'), undo).status).toBe('active');
    expect(ending(load('unjudged-mate'))).toEqual(['checkmate', 'checkmate', '0-1']);
  });

  it('goes into the reducer with no loading', () => {
    const old = stored('game-1-in-play');
    const event = { type: 'redo', at: 13_000 };
    expect(gameReducer(old, event)).toEqual(after(unwrap(loadGame(old)), event));
    expect(gameReducer(old, { type: 'start', at: 13_000 })).toBe(old);
    expect(step(stored('game-1-unjudged-mate'), { type: 'resign', by: 'black' }).left.kind).toBe('game-over');
  });

  it("carries on in an actor's snapshot, with its flag", () => {
    const restored = (name, clock) => createActor(gameMachine, { snapshot: stored(name), clock }).start();
    const clock = new SimulatedClock();
    const [moved, flagged] = [restored('snapshot-1-in-play', clock), restored('snapshot-1-in-play', clock)];
    moved.send({ type: 'move', move: 'e5', at: 1000 });
    clock.set(60_000);
    expect(jsonCopy(moved.getSnapshot().context)).toEqual(
      gameOf({ timeControl: '60', players: { white: 'Vera' } }, 'e4@0 e5@1000'),
    );
    expect(flagged.getSnapshot().value).toEqual({ over: 'timeout' });
    expect(restored('snapshot-1-unjudged-mate').getSnapshot().can({ type: 'resign', by: 'black' })).toBe(false);
  });
});

it.each([
  ['mate in 2', 'mate in 2'],
  ['Unterminated', 'normal'],
])('a mate with no result and the Termination %j is exported with %j', (given, expected) => {
  const game = imported(`[Termination "${given}"] 1. f3 e5 2. g4 Qh4# *`);
  expect(fromGame(game).tags).toMatchObject({ Result: '0-1', Termination: expected });
  expect(unwrap(loadGame(saveGame(game)))).toEqual(game);
  expect(fromGame(after(game, undo)).tags).toMatchObject({ Result: '*', Termination: 'unterminated' });
});
