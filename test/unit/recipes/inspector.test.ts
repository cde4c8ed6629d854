import { once } from 'node:events';
import { createWebSocketInspector } from '@statelyai/inspect';
import { gameMachine } from 'tabiya/machines';
import { afterEach, beforeAll, describe, expect, it, vi } from 'vitest';
import { WebSocketServer } from 'ws';
import { createActor, createMachine } from 'xstate';
import { exampleUnder, scratchFiles } from '../../support/examples.js';
import { gameOf } from '../../support/games.js';
import { readPage } from '../../support/markdown.js';

const write = scratchFiles();

afterEach(() => {
  vi.unstubAllGlobals();
});

const everyNode = (node) => [node, ...Object.values(node.states).flatMap(everyNode)];

describe('an inspector on a WebSocket', () => {
  const messages = [];
  const ofGame = (type) => messages.filter((message) => message.type === type && message.sessionId === actor.sessionId);
  let actor;

  beforeAll(async () => {
    const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
    server.on('connection', (socket) => socket.on('message', (data) => messages.push(JSON.parse(data))));
    await once(server, 'listening');
    const inspector = createWebSocketInspector({ url: `ws://127.0.0.1:${server.address().port}` });

    actor = createActor(gameMachine, { input: { game: gameOf({ timeControl: '600' }) }, inspect: inspector.inspect });
    actor.start();
    for (const move of ['e4', 'f6', 'Ke3', 'Qh5+', 'g6']) actor.send({ type: 'move', move, at: Date.now() });
    actor.send({ type: 'resign', by: 'black', at: Date.now() });
    await vi.waitUntil(() => ofGame('@xstate.snapshot').some(({ event }) => event.type === 'resign'), 10_000);
    inspector.stop();
    server.close();
  });

  it('gets a definition from which the same statechart can be drawn', () => {
    // The protocol sorts keys, so states and events are compared by name.
    const arrow = ({ guard, actions, target }) => ({ guard, actions, target: target?.map(({ id }) => id) });
    const describeNode = ({ id, description, always = [], transitions }) => {
      const arrows = [['always', always], ...transitions].map(([event, list]) => [event, list.map(arrow)]);
      return [id, { description, arrows: Object.fromEntries(arrows) }];
    };
    const outline = (machine) => Object.fromEntries(everyNode(machine.root).map(describeNode));
    const [{ name, definition }] = ofGame('@xstate.actor');
    const received = outline(createMachine(JSON.parse(definition)));
    expect([name, received]).toEqual(['game', outline(gameMachine)]);
    expect(Object.values(received).filter(({ description }) => !description)).toEqual([]);
  });

  it('meets only guards and actions that the docs explain', () => {
    const names = everyNode(gameMachine.root)
      .flatMap(({ always = [], transitions, entry, exit }) => [
        ...always,
        ...[...transitions.values()].flat(),
        { actions: [...entry, ...exit] },
      ])
      .flatMap(({ guard = [], actions }) => [guard, actions].flat().map((named) => named.type ?? named));
    const explained = [...readPage('docs/inspector.md').matchAll(/^\| (.*) \| (?:guard|action)s? \|/gm)];
    expect(new Set(names)).toEqual(new Set(explained.flatMap(([, cell]) => cell.match(/\w+/g))));
  });

  it('gets each event with the state that it led to, a refused one too', () => {
    expect(ofGame('@xstate.snapshot').map(({ event, snapshot }) => [event.move ?? event.type, snapshot.value])).toEqual(
      [
        ['xstate.init', { playing: 'active' }],
        ['e4', { playing: 'active' }],
        ['f6', { playing: 'active' }],
        ['Ke3', { playing: 'active' }],
        ['Qh5+', { playing: 'check' }],
        ['g6', { playing: 'active' }],
        ['resign', { over: 'resigned' }],
      ],
    );
  });

  it('gets the whole game as the context', () => {
    expect(ofGame('@xstate.snapshot').at(-1).snapshot.context).toEqual(actor.getSnapshot().context);
  });

  it('sees the flag timer as a child', () => {
    expect(messages).toContainEqual(expect.objectContaining({ name: 'flagTimer', parentId: actor.sessionId }));
  });
});

it('the browser example posts the machine and the whole game to the window that it opens', async () => {
  const posted = [];
  const page = Object.assign(new EventTarget(), {
    open: () => ({ postMessage: (message) => posted.push(structuredClone(message)) }),
    requestIdleCallback: (callback) => queueMicrotask(callback),
  });
  vi.stubGlobal('window', page);
  const { actor } = await import(write('browser.ts', exampleUnder('docs/inspector.md', 'In a browser')));
  for (const move of 'e5 Nf3 Nc6 Bb5 a6 Ba4 Nf6 O-O Be7 Re1 b5'.split(' ')) actor.send({ type: 'move', move });
  await Promise.resolve();
  page.dispatchEvent(new MessageEvent('message', { data: { type: '@statelyai.connected' } }));

  expect(JSON.parse(posted[0].definition).id).toBe('game');
  expect(posted.at(-1).snapshot.context).toEqual(actor.getSnapshot().context);
});
