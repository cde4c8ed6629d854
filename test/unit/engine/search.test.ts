import { initialPosition, legalMoves, parseFen, play, status, toUci, unwrap } from 'tabiya';
import { createMemory, search } from 'tabiya/engine';
import { atomic } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { searchWithPauses } from '../../../src/core/engine/search.js';
import { deepFreeze, FOOLS_MATE, gameOf, jsonCopy } from '../../support/games.js';

const at = (fen) => unwrap(parseFen(fen));
const bestIn = (fen, options = { depth: 5 }) => toUci(search(at(fen), options).move);
const playOut = (position, line) => line.reduce((next, move) => unwrap(play(next, move)), position);
const KIWIPETE = at('r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1');

describe('tactics', () => {
  it.each([
    ['a back-rank mate', '6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1', 1],
    ['a mate with a quiet sacrifice', 'kbK5/pp6/1P6/8/8/8/8/R7 w - - 0 1', 2],
    ['a smothered mate', '4r2k/6pp/8/6N1/2Q5/8/6PP/6K1 w - - 0 1', 4],
  ])('finds %s, and a line that ends in it', (_, fen, moves) => {
    const { mate, score, line } = search(at(fen), { nodes: 20_000 });
    expect([mate, score]).toEqual([moves, 32_000 - (2 * moves - 1)]);
    expect(status(playOut(at(fen), line))).toBe('checkmate');
  });

  it('finds a mate by a discovered check when it already has a longer one', () => {
    expect(search(at('3Q2Nk/8/8/p4P1P/2P5/R5P1/8/5K1R w - - 9 85'), { depth: 4 }).mate).toBe(2);
  });

  it('counts the moves to its own defeat', () => {
    expect(search(at('7k/8/6K1/8/8/8/8/R7 b - - 0 1'), { depth: 4 }).mate).toBe(-1);
  });

  it('under-promotes to fork', () => expect(bestIn('8/2q1P1k1/8/8/8/8/7P/K7 w - - 0 1')).toBe('e7e8n'));
  it('takes en passant', () => expect(bestIn('7k/8/8/3pP3/8/8/8/K7 w - d6 0 2')).toBe('e5d6'));
  it('leaves a defended pawn alone at the horizon', () => {
    expect(bestIn('4k3/2p5/3p4/8/8/8/3Q4/4K3 w - - 0 1', { depth: 1 })).not.toBe('d2d6');
  });
  it('does not stalemate a bare king', () => {
    const position = at('7k/8/5K2/8/8/8/8/1Q6 w - - 0 1');
    expect(status(playOut(position, [search(position, { depth: 1 }).move]))).not.toBe('stalemate');
  });
});

describe('the game so far', () => {
  it('repeats a position a third time when losing', () => {
    const lost = gameOf({ fen: '6k1/8/8/8/8/8/q7/6KN b - - 0 1' }, 'Kh8 Ng3 Kg8 Nh1 Kh8 Ng3 Kg8');
    expect(search(lost, { depth: 4 })).toMatchObject({ move: { from: 'g3', to: 'h1' }, score: 0 });
    expect(search(lost.position, { depth: 4 }).score).toBeLessThan(-300);
  });

  it('does not take a second occurrence for a draw', () => {
    const game = gameOf({ fen: '6k1/8/8/8/8/8/q7/6KN b - - 0 1' }, 'Kh8 Ng3 Kg8');
    expect(search(game, { depth: 2 }).score).toBeLessThan(-300);
  });

  it('knows the fifty-move rule, and that mate comes before it', () => {
    expect(search(at('7k/8/8/8/8/8/8/KQ6 w - - 99 90'), { depth: 4 }).score).toBe(0);
    expect(bestIn('7k/8/8/8/8/8/P7/KQ6 w - - 99 90')).toMatch(/^a2/);
    expect(search(at('7k/8/6K1/8/8/8/8/R7 w - - 99 90'), { depth: 2 }).mate).toBe(1);
  });

  it('has no move once the position is final', () => {
    expect(search(gameOf({}, FOOLS_MATE))).toMatchObject({ move: null, score: -32_000, mate: 0, line: [], lines: [] });
    expect(search(at('7k/5Q2/6K1/8/8/8/8/8 b - - 0 1'))).toMatchObject({ move: null, score: 0, mate: null });
  });
});

describe('results', () => {
  it('are the same whatever was searched before or meanwhile, and from a frozen or revived game', () => {
    const game = gameOf({}, 'e4 c5 Nf3');
    const first = search(game, { nodes: 2000 });
    search(KIWIPETE, { nodes: 1000, memory: createMemory(1) });
    const onProgress = () => search(KIWIPETE, { depth: 1 });
    expect(search(deepFreeze(jsonCopy(game)), { nodes: 2000, onProgress })).toEqual(first);
    expect(jsonCopy(first)).toEqual(first);
  });

  it('are the same when the search pauses at every chance, and others run meanwhile', () => {
    const slices = searchWithPauses(KIWIPETE, { nodes: 8000 }, () => true);
    let [slice, pauses] = [slices.next(), 0];
    for (; !slice.done; slice = slices.next(), pauses++) search(initialPosition, { depth: 1 });
    expect(pauses).toBeGreaterThan(25);
    expect(slice.value).toEqual(search(KIWIPETE, { nodes: 8000 }));
  });

  it('are never far from a pause, even among sixteen queens', () => {
    const queens = at('rnbqkbnr/qqqqqqqq/8/8/8/8/QQQQQQQQ/RNBQKBNR w - - 0 1');
    const slices = [...searchWithPauses(queens, { nodes: 30_000 }, () => true)];
    expect(slices.length).toBeGreaterThan(5);
  });

  it('come after each depth', () => {
    const reports = [];
    const result = search(KIWIPETE, { depth: 4, onProgress: (progress) => reports.push(progress) });
    expect(reports.map(({ depth }) => depth)).toEqual([1, 2, 3, 4]);
    expect(reports.at(-1)).toEqual(result);
  });

  it('hold several legal lines, the best first', () => {
    const { lines, line } = search(KIWIPETE, { depth: 3, lines: 4 });
    const scores = lines.map(({ score }) => score);
    expect(new Set(lines.map((each) => toUci(each.line[0]))).size).toBe(4);
    expect(scores).toEqual(scores.toSorted((a, b) => b - a));
    expect(lines[0].line).toEqual(line);
    for (const each of lines) playOut(KIWIPETE, each.line);
    expect(search(initialPosition, { depth: 1, lines: Infinity }).lines).toHaveLength(20);
  });

  it('keep to the first moves given, in any notation', () => {
    const { lines } = search(KIWIPETE, { depth: 2, lines: 9, moves: ['O-O', 'a2a3', { from: 'e1', to: 'a1' }] });
    expect(lines.map(({ line }) => toUci(line[0])).sort()).toEqual(['a2a3', 'e1c1', 'e1g1']);
  });
});

describe('limits', () => {
  /** A clock that gains a millisecond each time it is read. */
  const timed = (options, position = KIWIPETE) => {
    let time = 5000;
    const result = search(position, { ...options, now: () => time++ });
    return { ...result, spent: time - 5001 };
  };

  it.each([1, 2, 255, 256, 257, 3001])('give a legal move after exactly %i nodes', (nodes) => {
    const result = search(KIWIPETE, { nodes });
    expect(result.nodes).toBe(nodes);
    expect(legalMoves(KIWIPETE)).toContainEqual(result.move);
  });

  describe('that cut a depth short', () => {
    const sharp = at('4r1k1/6b1/p5Q1/qp1nB2p/n1pP2pP/P1P2P2/6PN/RN4K1 b - - 3 30');

    it("never pass off a losing move's score as the position's, or play a move that is known to lose", () => {
      const whole = search(sharp, { depth: 3 });
      expect(whole.mate).toBeNull();
      for (let nodes = 1; nodes < whole.nodes; nodes += 1 + (nodes >> 4)) {
        expect(search(sharp, { nodes }).mate, `after ${nodes} nodes`).toBeNull();
      }
    });

    it('let the first depth end, though the clock has run out', () => {
      const { move, score, depth } = search(sharp, { depth: 1 });
      expect(timed({ clock: { timeLeft: 0 } }, sharp)).toMatchObject({ move, score, depth });
    });
  });

  it('stop within 256 nodes of being asked', () => {
    let asked = 0;
    expect(search(KIWIPETE, { shouldStop: () => ++asked >= 5 }).nodes).toBeLessThanOrEqual(5 * 256);
    expect(asked).toBe(5);
  });

  it('use the time for a move, and no more', () => expect(timed({ moveTime: 20 }).spent).toBe(20));

  it('take a share of the clock, and more of it before a time control', () => {
    const { spent } = timed({ clock: { timeLeft: 320 } });
    expect(spent).toBeGreaterThan(2);
    expect(spent).toBeLessThanOrEqual(30);
    expect(timed({ clock: { timeLeft: 320, movesToGo: 4 } }).spent).toBeGreaterThan(spent);
  });

  it.each([60, 0, -5])('never spend an increment that has not come, with %i ms left', (timeLeft) => {
    const { spent, move } = timed({ clock: { timeLeft, increment: 10_000 } });
    expect(spent).toBeLessThan(20);
    expect(legalMoves(KIWIPETE)).toContainEqual(move);
  });

  it('play an only move at once when on the clock', () => {
    expect(timed({ clock: { timeLeft: 60_000 } }, at('7k/8/8/8/8/8/6q1/7K w - - 0 1')).depth).toBe(1);
  });
});

describe('a memory', () => {
  it('saves work in the next search', () => {
    const memory = createMemory(1);
    const first = search(KIWIPETE, { depth: 5, memory });
    expect(search(KIWIPETE, { depth: 5, memory }).nodes).toBeLessThan(first.nodes / 2);
  });

  it('survives a callback that throws, a weak level and another variant', () => {
    const memory = createMemory(1);
    const fresh = search(KIWIPETE, { depth: 3, memory: createMemory(1) });
    const shouldStop = () => JSON.parse('stop');
    expect(() => search(KIWIPETE, { shouldStop, memory })).toThrow(SyntaxError);
    search(atomic.initialPosition, { rules: atomic, depth: 2, memory });
    search(KIWIPETE, { level: 1, memory });
    expect(search(KIWIPETE, { depth: 3, memory })).toEqual(fresh);
  });
});

describe('a mistake in the arguments', () => {
  it.each([
    [{ depth: 0 }, 'depth must be a whole number'],
    [{ nodes: Number.NaN }, 'nodes must be a whole number'],
    [{ level: 11 }, 'level must be a whole number from 1 to 10'],
    [{ movetime: 100 }, 'Unknown option "movetime"'],
    [{ moveTime: 100 }, 'needs the option now'],
    [{ clock: { wtime: 100 }, now: () => 0 }, 'clock must be { timeLeft'],
    [{ moves: ['e5'] }, 'moves must be legal'],
    [{ memory: {} }, 'made by createMemory'],
    [{ rules: atomic }, 'This is a position of standard, but the rules are those of atomic'],
    [null, 'must be an object'],
    [5, 'such as { depth: 5 }'],
  ])('is named: %#', (options, message) => {
    expect(() => search(initialPosition, options)).toThrow(message);
  });

  it.each([null, 'e4', {}, { history: [] }])('%j is not a game', (game) => {
    expect(() => search(game)).toThrow(/^Not a position/);
  });

  it('refuses a memory past the limit', () => expect(() => createMemory(4096)).toThrow('from 1 to 1024'));
});
