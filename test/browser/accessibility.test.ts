import { expect, test } from 'vitest';
import { ANNOTATED } from './analyst.js';
import { faults } from './faults.js';
import { DESKTOP, PHONE } from './playground.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();

test.each([
  ['a light desktop', { ...DESKTOP, colorScheme: 'light' }],
  ['a dark phone', { ...PHONE, colorScheme: 'dark' }],
] as const)('on %s, axe finds nothing and no view is wider than the screen', async (_, screen) => {
  const { page, newGame, open, type, click, button } = await visit('', screen);
  await newGame({ variant: 'crazyhouse', timeControl: '600', black: 'A name that is much too long for any phone' });
  await type('e4 d5 exd5 c6 dxc6 Nf6 cxb7 e6 Ke3');
  for (const name of ['Offer draw', 'White offers']) await button(name).click();
  await click('b7', 'a8');
  expect(await faults(page)).toEqual([]);

  await button('New game').click();
  expect(await faults(page)).toEqual([]);
  await page.keyboard.press('Escape');

  await page.getByRole('link', { name: 'Analysis' }).click();
  await open({ text: ANNOTATED });
  expect(await faults(page)).toEqual([]);
  await button(/^1\. Morphy/).click();
  await button('Last move').click();
  expect(await faults(page)).toEqual([]);
});
