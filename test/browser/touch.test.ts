import { allVariants } from 'tabiya/variants';
import { expect, test } from 'vitest';
import { doubleTap, doubleTapEveryButton } from './double-taps.js';
import { PHONE } from './playground.js';
import { SCREENS, watchScreens } from './screens.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();
const LONG_NAME = 'A name that is much too long for any phone';
const gameOn = (table) => async () => [await table.text('.game-status h2'), await table.moves()];

test('Play fits every screen in each of its states, and no control moves between them', async () => {
  const { page, newGame, type, tap, press } = await visit('', PHONE);
  await newGame({ pace: '90+30', policy: 'fide', white: LONG_NAME });
  const faults = watchScreens(page);
  const states = {
    'a new game': () => {},
    'a refusal': () => type('e4 e5 d4 Bb4+ Nf3'),
    'a premove': () =>
      page
        .getByLabel('Type a move')
        .clear()
        .then(() => type('Nc3'))
        .then(() => tap('a2', 'a3')),
    'an earlier position': () => press('Previous move'),
    'a question': () => press('Last move', 'Offer draw'),
    'an offer': () => press('White offers'),
    'a claim': () => press('Decline').then(() => type('Nf6 Nf3 Ng8 Ng1 Nf6 Nf3 Ng8')),
    'an ending': () => press('Claim'),
    'the form for a new game': () => press('New game'),
  };
  for (const [state, reach] of Object.entries(states)) {
    await reach();
    expect(await faults(), state).toEqual([]);
  }
});

test('every variant fits the smallest screens, with its rules and long names and clocks', async () => {
  const { page, newGame, text } = await visit('', PHONE);
  for (const { name } of allVariants) {
    await newGame({ variant: name, pace: '90+30', white: LONG_NAME });
    expect([await text('.caption'), await watchScreens(page, SCREENS.slice(0, 2))()], name).toEqual([
      expect.stringMatching(/\w\.$/),
      [],
    ]);
  }
});

test('the checks find a control that moves, one out of view, and a double tap that gets through', async () => {
  const table = await visit('', PHONE);
  const faults = watchScreens(table.page);
  await faults();
  await table.page.addStyleTag({ content: '.stepper { margin-top: 90px }' });
  expect((await faults()).join('\n')).toMatch(/320x568 out of view: Previous move.*390x664 moved: Resign/s);

  await table.type('e4');
  expect(await doubleTapEveryButton(table.page, { work: gameOn(table), within: '.actions' })).toEqual([
    'Undo turned ["Black to move","e4"] into ["White to move",""]',
    'Redo turned ["White to move",""] into ["Black to move","e4"]',
  ]);
});

test.each([
  [320, 568],
  [568, 320],
])('in Play at %i by %i, a double tap on any button destroys nothing', async (width, height) => {
  const table = await visit('', { ...PHONE, viewport: { width, height } }, (page) =>
    page.addInitScript('window.open = () => ({ postMessage() {} })'),
  );
  const { page, type, button, moves } = table;
  await type('e4 e5 Nf3 Nc6');
  for (const name of ['Offer draw', 'Black offers']) await button(name).tap();
  const work = gameOn(table);
  const Undo = async () => {
    for (const _ of [1, 2]) await button('Redo').tap();
    expect(await moves()).toBe('e4 e5 Nf3 Nc6');
  };
  const Accept = async () => expect(await work()).toEqual(['Draw by agreement', 'e4 e5 Nf3 Nc6']);
  await doubleTap(button('Decline'));
  expect(await doubleTapEveryButton(page, { work, changes: { Undo } })).toEqual([]);
  await button('New game').tap();
  await doubleTap(button('Close'));
  expect(await page.locator('dialog').count()).toBe(0);

  await doubleTap(button('Offer draw'), 4);
  await doubleTap(button('White offers'), 4);
  expect(await work()).toEqual(['White to move', 'e4 e5 Nf3 Nc6']);
  await doubleTap(button('Accept'));
  await Accept();
});

test('a new game brings its board back into view', async () => {
  const { page, button, newGame } = await visit('', { ...PHONE, viewport: { width: 320, height: 568 } });
  await button('New game').scrollIntoViewIfNeeded();
  expect(await page.evaluate('scrollY')).toBeGreaterThan(100);
  await newGame({});
  expect(await page.evaluate('scrollY')).toBe(0);
});

test('taps drop from a pocket and queue a recapture', async () => {
  const { newGame, type, tap, button, moves, settleDrag } = await visit('', PHONE);
  await newGame({ variant: 'crazyhouse' });
  await type('e4 d5 exd5 Qxd5');
  const pawn = button('white pawn, 1 in the pocket');
  for (const isHeld of ['true', 'false', 'true']) {
    await pawn.tap();
    await expect.poll(() => pawn.getAttribute('aria-pressed')).toBe(isHeld);
    await settleDrag();
  }
  await tap('e3', 'e1', 'd2', 'd5', 'd2');
  await expect.poll(moves).toMatch(/Qxd5 P?@e3 Qxd2\+ Kxd2$/);
});

test('Computer fits every screen, keeps a question through its reply, and takes back one move for a double tap', async () => {
  const table = await visit('#computer', PHONE);
  const { page, newGame, type, button, moves } = table;
  await newGame({ level: '10', timeControl: '36000' });
  const faults = watchScreens(page);
  const reply = async (count) => {
    await page.locator('.opponent .button').dispatchEvent('click');
    await expect.poll(async () => (await moves()).split(' ').length).toBe(count);
  };
  expect(await faults()).toEqual([]);
  await type('Nf3');
  await button('Resign').tap();
  await reply(2);
  expect(await faults()).toEqual([]);
  await button('Play on').tap();
  await type('a3');
  await reply(4);

  const Takeback = async () => expect(await moves()).toMatch(/^Nf3 \S+$/);
  expect(await doubleTapEveryButton(page, { work: gameOn(table), changes: { Takeback } })).toEqual([]);
  for (const name of ['Resign', 'Yes, resign']) await button(name).tap();
  expect(await faults()).toEqual([]);
});
