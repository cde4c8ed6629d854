import {
  type AnyActorRef,
  assign,
  createMachine,
  type MetaObject,
  type NonReducibleUnknown,
  type StateMachine,
  type StateSchema,
} from 'xstate';
import { checkGame } from '../../src/core/game/check-game.js';
import type { GameEvent } from '../../src/core/game/events.js';
import {
  type Game,
  type GameStatus,
  isOver,
  type OverStatus,
  overStatuses,
  type PlayingStatus,
  type Ply,
  playingStatuses,
} from '../../src/core/game/game.js';
import type { GameRules } from '../../src/core/game/game-rules.js';
import { checkOptionNames } from '../../src/core/input/options.js';
import { unwrap } from '../../src/core/values/errors.js';
import type { Color, Standard, Variant } from '../../src/core/values/position.js';
import type { flagTimer } from './flag-timer.js';
import { afterBoardEnding, type Destination, type Routes, whilePlaying, whileWaiting } from './lifecycle.js';
import { createReferee } from './referee.js';

/** What a running game tells the listeners of `actor.on`. Loading a game announces nothing. */
export type GameAnnouncement<V extends Variant = Standard> =
  | { readonly type: 'move'; readonly ply: Ply<V>; readonly game: Game<V> }
  | { readonly type: 'check'; readonly color: Color; readonly game: Game<V> }
  | { readonly type: 'gameOver'; readonly game: Game<V> };

export interface GameInput<V extends Variant = Standard> {
  /** The game to begin with. Default: a new one with no clock. */
  readonly game?: Game<V> | undefined;
}

/** The game that a machine's input names, or else the default one. */
export function firstGame<V extends Variant>(rules: GameRules<V>, initialGame: Game<V>, input?: GameInput<V>): Game<V> {
  checkOptionNames(input ?? {}, ['game']);
  return input?.game === undefined ? initialGame : unwrap(checkGame(rules, input.game));
}

type ActionName = 'applyStep' | 'setFlagTimer' | 'announceMove' | 'announceCheck' | 'announceGameOver';
type Action = { type: ActionName; params: undefined };
type Guard =
  | { type: 'isRefused' | 'keepsStatus'; params: undefined }
  | { type: 'leadsTo' | 'hasStatus'; params: { status: GameStatus } };
type Timer = { src: 'flagTimer'; logic: typeof flagTimer; id: string | undefined };

/** The statechart of a game. */
export type GameMachine<V extends Variant = Standard> = StateMachine<
  Game<V>,
  GameEvent<V>,
  Record<string, AnyActorRef | undefined>,
  Timer,
  Action,
  Guard,
  never,
  'loading' | 'waiting' | { playing: PlayingStatus } | { over: OverStatus },
  string,
  GameInput<V> | undefined,
  NonReducibleUnknown,
  GameAnnouncement<V>,
  MetaObject,
  StateSchema
>;

const actionsFor = (type: string, destination: Destination): ActionName[] => {
  const actions: ActionName[] = ['applyStep', 'setFlagTimer'];
  if (destination === 'same') return actions;
  const playsMove = (type === 'move' || type === 'redo') && destination !== 'timeout';
  if (playsMove) actions.push('announceMove');
  if (playsMove && destination === 'check') actions.push('announceCheck');
  if (isOver({ status: destination })) actions.push('announceGameOver');
  return actions;
};

// With no target and no action, this stops the search for a transition and makes `snapshot.can` answer no.
const refusal = { guard: 'isRefused' } as const;

const transitionTo = (type: string, destination: Destination) =>
  destination === 'same'
    ? { guard: 'keepsStatus' as const, actions: actionsFor(type, destination) }
    : {
        guard: { type: 'leadsTo' as const, params: { status: destination } },
        target: `#${destination}`,
        actions: actionsFor(type, destination),
      };

const transitions = (routes: Routes) =>
  Object.fromEntries(
    Object.entries(routes).map(([type, destinations]) => [
      type,
      [refusal, ...destinations.map((destination) => transitionTo(type, destination))],
    ]),
  );

const resumeAt = (status: GameStatus) => ({
  guard: { type: 'hasStatus' as const, params: { status } },
  target: `#${status}`,
});

/**
 * The whole statechart but for its effects, which `withEffects` supplies. The reducer has no use for them, nor for the
 * other actions that XState's `setup` would bring into its bundle.
 */
export const createPureMachine = <V extends Variant>(rules: GameRules<V>, initialGame: Game<V>): GameMachine<V> => {
  const referee = createReferee(rules);
  const undoable = transitions(afterBoardEnding());

  return createMachine(
    {
      types: {} as {
        context: Game<V>;
        events: GameEvent<V>;
        input: GameInput<V> | undefined;
        emitted: GameAnnouncement<V>;
        actors: Timer;
        actions: Action;
        guards: Guard;
      },
      id: 'game',
      description: `A game of ${rules.name} chess. Its context is the Game, whose status is always the leaf state.`,
      context: ({ input }) => firstGame(rules, initialGame, input),
      initial: 'loading',
      on: { load: [refusal, { target: '.loading', actions: 'applyStep' }] },
      states: {
        loading: {
          description: 'Passed through at once, to the state that the given game is in.',
          entry: 'setFlagTimer',
          always: [...playingStatuses, 'waiting' as const, ...overStatuses].map(resumeAt),
        },
        waiting: { id: 'waiting', description: 'A seat is still empty.', on: transitions(whileWaiting()) },
        playing: {
          description: 'Moves may be played. Any event that comes after the flag has fallen ends the game on time.',
          initial: 'active',
          on: transitions(whilePlaying()),
          states: {
            active: { id: 'active', description: 'The side to move is not in check.' },
            check: { id: 'check', description: 'The side to move is in check.' },
          },
        },
        over: {
          description: 'The game has ended. Undo reopens it if its last move ended it.',
          initial: 'aborted',
          states: {
            checkmate: { id: 'checkmate', description: 'The side to move is in check and has no move.', on: undoable },
            stalemate: {
              id: 'stalemate',
              description: 'The side to move has no move, and is not in check.',
              on: undoable,
            },
            draw: {
              id: 'draw',
              description: 'Drawn by repetition, a move count, a dead position, a claim or agreement.',
              on: undoable,
            },
            variantEnd: { id: 'variantEnd', description: "Ended by one of the variant's own rules.", on: undoable },
            resigned: { id: 'resigned', description: 'A player resigned.' },
            timeout: { id: 'timeout', description: 'A flag fell.' },
            forfeit: { id: 'forfeit', description: 'A player left, or was ruled to have lost.' },
            aborted: { id: 'aborted', description: 'Called off with no result.' },
          },
        },
      },
    },
    {
      guards: {
        isRefused: ({ context, event }) => !referee.consider(context, event),
        keepsStatus: ({ context }) => referee.ruling().status === context.status,
        leadsTo: (_, { status }) => referee.ruling().status === status,
        hasStatus: ({ context }, { status }) => context.status === status,
      },
      actions: { applyStep: assign(referee.ruling) },
    },
  ) as unknown as GameMachine<V>;
};
