import { expect, test } from 'vitest';
import { usePlayground } from './visit.js';

const visit = usePlayground();
const HEADLINE = '.game-status h2';
const LIT = '.state.is-leaf[data-current="true"] text';

test('a game is dragged, clicked and typed to mate, with en passant, an underpromotion and castling', async () => {
  const { page, click, drag, type, button, label, drawn, moves, text } = await visit();
  await drag('e2', 'e4');
  await click('a7');
  expect(await label('a5')).toBe('a5, empty, can move here');
  await click('a6');
  expect(await label('a6')).toBe('a6, black pawn, last move');
  await type('e5 d5');
  await drag('e5', 'd6');
  expect(await drawn('d5')).toBeNull();
  await type('a5 dxc7 a4');
  await drag('c7', 'b8');
  await button('knight').click();
  expect(await drawn('b8')).toBe('wN');
  await type('Rxb8 Nf3 b6 Bc4 h6');
  await click('e1', 'h1');
  expect([await drawn('g1'), await drawn('f1')]).toEqual(['wK', 'wR']);
  await type('b5 Ne5 b4 Bxf7');

  expect(await moves()).toBe('e4 a6 e5 d5 exd6 a5 dxc7 a4 cxb8=N Rxb8 Nf3 b6 Bc4 h6 O-O b5 Ne5 b4 Bxf7#');
  expect(await text(HEADLINE)).toBe('White wins by checkmate');
  expect(await text('.result')).toBe('1–0');
  expect(await label('e8')).toBe('e8, black king, in check');
  expect(await text('.spoken')).toBe('White bishop c4 takes f7, mate. White wins by checkmate');
  expect(await page.locator('[data-color="white"] .captures').getAttribute('aria-label')).toBe(
    'Captured: 3 pawns, 1 knight',
  );
  expect(await text(LIT)).toBe('checkmate');
  expect(await page.locator('[data-taken="true"]').getAttribute('data-route')).toBe('playing checkmate');
  expect(await text('.event-log li')).toBe('move Bxf7# active → checkmate');

  await button('Undo').click();
  expect(await text(LIT)).toBe('active');
  expect(await page.locator('[data-taken="true"]').getAttribute('data-route')).toBe('over playing');
  await button('Redo').click();
  expect(await text(LIT)).toBe('checkmate');
});

test('a refused move gives its reason, and stays in the field', async () => {
  const { page, type, drag, text, moves } = await visit();
  await type('e4 e5 d4 Bb4+');
  await drag('g1', 'f3');
  expect(await text('.refusal')).toMatch(/illegal.*b4/);
  expect(await text('.event-log li')).toBe('move g1-f3 refused');
  await type('Ke3');
  expect(await page.getByLabel('Type a move').inputValue()).toBe('Ke3');
  expect(await moves()).toBe('e4 e5 d4 Bb4+');
});

test('a flag falls by itself, and the clock shows zero', async () => {
  const { page, newGame, type, text } = await visit();
  await newGame({ timeControl: '1' });
  await type('e4');
  await page.getByRole('heading', { name: 'White wins on time' }).waitFor();
  expect(await page.getByRole('timer').allTextContents()).toEqual(['0:00.0', '0:01.0']);
  expect(await text('.event-log li')).toBe('tick  active → timeout');
});

test('a premove is played after the reply on the board, and not after a redo', async () => {
  const { button, drag, label, moves } = await visit();
  await drag('e7', 'e5');
  expect(await label('e5')).toBe('e5, empty, premove');
  await drag('e2', 'e4');
  await expect.poll(moves).toBe('e4 e5');
  await button('Undo').click();
  await drag('g1', 'f3');
  await button('Redo').click();
  expect([await moves(), await label('f3')]).toEqual(['e4 e5', 'f3, empty']);
});

test('a click that slips still captures, and a piece that is dragged away and back does not', async () => {
  const { page, square, type, click, moves, settleDrag } = await visit();
  const slide = async (name, ...distances) => {
    await square(name).hover();
    const { x, y, width, height } = await square(name).boundingBox();
    await page.mouse.down();
    for (const distance of distances) {
      await page.mouse.move(x + width / 2 + distance, y + height / 2, { steps: 3 });
      await settleDrag();
    }
    await page.mouse.up();
    await settleDrag();
  };
  await type('e4 d5');
  await click('e4');
  await slide('d5', 8, 150, 0);
  expect(await moves()).toBe('e4 d5');
  await click('d5', 'e4');
  await slide('d5', 6, 9);
  expect(await moves()).toBe('e4 d5 exd5');
});

test('New game takes minutes, remembers its settings and dates the game', async () => {
  const { page, newGame, button, text } = await visit();
  await newGame({ pace: 'soon' });
  expect(await text('dialog .refusal')).toMatch(/^“soon” is not minutes plus seconds/);
  await page.keyboard.press('Escape');
  await newGame({ variant: 'kingOfTheHill', pace: '3 + 2', policy: 'fide', white: 'Vera' });
  await page.reload();
  await newGame({});
  expect([await text('.eyebrow'), await text('.clock'), await text('[data-color="white"] .player-name')]).toEqual([
    'King of the Hill · 3+2 · FIDE',
    '3:00',
    'Vera',
  ]);
  expect(await page.locator('[data-goal]').evaluateAll((all) => all.map(({ dataset }) => dataset.name).join())).toBe(
    'd5,e5,d4,e4',
  );
  await button('Redo').waitFor();
  await expect.poll(() => page.evaluate(`localStorage['tabiya.game']`)).toMatch(/"Date":"\d{4}\.\d\d\.\d\d"/);
});

test('moves are typed, listed and claimed with in the chosen language, also after a reload', async () => {
  const { page, newGame, type, button, moves, text } = await visit();
  await button('New game').click();
  await page.getByLabel('Language of moves').selectOption('de');
  await page.keyboard.press('Escape');
  await newGame({ policy: 'fide' });
  await page.reload();
  await type('Sf3 g8f6 Sg1 Sg8 Sf3 Sf6 Sg1 Nc6');
  expect([await moves(), await text('.notices option'), await text('.refusal')]).toEqual([
    'Sf3 Sf6 Sg1 Sg8 Sf3 Sf6 Sg1',
    'Sg8',
    'Not a move in the language "de": "Nc6"',
  ]);
  await button('Claim').click();
  expect(await text(HEADLINE)).toBe('Draw by a claim of threefold repetition');
});

test('the move list is stepped through without changing the game, and the board flips', async () => {
  const { page, type, button, drawn, moves, text } = await visit();
  await type('e4 e5 Nf3');
  await button('e4').click();
  expect(await drawn('e5')).toBeNull();
  await page.keyboard.press('ArrowRight');
  expect([await drawn('e5'), await drawn('f3')]).toEqual(['bP', null]);
  expect([await moves(), await text(HEADLINE)]).toEqual(['e4 e5 Nf3', 'Black to move']);
  await type('Nc6');
  expect([await moves(), await text('.refusal')]).toEqual(['e4 e5 Nf3', 'Go back to the game to make a move']);
  await page.locator('.stage [tabindex="0"]').focus();
  await page.keyboard.press('f');
  expect(await page.locator('.square').first().getAttribute('data-name')).toBe('h1');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('e2, empty');
});

test('a dragged piece is drawn under the pointer, unless it may not move', async () => {
  const { page, square, type, button, settleDrag } = await visit();
  const inHand = async (name: string) => {
    await square(name).hover();
    await page.mouse.down();
    await page.mouse.move(5, 300, { steps: 4 });
    const art = page.locator('.board [data-art]:not(.square *)');
    const drawn = await art.evaluateAll((all) => all.map(({ dataset }) => dataset.art));
    await page.mouse.up();
    await settleDrag();
    return drawn;
  };
  await type('Nf3');
  expect([await inHand('b8'), await inHand('f3')]).toEqual([['bN'], ['wN']]);
  await button('Previous move').click();
  expect(await inHand('b8')).toEqual([]);
});

test('arrows that are drawn in a game last until the next move', async () => {
  const { page, drag, type } = await visit();
  const arrows = () => page.locator('.board path[marker-end]').count();
  for (const move of ['e4', 'e5']) {
    await drag('g1', 'f3', 'right');
    await drag('b1', 'c3', 'right');
    expect(await arrows()).toBe(2);
    await type(move);
    await expect.poll(arrows).toBe(0);
  }
});

test('a long game that Black began is numbered, and any of its moves can be shown', async () => {
  const { page, newGame, type, text, drawn } = await visit();
  await newGame({ fen: '4k3/pppppppp/8/8/8/8/PPPPPPPP/4K3 b - - 0 7' });
  await type('a6 a3 b6 b3 c6 c3 d6 d3 e6 e3 f6 f3 g6 g3 h6 h3 a5 a4 b5 b4 c5');
  const rows = await page.locator('.move-list li').allTextContents();
  expect([rows[0], ...rows.slice(-2)]).toEqual(['7a6', '16a4b5', '17b4c5']);
  for (const [move, b4] of [
    ['b5', null],
    ['b4', 'wP'],
  ] as const) {
    await page.locator('.move-list').getByText(move).click();
    expect([await text('.move-list [aria-current="true"]'), await drawn('b4')]).toEqual([move, b4]);
  }
});

test('a draw is offered, declined and agreed, a draw is claimed, and a player resigns', async () => {
  const { newGame, type, button, text } = await visit();
  for (const name of ['Offer draw', 'White offers', 'Decline', 'Offer draw', 'Black offers', 'Accept'])
    await button(name).click();
  expect(await text(HEADLINE)).toBe('Draw by agreement');

  await newGame({ policy: 'fide' });
  await type('Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1');
  expect(await text('.notices option')).toBe('Ng8');
  await type('Ng8');
  await button('Claim a draw').click();
  expect(await text(HEADLINE)).toBe('Draw by a claim of threefold repetition');

  await newGame({});
  for (const name of ['Resign', 'Black resigns']) await button(name).click();
  expect(await text(HEADLINE)).toBe('White wins by resignation');
});

test('the keyboard alone moves and promotes, and the board is one tab stop', async () => {
  const { page, newGame, moves } = await visit();
  await newGame({ fen: '8/3P4/8/8/8/8/k6P/4K3 w - - 0 1' });
  await page.getByLabel('Switch between light and dark').focus();
  const up = Array(5).fill('ArrowUp');
  for (const key of ['Tab', 'ArrowLeft', ...up, 'Enter', 'ArrowUp', 'Space', ...Array(6).fill('Tab'), 'Enter'])
    await page.keyboard.press(key);
  expect(await moves()).toBe('d8=R');
  expect(await page.locator(':focus').getAttribute('aria-label')).toBe('d8, white rook, last move');
  expect(await page.locator('.stage [tabindex="0"]').count()).toBe(1);
});

test('the Stately inspector does nothing until its button is pressed', async () => {
  const { page, type, button } = await visit('', undefined, (blank) =>
    blank.addInitScript(`
      window.opened = []; window.posted = [];
      window.open = (url) => (opened.push(url), { postMessage: (message) => posted.push(message) });`),
  );
  await type('e4');
  await button('Stately inspector').waitFor();
  expect(await page.evaluate('opened')).toEqual([]);

  await button('Stately inspector').click();
  await button('Stop inspecting').waitFor();
  expect(await page.evaluate('opened')).toEqual(['https://stately.ai/inspect']);
  await page.evaluate(`postMessage({ type: '@statelyai.connected' })`);
  await type('e5');
  const plies = `posted.findLast(({ type }) => type === '@xstate.snapshot')?.snapshot.context.history.length`;
  await expect.poll(() => page.evaluate(plies)).toBe(2);

  await button('Stop inspecting').click();
  await type('Nf3');
  await page.locator('.move-list').getByText('Nf3').waitFor();
  await page.evaluate(() => new Promise(requestAnimationFrame));
  expect(await page.evaluate(plies)).toBe(2);
});
