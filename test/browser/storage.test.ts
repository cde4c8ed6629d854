import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESKTOP, drive } from './playground.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();

test('a reload keeps the game, its running clock and the analysis', async () => {
  const { page, newGame, type, button, moves, text } = await visit();
  await newGame({ variant: 'atomic', timeControl: '600', white: 'Vera' });
  await type('e4 e5');
  await page.reload();
  await button('New game').waitFor();
  expect([await moves(), await text('.eyebrow')]).toEqual(['e4 e5', 'Atomic · 10+0']);
  await expect.poll(() => text('.clock[data-running="true"]')).toMatch(/^9:\d\d$/);

  await page.getByRole('link', { name: 'Analysis' }).click();
  await button('Copy PGN').waitFor();
  await type('d4 d5');
  await page.getByLabel('Comment on d5').fill('Solid');
  await page.reload();
  expect(await page.getByLabel('Comment on d5').inputValue()).toBe('Solid');
  expect(await moves()).toBe('d4 d5');
});

test.each([
  ['#play', 'tabiya.game', '{"saveVersion":99,"variant":"standard"}', /game could not be read.*99/],
  ['#analysis', 'tabiya.analysis', '{"formatVersion":1,"ga', /analysis could not be read/],
])(
  'at %s, what cannot be read is reported and kept, and new work is saved beside it',
  async (hash, key, stored, report) => {
    const { page, type, button, moves, text } = await visit(hash);
    await page.evaluate((entry) => localStorage.setItem(...entry), [key, stored] as [string, string]);
    await page.reload();
    expect(await text('.banner')).toMatch(report);
    await type('e4');
    await page.reload();
    expect(await text('.banner')).toMatch(report);
    expect(await page.evaluate((name) => localStorage.getItem(name), key)).toBe(stored);

    for (const name of ['Delete it', 'Yes, delete']) await button(name).click();
    await page.reload();
    await expect.poll(moves).toBe('e4');
    expect(await page.locator('.banner').count()).toBe(0);
  },
);

test('full storage is reported, and the game goes on', async () => {
  const { type, moves, text, fillStorage } = await visit();
  await fillStorage();
  await type('e4');
  expect(await text('.banner')).toMatch(/could not be saved/);
  expect(await moves()).toBe('e4');
});

test.each(['#play', '#analysis'])('at %s, a second tab follows the first, so neither undoes its work', async (hash) => {
  const first = await visit(hash);
  const second = drive(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await second.type('e4');
  await expect.poll(first.moves).toBe('e4');
  await first.type('e5');
  await expect.poll(second.moves).toBe('e4 e5');
});

test('all that version 0.1.0 stored opens', async () => {
  const stored = JSON.parse(readFileSync(new URL('fixtures/storage-0.1.0.json', import.meta.url), 'utf8'));
  const { page, button, moves, text } = await visit('', DESKTOP, async (blank) => {
    await blank.addInitScript((entries) => void Object.assign(localStorage, entries), stored);
    // The lobby needs no more of a server than this.
    await blank.route('**/health', (route) => route.fulfill({ json: { connections: 0 } }));
  });
  const goTo = async (view, sight) => {
    await page.getByRole('link', { name: view }).click();
    await page.getByText(sight).first().waitFor();
    expect(await page.locator('.banner').count(), view).toBe(0);
  };
  expect([await text('.eyebrow'), await text('[data-color="white"] .player-name'), await text('.notices p')]).toEqual([
    'Crazyhouse · No clock · FIDE',
    'Věra',
    'Black offers a draw',
  ]);
  await button('Redo').click();
  expect([await moves(), await page.locator('html').getAttribute('data-theme')]).toEqual([
    'e4 d5 exd5 Qxd5 P@e4 Qxe4+',
    'dark',
  ]);

  await goTo('Computer', 'Your move');
  expect([await moves(), await text('.eyebrow')]).toEqual(['g3', 'King of the Hill · No clock']);
  expect(await text('.opponent')).toContain('Level 2');

  await goTo('Analysis', 'Best by test');
  expect(await moves()).toBe('e4 e5 c5 Nf3 Nf3!');
  expect(await page.getByRole('switch', { name: 'Engine' }).isChecked()).toBe(false);
  await button(/^Earlier work/).click();
  await page.locator('dialog li > button').first().click();
  expect(await page.getByLabel('Comment on d5').inputValue()).toBe('Set aside');

  await goTo('Online', 'Ada – Open seat');
  await button('New game').click();
  expect(await page.getByLabel('Your name').inputValue()).toBe('Ada');
});
