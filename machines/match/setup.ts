import { assertEvent, assign, emit, enqueueActions, sendTo, setup } from 'xstate';
import { isGameEvent } from '../../src/core/game/events.js';
import { type Game, isOver, isPlaying } from '../../src/core/game/game.js';
import { sideName } from '../../src/core/game/players.js';
import { type Color, opposite, type Variant } from '../../src/core/values/position.js';
import { announcementsOf } from '../game/effects.js';
import { flagTimer, startFlagTimer, timeFor } from '../game/flag-timer.js';
import type { GameInput } from '../game/machine.js';
import {
  gameEventOf,
  illegalAnswer,
  isNewTurn,
  type Match,
  type MatchAnnouncement,
  type MatchError,
  type MatchEvent,
  type Seating,
  stepForAnswer,
  stepFromOutside,
} from './match.js';
import { crashOf, type PlayerCommand, prompter, seated } from './player.js';

type Context = Match<Variant>;
type Event = MatchEvent<Variant>;

const seatToMove = ({ context }: { context: Context }): Color => context.game.position.turn;

/** Each proposal that is new in `game`, with the side that must answer it. */
const proposalsOf = (before: Game<Variant>, game: Game<Variant>): [Color, PlayerCommand][] =>
  (
    [
      ['drawOffer', 'drawOffered'],
      ['takebackRequest', 'takebackRequested'],
    ] as const
  ).flatMap(([field, type]) => {
    const proposer = game[field];
    return proposer && !before[field] && isPlaying(before) ? [[opposite(proposer), { type, game }]] : [];
  });

/** The guards, actions and actors that the match machine names. */
export const matchSetup = (seating: Seating<Variant>) =>
  setup({
    types: {} as {
      context: Context;
      events: Event;
      input: GameInput<Variant> | undefined;
      emitted: MatchAnnouncement<Variant>;
    },
    actors: {
      white: seated(seating.white, { rules: seating.kit.rules, color: 'white' }),
      black: seated(seating.black, { rules: seating.kit.rules, color: 'black' }),
      flagTimer,
      prompter: prompter('match.ask'),
    },
    guards: {
      isGameEvent: ({ event }) => isGameEvent(event),
      isPlaying: ({ context }) => isPlaying(context.game),
      isOver: ({ context }) => isOver(context.game),
      isCurrent: ({ context, event }) => 'id' in event && event.id === context.request,
      hasFailed: ({ context }) => context.error !== null,
    },
    actions: {
      applyEvent: enqueueActions(({ context: { game: before, error }, event, enqueue, self }) => {
        const gameEvent = gameEventOf(event, timeFor(self));
        const stepped = (event.type === 'player.move' ? stepForAnswer : stepFromOutside)(seating, before, gameEvent);
        if (stepped._tag === 'Left') {
          const refusal = stepped.left;
          if (event.type === 'player.move') return enqueue.assign({ error: illegalAnswer(before, refusal) });
          enqueue.assign({ refusal });
          return enqueue.emit({ type: 'refused', refusal });
        }
        const game = stepped.right;
        enqueue.assign({ game, refusal: null });
        if (event.type === 'load' || isNewTurn(before, game)) enqueue.raise({ type: 'match.newTurn' });
        if (event.type === 'load' || game === before) return;
        for (const announcement of announcementsOf(game, gameEvent)) enqueue.emit(announcement);
        // After a failure no player is running.
        if (error) return;
        for (const [seat, command] of proposalsOf(before, game)) enqueue.sendTo(seat, command);
      }),
      beginTurn: assign({ request: ({ context }) => context.request + 1, progress: null, error: null }),
      setFlagTimer: enqueueActions(({ context, enqueue }) => {
        enqueue.stopChild('flagTimer');
        startFlagTimer(enqueue, context.game);
      }),
      askForMove: sendTo(seatToMove, ({ context }) => ({ type: 'think', id: context.request, game: context.game })),
      hurryPlayer: sendTo(seatToMove, { type: 'hurry' }),
      cancelThinking: enqueueActions(({ enqueue }) => {
        for (const seat of ['white', 'black']) enqueue.sendTo(seat, { type: 'cancel' });
      }),
      noteProgress: assign(({ event }) => {
        assertEvent(event, 'player.progress');
        return { progress: event.result };
      }),
      noteFailure: assign(({ context, event }) => {
        assertEvent(event, 'player.failed');
        return { error: { ...event.error, color: seatToMove({ context }) } };
      }),
      noteCrash: assign((_, { color, cause }: { color: Color; cause: unknown }) => ({
        error: { ...crashOf(`${sideName(color)}'s player`, cause), color },
      })),
      announceFailure: emit(({ context }) => ({ type: 'failed' as const, error: context.error as MatchError })),
    },
  });
