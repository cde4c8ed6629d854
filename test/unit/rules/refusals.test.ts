import {
  attackers,
  boardRows,
  checkers,
  describeMove,
  emptySetup,
  initialPosition,
  legalMoves,
  legalTargets,
  newGame,
  outcome,
  parseSan,
  pins,
  play,
  status,
  toAscii,
  toFen,
  toSan,
  unwrap,
} from 'tabiya';
import { chess960 } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';

describe('an illegal move', () => {
  it.each([
    [START, 'e4e5', 'no-piece', [], 'e4-e5 is illegal: there is no piece on e4'],
    [START, 'Be2e3', 'no-piece', [], 'Be2-e3 is illegal: there is no bishop on e2'],
    ['k7/8/8/8/8/8/8/KR6 w - -', 'Qd4', 'no-piece', [], 'Qd4 is illegal: White has no such queen'],
    [START, 'e7e5', 'wrong-turn', [], "e7-e5 is illegal: it is White's turn"],
    [START, 'b1b3', 'unreachable', [], 'Nb1-b3 is illegal: the knight on b1 cannot move to b3'],
    [START, 'e2d3', 'unreachable', [], 'e2-d3 is illegal: the pawn on e2 cannot move to d3'],
    [START, 'e2e2', 'unreachable', [], 'e2-e2 is illegal: the pawn on e2 cannot move to e2'],
    [START, 'Nd4', 'unreachable', [], 'Nd4 is illegal: no knight can move to d4'],
    [START, 'Bc4', 'blocked', ['e2'], 'Bc4 is illegal: the pawn on e2 is in the way'],
    [START, 'a1a7', 'blocked', ['a2'], 'Ra1-a7 is illegal: the pawn on a2 is in the way'],
    ['k7/8/8/4p3/4P3/8/8/K7 w - -', 'e5', 'blocked', ['e5'], 'e5 is illegal: the pawn on e5 is in the way'],
    [START, 'Nd2', 'own-piece', ['d2'], "Nd2 is illegal: the pawn on d2 is White's own"],
    ['k3r3/8/8/8/8/8/4B3/4K3 w - -', 'e2d3', 'pinned', ['e8'], 'Be2-d3 is illegal: the rook on e8 pins the bishop'],
    [
      'k3r3/8/8/8/8/8/P7/4K3 w - -',
      'a3',
      'king-in-check',
      ['e8'],
      'a3 is illegal: the king would be in check from the rook on e8',
    ],
    [
      'k2r4/8/8/8/8/8/8/4K3 w - -',
      'Kd1',
      'king-in-check',
      ['d8'],
      'Kd1 is illegal: the king would be in check from the rook on d8',
    ],
    [
      '8/1P5k/8/8/8/8/8/K6r w - -',
      'b7b8',
      'king-in-check',
      ['h1'],
      'b7-b8 is illegal: the king would be in check from the rook on h1',
    ],
    [
      '8/8/8/K2pP2r/8/8/8/7k w - d6 0 2',
      'exd6',
      'king-in-check',
      ['h5'],
      'exd6 is illegal: the king would be in check from the rook on h5',
    ],
    [START, 'N@e4', 'variant-rule', [], 'N@e4 is illegal: pieces cannot be dropped in this game'],
  ])('in %s, %s is refused as %s', (fen, move, reason, by, message) => {
    expect(refusal(play(at(fen), move))).toEqual({ kind: 'illegal-move', reason, by, message });
  });

  it('leaves no trace on the next call', () => {
    const position = at('k3r3/8/8/8/8/8/4B3/4K3 w - -');
    const moves = legalMoves(position);
    refusal(play(position, 'Bd3'));
    expect(legalMoves(position)).toEqual(moves);
  });

  it('is thrown by unwrap, with the error as its cause', () => {
    const result = play(initialPosition, 'e5');
    expect(() => unwrap(result)).toThrow(expect.objectContaining({ message: result.left.message, cause: result.left }));
  });
});

describe('something that is not a move', () => {
  it.each([
    [null, 'move', 'Not a move: null'],
    [undefined, 'move', 'Not a move: undefined'],
    [42, 'move', 'Not a move: 42'],
    [() => 'e4', 'move', 'Not a move: a function'],
    ['', 'move', 'Not a move: ""'],
    ['e9', 'move', 'Not a move: "e9"'],
    ['e0', 'move', 'Not a move: "e0"'],
    ['e04', 'move', 'Not a move: "e04"'],
    ['i4', 'move', 'Not a move: "i4"'],
    ['Nf3N', 'move', 'Not a move: "Nf3N"'],
    ['Zf3', 'move', 'Not a move: "Zf3"'],
    ['--', 'move', 'Not a move: "--"'],
    ['e4 e5 Nf3', 'move', 'Not a move: "e4 e5 Nf3"'],
    ['!'.repeat(1e6), 'move', `Not a move: "${'!'.repeat(40)}…"`],
    [{}, 'from', 'Not a move: its "from" is undefined'],
    [{ from: '__proto__', to: 'e4' }, 'from', 'Not a move: its "from" is "__proto__"'],
    [{ from: 'e2', to: null }, 'to', 'Not a move: its "to" is null'],
    [{ from: 'e2', to: Object.create(null) }, 'to', 'Not a move: its "to" is an object'],
    [{ from: 'e2', to: 'e4', promotion: 'queen' }, 'promotion', 'Not a move: its "promotion" is "queen"'],
    [{ drop: 'z', to: 'e4' }, 'drop', 'Not a move: its "drop" is "z"'],
  ])('gives an error value (%#)', (move, field, message) => {
    expect(refusal(play(initialPosition, move))).toEqual({ kind: 'invalid-move', field, message });
  });

  it('is refused by parseSan unless it is text', () => {
    expect(refusal(parseSan(initialPosition, { from: 'e2', to: 'e4' })).kind).toBe('invalid-move');
  });
});

describe('something that is not a position', () => {
  const broken = (change) => ({ ...initialPosition, ...change });
  const cases = [
    [null, 'position', /Not a position: null/],
    [START, 'position', /Not a position: "rnbq/],
    [play(initialPosition, 'e4'), 'position', /it is an Either, so unwrap it/],
    [play(initialPosition, 'e5'), 'position', /it is an Either, so unwrap it/],
    [unwrap(newGame()), 'position', /it holds one, so pass its \.position/],
    [{}, 'variant', /its variant is undefined/],
    [chess960.initialPosition, 'variant', /a position of chess960, but the rules are those of standard/],
    [broken({ board: 'rnbqkbnr' }), 'board', /its board is "rnbqkbnr"/],
    [broken({ board: initialPosition.board.replace('q', 'x') }), 'board', /its board is/],
    [broken({ board: initialPosition.board.replace('.', '♘') }), 'board', /its board is/],
    [broken({ turn: 'w' }), 'turn', /its turn is "w"/],
    [broken({ castling: null }), 'castling', /its castling is null/],
    [broken({ enPassant: '-' }), 'enPassant', /its enPassant is "-"/],
    [broken({ halfmoves: -1 }), 'halfmoves', /its halfmoves is -1/],
    [broken({ fullmoves: '1' }), 'fullmoves', /its fullmoves is "1"/],
  ];

  it.each(cases)('gives an error value from a function that returns one (%#)', (value, field, message) => {
    for (const call of [play, parseSan, toSan, describeMove]) {
      expect(refusal(call(value, 'e4'))).toEqual({
        kind: 'invalid-position',
        field,
        message: expect.stringMatching(message),
      });
    }
  });

  it.each(cases)('throws a TypeError from any other (%#)', (value, _, message) => {
    for (const call of [legalMoves, status, outcome, toFen, toAscii, boardRows, legalTargets, checkers, pins]) {
      expect(() => call(value), call.name).toThrow(TypeError);
      expect(() => call(value), call.name).toThrow(message);
    }
    expect(after('e4').turn).toBe('black');
  });

  it('includes an unchecked setup', () => {
    expect(refusal(play(emptySetup, 'e4')).message).toMatch(/unchecked setup/);
    expect(() => legalMoves(emptySetup)).toThrow(/toPosition/);
  });

  it('throws for a square or colour that the types forbid', () => {
    expect(() => legalMoves(initialPosition, 'z9')).toThrow('Not a square: "z9"');
    expect(() => attackers(initialPosition, 'e4', 'w')).toThrow('Not a colour: "w"');
  });

  it('notices a position that was changed in place', () => {
    const draft = { ...initialPosition };
    legalMoves(draft);
    Object.assign(draft, after('e4 e5'));
    expect(legalMoves(draft)).toHaveLength(29);
  });
});
