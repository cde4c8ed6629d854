import { newGame, unwrap } from 'tabiya';
import { expect, test } from 'vitest';
import { pace, readPace } from '../../../src/apps/playground/setup/pace.js';

test.each([
  ['3+2', '180+2', '3+2'],
  [' 10 ', '600+0', '10+0'],
  ['5 min + 3 s', '300+3', '5+3'],
  ['3|2', '180+2', '3+2'],
  ['0,5+0', '30+0', '30s+0'],
  ['90s+1', '90+1', '90s+1'],
  ['40/90+30:30+30', '40/5400+30:1800+30', '40/90+30:30+30'],
])('a clock typed as "%s" is %s in seconds, and is shown as %s', (typed, timeControl, shown) => {
  expect(unwrap(readPace(typed))).toBe(timeControl);
  expect(pace(unwrap(newGame({ timeControl })))).toBe(shown);
});

test.each(['', '+2', '3+', '-1', '1:30+x'])('"%s" is no clock', (typed) => {
  expect(readPace(typed)).toMatchObject({ left: { message: expect.stringContaining('minutes plus seconds') } });
});
