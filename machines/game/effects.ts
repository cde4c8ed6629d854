import { enqueueActions, stopChild } from 'xstate';
import { standingImport } from '../../src/core/game/ending.js';
import { type GameEvent, isGameEvent } from '../../src/core/game/events.js';
import { type Game, isOver, type Ply } from '../../src/core/game/game.js';
import type { Color, Standard, Variant } from '../../src/core/values/position.js';
import { flagTimer, startFlagTimer } from './flag-timer.js';
import type { GameMachine } from './machine.js';

/** What a running game tells the listeners of `actor.on`. Loading a game announces nothing. */
export type GameAnnouncement<V extends Variant = Standard> =
  | { readonly type: 'move'; readonly ply: Ply<V>; readonly game: Game<V> }
  | { readonly type: 'check'; readonly color: Color; readonly game: Game<V> }
  | { readonly type: 'gameOver'; readonly game: Game<V> };

/** Whether the flag had fallen before an event that led to this game, so that the event itself came to nothing. */
export const endedOnTime = (game: Game<Variant>): boolean => game.status === 'timeout' && !standingImport(game);

/** What there is to tell, when an event has led to this game. */
export const announcementsOf = <V extends Variant>(game: Game<V>, event: GameEvent<V>): GameAnnouncement<V>[] => {
  if (!isGameEvent(event) || event.type === 'load') return [];
  const ply = (event.type === 'move' || event.type === 'redo') && !endedOnTime(game) && game.history.at(-1);
  const announcements: GameAnnouncement<V>[] = [];
  if (ply) announcements.push({ type: 'move', ply, game });
  if (ply && game.status === 'check') announcements.push({ type: 'check', color: game.position.turn, game });
  if (isOver(game)) announcements.push({ type: 'gameOver', game });
  return announcements;
};

/** The machine with the actions that matter only to a running actor. They leave the game as it is. */
export const withEffects = <V extends Variant>(machine: GameMachine<V>): GameMachine<V> =>
  machine.provide({
    actors: { flagTimer },
    actions: {
      startFlagTimer: enqueueActions(({ context, enqueue }) => startFlagTimer(enqueue, context)),
      stopFlagTimer: stopChild('flagTimer'),
      announce: enqueueActions(({ context, event, enqueue }) => {
        for (const announcement of announcementsOf(context, event)) enqueue.emit(announcement);
      }),
    },
  });
