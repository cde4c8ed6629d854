import { legalMoves, parseSan, play, toFen, toSan, toUci, unwrap } from 'tabiya';
import { chess960, chess960Position } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

const OPEN = 'r3k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1';

describe('castling', () => {
  it.each(['O-O-O', '0-0-0', 'o-o-o', 'OOO', 'O–O–O', 'e1c1', 'e1a1', 'Ke1-c1', { from: 'e1', to: 'a1' }])(
    'is accepted as %j',
    (move) => {
      const position = at('4k3/8/8/8/8/8/8/R3K3 w Q - 0 1');
      expect(toFen(unwrap(play(position, move)))).toBe('4k3/8/8/8/8/8/8/2KR4 b - - 1 1');
    },
  );

  it('is written as the king’s two squares', () => {
    expect(toUci(unwrap(parseSan(at(OPEN), 'O-O-O')))).toBe('e1c1');
    expect(toUci(unwrap(parseSan(after('O-O-O', at(OPEN)), 'O-O')))).toBe('e8g8');
    expect(unwrap(toSan(at('5k2/8/8/8/8/8/8/4K2R w K -'), 'e1h1'))).toBe('O-O+');
  });

  it.each([
    ['Ke2', 'kq'],
    ['Rh2', 'Qkq'],
    ['Ra2', 'Kkq'],
    ['Rxh8+', 'Qq'],
    ['O-O', 'kq'],
    ['Rh2 Kd8 Rh1 Ke8', 'Q'],
  ])('after %s leaves the rights %s', (moves, rights) => expect(after(moves, at(OPEN)).castling).toBe(rights));

  it.each([
    ['4k3/8/8/8/8/8/8/R3K2R w Q -', 'e1g1', 'castling-right', [], 'White has no right to castle on that side'],
    ['4k3/8/8/8/8/8/8/R3K2R w Q -', 'e1h1', 'castling-right', [], 'White has no right to castle on that side'],
    ['4k3/8/8/8/8/8/8/4KB1R w K -', 'O-O', 'castling-blocked', ['f1'], 'the bishop on f1 is in the way'],
    ['k3r3/8/8/8/8/8/8/4K2R w K -', 'O-O', 'castling-in-check', ['e8'], 'the king is in check from the rook on e8'],
    [
      'k4r2/8/8/8/8/8/8/4K2R w K -',
      'O-O',
      'castling-attacked',
      ['f8'],
      "f1, on the king's way, is attacked by the rook on f8",
    ],
    [
      'k5r1/8/8/8/8/8/8/4K2R w K -',
      'O-O',
      'castling-attacked',
      ['g8'],
      "g1, on the king's way, is attacked by the rook on g8",
    ],
  ])('is refused in %s, with the condition that fails', (fen, move, reason, by, clause) => {
    expect(refusal(play(at(fen), move))).toEqual({
      kind: 'illegal-move',
      reason,
      by,
      message: `O-O is illegal: ${clause}`,
    });
    expect(legalMoves(at(fen), 'e1').map(toUci)).not.toContain('e1g1');
  });

  it('needs b1 empty, but not safe, and does not mind an attack on the rook', () => {
    expect(refusal(play(at('4k3/8/8/8/8/8/8/RN2K3 w Q -'), 'O-O-O')).by).toEqual(['b1']);
    expect(legalMoves(at('rr2k3/8/8/8/8/8/8/R3K3 w Q -')).map(toUci)).toContain('e1c1');
  });
});

describe('castling in Chess960', () => {
  const from = (fen) => unwrap(chess960.parseFen(fen));
  const fenAfter = (fen, move) => chess960.toFen(unwrap(chess960.play(from(fen), move)));

  it('swaps king and rook, and is written as the king onto the rook', () => {
    const fen = '2k5/8/8/8/8/8/8/5KR1 w K - 0 1';
    expect(fenAfter(fen, 'O-O')).toBe('2k5/8/8/8/8/8/8/5RK1 b - - 1 1');
    expect(toUci(unwrap(chess960.parseSan(from(fen), 'O-O')))).toBe('f1g1');
    expect(toUci(unwrap(chess960.parseSan(from(OPEN), 'e1g1')))).toBe('e1h1');
  });

  it('takes an ordinary king move for what it is', () => {
    expect(fenAfter('k7/8/8/8/8/8/8/5K1R w K -', 'f1g1')).toBe('k7/8/8/8/8/8/8/6KR b - - 1 1');
  });

  it('may leave the king or the rook where it stands', () => {
    expect(fenAfter('k7/8/8/8/8/8/8/6KR w K -', 'g1h1')).toBe('k7/8/8/8/8/8/8/5RK1 b - - 1 1');
    expect(fenAfter('k7/8/8/8/8/8/8/4KR2 w K -', 'O-O')).toBe('k7/8/8/8/8/8/8/5RK1 b - - 1 1');
  });

  it('is refused when the rook was shielding the king’s landing square', () => {
    const position = from('7k/8/8/8/8/8/8/qR2K3 w B -');
    expect(refusal(chess960.play(position, 'O-O-O'))).toMatchObject({ reason: 'king-in-check', by: ['a1'] });
    expect(chess960.legalMoves(position).map(toUci)).not.toContain('e1b1');
  });

  it('writes an inner rook’s right as its file, and the outermost one’s as K or Q', () => {
    expect(chess960.toFen(from('2k5/8/8/8/8/8/8/3K1R1R w F - 0 1'))).toBe('2k5/8/8/8/8/8/8/3K1R1R w F - 0 1');
    const position = from('1r2k1r1/8/8/8/8/8/8/1R2K1R1 w GBgb - 0 1');
    expect(chess960.toFen(position).split(' ')[2]).toBe('KQkq');
    expect(chess960.toFen(position, { castling: 'shredder' }).split(' ')[2]).toBe('GBgb');
    expect(from(chess960.toFen(position))).toEqual(position);
  });

  it('refuses two rights on one side of the king', () => {
    expect(refusal(chess960.parseFen('2k5/8/8/8/8/8/8/3K1R1R w HF -')).message).toMatch(/two rooks on one side/);
  });

  it('starts by number', () => {
    expect(unwrap(chess960Position(518))).toEqual(chess960.initialPosition);
    expect(chess960.toFen(unwrap(chess960Position(0, 959)))).toBe(
      'rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR w KQkq - 0 1',
    );
    for (const number of [-1, 960, 1.5, '3', null])
      expect(refusal(chess960Position(number)).message).toMatch(/0 to 959/);
  });
});
