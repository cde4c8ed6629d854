import { unwrap } from 'tabiya';
import { defineVariant, standard, standardPieces } from 'tabiya/variants';
import { expect, it } from 'vitest';

const withPiece = (moves) =>
  defineVariant({ ...standard.definition, name: 'test', pieces: { ...standardPieces, x: { name: 'fairy', moves } } });

it.each(Object.entries({ p: 'fmWfcF', n: 'N', b: 'B', r: 'WW', q: 'Q', k: 'K' }))('%s is %s', (letter, text) => {
  expect(unwrap(withPiece(text)).definition.pieces.x.moves).toEqual(standardPieces[letter].moves);
});

// The piece stands on d4, with an enemy pawn on d5 and an enemy rook on d7.
it.each([
  ['BN', 'a1 a7 b2 b3 b5 b6 c2 c3 c5 c6 e2 e3 e5 e6 f2 f3 f5 f6 g1 g7 h8'],
  ['NN', 'b3 b5 b8 c2 c6 e2 e6 f3 f5 f8 h2 h6'],
  ['N0', 'b3 b5 b8 c2 c6 e2 e6 f3 f5 f8 h2 h6'],
  ['NN1', 'b3 b5 c2 c6 e2 e6 f3 f5'],
  ['WW2', 'b4 c4 d2 d3 d5 e4 f4'],
  ['fF F', 'c3 c5 e3 e5'],
  ['mRcpR', 'a4 b4 c4 d1 d2 d3 d7 e4 f4 g4 h4'],
  ['pR', 'd6 d7'],
  ['gQ', 'd6'],
  ['nN', 'b3 b5 c2 e2 f3 f5'],
  ['nD', 'b4 d2 f4'],
  ['R2', 'b4 c4 d2 d3 d5 e4 f4'],
  ['FfW', 'c3 c5 d5 e3 e5'],
  ['WfF', 'c4 c5 d3 d5 e4 e5'],
  ['fsW', 'c4 d5 e4'],
  ['rlW', 'c4 e4'],
  ['vW', 'd3 d5'],
  ['bK', 'c3 d3 e3'],
  ['fN', 'c6 e6'],
  ['ffN', 'c6 e6'],
  ['fsN', 'b5 f5'],
  ['fhN', 'b5 c6 e6 f5'],
  ['fbN', 'c2 c6 e2 e6'],
  ['sN', 'b3 b5 f3 f5'],
  ['cH', 'd7'],
  ['fC fZ fA fG', 'a7 b6 b7 c7 e7 f6 f7 g7'],
])('%s goes to %s', (text, targets) => {
  const rules = unwrap(withPiece(text));
  expect(rules.pieceTargets(unwrap(rules.parseSetup('8/3r4/8/3p4/3X4/8/8/8')), 'd4').join(' ')).toBe(targets);
});

it.each([
  ['zB', 'z'],
  ['WU', 'U'],
  ['flF', 'l'],
  ['ifmnD', 'i'],
  ['hN', 'h'],
  ['ffhN', 'h'],
  ['bbhN', 'h'],
  ['ppR', 'p'],
  ['gmgQ', 'g'],
  ['m R', 'm'],
  ['pW', 'p'],
  ['npR', 'p'],
  ['Nf', 'f'],
  ['t[WB]', '['],
  ['2N', '2'],
])('%s is refused for its %s', (text, letter) => {
  const { field, message } = withPiece(text).left;
  expect([field, message]).toEqual(['pieces.x.moves', expect.stringContaining(`where "${letter}" `)]);
});

it.each([
  ['pieces.x.moves', ''],
  ['pieces.x.moves', 'WF'.repeat(17)],
  ['pieces.x.moves.0.hop', [{ step: [1, 0], hop: 'cannon' }]],
  ['pieces.x.moves.0.hop', [{ step: [1, 2], range: 2, hop: 'cannon', blockable: true }]],
  ['pieces.x.moves.0.region.files.1', [{ step: [1, 0], region: { files: ['a', 'i'] } }]],
  ['pieces.x.moves.0.region.ranks', [{ step: [1, 0], region: { ranks: [3, 1] } }]],
])('a bad %s is refused (case %#)', (field, moves) => {
  expect(withPiece(moves).left.field).toBe(field);
});
