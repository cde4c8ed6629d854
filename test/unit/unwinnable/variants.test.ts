import fc from 'fast-check';
import { unwrap } from 'tabiya';
import { createGameKit } from 'tabiya/machines';
import { antichess, atomic, crazyhouse, defineVariant, horde, kingOfTheHill, threeCheck } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { blockedFens, narrowBoard } from '../../support/blocked-positions.js';
import { winsNearby } from '../../support/helpmates.js';

const WALL = '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3';
const rulesOf = { antichess, atomic, crazyhouse, horde, kingOfTheHill, threeCheck };

describe('a blocked position', () => {
  it.each([
    ['atomic', '4k3/8/8/4p3/4P3/8/8/4K3'],
    ['atomic', '4k3/8/8/4p3/4P3/8/8/4KB2'],
    ['atomic', '4k3/2b5/8/4p3/4P3/8/8/4KB2'],
    ['antichess', '8/2b5/8/4p3/4P3/8/8/5B2'],
    ['crazyhouse', WALL],
    ['threeCheck', WALL],
    ['kingOfTheHill', WALL],
    ['horde', '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/2B5'],
  ])('of %s is drawn before a flag can fall: %s', (name, board) => {
    const game = unwrap(createGameKit(rulesOf[name]).newGame({ fen: `${board} w - -`, timeControl: '60' }));
    expect([game.reason, game.result]).toEqual(['dead-position', '1/2-1/2']);
  });

  it.each([
    ['atomic', 'a bishop can take a pawn', '4k3/8/8/4p3/4P3/8/8/2B1K3'],
    ['atomic', 'two bishops can hem their king in', '1b2k3/2b5/8/4p3/4P3/8/8/4KB2'],
    ['antichess', 'a side can be left with no move', '8/8/8/4p3/4P3/8/8/5B2'],
    ['antichess', 'a king can take a pawn', '8/2b5/8/4p3/4P3/8/8/5K2'],
    ['crazyhouse', 'a piece can be dropped', `${WALL}[N]`],
    ['kingOfTheHill', 'a king can reach the hill', '4k3/8/1p1p1p1p/1P1P1P1P/8/8/8/4K3'],
    ['threeCheck', 'a king can take a pawn', '4k3/8/8/4p3/4P3/8/8/4K3'],
  ])('of %s is played on if %s', (name, _, board) => {
    expect(rulesOf[name].status(unwrap(rulesOf[name].parseFen(`${board} w - -`)))).toBe('active');
  });

  it('is not judged by a variant’s argument under a user’s own rule', () => {
    const ending = ({ fullmoves }) => (fullmoves > 9 ? { winner: 'black', reason: 'holding-out' } : null);
    const rules = unwrap(defineVariant({ ...atomic.definition, name: 'siege', ending }));
    expect(rules.isUnwinnable(unwrap(rules.parseFen(`${WALL} w - -`)), 'black', { effort: 'thorough' })).toBe(false);
  });
});

it.each([
  ['atomic', 'Kk'],
  ['antichess', 'Bb'],
  ['crazyhouse', 'Kk'],
  ['threeCheck', 'Kk'],
  ['kingOfTheHill', 'Kk'],
  ['horde', 'Bk'],
])('no position of %s is called dead in which a plain search finds a win', (name, kings) => {
  const start = `${kings[1]}3/pppp/4/4/PPPP/${kings[0]}3 w - -`;
  const rules = unwrap(
    defineVariant({ ...rulesOf[name].definition, name: 'narrow', board: narrowBoard, start, castling: null }),
  );
  const dead = fc
    .sample(blockedFens({ kings, extras: 'BbBbBbPpNr', pairs: [1, 4] }), 3000)
    .flatMap((fen) => rules.parseFen(fen).right ?? [])
    .filter((position) => rules.outcome(position)?.reason === 'dead-position')
    .slice(0, 12);
  const winnable = dead.filter((position) =>
    ['white', 'black'].some((color) => winsNearby(rules, position, color, 1000)),
  );
  expect(winnable.map((position) => rules.toFen(position))).toEqual([]);
  expect(dead.length).toBeGreaterThan(2);
});
