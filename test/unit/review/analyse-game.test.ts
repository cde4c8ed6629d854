import { initialPosition, newGame, parseFen, playMove, unwrap } from 'tabiya';
import { gameReducer } from 'tabiya/machines';
import { mainline, parsePgn, toPgn } from 'tabiya/pgn';
import { analyseGame, createReviewer, enginePlayer, evaluate, uciPlayer } from 'tabiya/players';
import { reviewGame } from 'tabiya/review';
import { allVariants, atomic } from 'tabiya/variants';
import { describe, expect, it, vi } from 'vitest';
import { fromCallback } from 'xstate';
import { useStockWorker } from '../../support/players.js';

const stockWorker = useStockWorker();
const engine = enginePlayer({ worker: () => stockWorker() });
const variants = allVariants;
const read = (text) => parsePgn(text, { variants })[0];
const analyse = (game, options = {}) => analyseGame(game, { engine, nodes: 1500, variants, ...options });
const at = (fen) => unwrap(parseFen(fen));
const linesFrom = ({ nodes }, id) => nodes[id].children.map((child) => nodes[child].san);

/** An engine that likes the first move that it may play, with the score that it is given for the ply. */
const scripted = (scoreAt, onThink = () => {}) =>
  fromCallback(({ input: { rules }, receive, sendBack }) =>
    receive(({ type, id, game, limits }) => {
      if (type !== 'think') return;
      onThink(game, limits);
      const move = limits.moves?.[0] ?? rules.legalMoves(game.position)[0];
      const best = { score: scoreAt(game.history.length), mate: null, depth: 1, line: [move] };
      sendBack({ type: 'player.move', id, move, result: { ...best, move, lines: [best] } });
    }),
  );

/** The stock engine, and the promise that every worker that it started has ended. */
const watched = () => {
  const exits = [];
  const worker = () => {
    const thread = stockWorker();
    exits.push(new Promise((resolve) => thread.once('exit', resolve)));
    return thread;
  };
  return { engine: enginePlayer({ worker }), ended: async () => (await Promise.all(exits)).length };
};

const SCHOLAR = '1. e4 e5 2. Qh5 Nc6 3. Bc4 Nf6 4. Qxf7# 1-0';

describe('evaluate', () => {
  it("gives pawns and mates from White's side, whoever is to move", async () => {
    const [ahead, mating] = await Promise.all([
      evaluate(at('3qk3/8/8/8/8/8/PPP5/4K3 b - - 0 1'), { engine, depth: 2, lines: 2 }),
      evaluate(at('r5k1/8/8/8/8/8/5PPP/6K1 b - - 0 1'), { engine, depth: 3 }),
    ]);
    expect(ahead.pawns).toBeLessThan(-3);
    expect(ahead).toMatchObject({ text: ahead.pawns.toFixed(2), mate: null, depth: 2, lines: [{}, {}], outcome: null });
    expect(mating).toMatchObject({
      pawns: null,
      mate: -1,
      text: '#-1',
      move: { from: 'a8', to: 'a1' },
      line: ['Ra1#'],
    });
    expect(mating.winPercent).toBeCloseTo(2.46, 2);
  });

  it('takes a game, and a shipped variant without its rules', async () => {
    const histories = [];
    const spy = scripted(
      () => 0,
      (game) => histories.push(game.history.length),
    );
    expect((await evaluate(unwrap(playMove(unwrap(newGame()), 'e4')), { engine: spy })).pawns).toBe(0);
    expect(histories).toEqual([1]);
    const blast = unwrap(atomic.parseFen('3qk3/8/8/8/8/8/8/3RK3 w - - 0 1'));
    expect((await evaluate(blast, { engine, depth: 2 })).line).toEqual(['Rxd8#']);
  });

  it.each([
    ['6k1/8/8/8/8/8/5PPP/r5K1 w - - 0 1', { text: '0-1', mate: 0, outcome: { winner: 'black' } }],
    ['7k/5Q2/6K1/8/8/8/8/8 b - - 0 1', { text: '1/2-1/2', pawns: 0, winPercent: 50 }],
  ])('answers for the finished game %s', async (fen, expected) => {
    expect(await evaluate(at(fen))).toMatchObject({ ...expected, move: null, line: [] });
  });

  it.each([
    ['8/8/8/8/8/8/8/8 w - - 0 1', {}, 'Not a position: "8/8'],
    [parseFen('x'), {}, 'unwrap it first'],
    [undefined, {}, 'Not a position: undefined'],
    [read('e4'), {}, 'call analyseGame'],
    [initialPosition, { depht: 3 }, 'Unknown option "depht"'],
    [initialPosition, { engine: 'stockfish' }, 'engine must be an engine'],
    [initialPosition, { rules: atomic }, 'the rules are those of atomic'],
  ])('names the cause of bad input %#', (given, options, cause) =>
    expect(evaluate(given, options)).rejects.toThrow(cause),
  );
});

describe('analyseGame', () => {
  it('adds evaluations, a NAG and the better line', async () => {
    const game = await analyse(read(SCHOLAR));
    const plies = mainline(game);
    expect(plies.map(({ evaluation }) => evaluation !== null)).toEqual([...Array(6).fill(true), false]);
    expect(plies[5]).toMatchObject({ san: 'Nf6', nags: [4], evaluation: { mate: 1 } });
    expect(linesFrom(game, 5)).toEqual(['Nf6', expect.stringMatching(/^(g6|Qe7|Qf6|Nh6)$/)]);
    expect(unwrap(reviewGame(game)).counts.black.blunder).toBe(1);
    expect(unwrap(reviewGame(read(toPgn(game))))).toMatchObject({ accuracy: unwrap(reviewGame(game)).accuracy });
  });

  it('gives the same game with any number of workers, and when it replaces its own work', async () => {
    const given = read('1. d4 d5 2. c4 Nf6 3. cxd5 Nxd5 4. e4 Nb4 5. Qa4+ N8c6 6. d5 e6 7. dxc6');
    const [alone, shared] = await Promise.all([analyse(given, { workers: 1 }), analyse(given, { workers: 3 })]);
    expect(shared).toEqual(alone);
    expect(await analyse(alone, { replace: true })).toEqual(alone);
  });

  it("leaves an engine's own limits in force", async () => {
    const shallow = enginePlayer({ worker: () => stockWorker(), depth: 2 });
    const { nodes } = await analyseGame(read('1. e4'), { engine: shallow });
    expect(nodes[1].evaluation.depth).toBe(2);
  });

  it('changes nothing when run again, also on its own PGN, and does not search', async () => {
    const once = await analyse(read(SCHOLAR));
    const onThink = vi.fn();
    const other = scripted(() => 999, onThink);
    expect(await analyse(once, { engine: other })).toEqual(once);
    expect(toPgn(await analyse(read(toPgn(once)), { engine: other }))).toBe(toPgn(once));
    expect(onThink).not.toHaveBeenCalled();
  });

  it("keeps the user's comments, glyphs, clocks, shapes, evaluations and variations, and their indexes", async () => {
    const given = read(
      '{Hi} 1. e4 {[%eval 0.77] [%clk 0:01:00]} e5 2. Qh5 Nc6 3. Bc4 Nf6!? $14 {Mine [%csl Gf7]} (3... a6 {No}) 4. Qxf7#',
    );
    const before = structuredClone(given);
    const game = await analyse(given);
    expect(given).toEqual(before);
    for (const [id, { evaluation, children, nags, ...notes }] of given.nodes.entries()) {
      expect(game.nodes[id]).toMatchObject({ ...notes, ...(evaluation && { evaluation }), ...(nags[0] && { nags }) });
      expect(game.nodes[id].children.slice(0, children.length)).toEqual(children);
    }
    expect(linesFrom(game, 5)).toHaveLength(3);
  });

  it('marks a game that has evaluations by them, and searches only for the better line', async () => {
    const onThink = vi.fn();
    const given = read('1. e4 {[%eval 0.2]} f5 {[%eval 1.6]} 2. exf5 {[%eval 1.6]}');
    const game = await analyse(given, { engine: scripted(() => 0, onThink) });
    expect(mainline(game).map(({ nags }) => nags)).toEqual([[], [2], []]);
    expect(linesFrom(game, 1)).toHaveLength(2);
    expect(onThink).toHaveBeenCalledTimes(1);
  });

  it('replaces evaluations when told to, with the NAGs that came of them', async () => {
    const given = read('1. e4! {[%eval 0.2]} f5? $16 {[%eval 1.6] Risky} 2. exf5 {[%eval 1.6]}');
    const game = await analyse(given, { engine: scripted(() => 0), replace: true });
    expect(mainline(game).map(({ nags, evaluation, comment }) => [nags, evaluation.pawns, comment])).toEqual([
      [[1], 0, null],
      [[16], 0, 'Risky'],
      [[], 0, null],
    ]);
  });

  it('blames the last move that had a better alternative, however late the engine sees the loss', async () => {
    const lostForWhiteFromPly2 = scripted((ply) => [0, 0, -500, 500, -400][ply]);
    const game = await analyse(read('1. e4 e5 2. Nf3 Nc6'), { engine: lostForWhiteFromPly2 });
    expect(mainline(game).map(({ evaluation }) => evaluation.pawns)).toEqual([-5, -5, -5, -4]);
    expect(mainline(game).map(({ nags }) => nags)).toEqual([[4], [], [], []]);
  });

  it('counts a mate back through forced moves, from a start with Black to move', async () => {
    const game = await analyse(read('[FEN "r5k1/8/8/8/8/8/1R3PPP/6K1 b - - 0 1"] Ra1+ Rb1 Rxb1#'));
    expect(game.nodes.map(({ evaluation }) => evaluation?.mate)).toEqual([-2, -1, -1, undefined]);
  });

  it.each([
    ['a stalemate', '[FEN "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1"] Qf7', ['blunder']],
    ['a null move out of stalemate', '[FEN "7k/8/6K1/5Q2/8/8/8/8 w - - 0 1"] Qf7 -- Qg7#', ['blunder', null, null]],
    ['a null move', '1. e4 -- 2. Ba6 bxa6', [null, null, 'blunder', null]],
    ['a variant', '[Variant "Atomic"] [FEN "3qk3/8/8/8/8/8/8/3RK3 w - - 0 1"] Kf2', ['blunder']],
    ['no moves', '*', []],
  ])('reviews a game with %s', async (_, text, expected) => {
    const { moves } = unwrap(reviewGame(await analyse(read(text)), { variants }));
    const blunders = (judgements) => judgements.map((judgement) => judgement === 'blunder');
    expect(blunders(moves.map(({ judgement }) => judgement))).toEqual(blunders(expected));
  });

  it('reports its progress, and ends its workers', async () => {
    const { engine, ended } = watched();
    const onProgress = vi.fn();
    await analyse(read('1. e4 e5'), { engine, workers: 2, onProgress });
    expect(onProgress.mock.calls.flat()).toEqual([0, 1, 2, 3].map((done) => ({ done, total: 3 })));
    expect(await ended()).toBe(2);
  });

  it('stops in mid-search when aborted, and starts nothing if it was aborted before', async () => {
    const { engine, ended } = watched();
    const signal = AbortSignal.timeout(50);
    const options = { engine, nodes: Infinity, workers: 2, signal };
    await expect(analyse(read(SCHOLAR), options)).rejects.toMatchObject({ name: 'TimeoutError' });
    await expect(analyse(read(SCHOLAR), options)).rejects.toBe(signal.reason);
    expect(await ended()).toBe(2);
  });

  it('ends its workers if the progress callback throws', async () => {
    const { engine, ended } = watched();
    const onProgress = ({ done }) => expect(done).toBe(0);
    await expect(analyse(read(SCHOLAR), { engine, workers: 2, onProgress })).rejects.toThrow('to be +0');
    expect(await ended()).toBe(2);
  });

  it.each([
    [read(SCHOLAR), { engine: uciPlayer({ command: 'no-such-engine' }) }, { cause: { kind: 'cannot-start' } }],
    [read('1. e4 e5 2. Ke3'), {}, { cause: { kind: 'pgn-move' } }],
    [unwrap(newGame()), {}, { message: expect.stringContaining('fromGame') }],
    [read(SCHOLAR), { workers: 0 }, { message: expect.stringContaining('workers must be a whole number from 1') }],
  ])('rejects with the cause %#', (game, options, error) =>
    expect(analyse(game, options)).rejects.toMatchObject(error),
  );
});

describe('createReviewer', () => {
  it('keeps an engine for as long as the variant stays, and gives what analyseGame gives', async () => {
    const { engine: counted, ended } = watched();
    const reviewer = createReviewer({ engine: counted, nodes: 1500, variants });
    await reviewer.analyseGame(read('1. e4 e5 2. Qh5 g6'));
    expect(await reviewer.analyseGame(read(SCHOLAR))).toEqual(await analyse(read(SCHOLAR)));
    const last = reviewer.analyseGame(read('[Variant "Atomic"] 1. e4'));
    reviewer.close();
    expect((await last).nodes[1].evaluation).not.toBeNull();
    expect(await ended()).toBe(2);
  });

  it('goes on after a game that failed', async () => {
    const onProgress = vi.fn().mockImplementationOnce(() => {});
    onProgress.mockImplementationOnce(() => {
      throw new Error('Once');
    });
    const reviewer = createReviewer({ engine: scripted(() => 0), onProgress });
    await expect(reviewer.analyseGame(read('1. e4'))).rejects.toThrow('Once');
    expect((await reviewer.analyseGame(read('1. e4'))).nodes[1].evaluation).toMatchObject({ pawns: 0 });
    reviewer.close();
  });
});

describe('a draw by repetition or by the count of moves', () => {
  const FEN = '6k1/6p1/8/8/8/8/1Q3PPP/6K1 w - - 0 1';
  const MOVES = 'Qb1 Kh8 Qb2 Kg8 Qb1 Kh8 Qb2 Kg8';
  const reviewOf = async (text) => unwrap(reviewGame(await analyse(read(text))));

  it.each([
    [`[FEN "${FEN}"] ${MOVES} 1/2-1/2`, 6],
    [`[FEN "${FEN}"] ${MOVES} *`, 6],
    [`[FEN "${FEN.replace('0 1', '98 80')}"] Qb1 Kh8 1/2-1/2`, 0],
  ])('is blamed on the side that let it come: %s', async (text, ply) => {
    const { moves } = await reviewOf(text);
    expect([moves[ply].judgement, moves.at(-1).winPercent]).toEqual(['blunder', 50]);
  });

  it.each([`${MOVES} 1-0`, `${MOVES} h3 *`])('is none if it was not claimed: %s', async (moves) => {
    expect((await reviewOf(`[FEN "${FEN}"] ${moves}`)).moves[7].winPercent).toBeGreaterThan(90);
  });

  it('is how evaluate says that a game ended, unless it must still be claimed', async () => {
    const played = (policy) =>
      MOVES.split(' ').reduce((game, move) => unwrap(playMove(game, move)), unwrap(newGame({ fen: FEN, policy })));
    expect(await evaluate(played('online'), { engine })).toMatchObject({
      pawns: 0,
      move: null,
      outcome: { status: 'draw', reason: 'threefold-repetition', winner: null },
    });
    expect((await evaluate(played('fide'), { engine, nodes: 1500 })).outcome).toBeNull();
    const outcomeAfter = async (...events) =>
      (await evaluate(events.reduce(gameReducer, played('fide')), { engine, nodes: 1500 })).outcome;
    expect(await outcomeAfter({ type: 'claimDraw', by: 'white' })).toMatchObject({ reason: 'repetition-claim' });
    expect(await outcomeAfter({ type: 'offerDraw', by: 'white' }, { type: 'acceptDraw', by: 'black' })).toBeNull();
  });
});
