import { readFileSync } from 'node:fs';
import { allVariants } from 'tabiya/variants';
import { expect, test } from 'vitest';
import { faults } from './faults.js';
import { DESKTOP, PHONE } from './playground.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();

test('the computer replies, grants a takeback, and is there after a reload', async () => {
  const { page, click, moves, button, text } = await visit('#computer');
  await click('g1', 'f3');
  await expect.poll(moves).toMatch(/^Nf3 \S+$/);
  const played = await moves();
  await click('g2', 'g3');
  await expect.poll(moves).toMatch(/ g3 \S+$/);
  await button('Takeback').click();
  await expect.poll(moves).toBe(played);
  await page.reload();
  await expect.poll(moves).toBe(played);
  expect(await text('.opponent')).toContain('Level 3');
});

test('the computer opens for White and, a queen up, declines a draw', async () => {
  const { page, newGame, moves, button, text } = await visit('#computer');
  await newGame({ level: '10', side: 'Black', fen: 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' });
  await expect.poll(moves).toMatch(/^\S+$/);
  for (const name of ['Offer draw', 'Yes, offer']) await button(name).click();
  await expect.poll(() => text('.notices > *')).toBe('The computer declines the draw');
  await expect
    .poll(() => page.evaluate(() => localStorage['tabiya.computer']))
    .toMatch(/^\{"formatVersion":1,"level":10,"color":"black","game":"/);
});

test('a queen down, it takes a draw after a reload', async () => {
  const { page, newGame, type, moves, button, text } = await visit('#computer');
  await newGame({ level: '3', fen: 'rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1' });
  await type('e4');
  await expect.poll(moves).toMatch(/^e4 \S+$/);
  await page.reload();
  for (const name of ['Offer draw', 'Yes, offer']) await button(name).click();
  await expect.poll(() => text('.game-status h2')).toBe('Draw by agreement');
});

test('the computer loses no time while another view is open', async () => {
  const { page, newGame, type, moves, button, text } = await visit('#computer');
  await newGame({ level: '10', timeControl: '36000' });
  await type('e4');
  await page.getByRole('link', { name: 'Play' }).click();
  await button('Redo').waitFor();
  await page.clock.setSystemTime(Date.now() + 11 * 3600_000);
  await page.getByRole('link', { name: 'Computer' }).click();
  await button('Move now').click();
  await expect.poll(moves).toMatch(/^e4 \S+$/);
  expect(await text('.game-status h2')).toBe('White to move');
});

test('the computer opens in every variant', async () => {
  const { newGame, moves, text } = await visit('#computer');
  for (const { name } of allVariants) {
    await newGame({ variant: name, level: '1', side: 'Black' });
    await expect.poll(moves).toMatch(/^\S+$/);
    expect(await text('.opponent p'), name).toBe('Your move');
  }
});

test('a long think can be taken back or cut short, and a resignation ends its worker', async () => {
  const { page, newGame, type, moves, button, text } = await visit('#computer');
  await newGame({ level: '10', timeControl: '36000' });
  await type('e4');
  await expect.poll(() => text('.opponent')).toMatch(/Thinking, \d+ plies/);
  await button('Takeback').click();
  await type('d4');
  await button('Move now').click();
  await expect.poll(moves).toMatch(/^d4 \S+$/);
  await type('a3');
  await button('Resign').click();
  await button('Yes, resign').click();
  await expect.poll(() => page.workers().length).toBe(0);
  expect(await moves()).toMatch(/^d4 \S+ a3$/);
});

test('a takeback stops the search in the page’s one worker', async () => {
  const { page, newGame, type, moves, button, text } = await visit('#computer');
  await expect.poll(() => page.workers().length).toBe(1);
  let started = 0;
  page.on('worker', () => started++);
  // With this much time, a search that was not stopped would keep its worker from ever beginning the next.
  await newGame({ level: '10', timeControl: '360000' });
  for (const move of ['e4', 'd4']) {
    if (move === 'd4') await button('Takeback').click();
    await type(move);
    await expect.poll(() => text('.opponent')).toMatch(/Thinking, \d+ plies/);
  }
  expect([await moves(), started]).toEqual(['d4', 1]);
});

test('a worker that fails is reported, and can be tried again', async () => {
  const { page, type, moves, button, text } = await visit('#computer', DESKTOP, (page) =>
    page.addInitScript('window.RealWorker = Worker; Worker = function () { throw new Error("Workers are off"); }'),
  );
  await type('e4');
  await expect.poll(() => text('.notices p')).toBe('The engine could not start: Workers are off');
  await page.evaluate('void (Worker = RealWorker)');
  await button('Try again').click();
  await expect.poll(moves).toMatch(/^e4 \S+$/);
});

test("the evaluation follows the position, from White's side, and its lines can be played", async () => {
  const { page, type, moves, text } = await visit('#analysis');
  const lines = page.getByRole('list', { name: 'Best lines' }).getByRole('button');
  await expect.poll(() => lines.count()).toBe(3);
  await type('f3 e5 g4');
  await expect.poll(() => text('.best-lines button')).toBe('#-1 2... Qh4#');
  expect(await page.getByRole('meter').getAttribute('aria-valuenow')).toBe('0');
  await lines.first().click();
  await expect.poll(() => text('.verdict strong')).toBe('0-1');
  expect(await moves()).toBe('f3 e5 g4 Qh4#');
  await page.getByRole('switch', { name: 'Engine' }).click();
  await expect.poll(() => page.workers().length).toBe(0);
  await page.reload();
  expect(await text('.verdict')).toBe('No evaluation');
});

test('axe finds nothing in a game against the computer, its dialog or an evaluation', async () => {
  const { page, button, text } = await visit('#computer', PHONE);
  await button('New game').click();
  expect(await faults(page)).toEqual([]);
  await page.keyboard.press('Escape');
  expect(await faults(page)).toEqual([]);
  await button('Analyse').click();
  await expect.poll(() => text('.best-lines')).toContain('1. ');
  expect(await faults(page)).toEqual([]);
});

test('a game stored in version 1 of the format opens', async () => {
  const stored = readFileSync(new URL('fixtures/computer-v1.json', import.meta.url), 'utf8');
  const { moves, text } = await visit('#computer', DESKTOP, (page) =>
    page.addInitScript((value) => localStorage.setItem('tabiya.computer', value), stored),
  );
  expect([await moves(), await text('.opponent p')]).toEqual(['e4 e6', 'Your move']);
});
