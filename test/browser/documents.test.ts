import { expect, test } from 'vitest';
import { ANNOTATED, analystOf, SHOWN } from './analyst.js';
import { drive } from './playground.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();
const analyse = analystOf(visit);

test('a file of English prose in UTF-8 keeps its one accent', async () => {
  const { page, openFile } = await analyse();
  const prose = 'This is the best of the moves, and the one that Réti was thinking of';
  await openFile(Buffer.from(`1. Nf3 {${prose}} *`));
  await expect.poll(() => page.locator('main').innerText()).toContain(prose);
});

test.each(['latin1', 'utf16le'] as const)('a file in %s opens', async (encoding) => {
  const { button, openFile, text } = await analyse();
  await openFile(Buffer.from((encoding === 'utf16le' ? '\ufeff' : '') + ANNOTATED, encoding));
  await button(/^2\. /).click();
  expect(await text('.game-status h2')).toBe('Réti – Sämisch');
});

test('a file keeps its edits, its place and its problems through a reload, and downloads whole', async () => {
  const { page, button, openFile, type, moves, text, downloaded } = await analyse();
  // It is more than localStorage could hold.
  const filler = `[Event "Long"]\n\n1. a3 {${'words '.repeat(1_000_000)}} *`;
  await openFile(Buffer.from(`${ANNOTATED}\n${filler}`.replaceAll('\n', '\r\n')));
  await button(/^2\. /).click();
  await type('c4');
  await button('Previous game').click();
  await type('b3');
  await button('Next game').click();
  for (const name of ['Undo', 'Redo', 'Previous game', 'First position', 'Next move']) await button(name).click();
  await page.reload();

  expect([await text('.file-name'), await text(SHOWN)]).toEqual(['games.pgn 2 edited · 2 with problems', 'e4']);
  expect(await text('.problems li')).toMatch(/^Line 9, column 18: .*Ke5/);
  await page.keyboard.press('n');
  expect(await moves()).toBe('Nf3 c4');
  const file = await downloaded('Download PGN');
  expect(file.name).toBe('games.pgn');
  expect(file.text.slice(0, 2000)).toMatch(
    /1\. e4 \(1\. b3\).*Ke5.*\(1\. c4\) \*\n\n\[Variant "Unheard of"\]\n\n1\. e4 \*\n\n\[Event/s,
  );
  expect(file.text.endsWith(`${filler}\n`)).toBe(true);
  expect(await page.locator('.banner').count()).toBe(0);

  await page.evaluate(() =>
    new Promise((onsuccess) => Object.assign(indexedDB.deleteDatabase('tabiya'), { onsuccess })).then(() => {}),
  );
  await page.reload();
  await expect.poll(moves).toBe('Nf3 c4');
});

test('a long list of games is paged through and searched', async () => {
  const { page, open, button, text } = await analyse();
  await open({ text: Array.from({ length: 250 }, (_, n) => `[White "Player ${n + 1}"] 1. e4 *`).join('\n\n') });
  for (let turn = 0; turn < 2; turn++) await button('Next page').click();
  expect(await text('dialog [role="status"]')).toBe('201 to 250 of 250 games');
  await page.getByRole('searchbox').fill('player 137');
  await page.locator('dialog li button').click();
  expect(await text('.game-status h2')).toBe('Player 137 – Black');
});

test('a FEN is read as standard chess, and never silently loses the castling rights of Chess960', async () => {
  const { page, open, button, text, fen } = await analyse();
  const opened = async (variant, wanted) => {
    await page.locator('dialog').first().waitFor({ state: 'detached' });
    expect([await text('.eyebrow'), await fen()]).toEqual([variant, wanted]);
  };
  const [plain, certain, doubtful] = [
    '4k3/8/8/8/8/8/8/4K2R b K - 0 40',
    'rkrnnqbb/pppppppp/8/8/8/8/PPPPPPPP/RKRNNQBB w KQkq - 0 1',
    '4k3/8/8/8/8/8/8/1R2K3 w Q - 0 1',
  ];
  await open({ text: '4k3/8/9/8/8/8/8/4K2R w K - 0 1' });
  expect(await text('dialog .refusal')).toMatch(/rank 6/);
  await page.locator('dialog textarea').fill(certain);
  await button('Open').click();
  await opened('Chess960', certain);
  await open({ text: ` ${plain}\n` });
  await opened('Standard', plain);
  await open({ text: doubtful });
  await button('Open as Chess960').click();
  await opened('Chess960', doubtful);
});

test('a played game comes with its date, and what it replaced is earlier work until it is deleted', async () => {
  const { page, type, button, moves, text } = await analyse();
  await type('d4');
  await page.getByRole('link', { name: 'Play' }).click();
  await button('New game').waitFor();
  await type('e4 c5');
  await button('Analyse').click();
  await button('Copy FEN').waitFor();
  expect([await moves(), await text('.eyebrow')]).toEqual([
    'e4 c5',
    expect.stringMatching(/^Standard · \d{4}\.\d\d\.\d\d$/),
  ]);
  for (const name of ['Earlier work', /^Analysis Edited/]) await button(name).click();
  await expect.poll(moves).toBe('d4');

  await button('Earlier work').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await button('Delete for good').click();
  await page.reload();
  await expect.poll(moves).toBe('d4');
  expect(await button('Earlier work').isDisabled()).toBe(true);
});

test('a second tab steps, edits another game and opens another file, and the first keeps its file and Undo', async () => {
  const first = await analyse();
  await first.open({ text: '1. e4 * 1. d4 *' });
  await first.button(/^1\. /).click();
  await first.type('c4');
  const second = drive(await first.page.context().newPage());
  await second.page.goto(first.page.url());
  await expect.poll(second.moves).toBe('e4 c4');
  for (const name of ['Previous move', 'Next game']) await second.button(name).click();
  await second.type('g3');
  await expect.poll(() => first.text('.file-name .muted')).toBe('2 edited');
  await second.open({ text: '1. b3 *' });
  await expect.poll(second.moves).toBe('b3');

  await first.button('Undo').click();
  expect(await first.moves()).toBe('e4');
  await first.page.reload();
  await first.button('Next game').click();
  expect(await first.moves()).toBe('d4 g3');
});

test('while storage is full the warning stays and nothing is lost, and both end when there is room', async () => {
  const { page, open, type, button, moves, text, fillStorage } = await analyse();
  await fillStorage();
  await type('e4');
  await open({ text: '1. d4 *' });
  await expect.poll(moves).toBe('d4');
  await page.getByRole('link', { name: 'Play' }).click();
  await button('New game').waitFor();
  expect(await text('.banner')).toMatch(/the analysis could not be saved/);

  await page.evaluate(() => localStorage.clear());
  await type('c4');
  await page.locator('.banner').waitFor({ state: 'detached' });
  await page.reload();
  await page.getByRole('link', { name: 'Analysis' }).click();
  for (const name of ['Earlier work', /^Analysis Edited/]) await button(name).click();
  await expect.poll(moves).toBe('e4');
});
