import { positionKey, toUci, unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { crazyhouse, defineVariant } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { playedIn } from '../../support/games.js';
import { positionAfter } from '../../support/variant-games.js';

const at = (fen, moves) => positionAfter(crazyhouse, fen, moves);
const fenAfter = (fen, moves) => crazyhouse.toFen(at(fen, moves));
const KINGS = '4k3/8/8/8/8/8/8/4K3';

describe('crazyhouse', () => {
  it('puts a captured piece in the pocket, and takes it out with a drop', () => {
    const position = at(null, 'e4 d5 exd5');
    expect(position.extra.pockets).toEqual({
      white: { p: 1, n: 0, b: 0, r: 0, q: 0 },
      black: { p: 0, n: 0, b: 0, r: 0, q: 0 },
    });
    expect(fenAfter(null, 'e4 d5 exd5 Qxd5 P@e4')).toBe(
      'rnb1kbnr/ppp1pppp/8/3q4/4P3/8/PPPP1PPP/RNBQKBNR[p] b KQkq - 0 3',
    );
  });

  it('pockets a pawn taken en passant', () => {
    expect(at(null, 'e4 a6 e5 d5 exd6').extra.pockets.white.p).toBe(1);
  });

  it('follows a promoted piece, and pockets it as a pawn', () => {
    const fen = '7k/P6r/8/8/8/8/8/4K3[] w - - 0 1';
    expect(fenAfter(fen, 'a8=N Kg8 Nc7')).toBe('6k1/2N~4r/8/8/8/8/8/4K3[] b - - 2 2');
    expect(fenAfter(fen, 'a8=N Kg8 Nc7 Rxc7')).toBe('6k1/2r5/8/8/8/8/8/4K3[p] w - - 0 3');
  });

  it.each(['P@e4', '@e4', 'p@e4', 'P@e4!', { drop: 'p', to: 'e4' }])('reads the drop %j', (move) => {
    const { san, move: found } = unwrap(crazyhouse.describeMove(at(`${KINGS}[P] w - -`), move));
    expect([san, toUci(found), found]).toEqual(['P@e4', 'P@e4', { drop: 'p', to: 'e4' }]);
  });

  it.each([
    ['Q@e4', 'Q@e4 is illegal: White has no queen in the pocket'],
    ['K@e4', 'K@e4 is illegal: White has no king in the pocket'],
    ['P@a8', 'P@a8 is illegal: a pawn cannot be dropped on an end rank'],
    ['P@a1', 'P@a1 is illegal: a pawn cannot be dropped on an end rank'],
    ['N@e8', 'N@e8 is illegal: the king on e8 is in the way'],
  ])('refuses %s', (move, message) => {
    expect(crazyhouse.play(at(`${KINGS}[PNq] w - -`), move).left.message).toBe(message);
  });

  it('lets a drop block a check, so that a back-rank mate needs an empty pocket', () => {
    const board = 'R5k1/5ppp/8/8/8/8/8/4K3';
    expect(
      crazyhouse
        .legalMoves(at(`${board}[n] b - -`))
        .map(toUci)
        .sort(),
    ).toEqual(['N@b8', 'N@c8', 'N@d8', 'N@e8', 'N@f8']);
    expect(crazyhouse.play(at(`${board}[n] b - -`), 'N@a3').left.reason).toBe('king-in-check');
    expect(crazyhouse.status(at(`${board}[p] b - -`))).toBe('checkmate');
  });

  it.each([`${KINGS}[Qnp]`, `${KINGS}[nQp]`, `${KINGS}/Qpn`, `${KINGS} [Qpn]`, `  ${KINGS}[Qpn]\t`])(
    'reads the pockets of %j',
    (board) => {
      expect(fenAfter(`${board} w - - 0 1`)).toBe(`${KINGS}[Qpn] w - - 0 1`);
    },
  );

  it.each([KINGS, `${KINGS}/`, `${KINGS}[-]`, `${KINGS}[]`])('reads %s as empty pockets', (board) => {
    expect(fenAfter(`${board} w - -`)).toBe(`${KINGS}[] w - - 0 1`);
  });

  it.each([
    [`${KINGS}[K]`, 'FEN pocket cannot hold "K"'],
    [`${KINGS}[2p]`, 'FEN pocket cannot hold "2"'],
    [`${KINGS}[Q`, 'FEN pocket has no closing ]'],
    [`${KINGS}/8`, 'FEN has 9 ranks, not 8'],
    [`${KINGS}[${'p'.repeat(65)}]`, 'FEN pocket has more pieces than the board has squares'],
    [`${KINGS}[${'p'.repeat(63)}]`, 'The board and the pockets hold more pieces than there are squares'],
  ])('refuses %s', (board, message) => {
    expect(crazyhouse.parseFen(`${board} w - -`).left).toMatchObject({ kind: 'invalid-fen', message });
  });

  it.each([
    null,
    { pockets: { white: {} }, promoted: [] },
    { pockets: { white: { k: 1 }, black: {} }, promoted: [] },
    { pockets: { white: { p: -1 }, black: {} }, promoted: [] },
    { pockets: { white: { p: '1' }, black: {} }, promoted: [] },
    { pockets: { white: {}, black: {} }, promoted: ['z9'] },
    { pockets: { white: {}, black: {} } },
  ])('refuses the stored state %j', (extra) => {
    expect(crazyhouse.play({ ...crazyhouse.initialPosition, extra }, 'e4').left).toMatchObject({
      kind: 'invalid-position',
      field: 'extra',
    });
  });

  it('forgets the mark of a promoted piece that an editor removes', () => {
    const setup = crazyhouse.removePiece(at('4k3/8/8/8/8/8/Q~7/4K3[] w - -'), 'a2');
    expect(unwrap(crazyhouse.toPosition(setup)).extra.promoted).toEqual([]);
  });

  it('tells positions apart by their pockets and promoted pieces', () => {
    const boards = [`${KINGS}[P]`, `${KINGS}[p]`, '4k3/8/8/8/8/8/8/Q3K3', '4k3/8/8/8/8/8/8/Q~3K3'];
    expect(new Set(boards.map((board) => positionKey(at(`${board} w - -`)))).size).toBe(4);
  });

  it.each([
    [`${KINGS}[]`, 'draw'],
    [`${KINGS}[n]`, 'draw'],
    ['4k3/8/8/8/8/8/8/B3K3[]', 'draw'],
    ['4k3/8/8/8/8/8/8/B~3K3[]', 'active'],
    ['4k3/8/8/8/8/8/8/B3K3[b]', 'active'],
    [`${KINGS}[p]`, 'active'],
  ])('judges the material of %s: %s', (board, status) => {
    expect(crazyhouse.status(at(`${board} w - -`))).toBe(status);
  });
});

describe('a game of crazyhouse', () => {
  const gameAfter = (fen, moves) => playedIn(createGameKit(crazyhouse), { fen }, moves);

  it('counts repetitions across drops', () => {
    const cycle = 'N@d8 Kxd8 Ke2 N@e1 Kxe1 Ke8';
    expect(gameAfter(`${KINGS}[Nr] w - - 0 1`, cycle).status).toBe('active');
    expect(gameAfter(`${KINGS}[Nr] w - - 0 1`, `${cycle} ${cycle}`).reason).toBe('threefold-repetition');
  });
});

it.each([
  ['w', 'a2 a3 a4 a5', 'a6'],
  ['b', 'a4 a5 a6 a7', 'a3'],
])('a pawn of %s is not dropped in its promotion zone', (turn, squares, barred) => {
  const pawns = { promotions: ['q'], promotionRank: 6 };
  const rules = unwrap(defineVariant({ ...crazyhouse.definition, name: 'early', pawns }));
  const position = positionAfter(rules, `${KINGS}[Pp] ${turn} - -`);
  const targets = rules.legalMoves(position).map(({ to }) => to);
  expect(targets.filter((to) => to[0] === 'a').sort()).toEqual(squares.split(' '));
  expect(rules.play(position, `P@${barred}`).left.message).toContain('where it would promote');
});
