import { timeLeft } from 'tabiya';
import { parsePgn } from 'tabiya/pgn';
import { allVariants } from 'tabiya/variants';
import { describe, expect, it, vi } from 'vitest';
import { answered, isLive, playMoves, sans, serverForTest, storedRecord } from '../../support/online.js';

describe('two players and a server', () => {
  it('play to mate, and they, a spectator and the store hold the same game', async () => {
    const server = await serverForTest();
    const players = await server.pair({ timeControl: '300+3' });
    const spectator = server.watch({ gameId: players.gameId });
    await playMoves(players, 'f3 e5 g4 Qh4#');
    const { game, color } = await spectator.until(({ game }) => game?.status === 'checkmate');

    expect([sans({ game }), game.result, color]).toEqual(['f3 e5 g4 Qh4#', '0-1', null]);
    expect(players.white.getState().game).toEqual(game);
    expect(players.black.getState().game).toEqual(game);
    expect((await storedRecord(server.store, players.gameId)).game).toEqual(game);
  });

  it("keep the game's tags and comments, in the store too", async () => {
    const server = await serverForTest();
    const { white, black, gameId } = await server.pair({ tags: { Event: 'Club night' } });
    expect(white.send({ type: 'move', move: 'e4', comment: 'x'.repeat(501) }).left.message).toMatch(/at most 500/);
    const forged = await answered(white, { type: 'move', move: 'e4', comment: '[%clk 9:00:00]' });
    expect(forged.refusal.message).toMatch(/comment is text/);
    await answered(white, { type: 'move', move: 'e4', comment: 'Best by test' });
    const { game } = await black.until(({ game }) => game.history.length === 1);
    expect([game.tags, game.history[0].comment]).toEqual([{ Event: 'Club night' }, 'Best by test']);
    expect((await storedRecord(server.store, gameId)).game).toEqual(game);
  });

  it.each(allVariants.map((rules) => [rules.name, rules]))('play %s', async (variant, rules) => {
    const server = await serverForTest();
    const { white, black, gameId } = await server.pair({ variant });
    for (const [ply, client] of [white, black, white, black].entries()) {
      const { game } = await client.until(({ game }) => game.history.length === ply);
      await answered(client, { type: 'move', move: rules.legalMoves(game.position).at(-1) });
    }
    const { game } = await storedRecord(server.store, gameId);
    expect([game.position.variant, game.history.length]).toEqual([variant, 4]);
    expect(black.getState().game).toEqual(game);
  });

  it('get a drawn start in Chess960, and a drawn colour unless they choose', async () => {
    const server = await serverForTest();
    const states = await Promise.all(
      Array.from({ length: 24 }, () => server.create({ variant: 'chess960' }).until(isLive)),
    );
    expect(new Set(states.map(({ game }) => game.start.board)).size).toBeGreaterThan(12);
    expect(new Set(states.map(({ color }) => color)).size).toBe(2);
  });

  it('see their own move at once', async () => {
    const { white } = await (await serverForTest()).pair();
    const { right: state } = white.send({ type: 'move', move: { from: 'e2', to: 'e4', promotion: 'q' } });
    expect([sans(state), state.pending]).toEqual(['e4', [{ type: 'move', move: 'e4' }]]);
    expect(white.getState()).toBe(state);
  });

  it('are refused at once what the rules forbid', async () => {
    const server = await serverForTest();
    const { white, black, gameId } = await server.pair();
    expect(white.send({ type: 'move', move: 'e5' }).left.kind).toBe('illegal-move');
    expect(black.send({ type: 'move', move: 'e5' }).left.kind).toBe('not-your-turn');
    expect(black.send({ type: 'undo' }).left.kind).toBe('bad-message');
    const spectator = server.watch({ gameId });
    expect(spectator.send({ type: 'resign' }).left.kind).toBe('not-connected');
    await spectator.until(isLive);
    expect(spectator.send({ type: 'resign' }).left.kind).toBe('spectator');
    expect(white.getState().pending).toEqual([]);
  });

  it('have several actions applied in the order given', async () => {
    const { white, black } = await (await serverForTest()).pair();
    white.send({ type: 'offerDraw' });
    white.send({ type: 'move', move: 'e4' });
    white.send({ type: 'requestTakeback' });
    const { game } = await black.until(({ game }) => game.takebackRequest);
    expect([sans({ game }), game.drawOffer, game.takebackRequest]).toEqual(['e4', 'white', 'white']);
  });

  it('take moves back and agree a draw, and the stored game follows', async () => {
    const server = await serverForTest();
    const players = await server.pair({ timeControl: '60+1' });
    const { white, black, gameId } = players;
    await playMoves(players, 'e4 e5 Nf3 Nc6');
    await answered(white, 'requestTakeback');
    await black.until(({ game }) => game.takebackRequest);
    await answered(black, 'acceptTakeback');
    await white.until(({ game }) => game.history.length === 2);
    await playMoves(players, 'Bc4');
    await answered(white, 'offerDraw');
    await black.until(({ game }) => game.drawOffer);
    const state = await answered(black, 'acceptDraw');
    expect([sans(state), state.game.reason]).toEqual(['e4 e5 Bc4', 'agreement']);
    expect((await storedRecord(server.store, gameId)).game).toEqual(state.game);
  });

  it('leave a third comer to watch', async () => {
    const server = await serverForTest();
    const { gameId } = await server.pair();
    const { color, game } = await server.join({ gameId, name: 'Late' }).until(isLive);
    expect([color, game.players.black.name]).toEqual([null, 'Black']);
  });

  it('give the free seat to just one of those who race for it', async () => {
    const server = await serverForTest();
    const { gameId } = await server.create({ color: 'black' }).until(isLive);
    const states = await Promise.all([1, 2, 3].map(() => server.join({ gameId }).until(isLive)));
    expect(states.map(({ color }) => color).sort()).toEqual([null, null, 'white']);
  });

  it('resume a seat from its token, in a second tab too', async () => {
    const server = await serverForTest();
    const players = await server.pair();
    await playMoves(players, 'd4');
    const tab = server.resume({ gameId: players.gameId, token: players.black.token });
    expect((await tab.until(isLive)).color).toBe('black');
    await answered(tab, { type: 'move', move: 'd5' });
    expect(sans(await players.black.until(({ game }) => game.history.length === 2))).toBe('d4 d5');
  });

  it.each([
    ['unknown-game', ({ watch }) => watch({ gameId: 'nowhere' })],
    ['bad-message', ({ watch }) => watch({ gameId: '../x' })],
    ['wrong-token', ({ resume }, gameId) => resume({ gameId, token: 'x'.repeat(48) })],
    ['unknown-variant', ({ watch }, gameId) => watch({ gameId, variants: [] })],
    ['unknown-variant', ({ create }) => create({ variant: 'draughts' })],
    ['invalid-time-control', ({ create }) => create({ timeControl: 'blitz' })],
    ['invalid-fen', ({ create }) => create({ fen: '8/8' })],
    ['invalid-options', ({ create }) => create({ fen: '7k/8/8/8/8/8/8/K7 w - - 0 1' })],
    ['bad-message', ({ create }) => create({ name: 'two\nlines' })],
  ])('fail for good with %s', async (kind, enter) => {
    const server = await serverForTest();
    const client = enter(server, (await server.pair({ variant: 'capablanca' })).gameId);
    await expect(client.until(isLive)).rejects.toMatchObject({ cause: { kind } });
    expect(client.getState()).toMatchObject({ connection: 'failed', refusal: { kind }, game: null });
  });

  it('go on to a rematch with the colours changed, and leave the old game as it was', async () => {
    const server = await serverForTest();
    const { white, black, gameId } = await server.pair({ timeControl: '60+1' });
    expect((await answered(white, 'offerRematch')).refusal.kind).toBe('game-not-over');
    await answered(white, 'resign');
    await answered(white, 'offerRematch');
    expect((await answered(black, 'declineRematch')).table.rematchOffer).toBeNull();
    expect((await answered(black, 'offerRematch')).table.rematchOffer).toBe('black');
    white.send({ type: 'offerRematch' });
    const [first, second] = await Promise.all(
      [white, black].map((client) => client.until((state) => isLive(state) && state.gameId !== gameId)),
    );
    expect([first.color, second.color, second.gameId]).toEqual(['black', 'white', first.gameId]);
    expect([first.game.players.white.name, first.game.clock.white]).toEqual(['Black', 60_000]);
    await playMoves({ white: black, black: white }, 'e4 e5');

    const old = await server.resume({ gameId, token: white.token }).until(isLive);
    expect([old.gameId, old.game.status, old.table.rematch]).toEqual([gameId, 'resigned', first.gameId]);
  });

  it('go on where they were after a restart, with a move made meanwhile', async () => {
    const { store } = await serverForTest();
    const first = await serverForTest({ store });
    const players = await first.pair({ timeControl: '300' });
    await playMoves(players, 'e4 e5');
    await first.close();
    await players.white.until(({ connection }) => connection === 'reconnecting');
    players.white.send({ type: 'move', move: 'Nf3' });
    await serverForTest({ store, port: first.port });
    const state = await players.black.until(({ game }) => game.history.length === 3);
    expect(sans(state)).toBe('e4 e5 Nf3');
    expect(timeLeft(state.game, 'white', players.black.serverTime())).toBeLessThan(299_900);
  });

  it('stop at close', async () => {
    const { white } = await (await serverForTest()).pair();
    const listener = vi.fn();
    white.subscribe(listener)();
    const waiting = white.until(() => false);
    white.close();
    await expect(waiting).rejects.toThrow('closed');
    expect(white.send({ type: 'resign' }).left.kind).toBe('not-connected');
    expect(listener).not.toHaveBeenCalled();
  });
});

describe("a game's PGN", () => {
  it('is served once the game is over, with names kept as text', async () => {
    const server = await serverForTest();
    const name = 'Zoë "] <b>\\';
    const players = await server.pair({ name, timeControl: '60' });
    const url = `${server.url}/games/${players.gameId}.pgn`;
    await playMoves(players, 'f3 e5 g4');
    expect((await fetch(url)).status).toBe(409);
    await playMoves(players, 'Qh4#');
    const response = await fetch(url);
    const [game] = parsePgn(await response.text());
    expect(response.headers.get('content-type')).toBe('application/x-chess-pgn; charset=utf-8');
    expect(game.tags).toMatchObject({ White: name, Black: 'Black', Result: '0-1', TimeControl: '60' });
    expect(game.nodes.map(({ san }) => san).join(' ')).toBe(' f3 e5 g4 Qh4#');
    expect((await fetch(`${server.url}/games/nowhere.pgn`)).status).toBe(404);
  });
});
