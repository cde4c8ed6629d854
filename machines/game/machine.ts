import { assign, emit, enqueueActions, setup } from 'xstate';
import { unwrap } from '../../src/core/errors.js';
import { checkGame } from '../../src/core/game/check-game.js';
import { flagDeadline } from '../../src/core/game/clock.js';
import type { GameEvent } from '../../src/core/game/events.js';
import {
  type Game,
  type GameStatus,
  isOver,
  overStatuses,
  type Ply,
  playingStatuses,
} from '../../src/core/game/game.js';
import type { Color, Standard, Variant } from '../../src/core/rules/position.js';
import type { Rules } from '../../src/core/rules/rules.js';
import { flagTimer } from './flag-timer.js';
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

/** The actions that matter only to a running actor. They leave the game as it is. */
export const effects = ['setFlagTimer', 'announceMove', 'announceCheck', 'announceGameOver'] as const;

type ActionName = 'applyStep' | (typeof effects)[number];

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

const buildMachine = <V extends Variant>(rules: Rules<V>, initialGame: Game<V>) => {
  const referee = createReferee(rules);
  const undoable = transitions(afterBoardEnding());

  return setup({
    types: {} as {
      context: Game<V>;
      events: GameEvent<V>;
      input: GameInput<V> | undefined;
      emitted: GameAnnouncement<V>;
    },
    actors: { flagTimer },
    guards: {
      isRefused: ({ context, event }) => !referee.consider(context, event),
      keepsStatus: ({ context }) => referee.ruling().status === context.status,
      leadsTo: (_, { status }: { status: GameStatus }) => referee.ruling().status === status,
      hasStatus: ({ context }, { status }: { status: GameStatus }) => context.status === status,
    },
    actions: {
      applyStep: assign(referee.ruling),
      setFlagTimer: enqueueActions(({ context, enqueue }) => {
        const deadline = flagDeadline(context);
        enqueue.stopChild('flagTimer');
        if (deadline !== null) enqueue.spawnChild('flagTimer', { id: 'flagTimer', input: { deadline } });
      }),
      announceMove: emit(({ context: game }) => ({ type: 'move' as const, ply: game.history.at(-1) as Ply<V>, game })),
      announceCheck: emit(({ context: game }) => ({ type: 'check' as const, color: game.position.turn, game })),
      announceGameOver: emit(({ context: game }) => ({ type: 'gameOver' as const, game })),
    },
  }).createMachine({
    id: 'game',
    description: `A game of ${rules.name} chess. Its context is the Game, whose status is always the leaf state.`,
    context: ({ input }) => (input?.game === undefined ? initialGame : unwrap(checkGame(rules, input.game))),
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
  });
};

/** The statechart of a game. */
export type GameMachine<V extends Variant = Standard> = ReturnType<typeof buildMachine<V>>;

export const createGameMachine: <V extends Variant>(rules: Rules<V>, initialGame: Game<V>) => GameMachine<V> =
  buildMachine;
