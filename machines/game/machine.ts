import {
  type AnyActorRef,
  createMachine,
  type MetaObject,
  type NonReducibleUnknown,
  type StateMachine,
  type StateSchema,
} from 'xstate';
import { right } from '#either';
import { withCheckedGame } from '../../src/core/game/check-game.js';
import type { GameEvent } from '../../src/core/game/events.js';
import {
  type Game,
  type GameRules,
  type GameStatus,
  type OverStatus,
  overStatuses,
  type PlayingStatus,
  playingStatuses,
} from '../../src/core/game/game.js';
import { QUESTIONS, type Verdict } from '../../src/core/game/judging.js';
import { checkOptionNames } from '../../src/core/input/options.js';
import { unwrap } from '../../src/core/values/errors.js';
import type { Standard, Variant } from '../../src/core/values/position.js';
import { createActions, type GameActionName } from './actions.js';
import type { GameAnnouncement } from './effects.js';
import type { flagTimer } from './flag-timer.js';
import { createGuards, type GameGuardName } from './guards.js';

/** Any event that comes after the flag has fallen ends the game on time, and does nothing else. */
const flagFall = { guard: 'flagHasFallen', target: '#timeout' } as const;

/** A state that gives the game its status, and with an ending its reason and result, and then tells the listeners. */
const status = (id: Verdict, description: string) =>
  ({ id, description, entry: [{ type: 'declare', params: { status: id } }, 'announce'] }) as const;

/**
 * The lifecycle of a game, but for the effects that only a running actor has, which `withEffects` supplies. An event
 * that no guard lets through is refused: it takes no transition.
 */
export const createPureMachine = <V extends Variant>(rules: GameRules<V>, initialGame: Game<V>): GameMachine<V> =>
  createMachine(
    {
      types: {} as Types,
      id: 'game',
      description: `A game of ${rules.name} chess. Its context is the Game, whose status is always the leaf state.`,
      context: ({ input }) => firstGame<Variant>(rules, initialGame, input),
      initial: 'loading',
      on: { load: { guard: 'canLoad', target: '.loading', actions: 'loadGame' } },
      states: {
        loading: {
          description: 'Passed through at once, to the state that the game records. Nothing is judged again.',
          always: [...playingStatuses, 'waiting' as const, ...overStatuses].map((status) => ({
            guard: { type: 'hasStatus' as const, params: { status } },
            target: `#${status}`,
          })),
        },

        waiting: {
          id: 'waiting',
          description: 'A seat is still empty.',
          on: {
            join: { guard: 'canJoin', actions: 'seatPlayer' },
            abort: { guard: 'canAbort', target: '#aborted' },
          },
          always: { guard: 'bothAreSeated', target: 'resuming' },
        },

        playing: {
          description: 'Moves may be played. Any event that comes after the flag has fallen ends the game on time.',
          entry: 'startFlagTimer',
          exit: 'stopFlagTimer',
          on: {
            move: [flagFall, { guard: 'isLegalMove', target: 'judging', actions: 'playMove' }],
            undo: [flagFall, { guard: 'canUndo', target: 'resuming', actions: 'undoMove' }],
            redo: [flagFall, { guard: 'canRedo', target: 'judging', actions: 'redoMove' }],

            start: [flagFall, { guard: 'canStartClock', target: 'resuming', actions: 'startClock' }],
            tick: flagFall,
            join: flagFall,

            offerDraw: [
              flagFall,
              { guard: 'isDrawAgreed', target: '#draw' },
              { guard: 'canOfferDraw', actions: 'offerDraw' },
            ],
            acceptDraw: [flagFall, { guard: 'isDrawAgreed', target: '#draw' }],
            declineDraw: [flagFall, { guard: 'canDeclineDraw', actions: 'declineDraw' }],
            claimDraw: [flagFall, { guard: 'canClaimDraw', target: '#draw' }],

            requestTakeback: [flagFall, { guard: 'canRequestTakeback', actions: 'requestTakeback' }],
            acceptTakeback: [flagFall, { guard: 'canAnswerTakeback', target: 'resuming', actions: 'takeBack' }],
            declineTakeback: [flagFall, { guard: 'canAnswerTakeback', actions: 'declineTakeback' }],

            resign: [flagFall, { guard: 'canResign', target: '#resigned' }],
            forfeit: [flagFall, { guard: 'canForfeit', target: '#forfeit' }],
            abort: [flagFall, { guard: 'canAbort', target: '#aborted' }],
          },
          initial: 'active',
          states: {
            active: status('active', 'The side to move is not in check.'),
            check: status('check', 'The side to move is in check.'),
          },
        },

        judging: {
          description: 'Passed through after a move, to ask what has happened.',
          always: [
            { guard: 'hasImportedEnding', target: 'loading' },
            // isVariantEnd, isCheckmate, isStalemate, isDrawn and isInCheck, each leading to its own state.
            ...QUESTIONS.map(({ name, status }) => ({ guard: name, target: `#${status}` })),
            { target: '#active' },
          ],
        },

        resuming: {
          description: 'Passed through when play goes on with no new move, which cannot end the game.',
          always: [{ guard: 'isInCheck', target: '#check' }, { target: '#active' }],
        },

        over: {
          description: 'The game has ended. Undo reopens it if its last move ended it, or if its ending was imported.',
          on: { undo: { guard: 'canUndo', target: 'resuming', actions: 'undoMove' } },
          initial: 'aborted',
          states: {
            checkmate: status('checkmate', 'The side to move is in check and has no move.'),
            stalemate: status('stalemate', 'The side to move has no move, and is not in check.'),
            draw: status('draw', 'Drawn by repetition, a move count, a dead position, a claim or agreement.'),
            variantEnd: status('variantEnd', "Ended by one of the variant's own rules."),
            resigned: status('resigned', 'A player resigned.'),
            timeout: status('timeout', 'A flag fell.'),
            forfeit: status('forfeit', 'A player left, or was ruled to have lost.'),
            aborted: status('aborted', 'Called off with no result.'),
          },
        },
      },
    },
    { guards: createGuards<Variant>(rules), actions: createActions(rules) },
  ) as unknown as GameMachine<V>;

export interface GameInput<V extends Variant = Standard> {
  /** The game to begin with. Default: a new one with no clock. */
  readonly game?: Game<V> | undefined;
}

/** The game that a machine's input names, or else the default one. */
export function firstGame<V extends Variant>(rules: GameRules<V>, initialGame: Game<V>, input?: GameInput<V>): Game<V> {
  checkOptionNames(input ?? {}, ['game']);
  return input?.game === undefined ? initialGame : unwrap(withCheckedGame(rules, input.game, right<never, Game<V>>));
}

type Action =
  | { type: GameActionName | 'announce' | 'startFlagTimer' | 'stopFlagTimer'; params: undefined }
  | { type: 'declare'; params: { status: Verdict } };
type Guard = { type: GameGuardName; params: undefined } | { type: 'hasStatus'; params: { status: GameStatus } };
type Timer = { src: 'flagTimer'; logic: typeof flagTimer; id: string | undefined };

// Given by hand, since XState's `setup` would bring all its actions into the reducer's bundle.
interface Types {
  context: Game<Variant>;
  events: GameEvent<Variant>;
  input: GameInput<Variant> | undefined;
  actions: Action;
  guards: Guard;
}

/** The statechart of a game. */
export type GameMachine<V extends Variant = Standard> = StateMachine<
  Game<V>,
  GameEvent<V>,
  Record<string, AnyActorRef | undefined>,
  Timer,
  Action,
  Guard,
  never,
  'loading' | 'judging' | 'resuming' | 'waiting' | { playing: PlayingStatus } | { over: OverStatus },
  string,
  GameInput<V> | undefined,
  NonReducibleUnknown,
  GameAnnouncement<V>,
  MetaObject,
  StateSchema
>;
