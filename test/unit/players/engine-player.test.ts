import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { initialPosition, newGame, parseFen, unwrap } from 'tabiya';
import { chooseBookMove, makeBook } from 'tabiya/books';
import { createMemory, search } from 'tabiya/engine';
import { parsePgn } from 'tabiya/pgn';
import { createAnalyserMachine, enginePlayer, formatLine, formatScore, humanPlayer } from 'tabiya/players';
import { allVariants, atomic, defineVariant, gardner, standard } from 'tabiya/variants';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { sans, started, startMatch, until, useStockWorker } from '../../support/players.js';

const worker = useStockWorker();
const MATE_IN_TWO = 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1';
const engine = (options) => enginePlayer({ worker, ...options });
const hasMoves =
  (count) =>
  ({ game }) =>
    game.history.length >= count;
const isDone = (_, state) => state.matches({ running: 'done' });

describe('the engine as a player', () => {
  it('plays both sides to checkmate, on a clock', async () => {
    const game = unwrap(newGame({ fen: MATE_IN_TWO, timeControl: '40/60+1' }));
    const match = startMatch({ white: engine(), black: engine({ depth: 2 }) }, game);
    expect(sans(await until(match, hasMoves(3)))).toMatch(/^Ra6 .*#$/);
  });

  it.each(allVariants.map((rules) => [rules.name, rules]))('plays %s', async (_, rules) => {
    const match = startMatch({ rules, white: engine({ depth: 1 }), black: humanPlayer });
    expect((await until(match, hasMoves(1))).error).toBeNull();
  });

  it('grants a takeback, and takes a draw only when it stands worse', async () => {
    const offerAfterAMove = async (fen) => {
      const match = startMatch({ white: engine({ depth: 2 }), black: humanPlayer }, unwrap(newGame({ fen })));
      await until(match, hasMoves(1));
      match.send({ type: 'offerDraw', by: 'black' });
      return match;
    };
    const [losing, level] = await Promise.all(['q6k/8/8/8/8/8/7P/6K1 w - - 0 1', undefined].map(offerAfterAMove));
    expect(losing.getSnapshot().context.game.reason).toBe('agreement');
    expect(level.getSnapshot().context.game).toMatchObject({ status: 'active', drawOffer: null });
    level.send({ type: 'move', move: 'a6' });
    level.send({ type: 'requestTakeback', by: 'black' });
    expect(level.getSnapshot().context.game.history).toHaveLength(1);
  });

  it.each([
    ['q6k/8/8/8/8/8/7P/6K1 w - - 0 1', 'white', 'draw'],
    ['q6k/8/8/8/8/8/7P/6K1 b - - 0 1', 'white', 'draw'],
    ['q6k/8/8/8/8/8/7P/6K1 w - - 0 1', 'black', 'active'],
    ['q6k/8/8/8/8/8/7P/6K1 b - - 0 1', 'black', 'active'],
  ])(
    'looks at %s as %s before it answers a draw offer in a game that it has just been given',
    async (fen, side, status) => {
      const seats = { white: humanPlayer, black: humanPlayer, [side]: engine({ depth: 2 }) };
      const match = startMatch(seats, unwrap(newGame({ fen })));
      match.send({ type: 'offerDraw', by: side === 'white' ? 'black' : 'white' });
      const { game, error } = await until(match, ({ game }) => game.drawOffer === null);
      expect([game.status, error]).toEqual([status, null]);
    },
  );

  it('ends its thread when the match stops', async () => {
    const thread = worker();
    const match = startMatch({ white: engine({ worker: () => thread, moveTime: Infinity }), black: humanPlayer });
    await until(match, ({ progress }) => progress);
    match.stop();
    await once(thread, 'exit');
    expect(thread.threadId).toBe(-1);
  });

  it('stops searching when the match stops, though a browser may let an ended worker run on', async () => {
    const thread = worker();
    const terminate = thread.terminate.bind(thread);
    onTestFinished(() => terminate());
    thread.terminate = () => {};
    const match = startMatch({ white: engine({ worker: () => thread, moveTime: Infinity }), black: humanPlayer });
    await until(match, ({ progress }) => progress);
    match.stop();
    for await (const [reply] of on(thread, 'message')) if (reply.type === 'done') break;
    expect(match.getSnapshot().context.game.history).toEqual([]);
  });

  it('warms up while it is idle, and then finds what a cold search finds', async () => {
    // A search with a time limit keeps reading the clock, which nothing else in the thread does.
    const readings = new Int32Array(new SharedArrayBuffer(4));
    const counter = `import { workerData } from 'node:worker_threads'; const now = performance.now.bind(performance);
      performance.now = () => (Atomics.add(workerData, 0, 1), now());`;
    const thread = worker({ workerData: readings, execArgv: ['--import', `data:text/javascript,${counter}`] });
    const analyser = started(createAnalyserMachine({ engine: engine({ worker: () => thread }) }));
    await vi.waitUntil(() => Atomics.load(readings, 0) > 50, 20_000);
    analyser.send({ type: 'analyse', game: initialPosition, limits: { depth: 5 } });
    expect((await until(analyser, isDone)).result).toEqual(
      search(initialPosition, { depth: 5, memory: createMemory() }),
    );
  });

  it('plays from a book while that has a move, and then searches', async () => {
    const known = await makeBook(parsePgn('1. f3 e5 2. g4 1/2-1/2'), { minGames: 1 });
    const player = () => engine({ depth: 2, book: (position, seed) => chooseBookMove(known, position, seed) });
    expect(sans(await until(startMatch({ white: player(), black: player() }), hasMoves(4)))).toBe('f3 e5 g4 Qh4#');
    const misled = startMatch({ white: engine({ book: () => 'e5' }), black: humanPlayer });
    expect((await until(misled, hasMoves(1))).error.message).toMatch(/e5/);
    expect(() => enginePlayer({ book: known })).toThrow('chooseBookMove(book, position, seed)');
  });

  it('takes a time that is not a whole number', async () => {
    const match = startMatch({ white: engine({ moveTime: 100 / 3 }), black: humanPlayer });
    expect((await until(match, hasMoves(1))).error).toBeNull();
  });

  const scripted = (code) => () =>
    new Worker(`const { parentPort: port } = require('node:worker_threads'); ${code}`, { eval: true });
  it.each([
    ['cannot-start', () => new Worker('/no/such/worker.js'), /could not start: Cannot find module/],
    ['cannot-start', () => JSON.parse('{'), /could not start: .*JSON/],
    [
      'crashed',
      scripted("port.on('message', () => { port.postMessage({}); setTimeout(() => process.exit(3), 20) })"),
      /code 3/,
    ],
    ['hung', scripted('for (;;);'), /has not answered for 200 ms/],
  ])('reports a worker that %s', async (kind, broken, message) => {
    const white = engine({ worker: broken, patience: kind === 'hung' ? 200 : undefined });
    const { error, game } = await until(startMatch({ white, black: humanPlayer }), hasMoves(1));
    expect([error, game.status]).toEqual([{ kind, color: 'white', message: expect.stringMatching(message) }, 'active']);
  });

  it('says what to do about a variant that its worker lacks', async () => {
    const rules = unwrap(defineVariant({ ...gardner.definition, name: 'mine' }));
    const { error } = await until(startMatch({ rules, white: engine(), black: humanPlayer }), hasMoves(1));
    expect(error).toMatchObject({ kind: 'unsupported', message: expect.stringMatching(/mine.*serveEngine/) });
  });

  it.each([
    { level: 11 },
    { elo: 9000 },
    { level: 3, elo: 1500 },
    { depth: 0 },
    { moveTime: '100' },
    { movetime: 5 },
    { nodes: Number.NaN },
    { worker: 'worker.js' },
  ])('refuses %j at once', (options) => {
    expect(() => enginePlayer(options)).toThrow(Object.keys(options)[0]);
  });
});

describe('the analyser', () => {
  it('streams deeper lines, drops them for a new position, and stops on request', async () => {
    const start = vi.fn(worker);
    const analyser = started(createAnalyserMachine({ engine: engine({ worker: start, lines: 3 }) }));
    analyser.send({ type: 'analyse', game: initialPosition });
    expect((await until(analyser, ({ result }) => result?.depth >= 3)).result.lines).toHaveLength(3);

    analyser.send({ type: 'analyse', game: unwrap(parseFen('4k3/pppp4/8/8/8/8/4PPPP/4K3 b - - 0 1')) });
    expect(analyser.getSnapshot().context.result).toBeNull();
    analyser.send({ type: 'stop' });
    const { result, position } = await until(analyser, isDone);
    expect(standard.legalMoves(position)).toContainEqual(result.move);
    expect(start).toHaveBeenCalledTimes(1);
  });

  it('finds in its slices exactly what an unbroken search finds, and with no memory if it is asked to', async () => {
    const analyser = started(createAnalyserMachine({ engine: engine() }));
    const analyse = async (limits) => {
      analyser.send({ type: 'analyse', game: initialPosition, limits });
      return (await until(analyser, isDone)).result;
    };
    expect(await analyse({ nodes: 30_000 })).toEqual(
      search(initialPosition, { nodes: 30_000, memory: createMemory() }),
    );
    expect(await analyse({ isFresh: true, fallback: { depth: 4 } })).toEqual(search(initialPosition, { depth: 4 }));
  });

  it('reports what it cannot search, and then searches again', async () => {
    const analyser = started(createAnalyserMachine({ engine: engine() }));
    for (const bad of [{ game: atomic.initialPosition }, { limits: { moves: ['e5'] } }, { limits: { depth: -1 } }]) {
      analyser.send({ type: 'analyse', game: initialPosition, ...bad });
      expect((await until(analyser, isDone)).error.message).toMatch(
        /^The engine cannot search that: .*(atomic|e5|depth)/,
      );
    }
    analyser.send({ type: 'analyse', game: unwrap(parseFen(MATE_IN_TWO)) });
    const { result, position } = await until(analyser, isDone);
    expect([formatScore(result, 'white'), formatLine(standard, position, result.line)]).toEqual([
      '#2',
      expect.stringMatching(/^1\. Ra6 \S+ 2\. \S+#$/),
    ]);
  });

  it.each([
    [35, null, 'black', '-0.35'],
    [-120, null, 'black', '+1.20'],
    [0, null, 'black', '0.00'],
    [31_997, 2, 'black', '#-2'],
    [-32_000, 0, 'black', '1-0'],
  ])("writes %i, mate %s, for %s from White's side", (score, mate, turn, text) => {
    expect(formatScore({ score, mate }, turn)).toBe(text);
  });
});
