import fc from 'fast-check';
import { loadGame, newGame, playMove, unwrap } from 'tabiya';
import { createGameKit, gameMachine, gameReducer, initialGame, step } from 'tabiya/machines';
import { chess960, defineVariant, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { createActor, toPromise } from 'xstate';
import { gameOf, refusal } from '../../support/games.js';

const anything = fc.anything({ withBigInt: true, withNullPrototype: true, withDate: true, withMap: true, maxDepth: 2 });
const timed = gameOf({ timeControl: '60' }, 'e4@0 e5@1000');
const e4 = { type: 'move', move: 'e4' };

const damagedEvent = fc.record(
  {
    type: fc.constantFrom(...gameMachine.events),
    ...Object.fromEntries(
      Object.entries({ at: 2000, by: 'white', move: 'd4', claimDraw: false, player: 'Vera', game: timed }).map(
        ([field, good]) => [field, fc.oneof(fc.constant(good), anything)],
      ),
    ),
  },
  { requiredKeys: ['type'] },
);

describe('a bad event', () => {
  it.each([
    [null, 'type', 'An event is an object with a type, not null'],
    ['e4', 'type', 'An event is an object with a type, not "e4"'],
    [{ type: 'castle' }, 'type', '"castle" is not a game event'],
    [{ type: 'xstate.stop' }, 'type', '"xstate.stop" is not a game event'],
    [{ type: 'constructor' }, 'type', '"constructor" is not a game event'],
    [{ type: 'resign' }, 'by', 'Bad event: by must be one of "white", "black", not undefined'],
    [{ ...e4, by: 'w' }, 'by', 'Bad event: by must be one of "white", "black", not "w"'],
    [{ ...e4, at: Number.NaN }, 'at', 'Bad event: at must be a time in epoch milliseconds, not NaN'],
    [{ ...e4, at: '5' }, 'at', 'Bad event: at must be a time in epoch milliseconds, not "5"'],
    [{ ...e4, claimDraw: 'yes' }, 'claimDraw', 'Bad event: claimDraw must be one of true, false, not "yes"'],
  ])('%j is refused with its cause', (event, field, message) => {
    expect(step(initialGame, event).left).toEqual({ kind: 'invalid-event', field, message });
    expect(gameReducer(initialGame, event)).toBe(initialGame);
  });

  it.each([null, undefined, 7, {}, { from: 'e2' }])('with the move %j is refused', (move) => {
    expect(refusal(initialGame, { type: 'move', move }).kind).toBe('invalid-move');
  });

  it('leaves the game as it was or whole, in the reducer and in the actor', () => {
    const games = fc.constantFrom(timed, initialGame, gameOf({ waitForPlayers: true }));
    fc.assert(
      fc.property(games, damagedEvent, (game, event) => {
        const [stepped, next] = [step(game, event), gameReducer(game, event)];
        if (stepped._tag === 'Left')
          expect([next === game, stepped.left.kind === 'invalid-game']).toEqual([true, false]);
        else expect(loadGame(JSON.stringify(next))._tag).toBe('Right');
        const actor = createActor(gameMachine, { input: { game } }).start();
        actor.send(event);
        expect(actor.getSnapshot()).toMatchObject({ status: 'active', context: next });
        actor.stop();
      }),
      { numRuns: 500 },
    );
  });
});

describe('a bad game', () => {
  it.each([null, 7, 'game', [], {}, initialGame.position])('%j is refused', (game) => {
    expect([step(game, e4).left.kind, playMove(game, 'e4').left.kind]).toEqual(['invalid-game', 'invalid-game']);
    expect(gameReducer(game, e4)).toBe(game);
  });

  it.each(['formatVersion', 'status', 'position', 'start', 'history', 'future', 'players', 'clock'])(
    'is refused for its %s',
    (field) => {
      expect(step({ ...initialGame, [field]: 'x' }, e4).left).toMatchObject({ kind: 'invalid-game', field });
    },
  );

  it('of another variant is refused by name', () => {
    expect(step(createGameKit(chess960).initialGame, e4).left.message).toBe(
      'This is a game of "chess960", not of "standard"',
    );
  });

  it('never makes anything throw', () => {
    fc.assert(
      fc.property(fc.constantFrom(...Object.keys(timed)), anything, damagedEvent, (field, value, event) => {
        const game = { ...timed, [field]: value };
        const results = [
          step(game, event),
          step(value, value),
          playMove(game, 'd4', 2000),
          loadGame(game),
          newGame(value),
        ];
        for (const result of results) expect(result._tag === 'Right' || result.left.message.length > 0).toBe(true);
      }),
      { numRuns: 500 },
    );
  });
});

describe("a bug in a user's own variant", () => {
  const bug = new RangeError('my own bug');
  const ending = ({ turn }) => {
    if (turn === 'black') throw bug;
    return null;
  };
  const kit = createGameKit(unwrap(defineVariant({ ...standard.definition, name: 'buggy', ending })));
  const thrownBy = (run) => {
    try {
      return run();
    } catch (thrown) {
      return thrown;
    }
  };

  it.each([
    ['playMove', () => kit.playMove(kit.initialGame, 'e4')],
    ['step', () => kit.step(kit.initialGame, e4)],
    ['gameReducer', () => kit.gameReducer(kit.initialGame, e4)],
    ['loadGame', () => kit.loadGame(kit.saveGame(kit.initialGame).replace('"moves":""', '"moves":"e4"'))],
  ])('is thrown by %s as it is', (_, run) => {
    expect(thrownBy(run)).toBe(bug);
  });

  it('fails the actor', async () => {
    const actor = createActor(kit.gameMachine).start();
    const outcome = toPromise(actor);
    actor.send(e4);
    await expect(outcome).rejects.toThrow('my own bug');
  });
});
