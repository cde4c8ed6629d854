import { initialPosition, parseFen, play, positionKey, toFen, unwrap } from 'tabiya';
import { capablanca, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

const BOARD = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR';
const START = `${BOARD} w KQkq - 0 1`;

describe('reading FEN', () => {
  it('gives plain, readable data', () => {
    expect(at(START)).toStrictEqual(initialPosition);
    expect(standard.initialPosition).toStrictEqual(initialPosition);
    expect(at('k7/8/8/3pP3/8/8/8/4K2R w K d6 0 42')).toStrictEqual({
      variant: 'standard',
      board: `k${'.'.repeat(26)}pP${'.'.repeat(31)}K..R`,
      turn: 'white',
      castling: 'K',
      enPassant: 'd6',
      halfmoves: 0,
      fullmoves: 42,
      extra: null,
    });
  });

  it.each([
    ['stray white space', `\ufeff  ${BOARD}\tw   KQkq\u00a0- 0 1\r\n`],
    ['no counters', `${BOARD} w KQkq -`],
    ['one counter', `${BOARD} w KQkq - 0`],
    ['move number 0', `${BOARD} w KQkq - 0 0`],
    ['rights in any order', `${BOARD} w qkQK - 0 1`],
    ['a typographic dash', `${BOARD} w KQkq – 0 1`],
  ])('accepts %s', (_, fen) => expect(toFen(at(fen))).toBe(START));

  it.each([
    ['no rook', '4k3/8/8/8/8/8/P7/4K3 w K -', ''],
    ['a rook off its corner', '4k3/8/8/8/8/8/8/R3K1R1 w KQ -', 'Q'],
    ['a king away from home', 'r3k2r/8/8/8/8/8/8/R4K1R w KQkq -', 'kq'],
    ['the other side’s rook', '4k3/8/8/8/8/8/8/4KB1r w K -', ''],
  ])('drops a castling right with %s', (_, fen, rights) => {
    expect(at(fen).castling).toBe(rights);
    expect(refusal(play(at(fen), 'O-O')).reason).toBe('castling-right');
  });

  it.each([
    ['the wrong side to move', '4k3/8/8/8/6P1/8/8/4K3 w - g3'],
    ['no pawn to capture with', '4k3/8/8/8/6P1/8/8/4K3 b - g3'],
    ['no pawn to capture', '4k3/8/8/8/5p2/8/8/4K3 b - g3'],
    ['a piece where the pawn came from', '4k3/8/8/8/5pP1/8/6N1/4K3 b - g3'],
    ['the wrong rank', '4k3/8/8/5pP1/8/8/8/4K3 b - g4'],
    ['a pinned captor', '5k2/8/8/8/5pP1/8/8/4KR2 b - g3'],
  ])('drops an en passant square with %s', (_, fen) => expect(at(fen).enPassant).toBeNull());

  it('loads odd but playable positions', () => {
    const fen = '7k/6pp/8/8/8/QQQQQ3/QQQQ4/K7 w - - 0 1';
    expect(toFen(at(fen))).toBe(fen);
  });

  it.each([
    [null, 'fen', 'FEN must be a string, not null'],
    ['', 'board', 'FEN is empty'],
    ['8/'.repeat(3000), 'fen', 'FEN is longer than 4096 characters'],
    ['k7/8/9/8/8/8/8/K7 w - -', 'board', 'FEN rank 6 has 9 squares, not 8'],
    ['k7/8/8/8/8/8/8/K6 w - -', 'board', 'FEN rank 1 has 7 squares, not 8'],
    ['k7/8/8/8/8/8/K7 w - -', 'board', 'FEN has 7 ranks, not 8'],
    ['k7/8/8/8/8/8/8/K7/Q w - -', 'board', 'FEN has 9 ranks, not 8'],
    ['k7/8/8/8/8/8/8/K6X w - -', 'board', 'FEN has the unknown piece "X"'],
    ['k7/8/8/8/8/8/8/K07 w - -', 'board', 'FEN has the unknown piece "0"'],
    [BOARD, 'turn', 'FEN lacks its turn field'],
    [`${BOARD} w KQkq`, 'enPassant', 'FEN lacks its enPassant field'],
    [`${BOARD} x KQkq -`, 'turn', 'FEN turn must be w or b, not "x"'],
    [`${BOARD} w K1 -`, 'castling', 'FEN castling rights must be letters or -, not "K1"'],
    [`${BOARD} w KX -`, 'castling', 'The castling rights cannot be "KX"'],
    [`${BOARD} w - e9`, 'enPassant', 'FEN en passant must be a square or -, not "e9"'],
    [`${BOARD} w - - -1 1`, 'halfmoves', 'FEN halfmove clock must be a number of 1 to 9 digits, not "-1"'],
    [`${BOARD} w - - 0 1000000000`, 'fullmoves', 'FEN move number must be a number of 1 to 9 digits, not "1000000000"'],
    [`${START} e4`, 'fen', 'FEN goes on after its six fields, with "e4"'],
    ['8/8/8/8/8/8/8/K7 w - -', 'board', 'Black has no king'],
    ['k7/8/8/8/8/8/8/K6K w - -', 'board', 'White has 2 kings'],
    ['k6P/8/8/8/8/8/8/K7 w - -', 'board', 'A pawn cannot stand on h8, on an end rank'],
    ['k7/8/8/8/8/8/8/K6P w - -', 'board', 'A pawn cannot stand on h1, on an end rank'],
    ['3k4/8/8/8/8/8/8/3R3K w - - 0 1', 'turn', 'Black is in check, but it is not their turn'],
  ])('refuses a bad one, with the cause (%#)', (fen, field, message) => {
    expect(refusal(parseFen(fen))).toEqual({ kind: 'invalid-fen', field, message });
  });

  it.each([`${BOARD} w HAha -`, 'bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq -'])(
    'names chess960 for %s',
    (fen) => {
      expect(refusal(parseFen(fen)).message).toMatch(/use the chess960 variant/);
    },
  );
});

describe('writing FEN', () => {
  it('gives the en passant square only for a legal capture, unless told the last move', () => {
    const position = after('b4');
    const field = (options) => toFen(position, options).split(' ')[3];
    expect(field()).toBe('-');
    expect(field({ lastMove: { from: 'b2', to: 'b4' } })).toBe('b3');
    expect(field({ lastMove: { from: 'b3', to: 'b4' } })).toBe('-');
    expect(toFen(after('b4 h5'), { lastMove: { from: 'h7', to: 'h5' } })).toContain(' h6 ');
  });

  it('writes Shredder-FEN on request', () => {
    expect(toFen(initialPosition, { castling: 'shredder' })).toBe(`${BOARD} w HAha - 0 1`);
  });

  it.each([
    [{ castling: 'Shredder' }, `Bad options: castling must be one of "x-fen", "shredder", not "Shredder"`],
    [{ castling: true }, `Bad options: castling must be one of "x-fen", "shredder", not true`],
    [{ lastMove: 'b2b4' }, 'Bad options: lastMove must be a move object, not "b2b4"'],
    [{ lastMove: '' }, 'Bad options: lastMove must be a move object, not ""'],
  ])('throws on the options %j, even with no right to write', (options, message) => {
    expect(() => toFen(at('k7/8/8/8/8/8/8/K7 w - -'), options)).toThrow(new TypeError(message));
  });

  it('takes an option that is undefined, and a null last move, as left out', () => {
    expect(toFen(initialPosition, { castling: undefined, lastMove: null })).toBe(toFen(initialPosition));
  });

  it('writes gaps of ten', () => {
    const fen = 'k9/10/10/10/10/10/10/9K w - - 0 1';
    expect(capablanca.toFen(unwrap(capablanca.parseFen(fen)))).toBe(fen);
  });
});

describe('a position’s key', () => {
  it('ignores the counters and an en passant square that is of no use', () => {
    expect(positionKey(after('e4 Nf6 Nf3 Ng8 Ng1'))).toBe(positionKey(after('e4')));
  });

  it('tells apart the turn, castling rights and a legal en passant capture', () => {
    const keys = ['w K d6', 'w K -', 'w - -', 'b - -'].map((rest) => positionKey(at(`k7/8/8/3pP3/8/8/8/4K2R ${rest}`)));
    expect(new Set(keys).size).toBe(4);
  });
});
