import { toUci, unwrap } from 'tabiya';
import { antichess, atomic, horde, kingOfTheHill, racingKings, threeCheck } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { positionAfter } from '../../support/variant-games.js';

const probes = (rules) => {
  const at = (fen, moves) => positionAfter(rules, fen, moves);
  return {
    at,
    fenAfter: (fen, moves) => rules.toFen(at(fen, moves)),
    outcomeAfter: (fen, moves) => rules.outcome(at(fen, moves)),
    refusal: (fen, move) => rules.play(at(fen), move).left.message,
    whoCanWin: (fen) => ['white', 'black'].filter((color) => !rules.isUnwinnable(at(fen), color)).join(' '),
  };
};

const win = (winner, reason) => ({ status: 'variantEnd', reason, winner });

describe('atomic', () => {
  const { at, fenAfter, outcomeAfter, refusal, whoCanWin } = probes(atomic);

  it('blows up the capturer and all neighbours but pawns, with their castling rights', () => {
    expect(fenAfter(null, 'Nf3 a6 Ng5 a5 Nxh7')).toBe('rnbqkb2/1pppppp1/8/p7/8/8/PPPPPPPP/RNBQKB1R b KQq - 0 3');
  });

  it('centres the blast of an en passant capture on the square passed over', () => {
    expect(fenAfter('7k/2n5/8/3pP3/2n5/8/8/K7 w - d6', 'exd6')).toBe('7k/8/8/8/2n5/8/8/K7 b - - 0 1');
  });

  it('ends with the explosion of a king, in a position that loads again', () => {
    const { san, check, outcome, position } = unwrap(atomic.describeMove(at(null, 'Nf3 a6 Ne5 a5'), 'Nxf7'));
    expect([san, check, outcome]).toEqual(['Nxf7#', false, win('white', 'explosion')]);
    expect(at(atomic.toFen(position))).toEqual(position);
    expect(atomic.play(position, 'a4').left.message).toBe('a4 is illegal: the game is over');
  });

  it('lets a side in check blow up the other king', () => {
    expect(outcomeAfter('3nk3/8/8/8/8/8/8/3RK2r w - -', 'Rxd8')).toEqual(win('white', 'explosion'));
  });

  it.each([
    ['7k/8/8/8/8/8/4n3/4K3 w - -', 'Kxe2'],
    ['8/8/8/8/8/4k3/R3n3/4K3 w - -', 'Rxe2'],
  ])('forbids blowing up your own king: %s', (fen, move) => {
    expect(refusal(fen, move)).toBe(`${move} is illegal: it would destroy White's own king`);
  });

  it('blames the rook behind the king for a castling that leaves the other king’s side', () => {
    expect(refusal('8/8/8/8/8/8/5k2/R3K2r w Q -', 'O-O-O')).toBe(
      "O-O-O is illegal: d1, on the king's way, is attacked by the rook on h1",
    );
  });

  it('knows no check while the kings touch', () => {
    expect(atomic.status(at('8/7p/8/8/8/8/4k3/r3K3 w - -'))).toBe('active');
    expect(atomic.status(at('8/7p/8/8/8/4k3/8/r3K3 w - -'))).toBe('check');
  });

  it.each([
    ['k7/8/8/8/8/8/8/KR6', ''],
    ['k7/8/8/8/8/8/8/KNN5', ''],
    ['k7/8/8/8/8/8/8/KQ6', 'white'],
    ['kn6/8/8/8/8/8/8/KN6', 'white black'],
    ['kb6/8/8/8/8/8/8/KB6', ''],
    ['kb6/b7/8/8/8/8/8/KB6', 'white'],
  ])('judges the material of %s', (board, winners) => {
    expect(whoCanWin(`${board} w - -`)).toBe(winners);
  });

  it('lets a lone bishop mate a king between two bishops of the other colour', () => {
    expect(outcomeAfter('kb6/b7/8/8/8/8/8/KB6 w - -', 'Be4')).toMatchObject({ status: 'checkmate', winner: 'white' });
  });
});

describe('antichess', () => {
  const { at, fenAfter, outcomeAfter, whoCanWin } = probes(antichess);

  it('makes capturing compulsory', () => {
    const position = at(null, 'e4 d5');
    expect(antichess.legalMoves(position).map(toUci)).toEqual(['e4d5']);
    expect(antichess.play(position, 'e5').left).toMatchObject({
      reason: 'variant-rule',
      message: 'e5 is illegal: a capture is possible, and so compulsory',
    });
  });

  it('treats the king as any other piece', () => {
    expect(fenAfter('7k/P7/8/8/8/8/8/K7 w - -', 'a8=K')).toBe('K6k/8/8/8/8/8/8/K7 b - - 0 1');
    expect(antichess.status(at('7k/8/8/8/8/8/8/K6R b - -'))).toBe('active');
    expect(at('r3k2r/8/8/8/8/8/8/R3K2R w KQkq -').castling).toBe('');
  });

  it('is won by losing every piece, or by having no move', () => {
    expect(outcomeAfter('7k/8/8/8/8/8/8/7R w - -', 'Rxh8')).toEqual(win('black', 'losing-every-piece'));
    expect(outcomeAfter('7k/8/8/p7/P7/8/8/8 w - -')).toEqual(win('white', 'having-no-move'));
  });

  it.each([
    ['b7/8/8/8/8/8/8/B7 w', ''],
    ['1b6/8/8/8/8/8/8/B7 w', 'white black'],
    ['b7/8/8/8/8/8/8/BB6 w', 'black'],
    ['b6k/8/8/8/8/8/8/2B5 w', 'white black'],
    ['n7/8/8/8/8/8/8/N7 w', 'black'],
    ['n7/8/8/8/8/8/8/N7 b', 'white'],
    ['n7/8/8/8/8/8/8/1N6 w', 'white'],
  ])('judges the material of %s', (board, winners) => {
    expect(whoCanWin(`${board} - -`)).toBe(winners);
  });
});

describe('horde', () => {
  const { at, outcomeAfter, refusal, whoCanWin } = probes(horde);

  it('lets a pawn double-step from the first rank, safe from en passant', () => {
    expect(at('7k/8/8/8/8/1p6/8/P7 w - -', 'a3').enPassant).toBeNull();
    expect(at('7k/8/8/8/1p6/8/P7/8 w - -', 'a4').enPassant).toBe('a3');
    expect(refusal('7k/8/8/8/8/8/n7/P7 w - -', 'a3')).toBe('a3 is illegal: the knight on a2 is in the way');
  });

  it('is won by mate or by the last capture, and drawn by stalemate', () => {
    expect(outcomeAfter('k7/8/P7/8/8/8/8/1R6 w - -', 'Rb7')).toMatchObject({ status: 'stalemate' });
    expect(outcomeAfter('k7/8/P7/8/8/8/8/1Q6 w - -', 'Qb7')).toMatchObject({ status: 'checkmate', winner: 'white' });
    expect(outcomeAfter('k7/P7/8/8/8/8/8/8 b - -', 'Kxa7')).toEqual(win('black', 'capturing-every-piece'));
  });

  it('refuses a white king', () => {
    expect(horde.parseFen('4k3/8/8/8/8/8/8/4K3 w - -').left.message).toBe('The horde has no king');
  });

  it.each([
    '8/8/8/8/8/8/r7/k1Q5',
    'k1R5/rn6/8/8/8/8/8/8',
    'kb6/b7/8/3B4/8/8/8/8',
    '6rk/5Nbq/8/8/8/8/8/8',
    'knB5/nB6/8/8/8/8/8/8',
    'rk6/n7/B2B4/8/8/8/8/8',
    'k7/1bN5/2N5/8/8/8/8/8',
    'kq6/q7/1N6/8/8/5B2/8/8',
    '1kR5/q7/B7/8/8/8/8/8',
    'k1B5/1B6/2N5/8/8/8/8/8',
  ])('counts the material of the mate %s as enough', (board) => {
    const mate = at(`${board} b - -`);
    const king = horde.squares[mate.board.indexOf('k')];
    const escaped = horde.putPiece(horde.removePiece(mate, king), 'h4', { color: 'black', kind: 'k' });
    expect(horde.status(mate)).toBe('checkmate');
    expect(horde.isUnwinnable(unwrap(horde.toPosition(escaped)), 'white')).toBe(false);
  });

  it.each([
    'Q7/8/8/8/8/8/8/1nnq2k1',
    'R7/8/8/8/8/8/8/1rrq2k1',
    'N7/8/8/8/8/8/8/1qqq2k1',
    'B1B1B3/8/8/8/8/8/8/2rq2k1',
    'RB6/8/8/8/8/8/8/6k1',
    '8/P7/8/8/8/8/8/6k1',
  ])('knows that White cannot mate in %s', (board) => expect(whoCanWin(`${board} w - -`)).toBe('black'));
});

describe('racing kings', () => {
  const { outcomeAfter, refusal } = probes(racingKings);

  it('forbids checks, direct or discovered', () => {
    expect(refusal(null, 'Nc3')).toBe('Nc3 is illegal: no move may give check');
    expect(refusal('8/8/8/8/8/8/k3N1R1/7K w - -', 'Nf4')).toBe('Nf4 is illegal: no move may give check');
    expect(racingKings.parseFen('8/8/8/8/8/8/k5R1/7K b - -').left.message).toBe(
      'Black is in check, which no move may give',
    );
  });

  it('gives Black one move to draw level', () => {
    const fen = '8/k6K/8/8/8/8/8/8 w - -';
    expect(outcomeAfter(fen, 'Kh8')).toBeNull();
    expect(outcomeAfter(fen, 'Kh8 Ka8')).toEqual({ status: 'variantEnd', reason: 'dead-heat', winner: null });
    expect(outcomeAfter(fen, 'Kh8 Ka6')).toEqual(win('white', 'reaching-the-last-rank'));
    expect(outcomeAfter(fen, 'Kg7 Ka8')).toEqual(win('black', 'reaching-the-last-rank'));
  });

  it('ends at once when Black cannot follow', () => {
    expect(outcomeAfter('3R4/k6K/8/8/8/8/8/8 w - -', 'Kh8')).toEqual(win('white', 'reaching-the-last-rank'));
  });
});

describe('three-check', () => {
  const { at, fenAfter, outcomeAfter, whoCanWin } = probes(threeCheck);
  const ROOK = '4k3/8/8/8/8/8/8/R3K3 w - -';

  it('counts checks, and ends on the third', () => {
    expect(at(ROOK, 'Ra8 Ke7 Ra7').extra).toEqual({ checks: { white: 2, black: 0 } });
    expect(unwrap(threeCheck.toSan(at(ROOK, 'Ra8 Ke7 Ra7 Ke6'), 'Ra6'))).toBe('Ra6#');
    expect(outcomeAfter(ROOK, 'Ra8 Ke7 Ra7 Ke6 Ra6')).toEqual(win('white', 'three-checks'));
  });

  it.each(['1+3 4 9', '4 9 +2+0', '4 9 1+3', '+2+0 4 9'])('reads the counts in "%s"', (fields) => {
    expect(fenAfter(`${ROOK} ${fields}`)).toBe(`${ROOK} 1+3 4 9`);
  });

  it.each(['4+3 0 1', '0 1 +1', '0+0 0 1', '1+3 0 1 +2+0'])('refuses the counts in "%s"', (fields) => {
    expect(threeCheck.parseFen(`${ROOK} ${fields}`).left.kind).toBe('invalid-fen');
  });

  it('refuses stored counts that are out of range', () => {
    const position = { ...threeCheck.initialPosition, extra: { checks: { white: 4, black: 0 } } };
    expect(threeCheck.play(position, 'e4').left.field).toBe('extra');
  });

  it('can be won with any piece but a bare king', () => {
    expect(whoCanWin('4k3/8/8/8/8/8/8/N3K3 w - -')).toBe('white');
  });
});

describe('king of the hill', () => {
  const { outcomeAfter, refusal, whoCanWin } = probes(kingOfTheHill);

  it('is won on the four centre squares, and no others', () => {
    const setup = unwrap(kingOfTheHill.parseSetup('k7/8/8/8/8/8/8/8 b'));
    const hill = kingOfTheHill.squares.filter((square) => {
      const position = kingOfTheHill.toPosition(kingOfTheHill.putPiece(setup, square, { color: 'white', kind: 'k' }));
      return position.right && kingOfTheHill.outcome(position.right);
    });
    expect(hill).toEqual(['d5', 'e5', 'd4', 'e4']);
    expect(outcomeAfter('8/8/2k5/8/8/8/8/K7 b - -', 'Kd5')).toEqual(win('black', 'reaching-the-centre'));
  });

  it('does not let a king step into check on the hill', () => {
    expect(refusal('k7/8/8/8/r7/4K3/8/8 w - -', 'Ke4')).toBe(
      'Ke4 is illegal: the king would be in check from the rook on a4',
    );
  });

  it('can be won by a bare king', () => {
    expect(whoCanWin('k7/8/8/8/8/8/8/7K w - -')).toBe('white black');
  });
});
