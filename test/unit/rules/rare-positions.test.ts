import { describeMove, play, premoveTargets, toUci, unwrap } from 'tabiya';
import { antichess, atomic, chess960, crazyhouse, defineVariant, raumschach, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { at, refusal } from '../../support/positions.js';

const on = (rules, fen) => unwrap(rules.parseFen(fen));

describe('the en passant square', () => {
  it('is a plain empty square to anything but a pawn', () => {
    const position = at('k7/8/8/3pP3/4N3/8/8/K7 w - d6');
    expect(unwrap(describeMove(position, 'Nd6'))).toMatchObject({ captured: null, enPassant: false });
    expect(refusal(play(position, 'a1d6')).reason).toBe('unreachable');
  });
});

describe('castling from a shuffled rank', () => {
  it('needs the king’s way to be clear beyond the rook', () => {
    const position = on(chess960, 'k7/8/8/8/8/8/8/1KR3N1 w K -');
    expect(refusal(chess960.play(position, 'O-O'))).toMatchObject({ reason: 'castling-blocked', by: ['g1'] });
  });

  it('needs every square of a long way to be safe', () => {
    const position = on(chess960, 'k3r3/8/8/8/8/8/8/1K5R w K -');
    expect(refusal(chess960.play(position, 'O-O'))).toMatchObject({ reason: 'castling-attacked', by: ['e8'] });
  });

  it.each([
    ['k7/8/8/8/8/8/8/4K2R w K -', 'e1g1'],
    ['k7/8/8/8/8/8/8/3K3R w K -', 'd1h1'],
    ['k7/8/8/8/8/8/8/4KR2 w K -', 'e1f1'],
  ])('is written as the king’s move only from the usual squares: %s', (fen, uci) => {
    expect(toUci(unwrap(atomic.parseSan(on(atomic, fen), 'O-O')))).toBe(uci);
  });

  it.each(['k7/8/8/8/8/8/4K3/7R w H -', '7k/8/8/8/8/8/8/R3K3 w K -', '7k/8/8/8/8/8/8/R3K3 w H -'])(
    'has no right without the king at home and the rook named: %s',
    (fen) => expect(on(chess960, fen).castling).toBe(''),
  );
});

describe('board queries', () => {
  it('offer no premove to castle without the right', () => {
    expect(premoveTargets(at('k7/8/8/8/8/8/8/R3K2R b K -'), 'e1')).toEqual(['d1', 'd2', 'e2', 'f1', 'f2', 'g1']);
  });

  it('leave drops out of a square’s moves and targets', () => {
    const position = on(crazyhouse, 'K7/8/8/8/8/8/8/7k[N] w - -');
    expect(Object.keys(crazyhouse.legalTargets(position))).toEqual(['a8']);
    expect(crazyhouse.legalMoves(position, 'a8').map(toUci).sort()).toEqual(['a8a7', 'a8b7', 'a8b8']);
  });

  it('find no checks or pins where the king is an ordinary piece', () => {
    const position = on(antichess, 'r3r3/8/8/8/8/8/4B3/K3K3 w - -');
    expect([antichess.checkers(position), antichess.pins(position)]).toEqual([[], []]);
  });

  it('draw a figurine for the piece, and not for a level with the same letter', () => {
    expect(unwrap(raumschach.toSan(raumschach.initialPosition, 'Ab1Bb3', { figurines: true }))).toBe('♘Bb3');
  });
});

describe('insufficient material', () => {
  it('is not assumed on a board too narrow for the usual reasoning', () => {
    const corridor = unwrap(
      defineVariant({
        name: 'corridor',
        board: { files: 2, ranks: 8 },
        pieces: standard.definition.pieces,
        start: 'k1/2/2/2/2/2/2/KN w - - 0 1',
      }),
    );
    expect(corridor.status(corridor.initialPosition)).toBe('active');
  });
});
