import { checkOptionNames } from '../../src/core/input/options.js';
import type { Rules } from '../../src/core/rules/rules.js';
import { standard } from '../../src/core/rules/standard.js';
import type { Color, Standard, Variant } from '../../src/core/values/position.js';
import { createGameKit } from '../game/kit.js';
import { firstGame, type GameInput } from '../game/machine.js';
import type { Match, MatchAnnouncement, MatchEvent, Seating } from './match.js';
import { matchSetup } from './setup.js';
import type { Statechart } from './statechart.js';

export interface MatchOptions<V extends Variant = Standard> extends Pick<Seating<V>, Color> {
  /** Default: standard chess. */
  readonly rules?: Rules<V> | undefined;
}

export type MatchMachine<V extends Variant = Standard> = Statechart<
  Match<V>,
  MatchEvent<V>,
  'deciding' | 'waiting' | { playing: 'turn' } | 'failed' | 'over',
  GameInput<V> | undefined,
  MatchAnnouncement<V>
>;

/**
 * A machine that seats two players at a game. It takes the game's own events, and stamps them with the time.
 *
 * @example createActor(createMatchMachine({ white: humanPlayer, black: enginePlayer({ level: 3 }) })).start();
 */
export function createMatchMachine<V extends Variant = Standard>(options: MatchOptions<V>): MatchMachine<V> {
  checkOptionNames(options, ['white', 'black', 'rules']);
  const { white, black } = options;
  const rules = (options.rules ?? standard) as Rules;
  const seating: Seating<Variant> = { white, black, kit: createGameKit(rules) };

  const seat = <C extends Color>(color: C) => {
    if (typeof seating[color]?.transition !== 'function')
      throw new TypeError(`A match needs a player for ${color}, such as humanPlayer or enginePlayer()`);
    const params = ({ event }: { event: { error: unknown } }) => ({ color, cause: event.error });
    return {
      id: color,
      src: color,
      onError: { actions: { type: 'noteCrash', params } },
    } as const;
  };

  return matchSetup(seating).createMachine({
    id: 'match',
    description: `Two players at a game of ${rules.name} chess. Only the game's own step changes the game.`,
    context: ({ input }) => ({
      game: firstGame(rules, seating.kit.initialGame, input),
      request: 0,
      progress: null,
      refusal: null,
      error: null,
    }),
    initial: 'deciding',
    on: {
      'match.newTurn': '.deciding',
      '*': { guard: 'isGameEvent', actions: 'applyEvent' },
    },
    states: {
      deciding: {
        description: 'Passed through at once, to the state that suits the game.',
        entry: ['beginTurn', 'setFlagTimer'],
        always: [{ guard: 'isPlaying', target: 'playing' }, { guard: 'isOver', target: 'over' }, 'waiting'],
      },
      waiting: { description: 'The game has not begun.' },
      playing: {
        description: 'Both players are running. Leaving this state ends their workers and processes.',
        invoke: [seat('white'), seat('black')],
        always: { guard: 'hasFailed', target: 'failed' },
        initial: 'turn',
        states: {
          turn: {
            description: 'The side to move has been asked for a move. An answer to an earlier request is dropped.',
            invoke: { src: 'prompter' },
            on: {
              'match.ask': { actions: 'askForMove' },
              'match.newTurn': {
                guard: 'isPlaying',
                target: 'turn',
                reenter: true,
                actions: ['cancelThinking', 'beginTurn', 'setFlagTimer'],
              },
              'player.progress': { guard: 'isCurrent', actions: 'noteProgress' },
              'player.move': { guard: 'isCurrent', actions: 'applyEvent' },
              'player.failed': { guard: 'isCurrent', actions: 'noteFailure' },
              hurry: { actions: 'hurryPlayer' },
            },
          },
        },
      },
      failed: {
        description: 'A player crashed, hung or gave an illegal move. The game is as it was, and still takes events.',
        entry: 'announceFailure',
        on: { retry: 'deciding' },
      },
      over: { description: 'The game has ended. Undo or load seats the players again.' },
    },
  }) as unknown as MatchMachine<V>;
}
