import { getEventListeners } from 'node:events';
import { applyRuling, watchOnlineGame } from 'tabiya/online';
import { standard } from 'tabiya/variants';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { createOnlineMachine } from '../../../machines/online/machine.js';
import { gameOf } from '../../support/games.js';
import { sans, storedRecord } from '../../support/online.js';
import { pass, simulate } from '../../support/simulated-network.js';

const SECOND_PING = 1000;
const welcomes = ({ route }) => route.heard.filter(({ type }) => type === 'welcome');

const cutOff = ({ route }, time) => {
  route.isDown = true;
  route.cut();
  return pass(time);
};

describe('a client', () => {
  it('takes its move back when the server refuses it', async () => {
    const { white, black, play } = await (await simulate()).pair({ latency: 100 });
    await play('e4 e5');
    black.send({ type: 'requestTakeback' });
    await pass(200);
    white.send({ type: 'acceptTakeback' });
    white.send({ type: 'move', move: 'Nf3' });
    expect(sans(white.getState())).toBe('e4 e5 Nf3');
    await pass(500);
    expect(sans(white.getState())).toBe('e4');
    expect(white.getState()).toMatchObject({ pending: [], refusal: { kind: 'out-of-date' } });
    white.send({ type: 'offerDraw' });
    expect(white.getState().refusal).toBeNull();
  });

  it('has a move applied once when its acknowledgement is lost', async () => {
    const { store, pair } = await simulate();
    const { white, gameId } = await pair();
    await pass(SECOND_PING);
    white.route.fate = ({ type }) => (type === 'update' ? [] : [0]);
    white.send({ type: 'move', move: 'e4' });
    await pass(9000);
    expect(white.getState().pending).toHaveLength(1);
    await pass(3000);
    expect([sans(white.getState()), white.getState().pending]).toEqual(['e4', []]);
    expect(sans(await storedRecord(store, gameId))).toBe('e4');
  });

  it('is sent only what it missed after a short gap, and the whole game after a long one', async () => {
    const { pair, enter } = await simulate();
    const { white, black, gameId, play } = await pair();
    const spectator = await enter('watch', { gameId });
    const miss = async (events) => {
      spectator.route.isDown = true;
      spectator.route.cut();
      await events();
      spectator.route.isDown = false;
      await pass(10_000);
      expect(spectator.getState().game).toEqual(white.getState().game);
      return welcomes(spectator).at(-1);
    };
    expect(await miss(() => play('e4 e5 Nf3'))).toMatchObject({ since: 2, save: null, updates: { length: 3 } });
    const haggle = async () => {
      for (let round = 0; round < 25; round += 1) {
        white.send({ type: 'offerDraw' });
        await pass(50);
        black.send({ type: 'declineDraw' });
        await pass(50);
      }
      await play('Nc6');
    };
    expect(await miss(haggle)).toMatchObject({ since: 5, save: expect.any(String), updates: [] });
  });

  it("asks for the whole game when an update does not lead to the server's", async () => {
    const { white, black, play } = await (await simulate()).pair();
    black.route.fate = (message) => {
      if (message.type === 'update') message.status = 'draw';
      return [0];
    };
    await play('e4');
    await pass(10);
    expect(welcomes(black).map(({ since }) => since)).toEqual([0, 0]);
    expect(black.getState()).toMatchObject({ connection: 'live', game: white.getState().game });
  });

  it('waits longer after each failure, up to ten seconds, and starts afresh once it is back', async () => {
    const { white } = await (await simulate({ firstMoveMs: 1e9 })).pair();
    const { route } = white;
    route.isDown = true;
    route.dialledAt = [Date.now()];
    route.cut();
    await pass(60_000);
    const waits = route.dialledAt.slice(1).map((at, index) => at - route.dialledAt[index]);
    expect(waits.length).toBeGreaterThan(8);
    for (const [failures, wait] of waits.entries()) {
      const longest = Math.min(10_000, 250 * 2 ** failures);
      expect(wait).toBeGreaterThanOrEqual(longest / 2 - 1);
      expect(wait).toBeLessThanOrEqual(longest + 3);
    }
    expect(white.getState().connection).toBe('reconnecting');
    route.isDown = false;
    await pass(10_100);
    route.cut();
    await pass(270);
    expect(white.getState().connection).toBe('live');
  });

  it('measures the clock again soon after its first ping, and then only after a silence', async () => {
    const { white } = await (await simulate()).pair();
    const pongs = () => white.route.heard.filter(({ type }) => type === 'pong').length;
    await pass(SECOND_PING + 100);
    expect(pongs()).toBe(2);
    await pass(8000);
    expect(pongs()).toBe(2);
  });

  it('notices a connection that has died in silence', async () => {
    const { white } = await (await simulate()).pair();
    await pass(SECOND_PING);
    white.route.fate = () => [];
    await pass(19_000);
    expect(white.getState().connection).toBe('live');
    await pass(1100);
    expect(white.getState().connection).not.toBe('live');
  });

  it("estimates the server's clock from its quickest exchange, and follows a clock that is set", async () => {
    const { white } = await (await simulate()).pair({ latency: 400 });
    const serverAhead = (offset, up, down) => (message) => {
      if (message.type === 'pong') message.now += offset;
      return [message.type === 'pong' ? down : up];
    };
    white.route.fate = serverAhead(7000, 30, 30);
    await pass(12_000);
    white.route.fate = serverAhead(7000, 900, 50);
    await pass(25_000);
    expect(white.getState()).toMatchObject({ clockOffset: 7000, roundTrip: 60 });
    expect(white.serverTime()).toBe(Date.now() + 7000);
    white.route.fate = serverAhead(-3000, 100, 100);
    await pass(12_000);
    expect(white.getState().clockOffset).toBe(-3000);
  });

  it('comes back at once when asked to, and when the network does', async () => {
    const page = new EventTarget();
    for (const name of ['addEventListener', 'removeEventListener']) vi.stubGlobal(name, page[name].bind(page));
    onTestFinished(() => vi.unstubAllGlobals());
    const { white, black } = await (await simulate({ firstMoveMs: 1e9 })).pair();
    const events = ['online', 'visibilitychange'].map((type) => () => page.dispatchEvent(new Event(type)));
    for (const prompt of [white.reconnect, ...events]) {
      await cutOff(white, 60_000);
      white.route.isDown = false;
      prompt();
      await pass(10);
      expect(white.getState().connection).toBe('live');
    }
    white.reconnect();
    await pass(10);
    expect([white.getState().connection, black.getState().table.presence.white.connected]).toEqual(['live', true]);
    white.close();
    expect(getEventListeners(page, 'online')).toHaveLength(1);
  });

  it('shows neither a result nor a pressed clock that the server has not confirmed', async () => {
    const { white, black, play } = await (await simulate()).pair({ timeControl: '60' });
    await play('f3 e5');
    await cutOff(white, 10);
    const { game, confirmed } = white.send({ type: 'move', move: 'g4' }).right;
    expect([game.history.length, confirmed]).toEqual([3, black.getState().game]);
    white.route.isDown = false;
    await pass(500);
    await cutOff(black, 10);
    expect(black.send({ type: 'move', move: 'Qh4' }).right).toMatchObject({
      game: { status: 'active' },
      pending: [{ move: 'Qh4#' }],
    });
    expect(black.send({ type: 'move', move: 'a6' })._tag).toBe('Left');
    black.route.isDown = false;
    await pass(500);
    expect(black.getState().game.status).toBe('checkmate');
  });

  it('takes back what has not left, and nothing that may have arrived', async () => {
    const { white, black } = await (await simulate()).pair({ latency: 100 });
    expect(white.send({ type: 'move', move: 'e4' }).right.canCancel).toBe(false);
    expect(white.send({ type: 'resign' }).right.canCancel).toBe(true);
    white.cancel();
    await pass(1000);
    expect([sans(black.getState()), black.getState().game.status]).toEqual(['e4', 'active']);
  });

  it.each([
    ['is sent', false, '', 'e4', null],
    ['that had arrived is not played twice', true, '', 'e4', null],
    ['is refused if the board has changed', false, 'd4 d5', 'd4 d5', 'out-of-date'],
  ])('after a reload, a stored move %s', async (_, hadArrived, meanwhile, line, refusal) => {
    const { pair, enter } = await simulate();
    const { white, black, gameId } = await pair();
    const seat = { gameId, token: white.token };
    white.route.fate = ({ type }) => (hadArrived && type === 'command' ? [0] : []);
    const outbox = JSON.parse(JSON.stringify(white.send({ type: 'move', move: 'e4' }).right.outbox));
    await pass(10);
    white.close();
    const movers = [await enter('resume', seat), black];
    for (const [ply, move] of meanwhile.split(' ').filter(Boolean).entries()) {
      movers[ply].send({ type: 'move', move });
      await pass(10);
    }
    const state = (await enter('resume', { ...seat, outbox })).getState();
    expect([sans(state), state.pending, state.refusal?.kind ?? null]).toEqual([line, [], refusal]);
    await expect(enter('resume', { ...seat, outbox: [null] })).rejects.toThrow("a state's outbox");
  });

  it('holds one seat however often it joins with one token', async () => {
    const { pair, enter } = await simulate();
    const { black, gameId } = await pair();
    expect((await enter('join', { gameId, token: black.token })).getState().color).toBe('black');
    expect((await enter('join', { gameId })).getState().color).toBeNull();
  });

  it.each([
    [['offerDraw'], { type: 'declineDraw' }, 'draw'],
    [['offerDraw'], { type: 'move', move: 'Nc6' }, 'draw'],
    [['offerDraw'], { type: 'acceptDraw' }, null],
    [['requestTakeback'], { type: 'declineTakeback' }, 'takeback'],
    [['requestTakeback'], { type: 'acceptTakeback' }, null],
    [['resign', 'offerRematch'], { type: 'declineRematch' }, 'rematch'],
    [['resign', 'offerRematch'], { type: 'offerRematch' }, null],
  ])('that sends %j and is answered %j knows that it was declined: %s', async (offers, answer, declined) => {
    const { white, black, play } = await (await simulate()).pair();
    await play('e4 e5 Nf3');
    for (const type of offers) white.send({ type });
    await pass(50);
    expect(black.send(answer)._tag).toBe('Right');
    await pass(50);
    expect([white.getState().declined, black.getState().declined]).toEqual([declined, null]);
    white.send({ type: 'offerRematch' });
    expect(white.getState().declined).toBeNull();
  });

  it('is told which game a rematch follows', async () => {
    const { white, black, gameId } = await (await simulate()).pair();
    for (const [client, type] of [
      [white, 'resign'],
      [white, 'offerRematch'],
      [black, 'offerRematch'],
    ]) {
      client.send({ type });
      await pass(50);
    }
    expect(white.getState()).toMatchObject({ color: 'black', table: { previous: gameId } });
  });

  it('keeps its state plain, and its token out of it', async () => {
    const { white } = await (await simulate()).pair({ timeControl: '60' });
    white.send({ type: 'move', move: 'e4' });
    const json = JSON.stringify(white.getState());
    expect(JSON.parse(json)).toStrictEqual(white.getState());
    expect(white.token).toMatch(/^[0-9a-f]{48}$/);
    expect(json).not.toContain(white.token);
  });

  it('names a url that cannot be a server', () => {
    for (const url of ['file:///x', 'localhost:8080'])
      expect(() => watchOnlineGame({ url, gameId: 'a', WebSocket: class {} })).toThrow('must begin with');
  });

  it('has a description on every state', () => {
    const nodesOf = (node) => [node, ...Object.values(node.states).flatMap(nodesOf)];
    const nodes = nodesOf(createOnlineMachine({}).root);
    expect(nodes.length).toBeGreaterThan(10);
    expect(nodes.filter(({ description }) => !description).map(({ id }) => id)).toEqual([]);
  });
});

it.each([0, 5000])('a ruling refunds the lag of a clock that started at %i', (start) => {
  const game = gameOf({ timeControl: '60' }, `e4@${start}`);
  const event = { type: 'move', move: 'e5', by: 'black', at: start + 2000 };
  expect(applyRuling(standard, game, { event, refund: 150 }).right.clock.black).toBe(58_150);
});
