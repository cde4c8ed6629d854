import { initialPosition, isOver, isPlaying, newGame, playMove, positionAt, toFen, unwrap } from 'tabiya';
import { gameReducer, initialGame } from 'tabiya/machines';
import { describe, expect, it } from 'vitest';
import { after, ending, FOOLS_MATE, gameOf, jsonCopy, refusal, SHUFFLE, sans } from '../../support/games.js';

const [undo, redo] = [{ type: 'undo' }, { type: 'redo' }];

describe('a new game', () => {
  it('is in play, with every field present', () => {
    expect(unwrap(newGame())).toStrictEqual({
      formatVersion: 2,
      status: 'active',
      reason: null,
      result: '*',
      position: initialPosition,
      start: initialPosition,
      history: [],
      future: [],
      players: { white: null, black: null },
      clock: null,
      drawOffer: null,
      takebackRequest: null,
      policy: 'online',
      autoQueen: true,
      tags: {},
      comment: null,
      importedEnding: null,
    });
  });

  it.each([
    ['4k3/8/8/8/8/8/4r3/4K2R w - - 0 1', ['check', null, '*']],
    ['R3k3/8/4K3/8/8/8/8/8 b - - 0 1', ['checkmate', 'checkmate', '1-0']],
    ['7k/5Q2/8/8/8/8/8/K7 b - - 0 1', ['stalemate', 'stalemate', '1/2-1/2']],
    ['7k/8/8/8/8/8/8/KN6 w - - 0 1', ['draw', 'insufficient-material', '1/2-1/2']],
    ['7k/8/8/8/8/8/R7/K7 w - - 100 90', ['draw', 'fifty-moves', '1/2-1/2']],
    ['6bk/8/8/8/8/8/8/KN6 w - - 0 1', ['active', null, '*']],
  ])('takes its status from %s', (fen, expected) => {
    expect(ending(gameOf({ fen }))).toEqual(expected);
  });

  it('takes players by name or with a rating, and leaves the options unfrozen', () => {
    const black = { name: 'Sonja', rating: 2100 };
    expect(gameOf({ players: { white: 'Vera', black } }).players).toEqual({
      white: { name: 'Vera', rating: null },
      black,
    });
    expect(Object.isFrozen(black)).toBe(false);
  });

  it.each([
    [null, 'invalid-options', 'options'],
    ['rnbqkbnr/8', 'invalid-options', 'options'],
    [{ timecontrol: '60' }, 'invalid-options', 'timecontrol'],
    [{ players: { black: {} } }, 'invalid-options', 'players.black.name'],
    [{ players: { black: { name: 'S', rating: Number.NaN } } }, 'invalid-options', 'players.black.rating'],
  ])('refuses the options %j', (options, kind, field) => {
    expect(newGame(options).left).toMatchObject({ kind, field, message: expect.stringContaining(field) });
  });

  it.each(['8/8', '', null, 5])('refuses the FEN %j', (fen) => {
    expect(newGame({ fen }).left.kind).toBe('invalid-fen');
  });
});

describe('moves', () => {
  it('are taken as SAN, UCI or objects, and recorded with their SAN and position', () => {
    const game = ['e4', 'e7e5', { from: 'g1', to: 'f3' }].reduce(
      (next, move) => unwrap(playMove(next, move)),
      initialGame,
    );
    expect(sans(game.history)).toBe('e4 e5 Nf3');
    expect(game.history[2]).toEqual({
      move: { from: 'g1', to: 'f3' },
      san: 'Nf3',
      color: 'white',
      position: game.position,
      timeLeft: null,
      comment: null,
    });
    expect(toFen(game.position)).toBe('rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2');
  });

  it('go in and out of check', () => {
    const checked = gameOf({}, 'e4 f5 Qh5+');
    expect([checked.status, after(checked, 'g6').status]).toEqual(['check', 'active']);
    expect([isPlaying(checked), isOver(checked)]).toEqual([true, false]);
  });

  it('are refused with a typed error that leaves the game as it was', () => {
    expect(playMove(initialGame, 'b1b3').left.kind).toBe('illegal-move');
    expect(gameReducer(initialGame, { type: 'move', move: 'b1b3' })).toBe(initialGame);
  });

  it('are refused from the side that is not to move', () => {
    expect(refusal(initialGame, { type: 'move', move: 'e4', by: 'black' })).toEqual({
      kind: 'not-your-turn',
      message: "It is White's turn",
    });
    expect(refusal(initialGame, { type: 'move', move: 'e4', by: 'white' })).toBeUndefined();
  });

  it('are refused once the game is over', () => {
    const error = { kind: 'game-over', message: 'The game is over. Black wins by checkmate' };
    expect(playMove(gameOf({}, FOOLS_MATE), 'a3').left).toEqual(error);
    expect(refusal(gameOf({}, FOOLS_MATE), 'a3')).toEqual(error);
  });

  it('promote to a queen unless told otherwise', () => {
    const fen = '8/2P5/8/7k/8/8/8/K7 w - - 0 1';
    expect(sans(gameOf({ fen }, 'c7c8').history)).toBe('c8=Q');
    expect(sans(gameOf({ fen }, 'c8').history)).toBe('c8=Q');
    expect(sans(gameOf({ fen }, 'c7c8r').history)).toBe('c8=R');
    expect(refusal(gameOf({ fen, autoQueen: false }), 'c7c8')).toMatchObject({
      kind: 'promotion-required',
      choices: ['q', 'r', 'b', 'n'],
    });
  });

  it.each([(game) => ({ ...game }), jsonCopy, structuredClone])('go on from a copy, which is independent', (copyOf) => {
    const game = gameOf({}, 'c4 c5 g3');
    expect(sans(after(copyOf(game), 'g6').history)).toBe('c4 c5 g3 g6');
    expect(sans(game.history)).toBe('c4 c5 g3');
  });
});

describe('undo and redo', () => {
  it('give new values and leave the old ones alone', () => {
    const game = gameOf({}, 'c4 c5');
    expect([sans(after(game, undo).history), sans(game.history)]).toEqual(['c4', 'c4 c5']);
  });

  it('keep undone moves, and reach any ply', () => {
    const game = after(gameOf({}, 'c4 c5 g3'), undo, undo, redo);
    expect(game.position).toEqual(gameOf({}, 'c4 c5').position);
    expect(sans(game.future)).toBe('g3');
    expect(positionAt(game, 0)).toEqual(initialPosition);
    expect(positionAt(game, 1)).toEqual(gameOf({}, 'c4').position);
    expect(positionAt(game, 3)).toEqual(gameOf({}, 'c4 c5 g3').position);
    expect([-1, 4, 0.5].map((ply) => positionAt(game, ply))).toEqual([null, null, null]);
  });

  it('forget the undone moves at a new move', () => {
    expect(refusal(after(gameOf({}, 'c4 c5'), undo, 'e5'), redo).kind).toBe('nothing-to-redo');
  });

  it('stop at the start', () => {
    expect(refusal(initialGame, undo).kind).toBe('nothing-to-undo');
    expect(refusal(gameOf({ fen: 'R3k3/8/4K3/8/8/8/8/8 b - - 0 1' }), undo).kind).toBe('nothing-to-undo');
  });

  it.each([
    ['checkmate', {}, FOOLS_MATE],
    ['repetition', {}, `${SHUFFLE} ${SHUFFLE}`],
    ['stalemate', { fen: '7k/8/8/5Q2/8/8/8/K7 w - - 0 1' }, 'Qf7'],
  ])('reopen a game that ended by %s, and end it again', (_, options, moves) => {
    const over = gameOf(options, moves);
    expect(ending(after(over, undo))).toEqual(['active', null, '*']);
    expect(after(over, undo, redo)).toEqual(over);
  });

  it('come back to check', () => {
    expect(after(gameOf({}, 'e4 f5 Qh5+ g6'), undo).status).toBe('check');
  });

  it.each([
    ['a resignation', [{ type: 'resign', by: 'white', at: 0 }]],
    [
      'an agreement',
      [
        { type: 'offerDraw', by: 'white', at: 0 },
        { type: 'acceptDraw', by: 'black', at: 0 },
      ],
    ],
    ['a claim', ['Nb1@0 Nb8@0 Nc3@0 Nc6@0 Nb1@0 Nb8@0', { type: 'claimDraw', by: 'white', at: 0 }]],
    ['a flag', [{ type: 'tick', at: 60_000 }]],
    ['a forfeit', [{ type: 'forfeit', by: 'white', at: 0 }]],
    ['an abort', [{ type: 'abort', at: 0 }]],
  ])('do not reverse %s', (_, events) => {
    const over = gameOf({ policy: 'fide', timeControl: '60' }, 'Nc3@0 Nc6@0', ...events);
    expect(refusal(over, { type: 'undo', at: 60_000 }).kind).toBe('game-over');
  });
});

describe('waiting for players', () => {
  const waiting = gameOf({ waitForPlayers: true, timeControl: '60' });

  it('refuses play until both seats are taken', () => {
    const half = after(waiting, { type: 'join', by: 'black', player: 'Sonja' });
    expect([half.status, isPlaying(half), isOver(half)]).toEqual(['waiting', false, false]);
    expect(playMove(half, 'e4', 0).left.kind).toBe('waiting-for-players');
    expect(refusal(half, { type: 'resign', by: 'black' }).kind).toBe('waiting-for-players');
    expect(refusal(half, { type: 'join', by: 'black' }).kind).toBe('seat-taken');

    const full = after(half, { type: 'join' });
    expect([full.status, full.players.white.name, full.players.black.name]).toEqual(['active', 'Anonymous', 'Sonja']);
    expect(refusal(full, { type: 'join', at: 0 }).kind).toBe('too-late');
  });

  it('counts the players named at the start', () => {
    expect(gameOf({ waitForPlayers: true, players: { white: 'Vera' } }, { type: 'join' }).status).toBe('active');
    expect(gameOf({ waitForPlayers: true, players: { white: 'Vera', black: 'Sonja' } }).status).toBe('active');
  });

  it('can be called off', () => {
    expect(ending(after(waiting, { type: 'abort' }))).toEqual(['aborted', 'abort', '*']);
  });
});
