import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { isOver, loadGame, parseFen, play, saveGame, toFen, unwrap } from 'tabiya';
import { mainline, parsePgn } from 'tabiya/pgn';
import {
  arbitraryGame,
  arbitraryIllegalMove,
  arbitraryLegalMove,
  arbitraryPosition,
  arbitraryScenario,
  createOracle,
} from 'tabiya/testing';
import { allVariants, standard } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const smallest = (arbitrary, fails) =>
  fc.check(
    fc.property(arbitrary, (value) => !fails(value)),
    { numRuns: 1000 },
  ).counterexample[0];
const pieceCount = ({ board }) => board.replaceAll('.', '').length;

describe('the naive oracle', () => {
  const oracle = createOracle(standard.definition);
  const legal = (position) => oracle.moves(position).filter(({ isLegal }) => isLegal);

  it.each([
    ['r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1', 2039],
    ['8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', 191],
    ['r3k2r/Pppp1ppp/1b3nbN/nP6/BBP1P3/q4N2/Pp1P2PP/R2Q1RK1 w kq - 0 1', 264],
  ])('gets the published perft count of %s at depth 2', (fen, nodes) => {
    expect(legal(unwrap(parseFen(fen))).flatMap(({ position }) => legal(position))).toHaveLength(nodes);
  });

  it('imports no code from the rest of the library', () => {
    const folder = join(import.meta.dirname, '../../../src/adapters/testing/oracle');
    const source = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
    const imported = [...source.join('\n').matchAll(/^import (?!type )[^;]*from '(.*)';/gm)].map(([, path]) => path);
    expect(imported).toContain('./grid.js');
    expect(imported.filter((path) => !path.startsWith('./'))).toEqual([]);
  });
});

describe('generated moves', () => {
  it.each(allVariants)('are legal or illegal, as promised, in $name', (rules) => {
    const [legal, illegal] = [arbitraryLegalMove, arbitraryIllegalMove].map((of) =>
      fc.sample(of(rules, { maxPlies: 6 }), 4),
    );
    expect(legal.filter(({ position, move }) => rules.play(position, move).left)).toEqual([]);
    expect(illegal.filter(({ position, move }) => rules.play(position, move).left?.kind !== 'illegal-move')).toEqual(
      [],
    );
  });

  it('are illegal for every kind of reason', () => {
    const cases = fc.sample(arbitraryIllegalMove(standard, { maxPlies: 1 }), 250);
    const reasons = cases.map(({ position, move }) => play(position, move).left.reason);
    expect(reasons).toEqual(
      expect.arrayContaining(['pinned', 'king-in-check', 'castling-attacked', 'wrong-turn', 'unreachable']),
    );
  });
});

describe('a failure', () => {
  it('shrinks a position to the pieces that matter', () => {
    const position = smallest(arbitraryPosition(standard), ({ enPassant }) => enPassant !== null);
    expect([...position.board.replaceAll('.', '')].sort().join('')).toBe('KPkp');
  });

  it('shrinks a move to the pieces that matter', () => {
    const castles = ({ position, move }) => unwrap(standard.describeMove(position, move)).castling;
    expect(pieceCount(smallest(arbitraryLegalMove(standard), castles).position)).toBe(3);
  });

  it('shrinks a game from the start to a short legal game', () => {
    const game = smallest(arbitraryGame(standard, { from: 'start' }), ({ position }) => pieceCount(position) < 32);
    expect(game.start).toEqual(standard.initialPosition);
    expect(game.history.length).toBeLessThanOrEqual(8);
    expect(unwrap(loadGame(saveGame(game)))).toStrictEqual(game);
  });

  it('shrinks a scenario to the events that matter', () => {
    const { events, options } = smallest(arbitraryScenario(standard), ({ last }) => last.reason === 'agreement');
    expect(events.map(({ type }) => type)).toEqual(['offerDraw', expect.stringMatching(/(accept|offer)Draw/)]);
    expect(options).toEqual({});
  });

  it('prints a board, and a PGN that loads as the game', () => {
    const game = smallest(arbitraryGame(standard), (it) => isOver(it) && it.history.length > 1);
    const printed = fc.stringify(game);
    expect(printed).toContain(standard.toAscii(game.position));
    const [pgn] = parsePgn(printed.split(`\n${toFen(game.position)}\n`)[1]);
    expect(mainline(pgn).map(({ position }) => position)).toEqual(game.history.map(({ position }) => position));
  });
});

describe('the options', () => {
  it('limit where play begins and how long it lasts', () => {
    const from = ['4k3/8/8/8/8/8/4P3/4K3 w - - 0 1', '4k3/8/8/8/8/8/8/R3K3 b Q - 3 9'];
    const games = fc.sample(arbitraryGame(standard, { from, maxPlies: 3, policy: 'fide' }), 40);
    expect(new Set(games.map(({ start }) => toFen(start)))).toEqual(new Set(from));
    expect(new Set(games.map(({ history }) => history.length))).toEqual(new Set([0, 1, 2, 3]));
    expect(new Set(games.map(({ policy }) => policy))).toEqual(new Set(['fide']));
  });

  it.each([
    [() => arbitraryPosition(undefined), 'Not the rules of a variant'],
    [() => arbitraryPosition({ _tag: 'Right', right: standard }), 'unwrap what defineVariant returns'],
    [() => arbitraryGame(standard, { maxPlies: -1 }), 'maxPlies must be a whole number from 0, not -1'],
    [() => arbitraryScenario(standard, { maxEvents: '9' }), 'maxEvents must be a whole number'],
    [() => arbitraryGame(standard, { from: [] }), 'a list of one FEN or more'],
    [() => arbitraryGame(standard, { from: ['8/8/8/8/8/8/8/8 w - -'] }), 'White has no king'],
    [() => fc.sample(arbitraryLegalMove(standard, { maxPlies: 0, from: 'start' })), 'no position with a legal move'],
  ])('are refused with the cause when they are bad: %#', (use, message) => {
    expect(use).toThrow(message);
  });
});
