import { emit, enqueueActions } from 'xstate';
import type { Ply } from '../../src/core/game/game.js';
import type { Variant } from '../../src/core/values/position.js';
import { flagTimer, resetFlagTimer } from './flag-timer.js';
import type { GameMachine } from './machine.js';

/** The machine with the actions that matter only to a running actor. They leave the game as it is. */
export const withEffects = <V extends Variant>(machine: GameMachine<V>): GameMachine<V> =>
  machine.provide({
    actors: { flagTimer },
    actions: {
      setFlagTimer: enqueueActions(({ context, enqueue }) => resetFlagTimer(enqueue, context)),
      announceMove: emit(({ context: game }) => ({ type: 'move' as const, ply: game.history.at(-1) as Ply<V>, game })),
      announceCheck: emit(({ context: game }) => ({ type: 'check' as const, color: game.position.turn, game })),
      announceGameOver: emit(({ context: game }) => ({ type: 'gameOver' as const, game })),
    },
  });
