import { initialPosition, parseEpd, parseFen, toEpd, toFen, unwrap } from 'tabiya';
import { chess960, threeCheck } from 'tabiya/variants';
import { expect, it } from 'vitest';

const ENDING = '4k3/8/8/8/8/8/4P3/4K3 w - -';
const operationsOf = (text) => unwrap(parseEpd(`${ENDING} ${text}`)).operations;
const e4 = { from: 'e2', to: 'e4' };

it.each(['hmvc 12; fmvn 30;', '12 30', '12 30 ;', '0 1 fmvn 30; hmvc 12'])('takes the counters from %j', (counters) => {
  const { position, operations } = unwrap(parseEpd(`${ENDING} ${counters}`));
  expect([toFen(position), operations]).toEqual([`${ENDING} 12 30`, {}]);
  expect(toEpd(position)).toBe(`${ENDING} fmvn 30; hmvc 12;`);
});

it.each([
  ['', {}],
  ['am Kd1; bm e4 Kd2;', { am: [{ from: 'e1', to: 'd1' }], bm: [e4, { from: 'e1', to: 'd2' }] }],
  ['pv e4 Ke7 e5; sm e4;', { sm: e4, pv: [e4, { from: 'e8', to: 'e7' }, { from: 'e4', to: 'e5' }] }],
  ['c0 "a; \\"b\\" \\\\"; id "12";', { c0: 'a; "b" \\', id: '12' }],
  ['D1 6; ce -35; constructor 1 "x"; noop;', { D1: 6, ce: -35, constructor: [1, 'x'], noop: null }],
])('reads and writes %j', (text, operations) => {
  expect(operationsOf(text)).toEqual(operations);
  expect(toEpd(unwrap(parseFen(ENDING)), operations)).toBe(`${ENDING} ${text}`.trim());
});

it.each([
  ['\tbm  e2e4!;id WAC 1\r\n', { bm: [e4], id: 'WAC 1' }],
  ['pv 1. e4; id “a b”', { pv: [e4], id: 'a b' }],
  ['bm #-3;', { dm: -3 }],
  [';D13 1981066775000396239', { D13: '1981066775000396239' }],
])('reads %j as people write it', (text, operations) => {
  expect(operationsOf(text)).toEqual(operations);
});

it.each(
  [
    [`${ENDING} bm e5;`, 'illegal-move', /^EPD bm: e5 is illegal/],
    [`${ENDING} pv e4 e5;`, 'illegal-move', /^EPD pv: e5 is illegal/],
    [`${ENDING} sm e4 e3;`, 'invalid-fen', /sm must be one move/],
    [`${ENDING} id "open;`, 'invalid-fen', /lacks its closing quote/],
    [`${ENDING} id a; id b;`, 'invalid-fen', /id twice/],
    [`${ENDING} hmvc -1;`, 'invalid-fen', /hmvc must be/],
    [`${ENDING} ce high;`, 'invalid-fen', /ce must be a whole number/],
    [`${ENDING} "a";`, 'invalid-fen', /where an opcode should be/],
    [`${ENDING}\n${ENDING}`, 'invalid-fen', /one line at a time/],
    ['# Endings', 'invalid-fen', /is a comment/],
    ['x'.repeat(100_001), 'invalid-fen', /longer than/],
    ['x'.repeat(100_000), 'invalid-fen', /longer than/],
    ['', 'invalid-fen', /is empty/],
    [null, 'invalid-fen', /must be a string/],
  ].map(([text, ...rest]) => [rest[1], text, rest[0]]),
)('refuses with %s', (message, text, kind) => {
  expect(parseEpd(text).left).toMatchObject({ kind, message: expect.stringMatching(message) });
});

it('writes text on one line, and throws for what EPD cannot hold', () => {
  expect(toEpd(initialPosition, { c0: 'a\nb', bm: ['g1f3'] })).toMatch(/KQkq - bm Nf3; c0 "a b";$/);
  expect(() => toEpd(initialPosition, { bm: ['e5'] })).toThrow(/EPD bm: e5 is illegal/);
  expect(() => toEpd(initialPosition, { 'a; b': 1 })).toThrow(/opcode is one word/);
  expect(() => toEpd(initialPosition, { ce: Number.NaN })).toThrow(/ce cannot be NaN/);
});

it.each([chess960, threeCheck])('reads back a position of $name', (rules) => {
  const position = unwrap(rules.play(rules.initialPosition, 'Nf3'));
  const epd = { position, operations: { bm: [{ from: 'e7', to: 'e5' }] } };
  expect(unwrap(parseEpd(toEpd(position, epd.operations, { rules }), { rules }))).toEqual(epd);
});

it.each(['bm e4; id "A";', '0 1 ;D1 6'])('is what parseFen points to for %j', (operations) => {
  expect(parseFen(`${ENDING} ${operations}`).left.message).toMatch(/parseEpd/);
});

it.each(['id "A" bm e4;', 'c0 "say "hi" now";'])('refuses what follows a string in %s', (operations) => {
  expect(parseEpd(`4k3/8/8/8/8/8/4P3/4K3 w - - ${operations}`).left.message).toMatch(/after its string/);
});

it.each([{ sm: ['e4', 'e3'] }, { sm: null }, { hmvc: -1 }, { ce: [1, 2] }, { dm: null }, { x: 1e21 }, { x: 1e-7 }])(
  'does not write %j, which could not be read back',
  (operations) => {
    const { position } = parseEpd('4k3/8/8/8/8/8/4P3/4K3 w - -').right;
    expect(() => toEpd(position, operations)).toThrow(/^EPD /);
  },
);

it('refuses an unknown option as a value, and takes the index that map passes', () => {
  expect(parseEpd(ENDING, { variant: chess960 } as never).left).toMatchObject({
    kind: 'invalid-options',
    field: 'variant',
  });
  expect([ENDING].map(parseEpd as never)).toEqual([parseEpd(ENDING)]);
});
