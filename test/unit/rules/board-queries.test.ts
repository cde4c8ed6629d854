import {
  attackers,
  boardRows,
  checkers,
  describeMove,
  emptySetup,
  findPieces,
  initialPosition,
  isSquare,
  legalTargets,
  needsPromotion,
  parseSetup,
  pieceAt,
  pieceTargets,
  pins,
  premoveTargets,
  putPiece,
  removePiece,
  squareColor,
  toAscii,
  toFen,
  toPosition,
  unwrap,
  xrays,
} from 'tabiya';
import { capablanca, raumschach, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { after, at, refusal } from '../../support/positions.js';

describe('looking at the board', () => {
  it('finds the pieces of one colour and kind', () => {
    expect(findPieces(initialPosition, { color: 'white', kind: 'n' })).toEqual(['b1', 'g1']);
    expect(findPieces(emptySetup, { color: 'black', kind: 'k' })).toEqual([]);
    expect(capablanca.findPieces(capablanca.initialPosition, { color: 'black', kind: 'c' })).toEqual(['h8']);
    expect(() => findPieces(initialPosition, { color: 'white', type: 'n' })).toThrow('Not a piece');
    expect(() => findPieces(capablanca.initialPosition, { color: 'white', kind: 'n' })).toThrow('capablanca');
  });

  it('colours the squares from a dark a1, along every axis', () => {
    expect(['a1', 'h1', 'a8', 'd1', 'd8'].map(squareColor)).toEqual(['dark', 'light', 'light', 'light', 'dark']);
    expect(['Aa1', 'Ba1', 'Bb1', 'Ee5'].map(raumschach.squareColor)).toEqual(['dark', 'light', 'dark', 'dark']);
    expect(() => squareColor('j1')).toThrow('Not a square: "j1"');
  });

  it('gives the piece on a square', () => {
    expect(pieceAt(initialPosition, 'd8')).toEqual({ color: 'black', kind: 'q' });
    expect(pieceAt(initialPosition, 'g1')).toEqual({ color: 'white', kind: 'n' });
    expect(pieceAt(initialPosition, 'e4')).toBeNull();
  });

  it('knows its squares', () => {
    expect(['e4', 'e9', 'E4', null].map(isSquare)).toEqual([true, false, false, false]);
  });

  it('gives rows as either player sees them', () => {
    const rows = boardRows(initialPosition);
    expect(rows.map((row) => row.length)).toEqual(Array(8).fill(8));
    expect(rows[0][0]).toEqual({ square: 'a8', piece: { color: 'black', kind: 'r' } });
    expect(rows[4][7]).toEqual({ square: 'h4', piece: null });
    expect(boardRows(initialPosition, { orientation: 'black' }).flat()).toEqual(rows.flat().reverse());
  });

  it('keeps the cells of squares that a move leaves alone, and lets nobody change them', () => {
    const [before, later] = [initialPosition, after('e4')].map((position) => boardRows(position).flat());
    expect(later.filter((cell) => !before.includes(cell)).map(({ square }) => square)).toEqual(['e4', 'e2']);
    expect([before[0], before[0].piece].map(Object.isFrozen)).toEqual([true, true]);
  });

  it('draws a diagram', () => {
    expect(`\n${toAscii(after('e4'))}`).toBe(`
8 r n b q k b n r
7 p p p p p p p p
6 . . . . . . . .
5 . . . . . . . .
4 . . . . P . . .
3 . . . . . . . .
2 P P P P . P P P
1 R N B Q K B N R
  a b c d e f g h`);
    expect(toAscii(initialPosition, { orientation: 'black' })).toMatch(/^1 R N B K Q B N R\n.* {2}h g f e d c b a$/s);
  });
});

describe('moving on the board', () => {
  const promoting = at('1n5k/P7/8/8/8/8/8/K7 w - - 0 1');

  it('lists each square’s targets once', () => {
    const targets = legalTargets(promoting);
    expect(Object.keys(targets).sort()).toEqual(['a1', 'a7']);
    expect(targets.a7.sort()).toEqual(['a8', 'b8']);
  });

  it('says when only the promotion piece is missing', () => {
    const asks = (move) => needsPromotion(promoting, move);
    expect([{ from: 'a7', to: 'b8' }, 'a8'].map(asks)).toEqual([true, true]);
    expect(['a7a8q', 'a1a2', 'a7c8', { from: 'a7', to: null }].map(asks)).toEqual([false, false, false, false]);
  });

  it('describes a move', () => {
    expect(unwrap(describeMove(promoting, 'a7b8q'))).toEqual({
      move: { from: 'a7', to: 'b8', promotion: 'q' },
      san: 'axb8=Q+',
      color: 'white',
      piece: 'p',
      captured: 'n',
      castling: null,
      enPassant: false,
      check: true,
      position: at('1Q5k/8/8/8/8/8/8/K7 b - - 0 1'),
      outcome: null,
    });
  });

  it.each([
    ['k7/8/8/3pP3/8/8/8/K7 w - d6', 'exd6', { enPassant: true, captured: 'p', check: false }],
    ['r3k2r/8/8/8/8/8/8/4K3 b kq -', 'e8h8', { castling: 'kingside', captured: null, piece: 'k', color: 'black' }],
    ['r3k2r/8/8/8/8/8/8/4K3 b kq -', 'O-O-O', { castling: 'queenside', move: { from: 'e8', to: 'c8' } }],
    ['6k1/5ppp/8/8/8/8/8/R3K3 w - -', 'Ra8', { san: 'Ra8#', outcome: { winner: 'white' } }],
  ])('in %s, describes %s', (fen, move, details) => expect(unwrap(describeMove(at(fen), move))).toMatchObject(details));

  it('offers premoves to the waiting side, as if nothing stood in the way', () => {
    const position = after('c4');
    expect(premoveTargets(position, 'c4')).toEqual(['b5', 'c5', 'd5']);
    expect(premoveTargets(position, 'a2')).toEqual(['a3', 'a4', 'b3']);
    expect(premoveTargets(position, 'e1')).toEqual(['c1', 'd1', 'd2', 'e2', 'f1', 'f2', 'g1']);
    expect(premoveTargets(position, 'a1')).toHaveLength(14);
    expect(premoveTargets(position, 'e7')).toEqual([]);
  });
});

describe('attacks', () => {
  it('tells direct attackers from those behind them', () => {
    const position = at('k7/8/3p4/8/8/8/3R4/3Q3K w - - 0 1');
    expect(attackers(position, 'd6', 'white')).toEqual(['d2']);
    expect(xrays(position, 'd6', 'white')).toEqual([{ from: 'd1', through: ['d2'] }]);
  });

  it('counts defenders and a pawn’s captures, but not its push', () => {
    expect(attackers(initialPosition, 'f3', 'white')).toEqual(['e2', 'g1', 'g2']);
    expect(attackers(initialPosition, 'f7', 'black')).toEqual(['e8']);
  });

  it('finds the checkers', () => {
    expect(checkers(at('k3r3/8/8/8/8/5n2/8/3QK3 w - -'))).toEqual(['e8', 'f3']);
    expect(checkers(initialPosition)).toEqual([]);
  });

  it('finds either side’s pins, but not a line with two pieces on it', () => {
    const position = at('k3r3/n7/8/8/7b/6P1/4BP2/R3K3 w - -');
    expect(pins(position)).toEqual([{ pinned: 'e2', by: 'e8' }]);
    expect(pins(position, 'black')).toEqual([{ pinned: 'a7', by: 'a1' }]);
  });
});

describe('a setup', () => {
  it('holds a lone knight, prints it and lists its moves', () => {
    const setup = unwrap(parseSetup('8/8/8/8/3N4/8/8/8 w - - 0 1'));
    expect(setup).toEqual(putPiece(emptySetup, 'd4', { color: 'white', kind: 'n' }));
    expect(toFen(setup)).toBe('8/8/8/8/3N4/8/8/8 w - - 0 1');
    expect(pieceTargets(setup, 'd4')).toEqual(['b3', 'b5', 'c2', 'c6', 'e2', 'e6', 'f3', 'f5']);
    expect(pieceTargets(setup, 'a1')).toEqual([]);
    expect(refusal(toPosition(setup))).toMatchObject({ kind: 'invalid-position', message: 'White has no king' });
  });

  it('needs only the first field of a FEN', () => {
    expect(unwrap(parseSetup('8/8/8/8/8/8/8/8'))).toEqual(emptySetup);
    expect(standard.emptySetup).toEqual(emptySetup);
  });

  it('moves either side’s piece, with captures and no thought for the king', () => {
    expect(pieceTargets(unwrap(parseSetup('8/1p6/K1p5/8/8/8/8/8')), 'b7')).toEqual(['a6', 'b5', 'b6']);
  });

  it('becomes a position, less the rights that it cannot use', () => {
    const position = unwrap(toPosition(removePiece(initialPosition, 'h1')));
    expect(position).toStrictEqual(at('rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBN1 w Qkq -'));
  });

  it.each([{ color: 'white', kind: 'x' }, { color: 'white', kind: 'constructor' }, null])(
    'throws for the piece %j',
    (piece) => {
      expect(() => putPiece(emptySetup, 'a1', piece)).toThrow(/Not a piece/);
    },
  );
});
