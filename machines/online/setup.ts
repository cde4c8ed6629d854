import { assertEvent, assign, fromCallback, sendTo, setup } from 'xstate';
import { left } from '#either';
import { withSample } from '../../src/core/online/clock-offset.js';
import { type ClientMessage, PROTOCOL_VERSION, type Refusal } from '../../src/core/online/protocol.js';
import type { Variant } from '../../src/core/values/position.js';
import type { GameKit } from '../game/kit.js';
import { type Replica, resumePoint, withoutCommand, withUpdate, withWelcome } from './replica.js';
import { backoff, type Environment, isPassing, type Session, type SessionEvent } from './session.js';

const unknownVariant = (variant: string): Refusal => ({
  kind: 'unknown-variant',
  message: `This is a game of ${variant}: pass its rules in the variants option`,
});

const isOutage = (refusal: Refusal | null): boolean => refusal?.kind === 'store-unavailable';

const replicaOf = ({ replica }: Session): Replica => replica as Replica;

/** Players who see a rematch agreed go on to it. Whoever opens the old game later stays there. */
const moveTo = ({ replica: before }: Session, replica: Replica): Pick<Session, 'gameId' | 'replica'> => {
  const follows = replica.color !== null && before?.table.rematch === null;
  return { replica, gameId: (follows && replica.table.rematch) || replica.gameId };
};

/** The guards, actions, delays and connection that the client machine names. */
export const onlineSetup = ({ dial, entrance, unanswered, kitFor, now, random }: Environment) =>
  setup({
    types: {} as { context: Session; events: SessionEvent },
    actors: {
      link: fromCallback<ClientMessage>(({ sendBack, receive }) => {
        const link = dial(sendBack);
        receive(link.send);
        return link.close;
      }),
    },
    delays: {
      patience: 10_000,
      // The first exchange is often slowed by a page's first render, so a second follows soon.
      silence: ({ context }) => (context.samples.length < 2 ? 1000 : 10_000),
      // Short, since the clock runs again from the moment that the store is back.
      rest: () => 250 * (1 + random()),
      backoff: ({ context }) => backoff(context, random()),
    },
    guards: {
      answersHello: ({ context, event }) => event.type === 'welcome' && event.since === resumePoint(context.replica),
      refusesCommand: ({ event }) => event.type === 'refused' && event.id !== undefined,
      isPutOff: ({ context, event }) =>
        event.type === 'refused' && event.id === context.awaited && isOutage(event.refusal),
      mayPass: ({ event }) => event.type === 'refused' && isPassing(event.refusal),
      isNextRevision: ({ context, event }) => 'revision' in event && event.revision === replicaOf(context).revision + 1,
      isAhead: ({ context, event }) => 'revision' in event && event.revision > replicaOf(context).revision,
      hasNoGame: ({ context }) => context.replica === null,
      hasDiverged: ({ context }) => replicaOf(context).diverged,
      hasCommand: ({ context }) => Boolean(context.replica?.pending.length),
      wasAnswered: ({ context }) => context.replica?.pending[0]?.command.id !== context.awaited,
      hasMovedOn: ({ context }) => context.gameId !== context.replica?.gameId,
    },
    actions: {
      sendHello: sendTo('link', ({ context }) => ({
        type: 'hello',
        version: PROTOCOL_VERSION,
        entrance: entrance(context.gameId, context.replica?.color === null),
        since: resumePoint(context.replica),
      })),
      sendPing: sendTo('link', ({ context }) => ({ type: 'ping', gameId: replicaOf(context).gameId, sent: now() })),
      sendCommand: sendTo('link', ({ context }) => replicaOf(context).pending[0]?.command),
      awaitAnswer: assign({ awaited: ({ context }) => replicaOf(context).pending[0]?.command.id ?? null }),
      queueCommand: assign(({ context, event }) => {
        assertEvent(event, 'act');
        const replica = replicaOf(context);
        return { replica: { ...replica, pending: [...replica.pending, event.pending], declined: null }, refusal: null };
      }),
      cancelUnsent: assign({
        replica: ({ context: { replica, awaited } }) =>
          replica && { ...replica, pending: replica.pending.filter(({ command }) => command.id === awaited) },
      }),
      applyWelcome: assign(({ context, event }) => {
        assertEvent(event, 'welcome');
        const kit = kitFor(event.variant);
        const welcomed = kit
          ? withWelcome(kit, context.replica, event, unanswered)
          : left(unknownVariant(event.variant));
        if (welcomed._tag === 'Left') return { replica: null, refusal: welcomed.left };
        const refusal = context.refusal && isPassing(context.refusal) ? null : context.refusal;
        return { ...moveTo(context, welcomed.right), refusal, roughOffset: event.now - now() };
      }),
      applyUpdate: assign(({ context, event }) => {
        assertEvent(event, 'update');
        const replica = replicaOf(context);
        const kit = kitFor(replica.confirmed.position.variant) as GameKit<Variant>;
        return moveTo(context, { ...withUpdate(kit, replica, event), table: event.table ?? replica.table });
      }),
      settleCommand: assign(({ context: { replica }, event }) => {
        assertEvent(event, ['refused', 'repeated']);
        if (!replica?.pending.some(({ command }) => command.id === event.id)) return {};
        const settled = withoutCommand(replica, event.id as string);
        return event.type === 'refused' ? { replica: settled, refusal: event.refusal } : { replica: settled };
      }),
      noteRefusal: assign(({ event }) => {
        assertEvent(event, 'refused');
        return { refusal: event.refusal };
      }),
      forgetOutage: assign({ refusal: ({ context: { refusal } }) => (isOutage(refusal) ? null : refusal) }),
      sampleClock: assign(({ context, event }) => {
        assertEvent(event, 'pong');
        return { samples: withSample(context.samples, event, now()), failures: 0 };
      }),
      countFailure: assign({ failures: ({ context }) => context.failures + 1 }),
      restartBackoff: assign({ failures: 1 }),
      dropCommands: assign({ replica: ({ context: { replica } }) => replica && { ...replica, pending: [] } }),
      forgetGame: assign({ replica: null, refusal: null }),
    },
  });
