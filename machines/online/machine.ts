import { type Environment, newSession } from './session.js';
import { onlineSetup } from './setup.js';

const buildMachine = (environment: Environment) =>
  onlineSetup(environment).createMachine({
    id: 'online',
    description: "One client's view of one game on a server.",
    context: newSession,
    initial: 'linked',
    on: {
      act: { actions: 'queueCommand' },
      cancel: { actions: 'cancelUnsent' },
      reconnect: { target: '.linked', actions: 'restartBackoff' },
      close: '.closed',
    },
    states: {
      linked: {
        description: 'A connection is open, or is being opened. Leaving this state closes it.',
        invoke: { id: 'link', src: 'link' },
        initial: 'connecting',
        on: {
          dropped: 'reconnecting',
          repeated: { actions: 'settleCommand' },
          refused: [
            { guard: 'refusesCommand', actions: 'settleCommand' },
            { guard: 'mayPass', target: 'reconnecting', actions: 'noteRefusal' },
            { target: 'failed', actions: 'noteRefusal' },
          ],
        },
        states: {
          connecting: {
            description: 'Waiting for the connection to open.',
            on: { opened: 'synchronising' },
            after: { patience: '#reconnecting' },
          },
          synchronising: {
            description: 'Has said hello, with its last revision, and is waiting for what it has missed.',
            entry: 'sendHello',
            on: { welcome: { guard: 'answersHello', target: 'checking', actions: 'applyWelcome' } },
            after: { patience: '#reconnecting' },
          },
          checking: {
            description: 'Passed through at once, to see whether the welcome could be used.',
            always: [
              { guard: 'hasNoGame', target: '#failed' },
              { guard: 'hasDiverged', target: 'synchronising' },
              { target: 'live' },
            ],
          },
          live: {
            description: 'Up to date. Each update is applied as it comes, and a gap leads to another hello.',
            type: 'parallel',
            always: [
              { guard: 'hasMovedOn', target: '#rematching' },
              { guard: 'hasDiverged', target: 'synchronising' },
            ],
            states: {
              inbox: {
                description: 'Takes updates, and makes sure that a silent connection is still there.',
                initial: 'probing',
                on: {
                  update: [
                    { guard: 'isNextRevision', target: '.listening', actions: 'applyUpdate' },
                    { guard: 'isAhead', target: '#online.linked.synchronising' },
                  ],
                  pong: [
                    { guard: 'isAhead', target: '#online.linked.synchronising' },
                    { target: '.listening', actions: 'sampleClock' },
                  ],
                },
                states: {
                  listening: { description: 'The server was heard from lately.', after: { silence: 'probing' } },
                  probing: {
                    description: 'Has sent a ping, whose answer also measures the clock offset.',
                    entry: 'sendPing',
                    after: { patience: '#reconnecting' },
                  },
                },
              },
              outbox: {
                description: 'Sends commands one at a time, so that they are applied in the order given.',
                initial: 'empty',
                states: {
                  empty: {
                    description: 'Every command has been answered.',
                    entry: 'forgetOutage',
                    always: { guard: 'hasCommand', target: 'awaiting' },
                  },
                  awaiting: {
                    description: 'Has sent the oldest command. With no answer, it is sent again on a new connection.',
                    entry: ['awaitAnswer', 'sendCommand'],
                    always: { guard: 'wasAnswered', target: 'empty' },
                    on: { refused: { guard: 'isPutOff', target: 'resting', actions: 'noteRefusal' } },
                    after: { patience: '#reconnecting' },
                  },
                  resting: {
                    description: 'The server could not store the command, so it is kept and sent again shortly.',
                    always: { guard: 'wasAnswered', target: 'empty' },
                    after: { rest: 'awaiting' },
                  },
                },
              },
            },
          },
        },
      },
      reconnecting: {
        id: 'reconnecting',
        description: 'The connection was lost. Commands are kept, and each wait is longer than the last.',
        entry: 'countFailure',
        after: { backoff: 'linked' },
      },
      rematching: {
        id: 'rematching',
        description: 'Passed through at once, on the way to the next game and a connection of its own.',
        entry: 'forgetGame',
        always: 'linked',
      },
      failed: {
        id: 'failed',
        description: 'Turned away for a reason that another try would not change.',
        type: 'final',
        entry: 'dropCommands',
      },
      closed: { description: 'Closed by the application.', type: 'final', entry: 'dropCommands' },
    },
  });

/** The statechart of a client. */
export type OnlineMachine = ReturnType<typeof buildMachine>;

export const createOnlineMachine: (environment: Environment) => OnlineMachine = buildMachine;
