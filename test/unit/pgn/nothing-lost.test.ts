import fc from 'fast-check';
import { loadGame, saveGame, toFen, unwrap } from 'tabiya';
import { fromGame, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { allVariants as variants } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { expectNextGame, movetext, NEXT_GAME, only, sans, streamed } from '../../support/pgn.js';

const RUNS = Number(process.env.FUZZ_RUNS ?? 400);

it('keeps or reports any text within a game, up to the end of its result’s line', () => {
  const tokens = '[Event "A"]|\n|[Result "1-0"]|\n\n|1.|e4|{one}|e5|(|1...|c5|$1|)|\n|2.|Nf3|; two\n|Nc6|1-0'.split(
    '|',
  );
  const forms = [
    'X',
    '(X)',
    '(a X b)',
    '{X}',
    '[X]',
    '[A X]',
    '"X"',
    '[A "X"]',
    '{[%a X]}',
    '{[%a "]X"]}',
    '<X>',
    '- X',
    '$X',
    '½X',
    '3 X',
    '1. X',
    '1 X',
    '24... X',
    'move 1. X',
    '1. (X)',
    '1. {X}',
  ];
  const insertion = fc.tuple(
    fc.integer({ min: 1, max: tokens.length }),
    fc.constantFrom(...forms),
    fc.constantFrom('Zebra', 'zebra', '7519', 'зебра'),
  );
  fc.assert(
    fc.property(fc.array(insertion, { minLength: 1, maxLength: 3 }), (insertions) => {
      const parts = [...tokens];
      for (const [index, [at, form, word]] of insertions.entries())
        parts[at - 1] += ` ${form.replace('X', word + index)}`;
      const games = parsePgn(`1. c4 *\n\n${parts.join(' ')}${NEXT_GAME}`);
      const kept = games.map((game) => toPgn(game)).join('');
      const isReported = games.some(({ problems }) => problems.length > 0);
      for (const [index, [, , word]] of insertions.entries())
        expect(isReported || kept.includes(word + index)).toBe(true);
      expect(games.at(-1).nodes).toEqual(only(NEXT_GAME).nodes);
    }),
    { numRuns: RUNS },
  );
});

describe('a result that PGN lacks', () => {
  const ITALIAN = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5';

  it.each([
    ['0-0', `${ITALIAN} 0-0`, ITALIAN],
    ['0-0', `${ITALIAN} 0–0 {Nobody came}`, `${ITALIAN} {Nobody came}`],
    ['0-0', `${ITALIAN} 0-0 double forfeit`, `${ITALIAN} {double forfeit}`],
    ['0-0', `${ITALIAN} 4. 0-0 Nf6 5. d3 0-0 {safe}\n6. c3 0-0`, `${ITALIAN} 4. O-O Nf6 5. d3 O-O {safe} 6. c3`],
    ['0-0', `${ITALIAN} 4. 0-0`, `${ITALIAN} 4. O-O`],
    ['0-0', '0-0', ''],
    ['0-0', '1. 0-0', ''],
    ['+/-', '1. e4 +/-', '1. e4'],
    ['--', '1. e4 --', '1. e4'],
  ])('%s is no move at the end of %j', async (result, moves, expected) => {
    const text = `[Result "${result}"]\n\n${moves}\n`;
    const games = parsePgn(text + NEXT_GAME);
    expectNextGame(games);
    expect(movetext(games[0])).toBe(`{Result: ${result}} ${expected} *`.replace('  ', ' '));
    expect(games[0].problems).toMatchObject([{ kind: 'pgn-syntax', line: 1, cutsMainLine: false }]);
    expect(await streamed(text, 1)).toEqual([games[0]]);
  });
});

describe('a first line that is no title', () => {
  const FEN = '4k3/8/8/8/8/8/4P3/4K3 w - - 0 1';

  it.each([`[FEN ${FEN}]`, `[fen: ${FEN}]`, `[FEN '${FEN}']`, `[FEN="${FEN}"]`])('%s sets the game up', (line) => {
    const [game, ...others] = parsePgn(`${line}\n\n1. e4 *`);
    expect([toFen(game.start), sans(game), others]).toEqual([FEN, 'e4', []]);
  });

  it.each([FEN, `FEN: ${FEN}`, '[WhiteElo 2700]', '[ECO B20]', '[Variant Atomic]', 'Ours: e4 e5 Nf3', '{1. e4 1-0'])(
    '%s is reported',
    (line) => {
      for (const game of ['1. e4 *', '[Event "A"] 1. e4 *']) {
        expect(parsePgn(`${line}\n\n${game}`)[0].problems[0]).toMatchObject({ line: 1 });
      }
    },
  );

  it('is still a title if it is an address', () => {
    expect(sans(only('https://example.org/a/b/c/d/e\n[Event "A"] e4'))).toBe('e4');
  });
});

it.each([
  ['1-0 (Black lost on time)', '(Black lost on time)'],
  ['1-0\n(Black lost on time)', '(Black lost on time)'],
  ['1-0 Black lost\non time', 'Black lost on time'],
  ['1-0 - 45 moves', '- 45 moves'],
  ['1-0 45 moves', '45 moves'],
  ['1-0 [time]', '[time]'],
  ['1-0 Black lost on move 1. Sad', 'Black lost on move 1. Sad'],
  ['1-0 Black lost on move 1.', 'Black lost on move 1.'],
  ['1-0 1. prize', '1. prize'],
  ['1-0 1 point', '1 point'],
  ['1-0 24... and the flag fell', '24... and the flag fell'],
])('keeps the words of %j', (ending, comment) => {
  const games = parsePgn(`1. e4 ${ending}${NEXT_GAME}`);
  expect([movetext(games[0]), games[0].problems]).toEqual([`1. e4 {${comment}} 1-0`, []]);
  expectNextGame(games);
});

it.each(['1. d4', '1.d4', '1 d4', '1) d4', '1. {Best} d4', 'Game two: 1. d4'])(
  'starts another game with %j on the line of a result',
  (opening) => {
    expect(parsePgn(`1. e4 1-0 ${opening} d5 *`).map(sans)).toEqual(['e4', 'd4 d5']);
  },
);

it('gives a comment above the tags to their game', async () => {
  const text = '{Notes by Tal}\n[White "A"]\n\n{Start} 1. e4 1-0\n\n{Round two}\n\n[White "B"]\n\n1. d4 *\n';
  const games = parsePgn(text);
  expect(games.map(movetext)).toEqual(['{Notes by Tal Start} 1. e4 1-0', '{Round two} 1. d4 *']);
  expect(await streamed(text, 1)).toEqual(games);
  expect(parsePgn(text, { where: ({ White }) => White === 'B' })).toEqual([games[1]]);
});

it('reports and keeps a comment after the result that is never closed', () => {
  const games = parsePgn(`1. e4 1-0 {Sad${NEXT_GAME}`);
  expect(movetext(games[0])).toBe('1. e4 {Sad} 1-0');
  expect(games[0].problems).toMatchObject([{ message: expect.stringMatching(/never closed/), cutsMainLine: false }]);
  expectNextGame(games);
});

describe('games appended in another encoding', () => {
  const GAME = '[Event "A"]\r\n\r\n1. e4 {Best} e5 1-0\r\n\r\n';
  const utf16 = (text) => Buffer.from(text, 'utf16le');

  it.each([
    ['UTF-16', utf16(`\ufeff${GAME}${GAME}`), 'utf8'],
    ['UTF-16 in Latin-1', utf16(`\ufeff${GAME}`), 'latin1'],
    ['UTF-16 with no mark', utf16(GAME), 'utf8'],
    ['big-endian UTF-16', utf16(`\ufeff${GAME}`).swap16(), 'utf8'],
  ])('are reported once, and kept: %s', async (_, bytes, encoding) => {
    const text = GAME + bytes.toString(encoding) + GAME;
    const games = parsePgn(text);
    expect(games.map(({ problems }) => problems)).toMatchObject([
      [],
      [{ line: 5, message: expect.stringMatching(/UTF-16/) }],
      [],
    ]);
    expect(games[1].nodes[0].comment).toContain('[Event "A"] 1. e4');
    expect(await streamed(text, 1)).toEqual(games);
  });

  it('are reported when UTF-8 was read as UTF-16', () => {
    expect(parsePgn(GAME + Buffer.from(GAME.repeat(20)).toString('utf16le'))[1].problems).not.toEqual([]);
  });
});

describe('what other programs write', () => {
  it('reads a shuffled crazyhouse game', () => {
    const fen = 'nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN[] w GBgb - 0 1';
    const { start, nodes } = only(`[Variant "Crazyhouse960"]\n[SetUp "1"]\n[FEN "${fen}"]\n\n1. e4 d5 2. exd5 *`, {
      variants,
    });
    expect([start.variant, nodes.length - 1]).toEqual(['crazyhouse', 3]);
  });

  it.each([
    ['Atomic 960', 'Atomic'],
    ['3check960', 'Three-check'],
    ['Chess960 King of the Hill', 'KotH'],
    ['Antichess960', 'Antichess'],
    ['wild/fr', 'Chess960'],
    ['Freestyle Chess', 'Chess960'],
    ['Odds Chess', 'Standard'],
    ['blitz', 'Standard'],
  ])('reads the variant %s as %s', (...names) => {
    const [theirs, ours] = names.map((name) => only(`[Variant "${name}"] *`, { variants }).start);
    expect(theirs).toEqual(ours);
  });

  it.each(['Seirawan960', 'Suicide', 'Losers', 'Bughouse', 'Crazyhouse960'])('does not take %s for chess', (name) => {
    expect(parsePgn(`[Variant "${name}"] e4`)[0].problems).toMatchObject([{ kind: 'pgn-variant' }]);
  });

  it.each([
    ['Giveaway', /not antichess: its kings may castle/],
    ['suicide', /not antichess: .* fewer pieces/],
    ['Losers', /not antichess: its kings can be checked/],
    ['Losing Chess', /names several games/],
    ['Capablanca960', /^Unknown variant "Capablanca960"$/],
  ])('does not take %s for a game with other rules', (name, message) => {
    expect(parsePgn(`[Variant "${name}"] e4`, { variants })[0]).toMatchObject({
      start: null,
      problems: [{ kind: 'pgn-variant', message: expect.stringMatching(message) }],
    });
  });

  it.each(['--', 'Z0', 'z0', '0000', '@@@@', '<>', 'null', 'NULL', 'pass', 'PASS', '––'])(
    'reads the null move %s',
    (word) => {
      expect(sans(only(`1. e4 ${word} 2. d4 *`))).toBe('e4 -- d4');
    },
  );

  it('reads elapsed time in bare seconds', () => {
    expect(only('1. d4 {[%emt 3.5]} {[%clk 00:02:00]} d5 {[%emt 75] [%clk 75]} *').nodes).toMatchObject([
      {},
      { elapsed: 3500, clock: 120_000 },
      { elapsed: 75_000, clock: null, commands: [{ name: 'clk', value: '75' }] },
    ]);
  });

  it('reads and writes a quoted operand with brackets in it', () => {
    const game = only('1. e4 {[%note 1,"see [3] too","a]"] [%size 5"] Text "]} *');
    const commands = [
      { name: 'note', value: '1,"see [3] too","a]"' },
      { name: 'size', value: '5"' },
    ];
    expect(game.nodes[1]).toMatchObject({ comment: 'Text "]', commands });
    expect(only(toPgn(game)).nodes).toEqual(game.nodes);
  });

  it('takes e4=Q for no move, and e4N for a novelty', () => {
    expect(parsePgn('1. e4=Q *')[0].problems).toMatchObject([
      { kind: 'pgn-move', message: expect.stringMatching(/Not a move/) },
    ]);
    expect(movetext(only('1. e4N *'))).toBe('1. e4 $146 *');
  });

  it('keeps any Termination through a saved game', () => {
    const game = unwrap(toGame(only('[Result "0-1"]\n[Termination "adjudication"]\n\n1. e4 e5 0-1')));
    expect(fromGame(unwrap(loadGame(saveGame(game)))).tags.Termination).toBe('adjudication');
  });
});

it('writes the other tags in ASCII order', () => {
  const text = toPgn(
    only('[WhiteElo "1"] [annotator "a"] [FEN "4k3/8/8/8/8/8/4P3/4K3 w - - 0 1"] [ECO "A00"] [Black "b"] *'),
  );
  expect(text.match(/(?<=^\[)\w+/gm).slice(7)).toEqual(['ECO', 'FEN', 'SetUp', 'WhiteElo', 'annotator']);
});

describe('a double forfeit', () => {
  const MOVES = '1. e4 e5 2. Nf3 Nc6 3. Bc4 Bc5';

  it.each([
    ['0-0', '0-0 (both absent)', '(both absent)'],
    ['0:0', '0-0', null],
    ['0 - 0', '0-0', null],
    ['0-0 ff', '0-0 ( ff )', '( ff )'],
    ['0-0', '0:0', null],
  ])('is no castling with the tag %s and the ending %s', async (tag, ending, comment) => {
    const text = `[Result "${tag}"]\n\n${MOVES} ${ending}\n`;
    const games = parsePgn(text);
    expect(games[0].nodes.at(-1)).toMatchObject({ san: 'Bc5', comment });
    expect(games.map(({ problems }) => problems.length)).toEqual([1]);
    expect(await streamed(text, 1)).toEqual(games);
  });

  it('is castling before a variation', () => {
    expect(sans(parsePgn(`[Result "0-0"] ${MOVES} 0-0 (d3) 0-0`)[0])).toMatch(/Bc5 O-O$/);
  });
});

it('keeps a first tag that has a colon for its quotes', () => {
  const [{ tags, problems }] = parsePgn('[White: Tal]\n[Result: 1-0]\n\n1. e4');
  expect(tags).toEqual({ White: 'Tal', Result: '1-0' });
  expect(problems).toHaveLength(2);
});

it('does not take the moves after a stray tag for a sound game', () => {
  const [, rest] = parsePgn('1. e4 e5\n[Annotator "Tal"]\n2. Nf3 *');
  expect(rest.problems).toMatchObject([{ message: expect.stringMatching(/start at number 2/), cutsMainLine: true }]);
});

it('keeps and reports a comment that is left after the last game', async () => {
  const text = '1. e4 1-0\n\n{A fine game}\n';
  const games = parsePgn(text);
  expect(games.map(movetext)).toEqual(['1. e4 1-0', '{A fine game} *']);
  expect(games[1].problems).toMatchObject([{ line: 3, column: 1, message: 'This comment belongs to no game' }]);
  expect(await streamed(text, 1)).toEqual(games);
  expect(parsePgn('{Nothing but a comment}').map(movetext)).toEqual(['{Nothing but a comment} *']);
});

it.each([
  ['1-0 $18', '{1-0}', 0],
  ['1-0 (34)', '1-0', 0],
  ['0-1\nSmith-Jones, London 1999', 'Smith-Jones, London 1999', 1],
])('goes on with the main line after a variation that ends in %j', (ending, kept, problems) => {
  const text = `1. e4 (1. d4 d5 ${ending}) e5 2. Nf3 Nc6 3. Bb5 *${NEXT_GAME}`;
  const games = parsePgn(text);
  expect(movetext(games[0])).toMatch(/\) 1\.\.\. e5 2\. Nf3 Nc6 3\. Bb5 \*$/);
  expect(movetext(games[0])).toContain(kept);
  expect(games[0].problems).toMatchObject(Array(problems).fill({ cutsMainLine: false }));
  expectNextGame(games);
  expect(parsePgn(text, { tagsOnly: true })).toHaveLength(2);
});
