import { toUci, unwrap } from 'tabiya';
import { capablanca, chess960, chess960Position, gardner, gothic, losAlamos, raumschach } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { positionAfter } from '../../support/variant-games.js';

describe('other boards', () => {
  it.each([
    [capablanca, 3, 25_228],
    [gothic, 3, 25_283],
    [losAlamos, 4, 14_332],
    [gardner, 5, 52_512],
  ])('count the published perft of board %#', (rules, depth, nodes) => {
    expect(rules.perft(rules.initialPosition, depth)).toBe(nodes);
  });

  it("castles three squares in Capablanca's chess", () => {
    const position = positionAfter(capablanca, 'r4k3r/10/10/10/10/10/10/R4K3R w KQkq -', 'f1i1 O-O-O');
    expect(capablanca.toFen(position)).toBe('2kr5r/10/10/10/10/10/10/R6RK1 w - - 2 2');
  });

  it('has no bishop to promote to in Los Alamos', () => {
    expect(losAlamos.play(positionAfter(losAlamos, '6/P4k/6/6/6/K5 w - -'), 'a6').left.choices).toEqual([
      'q',
      'r',
      'n',
    ]);
  });

  it('castles from different Chess960 arrays on the two sides', () => {
    const start = unwrap(chess960Position(3, 518));
    expect(chess960.toFen(start, { castling: 'shredder' })).toBe(
      'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w GEha - 0 1',
    );
    const end = positionAfter(chess960, chess960.toFen(start), 'O-O Nf6 a3 e6 a4 Be7 a5 O-O');
    expect(chess960.toFen(end).split(' ')[0]).toBe('rnbq1rk1/ppppbppp/4pn2/P7/8/8/1PPPPPPP/BQNNRRKB');
  });
});

describe('Raumschach', () => {
  const setupOf = (pieces) =>
    Object.entries(pieces).reduce(
      (setup, [square, letter]) =>
        raumschach.putPiece(setup, square, { color: letter < 'a' ? 'white' : 'black', kind: letter.toLowerCase() }),
      raumschach.emptySetup,
    );
  const positionOf = (pieces) => unwrap(raumschach.toPosition(setupOf(pieces)));
  const distances = (square) =>
    [...square].map((_, axis) => Math.abs(square.charCodeAt(axis) - 'Cc3'.charCodeAt(axis)));
  const rides =
    (...axes) =>
    (lengths) =>
      axes.includes(lengths.length) && new Set(lengths).size === 1;

  it.each([
    ['R', 12, rides(1)],
    ['B', 24, rides(2)],
    ['U', 16, rides(3)],
    ['Q', 52, rides(1, 2, 3)],
    ['K', 26, (lengths) => Math.max(...lengths) === 1],
    ['N', 24, (lengths) => lengths.sort().join() === '1,2'],
  ])('gives %s its %i moves from the centre', (letter, count, reaches) => {
    const expected = raumschach.squares.filter((square) => reaches(distances(square).filter(Boolean))).sort();
    expect(raumschach.pieceTargets(setupOf({ Cc3: letter }), 'Cc3')).toEqual(expected);
    expect(expected).toHaveLength(count);
  });

  it.each([
    ['P', 'n', ['Cc4', 'Dc3'], ['Cb4', 'Cd4', 'Db3', 'Dd3']],
    ['p', 'N', ['Bc3', 'Cc2'], ['Bb3', 'Bd3', 'Cb2', 'Cd2']],
  ])('moves the pawn %s ahead or across levels, and captures a file aside', (pawn, enemy, steps, captures) => {
    const crowd = Object.fromEntries(raumschach.squares.map((square) => [square, enemy]));
    expect(raumschach.pieceTargets(setupOf({ Cc3: pawn }), 'Cc3')).toEqual(steps);
    expect(raumschach.pieceTargets(setupOf({ ...crowd, Cc3: pawn }), 'Cc3')).toEqual(captures);
  });

  it('promotes only on the farthest rank of the farthest level', () => {
    const position = positionOf({ Aa1: 'K', Ae5: 'k', Da5: 'P', Cb4: 'P' });
    expect(unwrap(raumschach.toSan(position, 'Da5Ea5u'))).toBe('Ea5=U');
    expect(raumschach.legalMoves(position, 'Da5')).toHaveLength(5);
    expect(raumschach.legalMoves(position, 'Cb4').map(toUci).sort()).toEqual(['Cb4Cb5', 'Cb4Db4']);
  });

  it('pins along a line through the corners', () => {
    const position = positionOf({ Aa1: 'K', Bb2: 'R', Ee5: 'u', Ea5: 'k' });
    expect(raumschach.play(position, 'RBb3').left.message).toBe('RBb3 is illegal: the unicorn on Ee5 pins the rook');
  });

  it('starts with 61 moves, in an array that looks the same to both sides', () => {
    const { board } = raumschach.initialPosition;
    const swapped = [...board].reverse().map((letter) => (letter < 'a' ? letter.toLowerCase() : letter.toUpperCase()));
    expect(swapped.join('')).toBe(board);
    expect(raumschach.legalMoves(raumschach.initialPosition)).toHaveLength(61);
  });
});
