import fc from 'fast-check';
import { describeEnding } from 'tabiya';
import { gameGuards, gameMachine, gameReducer, initialGame } from 'tabiya/machines';
import { describe, expect, it } from 'vitest';
import { assign, createActor, SimulatedClock } from 'xstate';
import { deepFreeze, ending, FOOLS_MATE, gameOf, SHUFFLE, sans } from '../../support/games.js';

const actorWith = (implementations, game = initialGame) =>
  createActor(gameMachine.provide(implementations), { input: { game }, clock: new SimulatedClock() }).start();

const playedBy = (actor, moves) => {
  for (const move of moves.split(' ')) actor.send({ type: 'move', move });
  return actor.getSnapshot().context;
};

describe('a guard that a user provides', () => {
  it('plays on past a repetition, and no other game notices', () => {
    const [lenient, usual] = [actorWith({ guards: { isDrawn: () => false } }), actorWith({})];
    for (const move of `${SHUFFLE} ${SHUFFLE} e4`.split(' '))
      for (const actor of [lenient, usual]) playedBy(actor, move);
    expect(ending(lenient.getSnapshot().context)).toEqual(['active', null, '*']);
    expect(lenient.getSnapshot().context.history).toHaveLength(9);
    expect(ending(usual.getSnapshot().context)).toEqual(['draw', 'threefold-repetition', '1/2-1/2']);
  });

  it.each([
    ['isVariantEnd', ['variantEnd', 'house-rule', '1-0'], 'White wins by house rule'],
    ['isCheckmate', ['checkmate', 'house-rule', '1-0'], 'White wins by house rule'],
    ['isStalemate', ['stalemate', 'house-rule', '1/2-1/2'], 'Draw by house rule'],
    ['isDrawn', ['draw', 'house-rule', '1/2-1/2'], 'Draw by house rule'],
  ])('ends the game as %s, until it is undone', (name, expected, words) => {
    const actor = actorWith({ guards: { [name]: gameGuards.isInCheck } });
    const game = playedBy(actor, 'e4 f5 Qh5+');
    expect([ending(game), describeEnding(game)]).toEqual([expected, words]);
    actor.send({ type: 'undo' });
    expect(ending(actor.getSnapshot().context)).toEqual(['active', null, '*']);
  });

  it('forbids one event and no other', () => {
    const snapshot = actorWith({ guards: { canResign: () => false } }).getSnapshot();
    expect(['resign', 'forfeit'].map((type) => snapshot.can({ type, by: 'white' }))).toEqual([false, true]);
  });

  it('leaves no result on a game that it reopens with no move to undo', () => {
    const actor = actorWith({ guards: { canUndo: () => true } });
    actor.send({ type: 'resign', by: 'white' });
    actor.send({ type: 'undo' });
    expect(actor.getSnapshot().context).toEqual(initialGame);
  });

  it('cannot make an illegal move playable', () => {
    expect(sans(playedBy(actorWith({ guards: { isLegalMove: () => true } }), 'e4 Ke3 e5').history)).toBe('e4 e5');
  });
});

describe('with any one guard or action replaced', () => {
  const { guards, actions } = gameMachine.implementations;
  const overrides = [
    ...Object.keys(guards)
      // It answers for each status in turn, so no constant can stand for it.
      .filter((name) => name !== 'hasStatus')
      .flatMap((name) => [true, false].map((answer) => [`${name} ${answer}`, { guards: { [name]: () => answer } }])),
    ...Object.keys(actions).map((name) => [name, { actions: { [name]: assign({}) } }]),
  ];
  const anEvent = (moves) =>
    fc.record({
      type: fc.oneof(fc.constant('move'), fc.constantFrom(...gameMachine.events.filter((type) => type !== 'load'))),
      move: fc.constantFrom(...moves.split(' ')),
      by: fc.constantFrom('white', 'black'),
      at: fc.constantFrom(0, 1000, 70_000),
    });
  const theirs = deepFreeze(gameOf({ timeControl: '60', players: { white: 'Vera', black: 'Sonja' } }, 'd4@0'));
  const turns = fc.array(fc.tuple(anEvent('d5 c4 e6 Nc3'), anEvent(FOOLS_MATE)), { maxLength: 12, size: 'max' });

  it.each(overrides)('%s, two games see nothing of each other', (_, override) => {
    fc.assert(
      fc.property(turns, (pairs) => {
        const ours = gameOf({ timeControl: '60' });
        const [usual, altered, alone] = [actorWith({}, theirs), actorWith(override, ours), actorWith(override, ours)];
        for (const [, event] of pairs) alone.send(event);
        for (const [theirEvent, ourEvent] of pairs) {
          usual.send(theirEvent);
          altered.send(ourEvent);
        }
        expect(usual.getSnapshot().context).toEqual(pairs.reduce((game, [event]) => gameReducer(game, event), theirs));
        expect(altered.getSnapshot().context).toEqual(alone.getSnapshot().context);
        expect(JSON.stringify(altered.getSnapshot().context)).not.toMatch(/Vera|"d4"/);
      }),
      { numRuns: 12 },
    );
  });
});
