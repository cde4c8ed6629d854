import { toFen, unwrap } from 'tabiya';
import {
  analysisReducer,
  analysisStep,
  createAnalysisKit,
  findNodes,
  gameReducer,
  initialAnalysis,
  initialGame,
  newAnalysis,
} from 'tabiya/machines';
import { parsePgn, toPgn } from 'tabiya/pgn';
import { capablanca } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { movetext, only } from '../../support/pgn.js';

const TREE = '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Bc4 *';
const open = (text = TREE) => unwrap(newAnalysis({ game: only(text) }));
const toEvent = (event) =>
  typeof event === 'string' ? toEvent([event]) : { type: `analysis/${event[0]}`, ...event[1] };
const run = (analysis, ...events) =>
  events.reduce((state, event) => unwrap(analysisStep(state, toEvent(event))), analysis);
const at = (san, analysis = open()) =>
  run(analysis, ['goTo', { node: analysis.game.nodes.findIndex((node) => node.san === san) }]);
const shown = ({ game, node }) => game.nodes[node].san;

describe('walking the tree', () => {
  it.each([
    ['', ['forward', 'forward'], 'e5'],
    ['e4', [['forward', { branch: 2 }]], 'e6'],
    ['d5', ['back', 'back'], 'c5'],
    ['c5', ['toEnd'], 'd6'],
    ['d5', ['toStart', 'toEnd'], 'Bc4'],
    ['Bc4', ['nextVariation', 'nextVariation'], 'e6'],
    ['d5', ['previousVariation'], 'Nf3'],
    ['e4', [['play', { move: { from: 'c7', to: 'c5' } }]], 'c5'],
  ])('goes from %j by %j to %s, and edits nothing', (from, events, to) => {
    const before = at(from);
    const after = run(before, ...events);
    expect(shown(after)).toBe(to);
    expect(after.game).toBe(before.game);
    expect(after.past).toEqual([]);
  });

  it('shows the position and the last move', () => {
    const { position, lastMove } = at('d5');
    expect(toFen(position)).toBe('rnbqkbnr/pp2pppp/8/2pp4/4P3/2P5/PP1P1PPP/RNBQKBNR w KQkq - 0 3');
    expect(lastMove).toEqual({ from: 'd7', to: 'd5' });
  });

  it('finds transpositions', () => {
    const analysis = run(open('1. c4 (1. Nf3 e6 2. c4) 1... e6 2. Nf3 *'), 'toEnd');
    expect(findNodes(analysis)).toEqual([6, 4]);
    expect(findNodes(analysis, initialAnalysis.position)).toEqual([0]);
  });
});

describe('editing the tree', () => {
  it.each([
    ['e6', ['play', { move: 'd4' }], '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6 2. d4) 2. Bc4 *', 'd4'],
    ['e5', ['play', { move: '--' }], '1. e4 e5 (1... c5 2. Nf3 (2. c3 d5) 2... d6) (1... e6) 2. Bc4 (2. --) *', '--'],
    ['e6', 'promote', '1. e4 e5 (1... e6) (1... c5 2. Nf3 (2. c3 d5) 2... d6) 2. Bc4 *', 'e6'],
    ['d6', 'promote', '1. e4 c5 (1... e5 2. Bc4) (1... e6) 2. Nf3 (2. c3 d5) 2... d6 *', 'd6'],
    ['d5', ['promote', { toMainLine: true }], '1. e4 c5 (1... e5 2. Bc4) (1... e6) 2. c3 (2. Nf3 d6) 2... d5 *', 'd5'],
    ['d6', 'demote', '1. e4 e5 (1... c5 2. c3 (2. Nf3 d6) 2... d5) (1... e6) 2. Bc4 *', 'd6'],
    ['c5', 'delete', '1. e4 e5 (1... e6) 2. Bc4 *', 'e4'],
    ['d5', ['delete', { node: 3 }], '1. e4 e5 (1... e6) 2. Bc4 *', 'e4'],
    ['Bc4', ['delete', { node: 3 }], '1. e4 e5 (1... e6) 2. Bc4 *', 'Bc4'],
    ['e4', 'delete', '*', ''],
    ['e6', ['setTag', { name: 'Result', value: '½-½' }], TREE.replace('*', '1/2-1/2'), 'e6'],
    [
      'e6',
      [
        'annotate',
        { comment: 'Solid', nags: [1], evaluation: { pawns: 0.3 }, shapes: [{ color: 'red', from: 'd7', to: 'd5' }] },
      ],
      TREE.replace('e6', 'e6 $1 {[%eval 0.30] [%cal Rd7d5] Solid}'),
      'e6',
    ],
  ])('at %s, takes %j, undoes it and redoes it', (san, event, expected, then) => {
    const before = at(san);
    const after = run(before, event);
    expect([movetext(after.game), shown(after)]).toEqual([expected, then]);
    const undone = run(after, 'undo');
    expect({ ...undone, future: [] }).toEqual(before);
    expect(run(undone, 'redo')).toEqual(after);
  });

  it('changes only the annotations that it is given', () => {
    const edited = run(at('e4', open('e4 $1 {[%clk 0:00:01] Best}')), ['annotate', { comment: '' }]);
    expect(edited.game.nodes[1]).toMatchObject({ comment: null, nags: [1], clock: 1000 });
  });

  it('sets and removes any tag', () => {
    const tagged = run(initialAnalysis, ['setTag', { name: '__proto__', value: 'x' }]);
    expect(Object.entries(tagged.game.tags)).toEqual([['__proto__', 'x']]);
    expect(Object.entries(run(tagged, ['setTag', { name: '__proto__', value: null }]).game.tags)).toEqual([]);
  });

  it('forgets what was undone after a new edit, and keeps the last 1,000 edits', () => {
    expect(run(initialAnalysis, ['play', { move: 'e4' }], 'undo', ['play', { move: 'd4' }]).future).toEqual([]);
    const comments = Array.from({ length: 1005 }, (_, index) => ['annotate', { comment: `${index}` }]);
    const oldest = run(run(initialAnalysis, ...comments), ...Array(1000).fill('undo'));
    expect([oldest.game.nodes[0].comment, oldest.past]).toEqual(['4', []]);
  });

  it('starts from a FEN, and writes it', () => {
    const fen = '4k3/8/8/8/8/8/8/R3K3 b Q - 0 31';
    const analysis = run(open(), ['reset', { fen }], ['play', { move: 'Kf7' }]);
    expect(toPgn(analysis.game)).toContain(`[FEN "${fen}"]\n[SetUp "1"]\n\n31... Kf7 *`);
    expect(run(analysis, ['load', { game: only(TREE) }])).toEqual(open());
  });

  it('works for any rules', () => {
    const kit = createAnalysisKit(capablanca);
    const { game } = kit.analysisReducer(undefined, { type: 'analysis/play', move: 'j4' });
    expect(toPgn(game)).toContain('[Variant "Capablanca"]\n\n1. j4 *');
    expect(newAnalysis({ game }).left.message).toMatch(/capablanca/);
  });
});

describe('merging games', () => {
  const merged = (text, into = initialAnalysis) => run(into, ['merge', { games: parsePgn(text) }]);

  it('shares common moves, and keeps what each game says about them', () => {
    const analysis = merged('e4! {a} e5 Nf3 1-0 e4 $14 {b} c5 (e5 Bc4) 0-1 e4! {a} * d4');
    expect(movetext(analysis.game)).toBe('1. e4 $1 $14 {a b} (1. d4) 1... e5 (1... c5) 2. Nf3 (2. Bc4) *');
    expect(run(analysis, 'undo').game).toEqual(initialAnalysis.game);
  });

  it('lets the first verdict on a move or a position stand', () => {
    expect(movetext(merged('e4! * e4? $14 * e4 $17 $146 *').game)).toBe('1. e4 $1 $14 $146 *');
  });

  it('joins comments and commands, each once', () => {
    const analysis = merged(
      'e4 {a b [%x 1]} * e4 {b c [%x 2]} * e4 {b b [%x 1]} * e4 {a c} * e4 {c a} * e4 {bc} * e4 {b c}',
    );
    expect(movetext(analysis.game)).toBe('1. e4 {[%x 1] [%x 2] a b b c b b a c c a bc} *');
  });

  it('takes chapters before the games that reach their positions', () => {
    const from = (moves) => `[FEN "${toFen(run(open(moves), 'toEnd').position)}"]`;
    const analysis = merged(`${from('e4 e5 Nf3')} Nc6 * ${from('e4 e5')} {Open} Nf3 * e4 e5 *`);
    expect(movetext(analysis.game)).toBe('1. e4 e5 {Open} 2. Nf3 Nc6 *');
  });

  it('changes nothing the second time', () => {
    const once = merged(`{a} ${TREE}`);
    expect(merged(`{a} ${TREE}`, once)).toBe(once);
  });

  it('joins a game from a set-up position where that position stands', () => {
    expect(movetext(merged(`[FEN "${toFen(at('e6').position)}"] d4 d5`, open()).game)).toContain('(1... e6 2. d4 d5)');
  });
});

describe('refusals', () => {
  it.each([
    ['', 'back', /starting position/],
    ['Bc4', 'forward', /no such move/],
    ['e4', ['forward', { branch: 'length' }], /no such move/],
    ['e6', 'nextVariation', /no variation/],
    ['', ['goTo', { node: 99 }], /no node 99/],
    ['', 'goTo', /no node undefined/],
    ['', ['delete', { node: -1 }], /no node -1/],
    ['', 'delete', /cannot be deleted/],
    ['', ['play', { move: 'e5' }], /e5 is illegal/],
    ['', 'play', /Not a move/],
    ['Bc4', 'promote', /main line already/],
    ['e6', 'demote', /no variation below/],
    ['e4', ['annotate', { nags: [256] }], /nags must be/],
    ['e4', ['annotate', { comment: 5 }], /comment must be/],
    ['e4', ['annotate', { clock: Number.NaN }], /clock must be/],
    ['e4', ['annotate', { evaluation: { pawns: 1, mate: 1 } }], /evaluation must be/],
    ['e4', ['annotate', { shapes: [{ color: 'red', from: 'e2]', to: 'e4' }] }], /shapes must be/],
    ['e4', ['annotate', { commands: [{ name: 'a b', value: '' }] }], /commands must be/],
    ['', ['annotate', { commentBefore: 'x' }], /before the start/],
    ['', ['setTag', { name: 'Two words', value: 'x' }], /one word/],
    ['', ['setTag', { name: 'Round', value: 1 }], /is a string/],
    ['', ['setTag', { name: 'FEN', value: 'x' }], /depend on the FEN tag/],
    ['', ['setTag', { name: 'Result', value: '2-0' }], /A result is/],
    ['', 'undo', /no edit to undo/],
    ['', 'redo', /no edit to redo/],
    [
      '',
      ['merge', { games: parsePgn('d4 * [FEN "4k3/8/8/8/8/8/8/R3K3 w - -"] Ra2') }],
      /Game 2 starts from a position/,
    ],
    ['', ['merge', { games: 'e4' }], /must be an array/],
    ['', ['load', { game: parsePgn('[Variant "Shogi"] e4')[0] }], /Unknown variant "Shogi"/],
    ['', ['reset', { fen: 'nonsense' }], /FEN/],
    ['', 'constructor', /not an analysis event/],
  ])('at %j, refuses %j with its reason', (san, event, message) => {
    const analysis = at(san);
    expect(analysisStep(analysis, toEvent(event)).left.message).toMatch(message);
    expect(analysisReducer(analysis, toEvent(event))).toBe(analysis);
  });

  it('refuses a null move in check', () => {
    expect(analysisStep(run(open('e4 d5 Bb5+'), 'toEnd'), toEvent(['play', { move: '--' }])).left.reason).toBe(
      'king-in-check',
    );
  });

  it("ignores a game's events, as a game ignores its own", () => {
    const analysis = run(initialAnalysis, ['play', { move: 'e4' }]);
    for (const event of [{ type: 'undo' }, { type: 'move', move: 'e5' }, { type: '@@INIT' }, {}, null]) {
      expect(analysisReducer(analysis, event)).toBe(analysis);
    }
    expect(gameReducer(initialGame, toEvent(['play', { move: 'e4' }]))).toBe(initialGame);
  });
});

it('keeps every other line through any two deletions, though the first gives moves other ids', () => {
  const lines = (nodes, id = 0, before = '') =>
    nodes[id].children.flatMap((child) => {
      expect(nodes[child].parent).toBe(id);
      const line = `${before}${nodes[child].san} `;
      return [[line, child], ...lines(nodes, child, line)];
    });
  const withEachDeleted = (analysis) => {
    const all = lines(analysis.game.nodes);
    return all.map(([gone, node]) => {
      const edited = run(analysis, ['delete', { node }]);
      const kept = all.map(([line]) => line).filter((line) => !line.startsWith(gone));
      expect(lines(edited.game.nodes).map(([line]) => line)).toEqual(kept);
      expect(edited.game.nodes).toHaveLength(kept.length + 1);
      expect(run(edited, 'undo').game).toEqual(analysis.game);
      return edited;
    });
  };
  withEachDeleted(open('1. e4 e5 (1... c5 2. Nf3) (1... e6 2. d4 (2. d3)) *')).forEach(withEachDeleted);
});

it('merges a comment whose words stand inside another, and only once', () => {
  const merge = { type: 'analysis/merge', games: parsePgn('e4 {not good} * e4 {good} * e4 {not good} *') };
  const once = analysisReducer(initialAnalysis, merge);
  expect(once.game.nodes[1].comment).toBe('not good good');
  expect(analysisReducer(once, merge).game).toEqual(once.game);
});
