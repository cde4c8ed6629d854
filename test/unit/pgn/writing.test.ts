import { loadGame, newGame, saveGame, unwrap } from 'tabiya';
import { createGameKit, gameReducer } from 'tabiya/machines';
import { fromGame, parsePgn, toGame, toPgn } from 'tabiya/pgn';
import { chess960 } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { movetext, only } from '../../support/pgn.js';

const play = (options, ...events) =>
  events.reduce(
    (game, event, index) =>
      gameReducer(game, { at: index * 1500, ...(event.type ? event : { type: 'move', move: event }) }),
    unwrap(newGame(options)),
  );

describe('toPgn', () => {
  it('writes the export format', () => {
    const game = only(
      `[ECO "C20"] [White "A \\"B\\" \\\\"] e4! e5 (c5 {Sharp}) Nf3 Nc6 ${'Ng1 Nb8 Nf3 Nc6 '.repeat(2)} 0-1`,
    );
    expect(toPgn(game)).toBe(`[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \\"B\\" \\\\"]
[Black "?"]
[Result "0-1"]
[ECO "C20"]

1. e4 $1 1... e5 (1... c5 {Sharp}) 2. Nf3 Nc6 3. Ng1 Nb8 4. Nf3 Nc6 5. Ng1 Nb8
6. Nf3 Nc6 0-1
`);
  });

  it('leaves out annotations or variations when asked', () => {
    const game = only('{a} e4! {b} ({c} d4) e5');
    expect(toPgn(game, { tags: false, annotations: false })).toBe('1. e4 (1. d4) 1... e5 *\n');
    expect(toPgn(game, { tags: false, variations: false })).toBe('{a} 1. e4 $1 {b} 1... e5 *\n');
  });

  it('keeps a hand-made tag or comment from starting a tag, a move or a game', () => {
    const game = only('e4');
    const attack = '"]\n[Result "0-1"]\n\n} e5 0-1\n\n[Event "x"] {[%clk 0:00:01]';
    const nodes = [game.nodes[0], { ...game.nodes[1], comment: attack, commands: [{ name: attack, value: attack }] }];
    const read = only(toPgn({ ...game, tags: { White: attack, [attack]: 'x', Result: attack }, nodes }));
    expect(read.tags).toMatchObject({ White: attack.replace(/\n+/g, ' '), Event: '?', Result: '*' });
    expect(read.nodes).toMatchObject([
      {},
      { clock: null, comment: '"] [Result "0-1"]\n\n) e5 0-1 [Event "x"] {[ %clk 0:00:01]' },
    ]);
  });

  it.each([
    [' a', ' {a}'],
    ['a ', ' {a}'],
    ['a  b\tc\u00a0d\u2003e', ' {a b c d e}'],
    ['  ', ''],
  ])('tidies the white space of the hand-made comment %j', (comment, written) => {
    const game = only('e4');
    expect(movetext({ ...game, nodes: game.nodes.with(1, { ...game.nodes[1], comment }) })).toBe(`1. e4${written} *`);
  });

  it('never wraps a comment so that it seems to hold the start of a game', () => {
    for (let width = 50; width < 80; width++) {
      const comment = `${'x'.repeat(width)} 1-0 1. d4 {`;
      expect(only(toPgn(only(`e4 {${comment}}`))).nodes[1].comment).toBe(comment);
    }
  });

  it('writes text beyond ASCII as it is, in lines of at most 79 bytes', () => {
    const comment = 'Лучший ход → 😀 é '.repeat(5000).trim();
    const text = toPgn(only(`[White "丁立人"] e4 {${comment}}`));
    expect(only(text)).toMatchObject({ tags: { White: '丁立人' }, nodes: [{}, { comment }] });
    expect(Math.max(...text.split('\n').map((line) => Buffer.byteLength(line)))).toBe(79);
  });

  it.each([
    'clk 123:04:05.6',
    'clk 0:00:00.05',
    'emt 0:59:59.999',
    'emt 0:00:01.007',
    'eval -123.05',
    'eval -0.005,12',
  ])('writes [%%%s] back as it was', (command) => {
    expect(movetext(only(`e4 {[%${command}]}`))).toBe(`1. e4 {[%${command}]} *`);
  });

  it('refuses a game whose moves were not read, rather than write it without them', () => {
    const [game] = parsePgn('[White "Tal"] 1. e4 1-0', { tagsOnly: true });
    expect(() => toPgn(game)).toThrow('Only the tags of this game were read');
    const [checked] = parsePgn('1. e4 e5 2. Nf3 (2. Ke3) Nc6 1-0', { checkOnly: true });
    expect(() => toPgn(checked)).toThrow('without tagsOnly or checkOnly');
    expect(toPgn(parsePgn('[Variant "Shogi"] *')[0])).toContain('[Variant "Shogi"]');
  });

  it('leaves a word whole when no line could hold it', () => {
    const address = `https://example.org/${'x'.repeat(80)}`;
    expect(toPgn(only(`e4 {see ${address} now}`), { tags: false })).toBe(`1. e4 {see\n${address}\nnow} *\n`);
  });
});

describe('a Game as PGN', () => {
  it('gives the movetext alone', () => {
    expect(toPgn(fromGame(play({}, 'f3', 'e5', 'g4', 'Qh4#')), { tags: false })).toBe('1. f3 e5 2. g4 Qh4# 0-1\n');
  });

  it('carries players, result, termination and clock times there and back', () => {
    const players = { white: { name: 'Tal', rating: 2700 }, black: 'Keres' };
    const game = play({ players, timeControl: '60+1' }, 'e4', 'e5', { type: 'tick', at: 99_000 });
    const pgn = only(toPgn(fromGame(game, { tags: { Event: 'Blitz', Result: '1-0' } })));
    expect(pgn.tags).toMatchObject({
      Event: 'Blitz',
      White: 'Tal',
      WhiteElo: '2700',
      Black: 'Keres',
      Result: '0-1',
      TimeControl: '60+1',
      Termination: 'time forfeit',
    });
    expect(movetext(pgn)).toBe('1. e4 {[%clk 0:01:00]} 1... e5 {[%clk 0:00:59.5]} 0-1');
    const { Result: _result, Termination: termination, ...tags } = pgn.tags;
    const importedEnding = { status: 'timeout', reason: 'timeout', result: '0-1', termination };
    expect(unwrap(toGame(pgn))).toEqual({ ...game, tags, importedEnding });
  });

  it.each([
    [{ type: 'abort' }, 'abandoned', 'aborted'],
    [{ type: 'forfeit', by: 'black' }, 'abandoned', 'forfeit'],
    [{ type: 'resign', by: 'black' }, 'normal', 'resigned'],
    ['e5', 'unterminated', 'active'],
  ])('keeps the ending after %j', (event, termination, status) => {
    const game = play({}, 'e4', event);
    const pgn = only(toPgn(fromGame(game)));
    expect(pgn.tags.Termination).toBe(termination);
    expect(unwrap(toGame(pgn))).toMatchObject({ status, result: game.result });
  });

  it('writes the variant and its start', () => {
    const { initialGame } = createGameKit(chess960);
    const pgn = only(toPgn(fromGame(initialGame, { rules: chess960 })));
    expect(pgn.tags).toMatchObject({ Variant: 'Chess960', SetUp: '1', FEN: chess960.toFen(initialGame.start) });
    expect(unwrap(toGame(pgn, { rules: chess960 }))).toEqual({
      ...initialGame,
      tags: expect.objectContaining({ Variant: 'Chess960' }),
    });
    expect(toGame(pgn).left.message).toMatch(/game of chess960, so pass those rules/);
  });

  it('loads every move of a game that played on past a draw, with the result of the file', () => {
    const game = unwrap(toGame(only(`[TimeControl "15 min"] ${'Nf3 Nf6 Ng1 Ng8 '.repeat(6)} (h6) 0-1`)));
    expect([game.history.length, game.result, game.clock]).toEqual([24, '0-1', null]);
    expect(unwrap(loadGame(saveGame(game)))).toEqual(game);
  });

  it('is not put off by a mistake in a variation', () => {
    expect(unwrap(toGame(parsePgn('f3 (Ke2) e5 g4 Qh4 0-1')[0])).status).toBe('checkmate');
  });

  it.each([
    ['1. c4 Z0 2. g3 *', 2],
    ['1. e4 e5 2. Ke3 Nc6 1-0', 3],
    ['1. e4 {open e5', 2],
    ['1. e4 (1. d4 1... e5 1-0', 2],
    ['[Variant "Shogi"] 1. e4', 1],
  ])('refuses %s, and names the ply', (text, ply) => {
    expect(toGame(parsePgn(text)[0]).left).toMatchObject({ ply, message: expect.stringContaining(`at ply ${ply}:`) });
  });
});
