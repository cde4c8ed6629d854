import { readFileSync } from 'node:fs';
import { newGame, unwrap } from 'tabiya';
import { createAnalyserMachine, createMatchMachine, enginePlayer, humanPlayer } from 'tabiya/players';
import { describe, expect, it } from 'vitest';
import { fromCallback, SimulatedClock } from 'xstate';
import { sans, started, startMatch, until, useStockWorker } from '../../support/players.js';

/** A player that the test answers for. */
const puppet = () => {
  const player = {
    heard: [],
    running: 0,
    say: null,
    logic: null,
    lastId: () => player.heard.findLast(({ id }) => id).id,
  };
  player.logic = fromCallback(({ receive, sendBack }) => {
    player.running++;
    player.say = sendBack;
    receive((command) => player.heard.push(command));
    return () => player.running--;
  });
  return player;
};

const afterE4 = (game = undefined) => {
  const black = puppet();
  const match = startMatch({ white: humanPlayer, black: black.logic }, game);
  match.send({ type: 'move', move: 'e4' });
  const answer = (move, id = black.lastId()) => black.say({ type: 'player.move', id, move });
  return { black, match, answer, now: () => match.getSnapshot().context };
};

describe('a match', () => {
  it('asks the side to move, plays its answer and announces the game', () => {
    const { match, answer, now, black } = afterE4();
    const heard = [];
    match.on('*', ({ type }) => heard.push(type));
    answer('f6');
    match.send({ type: 'move', move: 'd4' });
    answer('g5');
    match.send({ type: 'move', move: 'Qh5' });
    expect([sans(now()), match.getSnapshot().value, black.running]).toEqual(['e4 f6 d4 g5 Qh5#', 'over', 0]);
    expect(heard).toEqual(['move', 'move', 'move', 'move', 'gameOver']);
    match.send({ type: 'undo' });
    expect([match.getSnapshot().value, black.running]).toEqual([{ playing: 'turn' }, 1]);
  });

  it("refuses a move from outside on the computer's turn, and an illegal one, with the reason", () => {
    const { match, now, answer } = afterE4();
    match.send({ type: 'move', move: 'e5' });
    expect([sans(now()), now().refusal.kind]).toEqual(['e4', 'not-your-turn']);
    answer('e5');
    match.send({ type: 'move', move: 'Ke3' });
    expect([sans(now()), now().refusal.kind]).toEqual(['e4 e5', 'illegal-move']);
  });

  it.each([[{ type: 'undo' }], [{ type: 'load', game: unwrap(newGame()) }]])(
    'cancels at once on %j, and drops the stale answer even in the same position',
    (event) => {
      const { match, black, answer, now } = afterE4();
      const stale = black.lastId();
      match.send(event);
      expect(black.heard.at(-1)).toEqual({ type: 'cancel' });
      match.send({ type: 'move', move: 'e4' });
      answer('e5', stale);
      black.say({ type: 'player.failed', id: stale, error: { kind: 'hung', message: 'late' } });
      answer('c5');
      expect([sans(now()), now().error]).toEqual(['e4 c5', null]);
    },
  );

  it('stops its players on resignation', () => {
    const { match, black, now } = afterE4();
    match.send({ type: 'resign', by: 'white' });
    expect([now().game.result, black.running]).toEqual(['0-1', 0]);
  });

  it('passes an offer on, and lets the thinking go on', () => {
    const { match, black, answer, now } = afterE4();
    const id = black.lastId();
    match.send({ type: 'offerDraw', by: 'white' });
    expect(black.heard.at(-1).type).toBe('drawOffered');
    answer('e5', id);
    expect(sans(now())).toBe('e4 e5');
  });

  it.each([
    ['e4', /Black's player did not give a legal move\. e4 is illegal/],
    [null, /It gave none/],
    [{ from: 7 }, /did not give a legal move/],
  ])('fails on the answer %j with the game whole, and can try again', (move, message) => {
    const { match, answer, now } = afterE4();
    const { game } = now();
    answer(move);
    expect(now().error).toEqual({ kind: 'illegal-move', color: 'black', message: expect.stringMatching(message) });
    expect([match.getSnapshot().value, now().game === game]).toEqual(['failed', true]);
    match.send({ type: 'offerDraw', by: 'white' });
    match.send({ type: 'retry' });
    answer('e5');
    expect([sans(now()), now().error]).toEqual(['e4 e5', null]);
  });

  it('outlives a player that throws', () => {
    const white = fromCallback(({ receive }) => receive(() => JSON.parse('{')));
    const { value, status, context } = startMatch({ white, black: humanPlayer }).getSnapshot();
    expect([value, status, context.error.kind, context.error.color]).toEqual(['failed', 'active', 'crashed', 'white']);
  });

  it('flags a player who never answers', async () => {
    const { match } = afterE4(unwrap(newGame({ timeControl: '0.03' })));
    expect((await until(match, ({ game }) => game.result !== '*')).game).toMatchObject({
      status: 'timeout',
      result: '1-0',
    });
  });

  it('asks nobody until the game begins', () => {
    const white = puppet();
    const match = startMatch({ white: white.logic, black: humanPlayer }, unwrap(newGame({ waitForPlayers: true })));
    expect([match.getSnapshot().value, white.running]).toEqual(['waiting', 0]);
    match.send({ type: 'join' });
    match.send({ type: 'join' });
    expect(white.heard.map(({ type }) => type)).toEqual(['think']);
  });

  it('asks again when it is restored from JSON', () => {
    const snapshot = JSON.parse(JSON.stringify(afterE4().match.getPersistedSnapshot()));
    const black = puppet();
    const match = started(createMatchMachine({ white: humanPlayer, black: black.logic }), { snapshot });
    black.say({ type: 'player.move', id: black.lastId(), move: 'e5' });
    expect(sans(match.getSnapshot().context)).toBe('e4 e5');
  });

  it("stamps events, and flags, by XState's simulated clock", () => {
    const clock = new SimulatedClock();
    const game = unwrap(newGame({ timeControl: '300' }));
    const match = started(createMatchMachine({ white: humanPlayer, black: humanPlayer }), { clock, input: { game } });
    match.send({ type: 'move', move: 'e4' });
    clock.increment(299_999);
    expect(match.getSnapshot().context.game.status).toBe('active');
    clock.increment(1);
    expect(match.getSnapshot().context.game.status).toBe('timeout');
  });

  it('names a seat that has no player', () => {
    expect(() => createMatchMachine({ white: humanPlayer })).toThrow(/needs a player for black/);
  });
});

describe.each([
  ['just now', (_, actor) => JSON.stringify(actor.getPersistedSnapshot())],
  ['by 0.1.0', (name) => readFileSync(new URL(`fixtures/${name}-1.json`, import.meta.url), 'utf8')],
])('with the real engine, a snapshot stored %s', (_, stored) => {
  const worker = useStockWorker();

  it('restores a match', async () => {
    const machine = createMatchMachine({ white: humanPlayer, black: enginePlayer({ level: 1, worker }) });
    const before = started(machine);
    before.send({ type: 'move', move: 'e4' });
    const match = started(machine, { snapshot: JSON.parse(stored('match', before)) });
    const { error, game } = await until(match, ({ game }) => game.history.length === 2);
    expect([error, game.history[0].san, game.position.turn]).toEqual([null, 'e4', 'white']);
  });

  it('restores an analyser', async () => {
    const machine = createAnalyserMachine({ engine: enginePlayer({ worker }) });
    const analyser = started(machine, { snapshot: JSON.parse(stored('analyser', started(machine))) });
    analyser.send({ type: 'analyse', game: unwrap(newGame()), limits: { depth: 2 } });
    const { error, result } = await until(analyser, (_, state) => state.matches({ running: 'done' }));
    expect([error, result.depth]).toEqual([null, 2]);
  });

  it('restores an analyser that was at work', async () => {
    const machine = createAnalyserMachine({ engine: enginePlayer({ worker }) });
    const before = started(machine);
    before.send({ type: 'analyse', game: unwrap(newGame()), limits: { depth: 2 } });
    const analyser = started(machine, { snapshot: JSON.parse(JSON.stringify(before.getPersistedSnapshot())) });
    const { error, result } = await until(analyser, (_, state) => state.matches({ running: 'done' }));
    expect([error, result.depth]).toEqual([null, 2]);
  });

  it.each([undefined, '8/8/8/8/8/8/8/8 w - - 0 1'])(
    'an analyser says that %j is no position, and goes on',
    async (game) => {
      const analyser = started(createAnalyserMachine({ engine: enginePlayer({ worker }) }));
      analyser.send({ type: 'analyse', game });
      expect((await until(analyser, () => false)).error.message).toMatch(/Not a position/);
      analyser.send({ type: 'analyse', game: unwrap(newGame()), limits: { depth: 1 } });
      expect((await until(analyser, (_, state) => state.matches({ running: 'done' }))).error).toBeNull();
    },
  );
});
