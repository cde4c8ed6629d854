import { positionKey, toFen } from 'tabiya';
import { findPosition, lineTo, mainline, nagSymbol, parsePgn, toPgn } from 'tabiya/pgn';
import { allVariants, capablanca } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { movetext, only, sans } from '../../support/pgn.js';

const firstMove = (text) => only(text).nodes[1];

describe('reading moves', () => {
  it('keeps nested variations', () => {
    const text = '1. c4 c5 (1... e5 2. g3 (2. Nc3)) 2. Nf3 *';
    expect(movetext(only(text))).toBe(text);
    expect(sans(only(text))).toBe('c4 c5 Nf3');
  });

  it('gives a flat tree, with each node naming its parent and children', () => {
    expect(only('e4 (d4 d5) (c4) e5').nodes.map(({ san, parent, children }) => [san, parent, children])).toEqual([
      ['', null, [1, 2, 4]],
      ['e4', 0, [5]],
      ['d4', 0, [3]],
      ['d5', 2, []],
      ['c4', 0, []],
      ['e5', 1, []],
    ]);
  });

  it('gives plain JSON', () => {
    const game = only('[A "b"] {x} e4 $1 {[%clk 0:00:01] [%eval -0.00] [%cal Ga1a2] [%x y]} (d4) e5');
    expect(JSON.parse(JSON.stringify(game))).toStrictEqual(game);
  });

  it.each([
    ['1. g3 g6 2. Bg2 Bg7 3. Nf3 Nf6 4. 0-0 += 0-0 *', 'g3 g6 Bg2 Bg7 Nf3 Nf6 O-O O-O'],
    ['1.e2-e4 1...e7e5 2.♘f3 2. ... Nbc6 3 Bb5+ …a6', 'e4 e5 Nf3 Nc6 Bb5 a6'],
    ['1. e4 a6 2. e5 d5 3. exd6 e.p. Qd6', 'e4 a6 e5 d5 exd6 Qxd6'],
    ['1. e4, e5, 2. Nf3.', 'e4 e5 Nf3'],
    ['1. c4 Z0 2. g3 -- 3. 0000 *', 'c4 -- g3 -- --'],
    ['1. e4<br />e5<br>2. Nf3', 'e4 e5 Nf3'],
  ])('reads %s', (text, expected) => {
    expect(sans(only(text))).toBe(expected);
  });

  it('plays on past repetitions', () => {
    expect(mainline(only('Nf3 Nf6 Ng1 Ng8 '.repeat(50)))).toHaveLength(200);
  });

  it('gives each move of a line with its side, squares and position', () => {
    const game = only('1. e4 {best} -- (1... c5)');
    expect(mainline(game)).toMatchObject([
      { id: 1, san: 'e4', color: 'white', move: { from: 'e2', to: 'e4' }, comment: 'best' },
      { id: 2, san: '--', color: 'black', move: null },
    ]);
    expect(toFen(lineTo(game, 3)[1].position)).toBe('rnbqkbnr/pp1ppppp/8/2p5/4P3/8/PPPP1PPP/RNBQKBNR w KQkq - 0 2');
  });

  it('finds a position wherever it stands', () => {
    const game = only('1. c4 (1. Nf3 e6 2. c4) 1... e6 2. Nf3 *');
    const { position } = mainline(game).at(-1);
    expect(findPosition(game, position)).toEqual([6, 4]);
    expect(positionKey(lineTo(game, 4).at(-1).position)).toBe(positionKey(position));
    expect(findPosition(game, game.start)).toEqual([0]);
  });

  it('names the mistake when it is handed something else', () => {
    expect(() => parsePgn(Buffer.from('e4'))).toThrow(/decode bytes first/);
    expect(() => toPgn(parsePgn('e4'))).toThrow(/not a list/);
    expect(() => mainline(undefined)).toThrow(/Expected a PGN game/);
    expect(() => lineTo(only('e4'), 2)).toThrow(/no node 2/);
  });
});

describe('reading annotations', () => {
  it.each([
    ['c4!? $14', [5, 14]],
    ['c4 $2 ?', [2]],
    ['c4!!', [3]],
    ['c4 ?! +/-', [6, 16]],
    ['c4+-', [18]],
    ['c4∞ N', [13, 146]],
    ['c4$255\\$0', [255, 0]],
    ['c4 –+', [19]],
    ['c4!!!', [3]],
  ])('reads the NAGs of %s', (text, nags) => {
    expect(firstMove(text)).toMatchObject({ san: 'c4', nags });
  });

  it('gives each move its own NAGs', () => {
    expect(only('1. c4!? $14 c5 $2 *').nodes.map(({ nags }) => nags)).toEqual([[], [5, 14], [2]]);
  });

  it('has a symbol for the usual NAGs', () => {
    expect([1, 5, 16, 200].map(nagSymbol)).toEqual(['!', '!?', '±', '$200']);
  });

  it('keeps each comment in its place', () => {
    const text = '{a} 1. e4 {b} ({c} 1. d4 {d}) ({e} 1. c4) {f} 1... e5 {g} *';
    const game = only(text);
    expect(game.nodes.map(({ commentBefore, comment }) => [commentBefore, comment])).toEqual([
      [null, 'a'],
      [null, 'b'],
      ['c', 'd'],
      ['e', null],
      ['f', 'g'],
    ]);
    expect(movetext(game)).toBe(text);
  });

  it.each([
    ['e4 {a}\n{ b\r\n c } ; d }\n*', 'a b c d )'],
    ['e4 {a} (d4) {b} *', 'a b'],
    ['e4 ({only a comment}) *', 'only a comment'],
    ['e4 1-0 {Black resigned}', 'Black resigned'],
    ['e4 1-0\n{Black resigned}\n', 'Black resigned'],
    ['e4 {a { b; 1-0 (}', 'a { b; 1-0 ('],
    ['e4 {see\n\n[Event "x"]\n\n1. d4 1-0}', 'see\n\n[Event "x"]\n\n1. d4 1-0'],
    ['e4\n% e5 {\n{50\n% sure}', '50 % sure'],
    ['e4 {C:\\}', 'C:\\'],
  ])('reads the comment of %j', (text, comment) => {
    expect(firstMove(text).comment).toBe(comment);
  });

  it.each([
    ['[%clk 1:30:57]', { clock: 5_457_000 }],
    ['[%clk\n0:00:07.3][%emt 00:01:02]', { clock: 7300, elapsed: 62_000 }],
    ['[%eval -0.35]', { evaluation: { pawns: -0.35, mate: null, depth: null } }],
    ['[%eval +2]', { evaluation: { pawns: 2, mate: null, depth: null } }],
    ['[%eval 0.125,20]', { evaluation: { pawns: 0.125, mate: null, depth: 20 } }],
    ['[%eval 784,38]', { evaluation: { pawns: 7.84, mate: null, depth: 38 } }],
    ['[%eval #-3]', { evaluation: { pawns: null, mate: -3, depth: null } }],
    ['[%eval -#26,30]', { evaluation: { pawns: null, mate: -26, depth: 30 } }],
    [
      '[%cal Ge2e4, Rd1h5] [%csl Yf7]',
      {
        shapes: [
          { color: 'green', from: 'e2', to: 'e4' },
          { color: 'red', from: 'd1', to: 'h5' },
          { color: 'yellow', from: 'f7', to: 'f7' },
        ],
      },
    ],
    [
      '[%tqu "En","x"] [%flag]',
      {
        commands: [
          { name: 'tqu', value: '"En","x"' },
          { name: 'flag', value: '' },
        ],
      },
    ],
    ['[%clk 0:00:01] [%clk 0:00:02]', { clock: 1000, commands: [{ name: 'clk', value: '0:00:02' }] }],
  ])('turns %j into data, and writes it back', (command, expected) => {
    const game = only(`e4 {Good ${command} move}`);
    expect(game.nodes[1]).toMatchObject({ ...expected, comment: 'Good move' });
    expect(only(toPgn(game)).nodes).toEqual(game.nodes);
  });

  it.each([
    'clk 1:30',
    'clk 0:61:00',
    'clk 0:00:60',
    'emt -0:00:01',
    'eval',
    'eval 1.',
    'eval #',
    'eval #1.5',
    'eval 1,x',
    'cal Xe2e4',
  ])('keeps the malformed [%%%s] as it is', (command) => {
    const game = only(`e4 {[%${command}]}`);
    expect(game.nodes[1]).toMatchObject({ clock: null, elapsed: null, evaluation: null, shapes: [] });
    expect(movetext(game)).toBe(`1. e4 {[%${command}]} *`);
  });
});

describe('reading tags', () => {
  it.each([
    ['[Event "The \\"Big\\" Cup"]', 'The "Big" Cup'],
    ['[Event "a \\\\ b \\c"]', 'a \\ b \\c'],
    ['[Event "The "Big" Cup"]', 'The "Big" Cup'],
    ['[Event "Club "Victory""] [Site "x"]', 'Club "Victory"'],
    ['[Event "["a"] and b"]', '["a"] and b'],
    ['[Event "Cup \\"]', 'Cup \\'],
    ['[ Event\u00a0 "a ] {b} ; c" ]', 'a ] {b} ; c'],
    ['[Event “Cup”]', 'Cup'],
    ['[Event ""]', ''],
  ])('reads %s', (tag, value) => {
    expect(only(`${tag}\n\n1. c4 *`).tags.Event).toBe(value);
  });

  it('treats __proto__ and constructor as tags like any other', () => {
    const game = only('[__proto__ "a"] [constructor "b"] *');
    expect(Object.entries(game.tags)).toEqual([
      ['__proto__', 'a'],
      ['constructor', 'b'],
    ]);
    expect(toPgn(game)).toContain('[__proto__ "a"]\n[constructor "b"]\n');
  });

  it.each([
    ['e4 0-1', '0-1'],
    ['e4 ½–½', '1/2-1/2'],
    ['e4 1/2', '1/2-1/2'],
    ['e4 0.5-0.5', '1/2-1/2'],
    ['e4 1 - 0', '1-0'],
    ['[Result "1:0"] e4', '1-0'],
    ['[Result "1-0"] e4 *', '1-0'],
    ['[Result "?"] e4 0-1', '0-1'],
    ['e4 (d4 1-0) e5 0-1', '0-1'],
    ['e4 *', undefined],
  ])('takes the result of %s', (text, result) => {
    expect(only(text).tags.Result).toBe(result);
  });

  it('starts from the FEN tag', () => {
    const game = only('[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 31"] Kf7 O-O-O');
    expect(movetext(game)).toBe('31... Kf7 32. O-O-O *');
    expect(toPgn(game)).toContain('[FEN "4k3/8/8/8/8/8/8/R3K3 b Q - 0 31"]\n[SetUp "1"]');
  });

  it.each(['[Variant "Chess960"]', '[Variant "chess 960"]', '[Variant "fischerandom"]', ''])(
    'knows Chess960 from %j and its FEN',
    (tag) => {
      const game = only(`${tag} [FEN "2k5/8/8/8/8/8/8/5KR1 w G - 0 1"] O-O`);
      expect(mainline(game)[0].position).toMatchObject({ variant: 'chess960', board: expect.stringMatching(/RK\.$/) });
      expect(only(toPgn(game)).tags.Variant).toMatch(/960|fischer/);
    },
  );

  it.each(['Standard', 'normal', 'From Position', '', '?'])('reads the variant %j as standard chess', (name) => {
    expect(only(`[Variant "${name}"] e4`).start.variant).toBe('standard');
  });

  it('reads the variants that it is given', () => {
    const game = only('[Variant "Capablanca"] 1. Ad3 j5', { variants: [capablanca] });
    expect(mainline(game, { variants: allVariants })[1].move).toEqual({ from: 'j7', to: 'j5' });
    expect(() => mainline(game)).toThrow('This is a game of capablanca: pass its rules in the variants option');
  });

  it.each([
    ['f3 e5 g4 Qh4+', '1. f3 e5 2. g4 Qh4# *'],
    ['f3 e5 g4 Qh4+ (d6+) ()', '1. f3 e5 2. g4 Qh4# (2... d6) *'],
    ['f3 e5 g4 d6 (Qh4+ {!}) h3 Qh4+ Kf2', '1. f3 e5 2. g4 d6 (2... Qh4# {!}) 3. h3 Qh4# {4. Kf2} *'],
    ['f4 e5 a3 Qh4# (Qh4+) (Qh4)', '1. f4 e5 2. a3 Qh4+ (2... Qh4+) (2... Qh4+) *'],
  ])('gives check and mate their true signs in %s', (text, written) => {
    expect(movetext(parsePgn(text)[0])).toBe(written);
  });

  it('replays a tree whose getters replay another', () => {
    const [game, other] = parsePgn('1. e4 e5 2. Nf3 * 1. d4 d5 *');
    const nodes = game.nodes.map((node) => ({
      ...node,
      get san() {
        return mainline(other).length === 2 && parsePgn('c4').length === 1 && node.san;
      },
    }));
    expect(mainline({ ...game, nodes })).toEqual(mainline(game));
  });

  it('lists games by their tags alone', () => {
    const games = parsePgn('[Event "A"]\n\n1. c4 Ke9 1-0\n\n[Event "B"]\n\n1. g3 *', { tagsOnly: true });
    expect(games).toMatchObject([
      { tags: { Event: 'A', Result: '1-0' }, start: null, nodes: [{ children: [] }], problems: [] },
      { tags: { Event: 'B' } },
    ]);
  });
});
