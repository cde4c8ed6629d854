import fc from 'fast-check';
import { isOver, isPlaying, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { allVariants, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { createActor } from 'xstate';
import { eventScenario, moveScenario } from '../../support/game-arbitraries.js';
import { deepFreeze, jsonCopy } from '../../support/games.js';

// Starts from which a short random game promotes, mates, stalemates, or runs into a move count.
const ENDGAMES = [
  '7k/5K2/8/8/8/8/2Q5/6R1 w - - 0 1',
  'r3k3/1P4P1/8/8/8/8/1p4p1/4K2R b Kq - 0 30',
  '7k/8/8/8/8/8/R7/K7 w - - 90 80',
  '7k/8/8/8/8/8/1r6/K7 w - - 0 1',
];

const leafOf = (value) => (typeof value === 'string' ? value : Object.values(value)[0]);

it('random games reach every status of standard chess', () => {
  const kit = createGameKit(standard);
  const reached = new Set(fc.sample(eventScenario(kit, { fens: ENDGAMES }), 500).map(({ last }) => last.status));
  expect([...reached].sort().join(' ')).toBe(
    'aborted active check checkmate draw forfeit resigned stalemate timeout waiting',
  );
});

describe.each(allVariants.map((rules) => [rules.name, rules]))('in any game of %s', (name, rules) => {
  const kit = createGameKit(rules);
  const [fens, numRuns] = name === 'standard' ? [ENDGAMES, 100] : [[], 5];
  const [events, moves] = [eventScenario(kit, { fens }), moveScenario(kit, { fens })];
  const always = (scenario, predicate) => fc.assert(fc.property(scenario, predicate), { numRuns });

  it('the reducer, the actor, step and playMove agree', () => {
    always(events, ({ first, events }) => {
      const actor = createActor(kit.gameMachine, { input: { game: first } }).start();
      let game = first;
      for (const event of events) {
        const [next, stepped] = [kit.gameReducer(game, event), kit.step(game, event)];
        expect(stepped.right ?? game).toEqual(next);
        expect(stepped._tag === 'Left' || event.type === 'tick' || next !== game).toBe(true);
        if (event.type === 'move' && !event.claimDraw && !event.by)
          expect(kit.playMove(game, event.move, event.at)).toEqual(stepped);
        expect(actor.getSnapshot().can(event)).toBe(next !== game);
        actor.send(event);
        expect(actor.getSnapshot().context).toEqual(next);
        expect(leafOf(actor.getSnapshot().value)).toBe(next.status);
        expect(next.reason !== null).toBe(isOver(next));
        game = next;
      }
      actor.stop();
    });
  });

  it('undo reverses a move, and redo reverses the undo', () => {
    always(moves, ({ first, events }) => {
      let game = first;
      for (const event of events) {
        const next = kit.gameReducer(game, event);
        if (next.history.length === game.history.length) break;
        const undone = unwrap(kit.step(next, { type: 'undo', at: event.at }));
        const stopped = ({ clock, ...rest }) => ({ ...rest, clock: clock && { ...clock, runningSince: null } });
        expect(stopped(undone)).toEqual({ ...stopped(game), future: next.history.slice(-1) });
        expect(stopped(unwrap(kit.step(undone, { type: 'redo', at: event.at })))).toEqual(stopped(next));
        game = next;
      }
    });
  });

  it('a save and the raw JSON both load as the same game', () => {
    always(events, ({ last }) => {
      expect(unwrap(kit.loadGame(kit.saveGame(last)))).toStrictEqual(last);
      expect(unwrap(kit.loadGame(JSON.stringify(last)))).toStrictEqual(last);
    });
  });

  it('frozen inputs are never written, and a JSON copy behaves the same', () => {
    always(events, ({ first, events, last }) => {
      const copied = events.reduce(
        (game, event) => kit.gameReducer(deepFreeze(jsonCopy(game)), deepFreeze(jsonCopy(event))),
        first,
      );
      expect(copied).toStrictEqual(last);
    });
  });

  it("a caller's own objects are neither changed nor frozen", () => {
    const isThawed = (value) =>
      typeof value !== 'object' || !value || (!Object.isFrozen(value) && Object.values(value).every(isThawed));
    always(events, ({ first, events }) => {
      events.reduce((game, event) => {
        const copy = jsonCopy([game, event]);
        const next = kit.gameReducer(...copy);
        expect([isThawed(copy), JSON.stringify(copy)]).toEqual([true, JSON.stringify([game, event])]);
        return next;
      }, first);
    });
  });

  it('every piece has an id of its own, and is on the board or captured', () => {
    const count = ({ board }) => board.replaceAll('.', '').length;
    always(moves, ({ last }) => {
      const ids = kit.pieceIds(last);
      expect(Object.keys(ids)).toEqual(rules.squares.filter((square) => rules.pieceAt(last.position, square)));
      expect(new Set(Object.values(ids)).size).toBe(count(last.position));
      const drops = last.history.filter(({ move }) => 'drop' in move).length;
      expect(kit.capturedPieces(last).length).toBe(count(last.start) + drops - count(last.position));
      if (isPlaying(last)) expect(last.status).toBe(rules.status(last.position));
    });
  });
});
