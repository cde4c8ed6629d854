import { parsePgn, toPgn } from 'tabiya/pgn';
import { describe, expect, it } from 'vitest';
import { expectNextGame, movetext, NEXT_GAME, sans, streamed } from '../../support/pgn.js';
import { outline } from '../../support/pgn-trees.js';

describe('a mistake', () => {
  it.each([
    [
      '1. e4 e5 2. Ke3 Nc6 {hm} 1-0',
      '1. e4 e5 {2. Ke3 Nc6 (hm)} 1-0',
      ['pgn-move', 13, true],
      /White's move 2: Ke3 is illegal/,
    ],
    [
      '1. e4 (1. d4 d4 2. c4 (2. g3)) e5 *',
      '1. e4 (1. d4 {1... d4 2. c4 (2. g3)}) 1... e5 *',
      ['pgn-move', 14, false],
      /Black's move 1/,
    ],
    ['1. e4 (1. d5) (1. c4) e5 *', '1. e4 {1. d5} (1. c4) 1... e5 *', ['pgn-move', 11, false], /d5 is illegal/],
    ['1. e4 what? 2. d4 *', '1. e4 {1... what? 2. d4} *', ['pgn-move', 7, true], /Not a move: "what"/],
    ['1. Nf3 a6 2. d3 a5 3. Nd2 *', '1. Nf3 a6 2. d3 a5 {3. Nd2} *', ['pgn-move', 23, true], /Nbd2 or Nfd2/],
    ['1. e4 d5 2. Bb5+ -- *', '1. e4 d5 2. Bb5+ {2... --} *', ['pgn-move', 18, true], /null move is illegal in check/],
    ['1. e4 $256 e5 *', '1. e4 {$256} 1... e5 *', ['pgn-syntax', 7, false], /not a NAG/],
    ['1. Zz9 e5 *', '{1. Zz9 e5} *', ['pgn-move', 4, true], /Zz9/],
    ['1. e4 ) e5 *', '1. e4 e5 *', ['pgn-syntax', 7, false], /\) closes nothing/],
    ['1. e4 } e5 *', '1. e4 e5 *', ['pgn-syntax', 7, false], /} closes nothing/],
    [
      '1. e4 ((1. d4) 1. c4) e5 *',
      '1. e4 ({(1. d4)} 1. c4) 1... e5 *',
      ['pgn-syntax', 8, false],
      /must follow the move/,
    ],
    ['1. e4 (1. d4 d5 1-0', '1. e4 (1. d4 d5) 1-0', ['pgn-syntax', 7, true], /variation is never closed/],
    ['1. e4 {open e5 1-0', '1. e4 {open e5 1-0} *', ['pgn-syntax', 7, true], /comment is never closed/],
    ['[Result "1-0"] e4 0-1', '1. e4 {0-1} 1-0', ['pgn-syntax', 19, false], /end in 0-1, but the Result tag is 1-0/],
    ['[Result "+/-"] e4 *', '{Result: +/-} 1. e4 *', ['pgn-syntax', 1, false], /Result tag should be/],
    ['[A "a"] [B "1"] [B "2"] e4 *', '{B: 2} 1. e4 *', ['pgn-syntax', 17, false], /B tag is given twice/],
    ['[A "a"] stray words\n[B "b"] e4 *', '{stray words} 1. e4 *', ['pgn-syntax', 9, false], /not a tag or a move/],
    ['[A "a"] stray words\n1. e4 *', '{stray words} 1. e4 *', ['pgn-syntax', 9, false], /not a tag or a move/],
    ['A "a"]\n[B "b"] e4 *', '{A "a"]} 1. e4 *', ['pgn-syntax', 1, false], /not a tag or a move/],
    ['[Variant "Shogi"] 1. e4 e5 *', '{1. e4 e5} *', ['pgn-variant', 1, true], /Unknown variant "Shogi"/],
    ['[A "a"] [FEN "8/8 w"] 1. e4 *', '{1. e4} *', ['pgn-fen', 9, true], /Bad FEN tag/],
  ])('in %j costs no more than it must', (text, written, [kind, column, cutsMainLine], message) => {
    const games = parsePgn(text + NEXT_GAME);
    expect(games[0].problems).toMatchObject([
      { kind, line: 1, column, cutsMainLine, message: expect.stringMatching(message) },
    ]);
    expect(movetext(games[0])).toBe(written);
    expectNextGame(games);
    expect(outline(parsePgn(toPgn(games[0]))[0])).toEqual(outline(games[0]));
  });

  it('carries the reason that the rules gave', () => {
    expect(parsePgn('e4 e5 Ke3')[0].problems[0].cause).toMatchObject({ kind: 'illegal-move', reason: 'unreachable' });
  });

  it('keeps the value of a tag that lacks a quote', () => {
    const [game] = parsePgn('[Annotator "Krush, I]\n[White "a"]\n1. e4');
    expect([game.tags, sans(game), game.problems.length]).toEqual([{ Annotator: 'Krush, I', White: 'a' }, 'e4', 1]);
  });

  it.each(['\n', '\r\n', '\r'])('is located across comments and escapes, with %j between lines', async (newline) => {
    const text = ['\ufeff[A "a"]', '% escaped', '', '1. e4 {one', 'two} e5 ; three', '  2. Ke3'].join(newline);
    expect(parsePgn(text)[0].problems).toMatchObject([{ line: 6, column: 6 }]);
    expect(await streamed(text, 1)).toEqual(parsePgn(text));
  });

  it('is reported for a text with no game in it', () => {
    expect(parsePgn('Dear all,\nno chess here.')).toMatchObject([{ problems: [{ line: 1, column: 1 }] }]);
  });
});
