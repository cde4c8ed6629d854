import {
  capturedPieces,
  claimableDraw,
  claimingMoves,
  describeEnding,
  isOver,
  newGame,
  pieceIds,
  playMove,
  saveGame,
  unwrap,
} from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { capablanca, defineVariant, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const { definition } = standard;
const kitOf = (changes) => createGameKit(unwrap(defineVariant({ ...definition, name: 'test', ...changes })));
const played = (kit, moves, options) =>
  moves.split(' ').reduce((game, move) => unwrap(kit.playMove(game, move)), unwrap(kit.newGame(options)));

describe('a game of a defined variant', () => {
  it('counts a repetition across the moves of a pawn that can step back again', () => {
    const moves = [...definition.pieces.p.moves, { step: [1, 0], only: 'move' }];
    const kit = kitOf({ pieces: { ...definition.pieces, p: { name: 'pawn', moves } } });
    const line = 'a2a3 a7a6 a3b3 a6b6 b3a3 b6a6 a3b3 a6b6 b3a3 b6a6';
    expect(played(kit, line).reason).toBe('threefold-repetition');
    expect(kit.claimableDraw(played(kit, line, { policy: 'fide' }))).toBe('repetition-claim');
  });

  it.each(['agreement', 'timeout', 'recorded'])('takes its own ending by %s for an ending on the board', (reason) => {
    const kit = kitOf({ ending: ({ turn }) => (turn === 'black' ? { winner: 'white', reason } : null) });
    const game = played(kit, 'e4');
    expect(describeEnding(game)).toBe(`White wins by ${reason}`);
    expect(kit.gameReducer(game, { type: 'undo' }).status).toBe('active');
  });
});

describe('the wrong value in place of a game', () => {
  const questions = Object.entries({ pieceIds, capturedPieces, claimableDraw, claimingMoves, saveGame });

  it.each(questions)('makes %s throw the cause', (_, ask) => {
    expect(() => ask(createGameKit(capablanca).initialGame)).toThrow(
      new TypeError('This is a game of "capablanca", not of "standard"'),
    );
    expect(() => ask(newGame())).toThrow(new TypeError('Expected a game, not an Either: unwrap it'));
  });

  it('is refused by playMove, and is not taken for a finished game', () => {
    expect(playMove(newGame(), 'e4').left.message).toBe('Expected a game, not an Either: unwrap it');
    expect([isOver(newGame()), describeEnding(newGame())]).toEqual([false, null]);
  });
});

it('tells the caller of createGameKit to unwrap what defineVariant returns', () => {
  expect(() => createGameKit(defineVariant(definition))).toThrow('unwrap what defineVariant returns');
});
