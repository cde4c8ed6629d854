import * as tabiya from 'tabiya';
import { findOpening } from 'tabiya/openings';
import { allVariants, chess960Position } from 'tabiya/variants';
import { describe, expect, it } from 'vitest';

const { initialPosition, opposite, play, positionKey, toUci, unwrap } = tabiya;

const STRANGERS = [undefined, null, true, -1.5, 7n, 'nonsense', Symbol('s'), () => 1, {}, [null], Object.create(null)];

/** Sound arguments for each function of a variant's rules. */
const callsOf = (rules) => {
  const position = rules.initialPosition;
  const [move] = rules.legalMoves(position);
  const square = move.from;
  const piece = rules.pieceAt(position, square);
  const view = { orientation: 'black' };
  return {
    parseFen: [rules.toFen(position)],
    parseSetup: [rules.toFen(position)],
    toFen: [position, { lastMove: move, castling: 'shredder' }],
    parseSan: [position, toUci(move)],
    parseUci: [position, toUci(move)],
    toSan: [position, move, { figurines: true }],
    toUci: [move],
    legalMoves: [position, square],
    play: [position, move],
    describeMove: [position, move],
    needsPromotion: [position, move],
    perft: [position, 1],
    status: [position],
    outcome: [position],
    isUnwinnable: [position, 'white', { effort: 'quick' }],
    isSquare: [square],
    pieceAt: [position, square],
    findPieces: [position, piece],
    squareColor: [square],
    boardRows: [position, view],
    toAscii: [position, view],
    legalTargets: [position],
    premoveTargets: [position, square],
    attackers: [position, square, 'white'],
    xrays: [position, square, 'white'],
    checkers: [position],
    pins: [position, 'white'],
    putPiece: [position, square, piece],
    removePiece: [position, square],
    pieceTargets: [position, square],
    toPosition: [position],
  };
};

/** Strangers in the place of a value, and in the place of each of its fields. */
const spoil = (value) => [
  ...STRANGERS,
  ...Object.keys(typeof value === 'object' ? value : {}).flatMap((key) =>
    STRANGERS.map((stranger) => ({ ...value, [key]: stranger })),
  ),
];

const RAW = /Cannot (read|destructure|use|convert|mix)|is not (a function|iterable)/;

/** The errors that the language raised, not the library, when one argument at a time was spoilt. */
const rawErrors = (name, run, args) =>
  args.flatMap((arg, index) =>
    spoil(arg).flatMap((spoilt) => {
      try {
        run(...args.with(index, spoilt));
        return [];
      } catch (error) {
        return error instanceof TypeError && !RAW.test(error.message) ? [] : [`${name}, argument ${index}: ${error}`];
      }
    }),
  );

describe('the wrong kind of value', () => {
  it.each(allVariants)('raises no raw error in $name', (rules) => {
    const calls = callsOf(rules);
    const names = Object.keys(rules).filter((name) => typeof rules[name] === 'function');
    expect(names.flatMap((name) => rawErrors(name, rules[name], calls[name]))).toEqual([]);
  });

  it('raises no raw error in the functions that belong to no variant', () => {
    const line = [{ position: initialPosition }];
    expect([
      ...rawErrors('positionKey', positionKey, [initialPosition]),
      ...rawErrors('opposite', opposite, ['white']),
      ...rawErrors('toUci', toUci, [{ from: 'e7', to: 'e8', promotion: 'q' }]),
      ...rawErrors('toUci', toUci, [{ drop: 'n', to: 'e4' }]),
      ...rawErrors('unwrap', unwrap, [play(initialPosition, 'e4')]),
      ...rawErrors('chess960Position', chess960Position, [0, 959]),
      ...rawErrors('findOpening', findOpening, [initialPosition]),
      ...rawErrors('findOpening', findOpening, [{ start: initialPosition, history: line }]),
    ]).toEqual([]);
  });

  const details = unwrap(tabiya.describeMove(initialPosition, 'e4'));
  const notMove = "Not a move object, such as { from: 'e2', to: 'e4' }";
  it.each([
    [toUci, 'e2e4', `${notMove}: "e2e4"`],
    [toUci, { from: 'e2' }, `${notMove}: an object`],
    [toUci, details, `${notMove}: it holds one, so pass its .move`],
    [toUci, tabiya.parseSan(initialPosition, 'e4'), `${notMove}: it is an Either, so unwrap it first`],
    [positionKey, undefined, 'Not a position: undefined'],
    [positionKey, details, 'Not a position: it holds one, so pass its .position'],
    [opposite, 'w', 'Not a colour: "w"'],
    [findOpening, play(initialPosition, 'e4'), 'Not a position, a game or a line: it is an Either, so unwrap it first'],
  ])('is named in a TypeError (%#)', (run: (value: never) => unknown, value, message) => {
    expect(() => run(value as never)).toThrow(new TypeError(message));
  });
});
