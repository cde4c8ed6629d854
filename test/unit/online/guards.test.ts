import { once } from 'node:events';
import fs, { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import {
  answered,
  bareSocket,
  isLive,
  playMoves,
  sans,
  scratchFolder,
  serverForTest,
  storedRecord,
} from '../../support/online.js';

/** A game, and a bare socket in White's seat. */
const seated = async (options, settings) => {
  const server = await serverForTest(options);
  const players = await server.pair(settings);
  const { gameId, white } = players;
  const bare = await bareSocket(server.url);
  bare.hello({ type: 'resume', gameId, token: white.token });
  const { revision } = await bare.next('welcome');
  const command = (action, fields) =>
    bare.send({ type: 'command', gameId, id: 'a', seen: revision, action, ...fields });
  const refusal = async () => (await bare.next('refused')).refusal;
  return { ...players, server, bare, command, refusal, stored: () => storedRecord(server.store, gameId) };
};

describe('the server', () => {
  it('stamps the time and the sender itself', async () => {
    const { bare, command } = await seated({}, { timeControl: '60' });
    const before = Date.now();
    command({ type: 'resign', by: 'black', at: 5 }, { by: 'black', at: 5 });
    const { ruling, result } = await bare.next('update');
    expect([ruling.event.by, result]).toEqual(['white', '0-1']);
    expect(ruling.event.at).toBeGreaterThanOrEqual(before);
  });

  it.each(['undo', 'redo', 'load', 'tick', 'start', 'join', 'forfeit', '__proto__'])('takes no %s', async (type) => {
    const { bare, command, stored } = await seated();
    command({ type, by: 'black' });
    expect(await bare.next('refused')).toMatchObject({ id: 'a', refusal: { kind: 'bad-message' } });
    expect((await stored()).revision).toBe(2);
  });

  it("gives the rules' own reason for an illegal move", async () => {
    const { command, refusal } = await seated();
    command({ type: 'move', move: 'f1c4' });
    expect(await refusal()).toMatchObject({ kind: 'illegal-move', reason: 'blocked' });
  });

  it('applies a resent command once, even when it would be legal again', async () => {
    const { bare, command, stored, black } = await seated();
    command({ type: 'offerDraw' });
    await black.until(({ game }) => game.drawOffer);
    await answered(black, 'declineDraw');
    command({ type: 'offerDraw' });
    expect((await bare.next('repeated')).id).toBe('a');
    expect((await stored()).game.drawOffer).toBeNull();
  });

  it('does not play a move in a position that it was not meant for', async () => {
    const game = await seated();
    await playMoves(game, 'e4 e5');
    game.command({ type: 'move', move: 'Nf3' });
    expect((await game.refusal()).kind).toBe('out-of-date');
    game.command({ type: 'move', move: 'Nf3' }, { seen: 99 });
    expect((await game.refusal()).kind).toBe('out-of-date');
  });

  it('makes one game of a repeated request to create', async () => {
    const bare = await bareSocket((await serverForTest({ limits: { gamesPerHour: 1 } })).url);
    for (const _ of [1, 2]) bare.hello({ type: 'create', token: 't'.repeat(32), settings: {} });
    const [first, second] = [await bare.next('welcome'), await bare.next('welcome')];
    expect(second).toMatchObject({ gameId: first.gameId, color: first.color, revision: 1 });
  });

  it('lets spectators and strangers change nothing', async () => {
    const { server, gameId, stored } = await seated();
    const bare = await bareSocket(server.url);
    const resign = { type: 'command', gameId, id: 'a', seen: 2, action: { type: 'resign', by: 'white' } };
    bare.send(resign);
    expect((await bare.next('refused')).refusal.kind).toBe('not-connected');
    bare.hello({ type: 'watch', gameId });
    await bare.next('welcome');
    bare.send(resign);
    expect((await bare.next('refused')).refusal.kind).toBe('spectator');
    expect((await stored()).revision).toBe(2);
  });

  it('names the fault in a bad message, and goes on', async () => {
    const { bare, command, refusal } = await seated();
    for (const text of ['', '{', 'null', '[]', '7', '{"type":"shout"}']) {
      bare.send(text);
      expect((await refusal()).kind).toBe('bad-message');
    }
    bare.send({ type: 'hello', version: 2, shape: 'new' });
    expect((await refusal()).message).toBe('This server speaks version 1 of the protocol, not 2');
    bare.hello({ type: 'create', token: 'short', settings: {} });
    expect((await refusal()).message).toBe('Bad entrance.token: a token is 32 to 128 letters, digits, - and _');
    command({ type: 'move', move: 'e4' });
    expect((await bare.next('update')).revision).toBe(3);
  });

  it('keeps tokens out of the store, and their hashes too out of the log and of every message', async () => {
    const game = await seated();
    const { server, gameId, white, black } = game;
    const spectator = await bareSocket(server.url);
    spectator.hello({ type: 'watch', gameId }, 1);
    await playMoves(game, 'f3 e5 g4 Qh4#');
    await expect(server.resume({ gameId: 'other', token: white.token }).until(isLive)).rejects.toThrow();
    const stored = (await server.store.read(gameId, 0)).join();
    const shown = JSON.stringify([server.logs, spectator.inbox, game.bare.inbox]);
    const { seats } = await game.stored();
    expect(shown).toContain('Qh4#');
    expect(server.logs.map((line) => JSON.parse(line).msg)).toEqual(['game created', 'game over']);
    for (const { token } of [white, black]) expect(stored + shown).not.toContain(token);
    for (const { tokenHash } of Object.values(seats)) expect(shown).not.toContain(tokenHash);
  });
});

describe('limits', () => {
  it('on the size of a message', async () => {
    const { bare, refusal, server } = await seated();
    bare.send('x'.repeat(4097));
    expect(await refusal()).toEqual({ kind: 'message-too-large', message: 'A message may have at most 4096 bytes' });
    expect(await bare.closed).toBe(1008);
    const other = await bareSocket(server.url);
    other.send('x'.repeat(70_000));
    expect(await other.closed).toBe(1009);
  });

  it('on the rate of messages', async () => {
    const { bare, refusal, gameId } = await seated({ limits: { messagesPerSecond: 5 } });
    for (let sent = 0; sent < 40; sent += 1) bare.send({ type: 'ping', gameId, sent });
    expect((await refusal()).kind).toBe('rate-limited');
    expect(await bare.closed).toBe(1008);
    expect(bare.inbox.length).toBeLessThan(15);
  });

  it.each([
    ['connections', 'The server is full'],
    ['connectionsPerAddress', 'One address may have at most 2 connections'],
  ])('on %s, past which a client waits for its turn', async (limit, message) => {
    const server = await serverForTest({ limits: { [limit]: 2 } });
    const { black, gameId } = await server.pair();
    const third = server.watch({ gameId });
    expect(await third.until(({ refusal }) => refusal)).toMatchObject({
      connection: 'reconnecting',
      refusal: { kind: 'too-many-connections', message },
    });
    black.close();
    expect((await third.until(isLive)).refusal).toBeNull();
  });

  it('on requests', async () => {
    const { server, gameId } = await seated({ limits: { requestsPerMinute: 3 } });
    expect((await fetch(`${server.url}/games/${gameId}.pgn`)).status).toBe(429);
    expect((await (await bareSocket(server.url)).next('refused')).refusal.kind).toBe('rate-limited');
  });

  it('on requests, which further games asked for on one connection count as', async () => {
    const bare = await bareSocket((await serverForTest({ limits: { requestsPerMinute: 2 } })).url);
    for (const kind of ['unknown-game', 'unknown-game', 'rate-limited']) {
      bare.hello({ type: 'watch', gameId: 'missing' });
      expect((await bare.next('refused')).refusal.kind).toBe(kind);
    }
  });

  it('on the connections of one address that never say anything', async () => {
    const { port, url } = await serverForTest({ limits: { connectionsPerAddress: 2 } });
    const idle = Array.from({ length: 110 }, () => connect(port, '127.0.0.1').on('error', () => {}));
    const hangUp = () => {
      for (const socket of idle) socket.destroy();
    };
    onTestFinished(hangUp);
    await vi.waitFor(() => expect(idle.filter(({ closed }) => !closed)).toHaveLength(102), 3000);
    hangUp();
    await vi.waitFor(async () => expect((await fetch(`${url}/health`)).status).toBe(200), 3000);
  });

  it('on games created, rematches included', async () => {
    const { server, white, black } = await seated({ limits: { gamesPerHour: 1 } });
    await expect(server.create().until(isLive)).rejects.toThrow('at most 1 games an hour');
    await answered(white, 'resign');
    await answered(white, 'offerRematch');
    expect((await answered(black, 'offerRematch')).refusal.kind).toBe('too-many-games');
  });

  it.each([
    [false, ['192.0.2.1', '192.0.2.2'], 'refused'],
    [true, ['192.0.2.1', '192.0.2.2'], 'welcome'],
    [true, ['192.0.2.1, 192.0.2.9', '192.0.2.2, 192.0.2.9'], 'refused'],
    [true, ['192.0.2.1:5000', '192.0.2.2:5000'], 'welcome'],
    [true, ['192.0.2.1:5000', '192.0.2.1'], 'refused'],
    [true, ['[2001:db8:0:1::1]:5000', '[2001:db8:0:2::1]'], 'welcome'],
    [true, ['[2001:db8::1]:5000', '2001:db8::2'], 'refused'],
    [true, ['2001:db8::1', '2001:db8::2'], 'refused'],
    [true, ['2001:db8:0:1::1', '2001:db8:0:2::1'], 'welcome'],
  ])('by address: with trustProxy %s, games forwarded for %j end in %s', async (trustProxy, addresses, answer) => {
    const { url } = await serverForTest({ trustProxy, limits: { gamesPerHour: 1 } });
    for (const [index, address] of addresses.entries()) {
      const bare = await bareSocket(url, { headers: { 'x-forwarded-for': address } });
      bare.hello({ type: 'create', token: String(index).repeat(32), settings: {} });
      expect(await bare.next(index === 0 ? 'welcome' : answer)).toHaveProperty('gameId');
    }
  });

  it('on the games of one connection', async () => {
    const { bare, refusal } = await seated({ limits: { gamesPerConnection: 2 } });
    for (const letter of 'ab') bare.hello({ type: 'create', token: letter.repeat(32), settings: {} });
    expect((await refusal()).message).toBe('One connection may follow at most 2 games');
    expect((await bare.next('welcome')).revision).toBe(1);
  });

  it("on a game's length", async () => {
    const game = await seated({ limits: { plies: 4 } }, { timeControl: '60' });
    await playMoves(game, 'e4 e5 d4 d5');
    const state = await answered(game.white, { type: 'move', move: 'c4' });
    expect([sans(state), state.game.status, state.refusal.kind]).toEqual(['e4 e5 d4 d5', 'aborted', 'game-too-long']);
  });

  it('on offers', async () => {
    const game = await seated({ limits: { offers: 1 } });
    await playMoves(game, 'e4');
    await answered(game.white, 'offerDraw');
    expect((await answered(game.white, 'requestTakeback')).refusal.kind).toBe('too-many-offers');
  });

  it('on coming back', async () => {
    const server = await serverForTest({ limits: { returns: 1 } });
    const { white, black, gameId } = await server.pair();
    const comeBack = async (client) => {
      await white.until(({ table }) => table.presence.black.connected);
      client.close();
      await white.until(({ table }) => !table.presence.black.connected);
      return server.resume({ gameId, token: black.token });
    };
    await expect((await comeBack(await comeBack(black))).until(isLive)).rejects.toThrow('at most 1 times');
  });

  it('on what waits for a reader, who is dropped while the others play on', async () => {
    const game = await seated({ limits: { messagesPerSecond: 1e6 } });
    const { bare, server, gameId } = game;
    bare.socket.pause();
    // Each of these is refused with a message that quotes it, which soon fills the system's buffers.
    const wordy = { type: 'ping', gameId, sent: 'x'.repeat(4000) };
    const isDropped = () => server.logs.some((line) => line.includes('was not reading'));
    for (let round = 0; round < 200 && !isDropped(); round += 1) {
      for (let count = 0; count < 100; count += 1) bare.send(wordy);
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
    await vi.waitUntil(isDropped, 5000);
    bare.socket.on('error', () => {}).resume();
    expect(await bare.closed).toBe(1006);
    await playMoves(game, 'e4 e5');
  });
});

describe('a page may connect', () => {
  it.each([
    ['if the server served it', (port) => [`http://127.0.0.1:${port}`], true],
    ['from localhost', (port) => [`http://localhost:${port}`, `localhost:${port}`], true],
    ['if it is listed', () => ['https://chess.example'], true],
    ['not from another site', () => ['https://other.example'], false],
    ['not from another port', () => ['http://127.0.0.1:1'], false],
    ['not from a sandbox or a file', () => ['null'], false],
    [
      'not from a name pointed at this machine',
      (port) => [`http://other.example:${port}`, `other.example:${port}`],
      false,
    ],
  ])('%s', async (_, headersFor, isAllowed) => {
    const { url, port } = await serverForTest({ origins: ['https://chess.example'] });
    const [origin, host = `127.0.0.1:${port}`] = headersFor(port);
    const outcome = await bareSocket(url, { origin, headers: { host } }).then(
      () => 'open',
      ({ message }) => message,
    );
    expect(outcome).toBe(isAllowed ? 'open' : 'Unexpected server response: 403');
  });
});

describe('over HTTP the server', () => {
  it('reports its health', async () => {
    const { server } = await seated();
    expect(await (await fetch(`${server.url}/health`)).json()).toEqual({ status: 'ok', games: 1, connections: 3 });
    expect((await fetch(`${server.url}/health`, { method: 'POST' })).status).toBe(405);
  });

  it("serves the page's folder, and nothing beside it", async () => {
    const folder = scratchFolder();
    for (const name of ['page', 'page-private']) mkdirSync(join(folder, name));
    writeFileSync(join(folder, 'page/index.html'), '<h1>Play</h1>');
    for (const name of ['games.sqlite', 'page-private/notes.txt']) writeFileSync(join(folder, name), 'private');
    const { url, port } = await serverForTest({ page: join(folder, 'page') });
    expect(await (await fetch(`${url}/?game=abc`)).text()).toBe('<h1>Play</h1>');
    for (const path of ['/../games.sqlite', '/%2e%2e/games.sqlite', '/../page-private/notes.txt', '/%', '/%00', '//']) {
      const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
      expect((await response.toArray()).join()).not.toContain('private');
    }
  });

  const serverWithFile = (content) => {
    const page = scratchFolder();
    writeFileSync(join(page, 'file.txt'), content);
    return serverForTest({ page });
  };

  it.each(['bytes=5-2', 'bytes=2-5', 'nonsense'])('answers the range %s with the whole file', async (range) => {
    const { url } = await serverWithFile('0123456789');
    const response = await fetch(`${url}/file.txt`, { headers: { range }, signal: AbortSignal.timeout(3000) });
    expect([response.status, await response.text()]).toEqual([200, '0123456789']);
  });

  it('closes a file whose download is given up, and no other', async () => {
    const { port, url } = await serverWithFile(Buffer.alloc(16_000_000));
    expect((await (await fetch(`${url}/file.txt`)).arrayBuffer()).byteLength).toBe(16_000_000);
    const reading = vi.spyOn(fs.ReadStream.prototype, 'pipe');
    onTestFinished(() => reading.mockRestore());
    const socket = connect(port, '127.0.0.1');
    socket.write('GET /file.txt HTTP/1.1\r\nhost: localhost\r\n\r\n'.repeat(2));
    await once(socket, 'data');
    socket.destroy();
    await vi.waitFor(() => expect(reading.mock.contexts.map(({ closed }) => closed)).toEqual([true, true]), 3000);
  });
});
