import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { DESKTOP } from './playground.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();
const PGN = readFileSync(new URL('fixtures/annotated.pgn', import.meta.url), 'utf8');
const SHOWN = '.move-tree [aria-current="true"]';

test('an annotated PGN is picked from, walked by the arrow keys, and shown as text', async () => {
  const { page, open, button, moves, text } = await visit('#analysis');
  await open({ text: PGN });
  expect(await button(/^3\. /).textContent()).toMatch(/Line 17.*Unheard of/);
  await button(/^1\. Morphy/).click();
  expect(await moves()).toBe('e4 e5 Nf3 d6 d4 Bg4?! exd4 Nxd4 Qxd4 Nc6 Nf6 Nf6 Nc3 dxe5 Bxf3');
  expect(await text('.problems li')).toMatch(/^Line 9, column 18: .*Ke5/);

  for (let step = 0; step < 6; step++) await page.keyboard.press('ArrowRight');
  expect(await text(SHOWN)).toBe('Bg4?!');
  expect(await text(`${SHOWN} + .comment`)).toBe('<b>This</b> loses time. ');
  expect(await text('[data-color="white"] .player-name')).toBe('Morphy <img src=x onerror=alert(1)>');
  expect(await page.locator('main img, main b').count()).toBe(0);
  expect(await page.locator('.board path[marker-end]').count()).toBe(2);
  await expect.poll(() => text('.opening'), { timeout: 10_000 }).toBe('C41 Philidor Defense');

  const walk = { ArrowDown: 'exd4', End: 'Nf6', ArrowLeft: 'Nxd4' };
  for (const [key, san] of Object.entries(walk)) {
    await page.keyboard.press(key);
    expect(await text(SHOWN)).toBe(san);
  }
});

test('variations, comments and arrows are edited, undone, copied and downloaded', async () => {
  const { page, type, click, drag, button, moves } = await visit('#analysis', {
    ...DESKTOP,
    permissions: ['clipboard-read', 'clipboard-write'],
  });
  await type('e4 e5');
  await button('Previous move').click();
  await click('c7', 'c5');
  await button('Promote').click();
  await button('! Good move').click();
  await drag('g1', 'f3', 'right');
  const comment = page.getByLabel('Comment on c5');
  await comment.pressSequentially('So sharp');
  await button('Undo').click();
  expect(await comment.inputValue()).toBe('');
  await button('Redo').click();

  await button('Copy PGN').click();
  await page.getByText('PGN copied').waitFor();
  const copied = await page.evaluate(() => navigator.clipboard.readText());
  expect(copied).toMatch(/1\. e4 c5 \$1 \{.*So sharp.*\} \(1\.\.\. e5\) \*/);
  expect(copied).toContain('[%cal Gg1f3]');
  const [download] = await Promise.all([page.waitForEvent('download'), button('Download PGN').click()]);
  expect(readFileSync(await download.path(), 'utf8')).toBe(copied);

  await button('Delete').click();
  expect(await moves()).toBe('e4 e5');
});

test('a file of English prose in UTF-8 keeps its one accent', async () => {
  const { page, button } = await visit('#analysis');
  const prose = 'This is the best of the moves, and the one that Réti was thinking of';
  await button('Open PGN or FEN').click();
  const buffer = Buffer.from(`1. Nf3 {${prose}} *`);
  await page.getByLabel('Or choose a file').setInputFiles({ name: 'game.pgn', mimeType: 'text/plain', buffer });
  await expect.poll(() => page.locator('main').innerText()).toContain(prose);
});

test.each(['latin1', 'utf16le', 'utf8'] as const)(
  'a file in %s opens, and a game keeps its edits',
  async (encoding) => {
    const { page, button, type, moves, text } = await visit('#analysis');
    await button('Open PGN or FEN').click();
    const buffer = Buffer.from((encoding === 'utf16le' ? '\ufeff' : '') + PGN, encoding);
    await page.getByLabel('Or choose a file').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });
    await button(/^2\. /).click();
    expect(await text('.game-status h2')).toBe('Réti – Sämisch');
    await type('c4');
    for (const name of ['Game 2 of 3', /^1\. Morphy/, 'Game 1 of 3', /^2\. /]) await button(name).click();
    expect(await moves()).toBe('Nf3 c4');
  },
);

test('a bad FEN is refused with its cause, and a good one opens', async () => {
  const { page, open, button, drawn, text } = await visit('#analysis');
  await open({ text: '4k3/8/9/8/8/8/8/4K2R w K - 0 1' });
  expect(await text('dialog .refusal')).toMatch(/rank 6/);
  await page.locator('dialog textarea').fill(' 4k3/8/8/8/8/8/8/4K2R b K - 0 40\n');
  await button('Open').click();
  expect([await drawn('h1'), await drawn('a1')]).toEqual(['wR', null]);
});

test('a played game goes to analysis, and the analysis that it replaced can be had back', async () => {
  const { page, type, button, moves } = await visit('#analysis');
  await type('d4');
  await page.getByRole('link', { name: 'Play' }).click();
  await button('New game').waitFor();
  await type('e4 c5');
  await button('Analyse').click();
  await button('Back to the previous analysis').waitFor();
  expect(await moves()).toBe('e4 c5');
  await button('Back to the previous analysis').click();
  expect(await moves()).toBe('d4');
});

test('edits to a game outlast the picking of another and a reload, until they are deleted', async () => {
  const { page, open, type, button, moves } = await visit('#analysis');
  await open({ text: PGN });
  await button(/^2\. /).click();
  await type('c4');
  await page.getByLabel('Comment on c4').fill('My idea');
  for (const name of ['Game 2 of 3', /^1\. Morphy/]) await button(name).click();
  await page.reload();
  for (const name of ['Earlier work (1)', /^Réti/]) await button(name).click();
  expect(await moves()).toBe('Nf3 c4');
  expect(await page.getByLabel('Comment on c4').inputValue()).toBe('My idea');

  await button('Earlier work (1)').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await button('Delete for good').click();
  await page.reload();
  await expect.poll(moves, { timeout: 10_000 }).toBe('Nf3 c4');
  expect(await button(/^Earlier work/).count()).toBe(0);
});
