// @vitest-environment happy-dom
import { renderHook } from '@testing-library/react';
import { boardRows, initialPosition, isUnwinnable, newGame, toAscii, toEpd, toFen, toSan } from 'tabiya';
import { bookLine, polyglotKey } from 'tabiya/books';
import { toSvg } from 'tabiya/diagram';
import {
  createAnalysisKit,
  createGameKit,
  gameMachine,
  initialAnalysis,
  initialGame,
  newAnalysis,
} from 'tabiya/machines';
import { createOnlineGame, joinOnlineGame, resumeOnlineGame, watchOnlineGame } from 'tabiya/online';
import { fromGame, mainline, parsePgn, toGame, toPgn, walk } from 'tabiya/pgn';
import { createAnalyserMachine, createMatchMachine, enginePlayer, humanPlayer } from 'tabiya/players';
import { useAnalysis, useBoard, useClock, useGame, useGameState } from 'tabiya/react';
import { createGameSlice } from 'tabiya/redux';
import { arbitraryGame, arbitraryPgnGame, arbitraryPosition, arbitraryScenario, checkVariant } from 'tabiya/testing';
import { atomic, horde } from 'tabiya/variants';
import { expect, test } from 'vitest';
import { createActor } from 'xstate';

const [pgn] = parsePgn('1. e4 *');
const fen = toFen(initialPosition);
const inHook = (hook) => (options) => renderHook(() => hook(options));

test.each(
  Object.entries({
    toFen: (options) => toFen(initialPosition, options),
    toSan: (options) => toSan(initialPosition, 'e4', options),
    toAscii: (options) => toAscii(initialPosition, options),
    boardRows: (options) => boardRows(initialPosition, options),
    isUnwinnable: (options) => isUnwinnable(initialPosition, 'white', options),
    parsePgn: (options) => parsePgn('1. e4 *', options),
    mainline: (options) => mainline(pgn, options),
    toPgn: (options) => toPgn(pgn, options),
    fromGame: (options) => fromGame(initialGame, options),
    walk: (options) => [...walk(pgn, options)],
    toEpd: (options) => toEpd(initialPosition, {}, options),
    toSvg: (options) => toSvg(initialPosition, options),
    polyglotKey: (options) => polyglotKey(initialPosition, options),
    bookLine: (options) => bookLine(pgn, options),
    createGameSlice,
    arbitraryPosition: (options) => arbitraryPosition(atomic, options),
    arbitraryGame: (options) => arbitraryGame(atomic, options),
    arbitraryScenario: (options) => arbitraryScenario(atomic, options),
    arbitraryPgnGame: (options) => arbitraryPgnGame(atomic, options),
    checkVariant: (options) => checkVariant(atomic, options),
    createMatchMachine,
    createAnalyserMachine,
    enginePlayer,
    createOnlineGame,
    joinOnlineGame,
    resumeOnlineGame,
    watchOnlineGame,
    useGame: inHook(useGame),
    useGameState: inHook(useGameState),
    useAnalysis: inHook(useAnalysis),
    useBoard: inHook(useBoard),
    useClock: inHook((options) => useClock(initialGame, 'white', options)),
  }),
)('%s throws on a misspelt option', (_, call) => {
  expect(() => call({ rulez: atomic })).toThrow(/^Unknown option "rulez": the options are \w/);
});

test.each(Object.entries({ newGame, newAnalysis, toGame: (options) => toGame(pgn, options) }))(
  '%s refuses a misspelt option',
  (_, call) => {
    expect(call({ rulez: atomic }).left).toMatchObject({ kind: 'invalid-options', field: 'rulez' });
  },
);

test("a machine does not take newGame's options for its input", () => {
  const match = createMatchMachine({ white: humanPlayer, black: humanPlayer });
  for (const machine of [gameMachine, match]) {
    const { error } = createActor(machine, { input: { fen } }).getSnapshot();
    expect(error.message).toBe('Unknown option "fen": the options are game');
  }
});

test('options that exclude each other are named', () => {
  expect(() => inHook(useGame)({ game: initialGame, fen })).toThrow('game and fen cannot be given together');
  expect(() => inHook(useAnalysis)({ game: pgn, fen })).toThrow('game and fen cannot be given together');
  expect(() => inHook(useAnalysis)({ analysis: initialAnalysis, fen })).toThrow('analysis and fen cannot');
  expect(newAnalysis({ node: 1 }).left.message).toBe('The option node needs the option game');
  expect(inHook(useGame)({ game: initialGame, fen: undefined, autoQueen: true }).result.current.game).toBe(initialGame);
});

test('the index that map passes is not taken for options', () => {
  expect([pgn, pgn].map(toPgn)).toEqual([toPgn(pgn), toPgn(pgn)]);
});

test('a variant has one kit of each kind', () => {
  for (const create of [createGameKit, createAnalysisKit]) {
    expect(create(atomic)).toBe(create(atomic));
    expect(create(horde).rules).toBe(horde);
  }
});

test('a kit in place of the rules is named as the mistake', () => {
  const rules = createGameKit(atomic);
  expect(() => createMatchMachine({ rules, white: humanPlayer, black: humanPlayer })).toThrow('Not the rules');
  expect(() => createGameSlice({ rules })).toThrow('Not the rules');
});
