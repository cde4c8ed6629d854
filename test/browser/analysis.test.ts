import { parseFen, unwrap } from 'tabiya';
import { toSvg } from 'tabiya/diagram';
import { parsePgn } from 'tabiya/pgn';
import { expect, test } from 'vitest';
import { ANNOTATED, analystOf, SHOWN } from './analyst.js';
import { doubleTap, doubleTapEveryButton } from './double-taps.js';
import { faults as axeFaults } from './faults.js';
import { DESKTOP, PHONE } from './playground.js';
import { watchScreens } from './screens.js';
import { usePlayground } from './visit.js';

const visit = usePlayground();
const analyse = analystOf(visit);

test('an annotated PGN is picked from, walked by the arrow keys, and shown as text', async () => {
  const { page, open, button, moves, text } = await analyse();
  await open({ text: ANNOTATED });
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
  await expect.poll(() => text('.opening')).toBe('C41 Philidor Defense');

  const walk = { ArrowDown: 'exd4', End: 'Nf6', ArrowLeft: 'Nxd4' };
  for (const [key, san] of Object.entries(walk)) {
    await page.keyboard.press(key);
    expect(await text(SHOWN)).toBe(san);
  }
});

test('variations, comments and arrows are edited, undone, copied and downloaded', async () => {
  const { page, type, click, drag, button, moves, downloaded, fen } = await analyse({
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
  expect(await downloaded('Download PGN')).toEqual({ name: 'Analysis.pgn', text: copied });
  const diagram = await downloaded('Diagram');
  expect(diagram.name).toBe('position-2.svg');
  const shapes = [{ color: 'green', from: 'g1', to: 'f3' }] as const;
  const position = unwrap(parseFen(await fen()));
  expect(diagram.text).toBe(toSvg(position, { lastMove: { from: 'c7', to: 'c5' }, shapes }));

  for (const name of ['Delete', 'Yes, delete']) await button(name).click();
  expect(await moves()).toBe('e4 e5');
});

test('tags, paragraphs, an introduction and the marks of a position all reach the download', async () => {
  const { page, type, button, text, downloaded } = await analyse();
  await type('e4');
  await button('Previous move').click();
  await type('d4');
  await page.getByLabel('Comment before d4').fill('Or');
  await page.getByLabel('Comment on d4').fill('One {sic}\nTwo\n\nThree');
  expect(await text('.comment-label [aria-live]')).toBe('} becomes ) in PGN');
  for (const name of ['= Equal position', '± White is better']) await button(name).click();
  await page.getByLabel('More marks').selectOption('Novelty');

  await button('Tags').click();
  await page.getByLabel('White', { exact: true }).fill('Ada "A"');
  await page.getByLabel('Result').selectOption('1/2-1/2');
  await page.getByLabel('Name of a new tag').fill('My notes');
  await page.getByLabel('Value of the new tag').fill('Ben');
  await button('Save the tags').click();
  expect(await text('dialog .refusal')).toMatch(/one word/);
  await page.getByLabel('Name of a new tag').fill('Annotator');
  await button('Save the tags').click();
  expect([await text('.game-status h2'), await text('.result')]).toEqual(['Ada "A" – Black', '½–½']);

  const [game] = parsePgn((await downloaded('Download PGN')).text);
  expect(game.tags).toMatchObject({ White: 'Ada "A"', Result: '1/2-1/2', Annotator: 'Ben' });
  expect(game.nodes[2]).toMatchObject({ commentBefore: 'Or', comment: 'One {sic)\n\nTwo\n\nThree', nags: [16, 146] });
});

test('the move list follows to the end of a long annotated game', async () => {
  const { page, open } = await analyse();
  const remark = `{${'A long remark. '.repeat(30)}}`;
  await open({ text: `Nf3 ${remark} (Nc3) Nf6 (Nc6 ${remark}) Ng1 Ng8 `.repeat(25) });
  await page.locator('.tree-result').waitFor({ state: 'attached' });
  await page.keyboard.press('End');
  const isInSight = (move) => {
    const { x, y, width, height } = move.getBoundingClientRect();
    return document.elementFromPoint(x + width / 2, y + height / 2) === move;
  };
  await expect.poll(() => page.locator(SHOWN).evaluate(isInSight)).toBe(true);
});

test('a German game names its language, and is read, typed, shown and downloaded in it', async () => {
  const { page, open, type, button, moves, text, downloaded } = await analyse();
  await open({ text: '1. e4 e5 2. Sf3 Sc6 3. Lb5 *' });
  expect(await text('.problems li')).toMatch(/language option.*"de"/);
  await button('Read in German').click();
  await expect.poll(moves).toBe('e4 e5 Nf3 Nc6 Bb5');
  await page.getByLabel('Language of moves').selectOption('fr');
  await button('Last move').click();
  await type('Re7');
  expect(await moves()).toBe('e4 e5 Cf3 Cc6 Fb5 Re7');
  expect((await downloaded('Download PGN')).text).toContain('1. e4 e5 2. Cf3 Cc6 3. Fb5 Re7 *');
  await page.getByLabel('Language of moves').selectOption('en');
  expect(await moves()).toBe('e4 e5 Nf3 Nc6 Bb5 Ke7');
});

test('a review is cancelled, run beside a new comment, walked on its graph, and undone', async () => {
  const { page, type, button, moves, text } = await analyse(PHONE);
  await type('e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#');
  const faults = watchScreens(page);
  expect(await faults()).toEqual([]);

  // The engine's script is held back, so that the review lasts for as long as the test needs.
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/engine-worker/, (route) => released.then(() => route.continue()).catch(() => {}));
  await button('Review').tap();
  await expect.poll(() => text('.review .graph')).toMatch(/^0 of \d+ positions/);
  expect(await faults()).toEqual([]);
  await button('Cancel').tap();
  await page.locator('.review progress').waitFor({ state: 'detached' });
  await button('Review').tap();
  await page.getByLabel('Comment on Qxf7#').fill('Meanwhile');
  release();

  const graph = page.getByRole('slider', { name: 'Graph of the game' });
  await graph.waitFor();
  expect(await moves()).toMatch(/ Nf6\?\? \w+.* Qxf7#$/);
  expect(await page.getByLabel('Comment on Qxf7#').inputValue()).toBe('Meanwhile');
  const [white, black] = (await page.locator('.accuracy strong').allTextContents()).map((each) =>
    Number.parseInt(each, 10),
  );
  expect(white).toBeGreaterThan(black + 10);
  expect([await faults(), await axeFaults(page)]).toEqual([[], []]);

  const { width } = await graph.boundingBox();
  await graph.tap({ position: { x: (width * 2) / 7, y: 20 } });
  expect(await text(SHOWN)).toBe('e5');
  for (const key of ['End', 'PageUp']) await graph.press(key);
  expect([await text(SHOWN), await graph.getAttribute('aria-valuetext')]).toEqual([
    'Nf6??',
    expect.stringMatching(/^3… Nf6, blunder/),
  ]);
  await button('Undo').tap();
  expect(await moves()).toBe('e4 e5 Qh5 Nc6 Bc4 Nf6 Qxf7#');
});

test('a position is set up by touch, told what it lacks, and analysed', async () => {
  const { page, tap, button, text, fen } = await analyse(PHONE);
  await button('Set up a position').tap();
  const faults = watchScreens(page);
  expect(await faults()).toEqual([]);
  const start = await fen();
  await tap('a2', 'a5');
  const edited = await fen();
  const undoOnce = async () => {
    await button('Undo').tap();
    expect(await fen()).toBe(edited);
  };
  const Undo = async () => {
    expect(await fen()).toBe(start);
    await tap('a2', 'a5');
  };
  const changes = { Undo, Reset: undoOnce, Clear: undoOnce };
  expect(await doubleTapEveryButton(page, { work: fen, changes, within: '.stepper' })).toEqual([]);
  await button('Clear').tap();
  expect(await text('.notices p')).toBe('White has no king');
  expect([await faults(), await axeFaults(page)]).toEqual([[], []]);
  for (const [piece, ...squares] of [
    ['white king', 'e1'],
    ['black king', 'e8'],
    ['white rook', 'a1', 'h1'],
    ['Remove pieces', 'a1'],
    ['Move pieces', 'e8', 'c7'],
  ]) {
    await button(piece).first().tap();
    await tap(...squares);
  }
  await page.getByLabel('White kingside').tap();
  await page.getByLabel('To move').selectOption('black');
  await doubleTap(button('Analyse'));
  await button('Copy FEN').waitFor();
  expect(await fen()).toBe('8/2k5/8/8/8/8/8/4K2R b K - 0 1');
});

test('spare pieces are dragged onto another variant’s board, which outlasts a change of variant, and Cancel leaves the analysis as it was', async () => {
  const { page, type, drag, dragFrom, drawn, button, moves } = await analyse();
  await type('e4');
  await button('Set up a position').click();
  await page.getByLabel('Variant').selectOption('capablanca');
  await dragFrom('[aria-label="black chancellor"]', 'j4');
  await drag('a1', 'a8');
  expect([await drawn('j4'), await drawn('a8'), await drawn('a1')]).toEqual(['bC', 'wR', null]);
  await page.getByLabel('Variant').selectOption('standard');
  expect(await drawn('e4')).toBe('wP');
  await page.getByLabel('Variant').selectOption('gothic');
  expect(await drawn('j4')).toBe('bC');
  await button('Cancel').click();
  expect(await moves()).toBe('e4');
  await button('Undo').click();
  expect(await moves()).toBe('');
});

test('every state fits every screen, and no control moves between them', async () => {
  const { page, open, type, button, text } = await visit('#analysis', PHONE);
  const faults = watchScreens(page);
  expect(await faults()).toEqual([]);
  await open({ text: ANNOTATED });
  await button(/^1\. Morphy/).tap();
  await button('Last move').tap();
  await page.locator('.best-lines button').first().waitFor();
  expect(await faults()).toEqual([]);
  await page.getByRole('switch').tap();
  await type('Ke3');
  expect(await faults()).toEqual([]);
  await doubleTap(button('Previous move'), 4);
  expect(await text(SHOWN)).toBe('d6');
  for (const name of ['Delete', 'Tags', 'Open PGN or FEN']) {
    await button(name).tap();
    expect(await faults(), name).toEqual([]);
    await page.keyboard.press('Escape');
  }
});

test('no double tap destroys anything', async () => {
  const { page, open, type, button, moves } = await analyse(PHONE);
  await type('d4');
  await open({ text: '1. e4 e5 (1... c5 2. Nf3) 2. Nc3 * 1. c4 * 1. g3 *' });
  await button(/^1\. /).tap();
  await button(/c5$/).tap();
  const all = 'e4 e5 c5 Nf3 Nc3';
  await doubleTap(button('Delete'));
  expect(await moves()).toBe(all);
  await doubleTap(button('Yes, delete'));
  expect(await moves()).toBe('e4 e5 Nc3');
  await button('Undo').tap();

  const backToFirst = async () => {
    await button('Game 3 of 3').waitFor();
    await doubleTap(button('Previous game'));
    expect(await moves()).toBe(all);
  };
  const changes = { 'Next game': backToFirst, 'Set up a position': () => button('Cancel').tap() };
  expect(await doubleTapEveryButton(page, { work: moves, changes, within: '.file-panel' })).toEqual([]);
  await button('Last move').tap();
  const sortedMoves = async () => (await moves()).split(' ').sort();
  expect(await doubleTapEveryButton(page, { work: sortedMoves, within: '.stepper, .tools-panel' })).toEqual([]);

  await button('Earlier work').tap();
  await doubleTap(page.locator('dialog').getByRole('button', { name: 'Delete' }));
  expect([await page.locator('dialog li').count(), await page.locator('.confirmation').count()]).toEqual([1, 1]);
});
