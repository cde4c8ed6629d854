import { describeEnding, toUci, unwrap } from 'tabiya';
import { search } from 'tabiya/engine';
import { createGameKit } from 'tabiya/machines';
import { defineVariant, grasshopper, racingKings, shako, shatranj, standard, standardPieces } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';
import { extinction, makruk, xiangqi } from '../../support/fairy-games.js';
import { positionAfter as at } from '../../support/variant-games.js';

const define = (changes) => unwrap(defineVariant({ ...standard.definition, name: 'test', ...changes }));
const cannons = define({ pieces: { ...standardPieces, c: { name: 'cannon', moves: 'mRcpR' } } });
const horses = define({ pieces: { ...standardPieces, h: { name: 'horse', moves: 'nN' } } });

const san = (rules, fen, move) => unwrap(rules.toSan(at(rules, fen), move));
const win = (winner, reason) => ({ status: 'variantEnd', reason, winner });

it.each([
  ['shatranj', shatranj, 4, 68_122],
  ['grasshopper', grasshopper, 4, 635_298],
  ['makruk', makruk, 4, 273_026],
])('%s has the known perft from its start', (_, rules, depth, nodes) => {
  expect(rules.perft(rules.initialPosition, depth)).toBe(nodes);
});

describe('a hopper', () => {
  const TWO_SCREENS = 'c6k/8/8/n7/8/N7/8/K7 w - -';

  it('gives check when another piece becomes its screen', () => {
    expect(san(cannons, '4k3/8/8/8/8/2N5/8/K3C3 w - -', 'Ne4')).toBe('Ne4+');
    expect(san(grasshopper, '4k3/8/2N5/8/8/8/8/K3G3 w - -', 'Ne7')).toBe('Ne7+');
    expect(san(grasshopper, '4k3/8/2N5/8/8/8/8/K3G3 w - -', 'Ne5')).toBe('Ne5');
  });

  it('has its check answered by a second screen, or by the screen leaving', () => {
    const moves = cannons.legalMoves(at(cannons, 'c6k/8/8/8/8/N7/6R1/K7 w - -'));
    expect(moves.map(toUci).sort()).toEqual(['a1b1', 'a1b2', 'a3b1', 'a3b5', 'a3c2', 'a3c4', 'g2a2']);
  });

  it('pins either of two screens, and sees through the nearer', () => {
    expect(cannons.pins(at(cannons, TWO_SCREENS))).toEqual([{ pinned: 'a3', by: 'a8' }]);
    expect(cannons.xrays(at(cannons, TWO_SCREENS), 'a1', 'black')).toEqual([{ from: 'a8', through: ['a5'] }]);
  });

  it('attacks only over a screen', () => {
    const attacked = ['a6', 'a5', 'a4', 'a3', 'a2'].filter((square) =>
      cannons.attackers(at(cannons, TWO_SCREENS), square, 'black').includes('a8'),
    );
    expect(attacked).toEqual(['a4', 'a3']);
  });

  it('may be premoved to wherever a screen could let it land', () => {
    const targets = grasshopper.premoveTargets(at(grasshopper, '7k/8/8/8/8/8/7K/G7 b - -'), 'a1');
    expect(targets.filter((square) => /^a|1$/.test(square)).join(' ')).toBe('a3 a4 a5 a6 a7 a8 c1 d1 e1 f1 g1 h1');
  });

  it('may not be given a screen in racing kings, where that is a check', () => {
    const pieces = { ...racingKings.definition.pieces, c: cannons.definition.pieces.c };
    const race = unwrap(defineVariant({ ...racingKings.definition, name: 'race', pieces }));
    expect(race.play(at(race, '8/8/4k3/8/8/6N1/8/K3C3 w - -'), 'Ne4').left.message).toMatch(/no move may give check/);
  });
});

it('a horse pins the piece on its leg', () => {
  expect(horses.pins(at(horses, '7k/8/8/8/8/1h6/1R6/K7 w - -'))).toEqual([{ pinned: 'b2', by: 'b3' }]);
});

it.each([
  [
    cannons,
    'r6k/8/8/8/8/8/7K/C7 w - -',
    'Cxa8',
    'unreachable',
    'the cannon on a1 has no piece to hop over on its way to a8',
  ],
  [
    cannons,
    'r6k/8/p7/8/P7/8/7K/C7 w - -',
    'Cxa8',
    'blocked',
    'the cannon on a1 can hop over only one piece, and the pawn on a4 and the pawn on a6 are in the way',
  ],
  [cannons, '7k/8/8/8/P7/8/7K/C7 w - -', 'Ca6', 'blocked', 'the pawn on a4 is in the way'],
  [cannons, 'c6k/8/8/8/8/8/6R1/K7 w - -', 'Ra2', 'king-in-check', 'the king would be in check from the cannon on a8'],
  [cannons, 'c6k/8/8/n7/8/N7/8/K7 w - -', 'Nc2', 'pinned', 'the cannon on a8 pins the knight'],
  [
    grasshopper,
    '7k/8/8/8/P7/8/7K/G7 w - -',
    'Ga6',
    'unreachable',
    'the grasshopper on a1 must land just beyond the first piece in its way',
  ],
  [
    define({ pieces: { ...standardPieces, x: { name: 'giant', moves: 'RpDD' } } }),
    '7k/8/8/8/8/8/P6K/X7 w - -',
    'Xa5',
    'blocked',
    'the pawn on a2 is in the way',
  ],
  [xiangqi, null, 'Nd2', 'blocked', 'the elephant on c1 is in the way'],
  [xiangqi, null, 'a4b4', 'unreachable', 'b4 is outside the region in which the soldier on a4 may make that move'],
])('a refusal names its cause (case %#)', (rules, fen, move, reason, clause) => {
  const { left } = rules.play(at(rules, fen), move);
  expect([left.reason, left.message.split(' is illegal: ')[1]]).toEqual([reason, clause]);
});

describe('as data', () => {
  it('a pawn promotes on entering its zone', () => {
    expect(san(makruk, '7k/8/8/4P3/8/8/8/K7 w - -', 'e6=M')).toBe('e6=M');
    expect(san(makruk, '7k/8/8/8/4p3/8/8/K7 b - -', 'e4e3m')).toBe('e3=M');
  });

  it('Shako castles on the second rank, with the rooks from b and i', () => {
    const fen = '10/5k4/10/10/10/10/10/10/RR3K2RR/10 w KQ - 0 1';
    expect(shako.toFen(at(shako, fen))).toBe(fen);
    expect(shako.toFen(at(shako, fen, 'O-O'))).toBe('10/5k4/10/10/10/10/10/10/RR4RK1R/10 b - - 1 1');
    expect(san(shako, fen, 'f2d2')).toBe('O-O-O');
    expect(at(shako, fen, 'Rj1 Kf8 Rbb1').castling).toBe('K');
  });

  it('a king that is not royal castles out of an attack, and loses the right by moving', () => {
    const fen = 'k3r3/pnbq4/8/8/8/8/PNBQ4/K3K2R w K - 0 1';
    expect(san(extinction, fen, 'e1g1')).toBe('O-O');
    expect([at(extinction, fen, 'Kb1').castling, at(extinction, fen, 'Kf1').castling]).toEqual(['K', '']);
  });

  it.each([
    ['loss', win('white', 'stalemate')],
    ['win', win('black', 'having-no-move')],
    ['draw', { status: 'stalemate', reason: 'stalemate', winner: null }],
  ])('stalemate is a %s', (stalemate, outcome) => {
    const rules = define({ stalemate });
    expect(rules.outcome(at(rules, 'k7/2Q5/8/8/8/8/8/K7 b - -'))).toEqual(outcome);
  });

  it('a bishop is enough to win where stalemate wins', () => {
    const rules = define({ stalemate: 'loss' });
    expect(san(rules, 'k7/8/1K6/8/8/8/8/2B5 w - -', 'Bf4')).toBe('Bf4#');
  });

  it.each([
    ['loss', 'white'],
    ['win', 'black'],
    ['loss-unless-answered', undefined],
  ])('a bare king that could take the last man is a %s', (bareKing, winner) => {
    const rules = define({ bareKing });
    expect(rules.outcome(at(rules, 'k7/R7/8/8/8/8/8/K7 b - -'))?.winner).toBe(winner);
  });
});

describe('in shatranj', () => {
  const { newGame, gameReducer, step } = createGameKit(shatranj);
  const idleFor = (plies) => `7k/7p/8/8/8/8/8/R3K3 w - - ${plies} 120`;
  const endingOf = (fen, moves) =>
    describeEnding(
      moves.split(' ').reduce((game, move) => gameReducer(game, { type: 'move', move }), unwrap(newGame({ fen }))),
    );

  it.each([
    ['7k/n7/8/8/8/8/8/R3K3 w - -', 'Rxa7', 'White wins by baring the king'],
    ['1k6/n7/8/8/8/8/8/R3K3 w - -', 'Rxa7 Kxa7', 'Draw by two bare kings'],
    ['1k6/n7/8/8/8/8/8/R3K3 w - -', 'Rxa7 Kc8', 'White wins by baring the king'],
    ['1k6/n7/1K6/8/8/8/8/R7 w - -', 'Rxa7', 'White wins by baring the king'],
    ['k7/8/1K6/7p/7P/8/8/1R6 w - -', 'Ka6', 'White wins by stalemate'],
    [idleFor(138), 'Rb1', null],
    [idleFor(139), 'Rb1', 'Draw by the limit on moves with no capture or pawn move'],
  ])('%s, %s: %s', (fen, moves, ending) => {
    expect(endingOf(fen, moves)).toBe(ending);
  });

  it('a draw may be claimed after 70 moves under the fide policy, and comes by itself after 95', () => {
    const gameAt = (plies) => unwrap(newGame({ fen: idleFor(plies), policy: 'fide' }));
    const claim = { type: 'claimDraw', by: 'white' };
    expect(step(gameAt(139), claim).left.message).toContain('or 70 moves with no capture');
    const claimed = gameReducer(gameAt(140), claim);
    expect(describeEnding(claimed)).toBe('Draw by a claim under the limit on moves with no capture or pawn move');
    expect(gameReducer(claimed, { type: 'undo' }).reason).toBe('move-limit-claim');
    expect([189, 190].map((plies) => gameAt(plies).reason)).toEqual([null, 'move-limit']);
  });
});

describe('what is known about mate', () => {
  it('still holds for the standard pieces', () => {
    expect(grasshopper.outcome(at(grasshopper, '7k/8/8/8/8/8/8/KN6 w - -')).reason).toBe('insufficient-material');
    expect(grasshopper.outcome(at(grasshopper, '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/4K3 w - -')).reason).toBe(
      'dead-position',
    );
  });

  it('is not claimed for a piece that hops the wall', () => {
    const position = at(grasshopper, '4k3/8/8/1p1p1p1p/1P1P1P1P/8/8/1G2K3 w - -');
    expect(grasshopper.isUnwinnable(position, 'white', { effort: 'thorough' })).toBe(false);
  });

  it('is not claimed for a bare king that can give check', () => {
    const rules = define({ castling: null, pieces: { ...standardPieces, k: { name: 'king', moves: 'nN' } } });
    expect(rules.isUnwinnable(at(rules, 'kr6/pp6/8/8/8/8/8/7K w - -'), 'white')).toBe(false);
  });
});

describe('the engine', () => {
  it.each([
    ['mates by becoming a screen', cannons, '3rkr2/3p1p2/8/8/8/8/7B/K3C3 w - -', /^h2e5/, 1],
    ['bares the king', shatranj, '7k/n7/8/8/8/8/8/R3K3 w - -', /^a1a7/, 1],
    ['takes a queen over a screen', grasshopper, 'q6k/p7/8/8/8/8/6PP/G6K w - -', /^a1a8/, null],
  ])('%s', (_, rules, fen, move, mate) => {
    const result = search(at(rules, fen), { rules, depth: 4 });
    expect([toUci(result.move), result.mate]).toEqual([expect.stringMatching(move), mate]);
  });

  it('counts to shatranj’s move limit', () => {
    const scoreAt = (plies) =>
      search(at(shatranj, `7k/7n/8/8/8/8/8/RR2K3 w - - ${plies} 120`), { rules: shatranj, depth: 2 }).score;
    expect(scoreAt(120)).toBeGreaterThan(200);
    expect(scoreAt(139)).toBe(0);
  });

  it('makes no capture with the piece on a horse’s leg', () => {
    const position = at(horses, 'k7/8/8/8/3q4/1h6/1B6/K7 w - -');
    const { line } = search(position, { rules: horses, depth: 4 });
    expect(toUci(line[0])).not.toBe('b2d4');
  });
});

it.each([
  ['k', ['d', 'f'], 'would take the king out of its region'],
  ['r', ['e', 'h'], 'would take a rook out of its region'],
  ['k', ['c', 'g'], undefined],
])('castling with %s kept to the files %j: %s', (letter, files, cause) => {
  const pieces = { ...standardPieces, [letter]: { ...standardPieces[letter], region: { files } } };
  const { left } = defineVariant({ ...standard.definition, name: 'test', pieces });
  expect(left?.message).toEqual(cause && expect.stringContaining(cause));
});
