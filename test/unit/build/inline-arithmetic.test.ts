import { describe, expect, it } from 'vitest';
import { inlineFormulas } from '../../../inline-arithmetic.js';

const FORMULAS = `
  const SHIFT = 1 + 1;
  const high = (n) => n >> SHIFT;
  const mix = (a, b) => (a < 0 ? b : high(a) * b - a);
  const most = (max) => Math.max(max, high(max));
  const maybe = (f) => f(1);
  const sized = (list) => list.length;
  const item = ({ rows: { list } }, length) => list[list.length - length];
  const spare = ({ n = 1 }) => n + 1;
`;

const inlined = (body) => inlineFormulas(`${FORMULAS} export function run() { ${body} }`, () => new Map());
const callsLeft = (body) =>
  inlined(body)
    .split('function run')[1]
    .match(/(high|mix|most|maybe|sized|item|spare)\(/g) ?? [];
const resultOf = (code) => new Function(`${code.replace('export', '')} return run();`)();

describe('the build’s inlining of arithmetic', () => {
  it.each([
    ['keeps precedence', 'const x = 9; return 2 * mix(x + 3, x - 7) + 1;', -11, []],
    ['expands nested calls', 'const a = [64]; return { a: high(high(a[0])) }.a;', 4, []],
    ['does not confuse arguments with parameters', 'const a = 5, b = 8; return mix(b, a);', 2, []],
    ['leaves an argument with an effect', 'let n = 8; return mix(n++, 1) + n;', 3, ['mix(']],
    ['leaves a call in an argument', 'const a = [1, 8]; return mix(a.pop(), 1) + a.length;', -5, ['mix(']],
    ['leaves a name that a local hides', 'const high = (n) => n + 1; return high(8);', 9, ['high(']],
    ['expands a formula that calls Math', 'return most(-8);', -2, []],
    ['leaves a function that calls its argument', 'return maybe((n) => n + 1);', 2, ['maybe(']],
    ['expands a read of a field', 'return sized([1, 2]);', 2, []],
    ['expands a destructured parameter', 'return item({ rows: { list: [4, 5, 6] } }, 2);', 5, []],
    ['leaves a parameter with a default', 'return spare({});', 2, ['spare(']],
  ])('%s', (_, body, result, calls) => {
    expect(resultOf(inlined(body))).toBe(result);
    expect(callsLeft(body)).toEqual(calls);
  });
});
