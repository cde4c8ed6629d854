import { initialPosition, parseSan, parseUci, toSan, toUci, unwrap } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

const read = (position, text) => toUci(unwrap(parseSan(position, text)));

describe('writing SAN', () => {
  it.each([
    ['k7/8/8/8/8/8/8/KN3N2 w - -', 'b1d2', 'Nbd2'],
    ['k7/8/8/7R/8/8/8/K6R w - -', 'h1h3', 'R1h3'],
    ['1k6/8/8/8/4Q2Q/8/8/K6Q w - -', 'h4e1', 'Qh4e1'],
    ['k3r3/8/8/8/8/8/4N3/1N2K3 w - -', 'b1c3', 'Nc3'],
    ['k7/8/8/3p4/4P3/8/8/K7 w - -', 'e4d5', 'exd5'],
    ['k7/8/8/3pP3/8/8/8/K7 w - d6', 'e5d6', 'exd6'],
    ['1n5k/P7/8/8/8/8/8/K7 w - -', 'a7b8q', 'axb8=Q+'],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - -', 'a1a8', 'Ra8#'],
    ['k7/8/1K6/8/8/8/8/2Q5 w - -', 'c1c7', 'Qc7'],
  ])('in %s, writes %s as %s', (fen, move, san) => expect(unwrap(toSan(at(fen), move))).toBe(san));

  it('writes figurines on request', () => {
    expect(unwrap(toSan(initialPosition, 'b1c3', { figurines: true }))).toBe('♘c3');
    expect(unwrap(toSan(at('7k/P7/8/8/8/8/8/K7 w - -'), 'a7a8q', { figurines: true }))).toBe('a8=♕+');
  });
});

describe('reading SAN', () => {
  it.each([
    'Nc3',
    'Nbc3',
    'N1c3',
    'Nb1c3',
    'Nb1-c3',
    'b1c3',
    'b1-c3',
    'Nxc3',
    'Nc3+',
    'Nc3#',
    'Nc3!?',
    'Nc3+!!',
    '♘c3',
    '♞c3',
    'nc3',
    ' Nc3\n',
    'Nb1–c3',
    'B1C3',
    'B1-C3 ',
  ])('reads %j as people type it', (text) => expect(read(initialPosition, text)).toBe('b1c3'));

  it.each(['exd6', 'ed6', 'exd6 e.p.', 'exd6ep', 'exd6 (e.p.)', 'e5xd6', 'e:d6', 'e×d6', 'Pxd6', '♙xd6'])(
    'reads en passant as %j',
    (text) => {
      expect(read(after('e4 a6 e5 d5'), text)).toBe('e5d6');
    },
  );

  it.each(['e8=N', 'e8N', 'e8n', 'e8(N)', 'e8/N', 'e8=♘', 'e7e8n', 'e7-e8=N+', 'E7E8N', 'E8=N'])(
    'reads a promotion as %j',
    (text) => {
      expect(read(at('8/4P3/8/7k/8/8/P7/K7 w - -'), text)).toBe('e7e8n');
    },
  );

  it.each(['E2E4', 'E2-E4', 'E2e4', 'E4'])('reads the capitals of %j as files', (text) => {
    expect(read(initialPosition, text)).toBe('e2e4');
  });

  it('reads UCI in capitals, where B is a file', () => {
    expect(unwrap(parseUci(initialPosition, 'B2B4'))).toEqual({ from: 'b2', to: 'b4' });
    expect(refusal(parseUci(initialPosition, 'E2E5')).reason).toBe('unreachable');
  });

  it('does not guess whether a B among capitals is a pawn or a bishop', () => {
    const position = at('7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1');
    expect(refusal(parseSan(position, 'BXC3')).kind).toBe('invalid-move');
    expect(read(position, 'B2c3!')).toBe('d2c3');
  });

  it.each(['e4=Q', 'e4Q', 'e2-e4=Q', 'e2e4=q', 'Nf3=Q'])('takes %s for no move', (text) => {
    expect(parseSan(initialPosition, text).left.kind).toBe('invalid-move');
  });

  it('tells the b-pawn from a bishop', () => {
    const position = at('7k/8/8/8/8/2p5/1P1B4/K7 w - - 0 1');
    expect([read(position, 'bxc3'), read(position, 'Bxc3')]).toEqual(['b2c3', 'd2c3']);
  });

  it('never takes a bare square for a pawn’s capture', () => {
    expect(refusal(parseSan(after('e4 d5'), 'd5')).kind).toBe('illegal-move');
  });

  it('refuses an ambiguous move, with its candidates', () => {
    expect(refusal(parseSan(at('k7/8/8/8/8/8/8/KN3N2 w - -'), 'Nd2'))).toEqual({
      kind: 'ambiguous-move',
      message: 'Nd2 is ambiguous: Nbd2 or Nfd2?',
      candidates: ['Nbd2', 'Nfd2'],
    });
  });

  it('does not count a pinned piece as a candidate', () => {
    expect(read(at('k3r3/8/8/8/8/8/4N3/1N2K3 w - -'), 'Nc3')).toBe('b1c3');
  });
});

describe('UCI', () => {
  it('reads its own notation and nothing else', () => {
    expect(unwrap(parseUci(initialPosition, 'e2e4'))).toEqual({ from: 'e2', to: 'e4' });
    expect(refusal(parseUci(initialPosition, 'e4')).message).toMatch(/Not a move in UCI/);
    expect(refusal(parseUci(initialPosition, null)).kind).toBe('invalid-move');
    expect(refusal(parseUci(initialPosition, 'e2e5')).kind).toBe('illegal-move');
  });
});
