import {
  capturedPieces,
  claimableDraw,
  claimingMoves,
  describeEnding,
  flagDeadline,
  initialPosition,
  isOver,
  isPlaying,
  newGame,
  pieceIds,
  playMove,
  positionAt,
  repetitionCount,
  saveGame,
  timeLeft,
  winner,
} from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { capablanca } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const OF_STANDARD_GAMES = { pieceIds, capturedPieces, claimableDraw, claimingMoves, saveGame };
const OF_ANY_GAME = {
  isOver,
  isPlaying,
  winner,
  describeEnding,
  flagDeadline,
  repetitionCount,
  timeLeft: (game) => timeLeft(game, 'white', 0),
  positionAt: (game) => positionAt(game, 0),
};

describe.each([
  [newGame(), 'Expected a game, not an Either: unwrap it'],
  [initialPosition, 'Expected a game, not a position'],
  [undefined, 'Expected a game, not undefined'],
])('the wrong value in place of a game (%#)', (value, message) => {
  it.each(Object.entries({ ...OF_STANDARD_GAMES, ...OF_ANY_GAME }))('makes %s throw the cause', (_, ask) => {
    expect(() => ask(value)).toThrow(new TypeError(message));
  });

  it('is refused by playMove', () => {
    expect(playMove(value, 'e4').left).toMatchObject({ kind: 'invalid-game', message });
  });
});

it.each(Object.entries(OF_STANDARD_GAMES))("%s names another variant's game", (_, ask) => {
  expect(() => ask(createGameKit(capablanca).initialGame)).toThrow(
    new TypeError('This is a game of "capablanca", not of "standard"'),
  );
});
