import { initialPosition, legalMoves, perft, play, toFen, toUci, unwrap } from 'tabiya';
import { describe, expect, it } from 'vitest';
import { after, at, drawn, refusal } from '../../support/positions.js';

const targets = (position, from) =>
  legalMoves(position, from)
    .map(({ to }) => to)
    .sort()
    .join(' ');

describe('the pieces', () => {
  const position = drawn(`
    k . . . . . . .
    . . . p . . . .
    . . . . . . . .
    . . . . . . . .
    . P . R . . N .
    . . . . . . . .
    . . . . . P P .
    . Q . . . . . K`);

  it.each([
    ['rook', 'd4', 'c4 d1 d2 d3 d5 d6 d7 e4 f4'],
    ['knight', 'g4', 'e3 e5 f6 h2 h6'],
    ['queen', 'b1', 'a1 a2 b2 b3 c1 c2 d1 d3 e1 e4 f1 f5 g1 g6 h7'],
    ['king', 'h1', 'g1 h2'],
    ['unmoved pawn', 'f2', 'f3 f4'],
    ['advanced pawn', 'b4', 'b5'],
    ['waiting side', 'd7', ''],
    ['empty square', 'a1', ''],
  ])('moves the %s', (_, from, expected) => expect(targets(position, from)).toBe(expected));

  it('stops a double step at a piece on either square', () => {
    const blocked = at('k7/8/8/8/1n6/n7/PP6/7K w - -');
    expect(targets(blocked, 'a2')).toBe('');
    expect(targets(blocked, 'b2')).toBe('a3 b3');
  });

  it('counts plies since a capture or pawn move, and moves after Black', () => {
    expect(after('Nf3 Nf6 Nc3')).toMatchObject({ halfmoves: 3, fullmoves: 2, turn: 'black' });
    expect(after('Nf3 Nf6 e3')).toMatchObject({ halfmoves: 0 });
    expect(after('Nf3 e5 Nc3 Nc6 Nxe5')).toMatchObject({ halfmoves: 0, fullmoves: 3 });
  });

  it('shares frozen move objects, in a list that is the caller’s own', () => {
    const [first, second] = [legalMoves(initialPosition), legalMoves(initialPosition)];
    expect(first).not.toBe(second);
    expect(first[0]).toBe(second[0]);
    expect(Object.isFrozen(first[0])).toBe(true);
  });
});

describe('the king’s safety', () => {
  it('lets a pinned piece move along the pin only', () => {
    expect(targets(at('k3r3/8/8/8/8/8/4R3/4K3 w - -'), 'e2')).toBe('e3 e4 e5 e6 e7 e8');
  });

  it('answers a check by capture, block or flight, but not along the ray', () => {
    const moves = legalMoves(at('k3r3/8/8/1B6/8/8/8/4K3 w - -')).map(toUci);
    expect(moves.sort()).toEqual(['b5e2', 'b5e8', 'e1d1', 'e1d2', 'e1f1', 'e1f2']);
    expect(targets(at('k3r3/8/8/8/8/8/4K3/8 w - -'), 'e2')).toBe('d1 d2 d3 f1 f2 f3');
  });

  it('answers a double check with the king alone', () => {
    expect(legalMoves(at('k3r3/8/8/8/8/5n2/8/3QK3 w - -')).map(toUci).sort()).toEqual(['e1f1', 'e1f2']);
  });
});

describe('en passant', () => {
  it('takes the pawn that passed, at once or never', () => {
    const position = after('e4 a6 e5 d5');
    expect(position.enPassant).toBe('d6');
    expect(toFen(after('exd6', position))).toBe('rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3');
    expect(refusal(play(after('h3 h6', position), 'exd6')).reason).toBe('unreachable');
  });

  it('is not offered when losing both pawns would bare the king', () => {
    const position = after('c5', at('7k/2p5/8/KP5r/8/8/8/8 b - -'));
    expect(position.enPassant).toBeNull();
    expect(targets(position, 'b5')).toBe('b6');
  });

  it('may capture a pawn that gives check', () => {
    expect(targets(after('d5+', at('7k/3p4/8/4P3/4K3/8/8/8 b - -')), 'e5')).toBe('d6');
  });
});

describe('promotion', () => {
  const position = at('8/2P5/8/7k/8/8/8/K7 w - - 0 1');

  it('lists each choice, the strongest first', () => {
    expect(legalMoves(position, 'c7').map(toUci)).toEqual(['c7c8q', 'c7c8r', 'c7c8b', 'c7c8n']);
  });

  it('asks for the piece with an error of its own', () => {
    expect(refusal(play(position, 'c7c8'))).toEqual({
      kind: 'promotion-required',
      message: 'c7-c8 needs a promotion piece: a pawn promotes to q, r, b, n',
      from: 'c7',
      to: 'c8',
      choices: ['q', 'r', 'b', 'n'],
    });
  });

  it.each(['k', 'p', 'z'])('refuses promotion to %s', (promotion) => {
    expect(refusal(play(position, { from: 'c7', to: 'c8', promotion })).reason).toBe('bad-promotion');
  });

  it.each(['q', null, undefined, ''])('ignores a promotion of %j on an ordinary move', (promotion) => {
    expect(unwrap(play(initialPosition, { from: 'e2', to: 'e4', promotion }))).toEqual(after('e4'));
  });

  it('gives Black a black piece', () => {
    expect(toFen(after('a1=N', at('k7/8/8/8/8/8/p7/7K b - -')))).toBe('k7/8/8/8/8/8/8/n6K w - - 0 2');
  });
});

describe('perft', () => {
  it.each([
    ['rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -', [1, 20, 400, 8902]],
    ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq -', [1, 48, 2039, 97862]],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - -', [1, 14, 191, 2812, 43238]],
    ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq -', [1, 6, 264, 9467]],
    ['rnbq1k1r/pp1Pbppp/2p5/8/2B5/8/PPP1NnPP/RNBQK2R w KQ -', [1, 44, 1486, 62379]],
  ])('gives the published counts for %s', (fen, counts) => {
    expect(counts.map((_, depth) => perft(at(fen), depth))).toEqual(counts);
  });

  it.each([-1, 1.5, 65, Number.NaN, '2'])('throws on a depth of %s', (depth) => {
    expect(() => perft(initialPosition, depth)).toThrow(/depth must be a whole number from 0 to 64/);
  });
});
