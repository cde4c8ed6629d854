import { unwrap } from 'tabiya';
import { allVariants } from 'tabiya/variants';
import { expect, test } from 'vitest';
import { usePlayground } from './visit.js';

const visit = usePlayground();

test('every variant is drawn, played by clicks, and analysed', async () => {
  const { page, newGame, open, click, moves } = await visit();
  for (const [view, start] of [
    ['Play', newGame],
    ['Analysis', open],
  ] as const) {
    await page.getByRole('link', { name: view }).click();
    for (const rules of allVariants) {
      const position = rules.initialPosition;
      const move = rules.legalMoves(position)[0] as { from: string; to: string };
      await start({ variant: rules.name, ...(rules.name === 'chess960' && { whiteArray: '518' }) });
      await page.locator('dialog').waitFor({ state: 'detached' });
      const pieces = await page.locator('.square .piece > svg').count();
      await click(move.from, move.to);
      expect([rules.name, pieces, await moves()]).toEqual([
        rules.name,
        position.board.replaceAll('.', '').length,
        unwrap(rules.toSan(position, move)),
      ]);
    }
  }
});

test('crazyhouse pieces are dropped from the pockets, by a drag and by clicks', async () => {
  const { newGame, type, click, dragFrom, button, moves } = await visit();
  await newGame({ variant: 'crazyhouse' });
  await type('e4 d5 exd5 Qxd5');
  await dragFrom('[aria-label="white pawn, 1 in the pocket"]', 'e4');
  await button('black pawn, 1 in the pocket').click();
  await click('h3');
  expect(await moves()).toMatch(/^e4 d5 exd5 Qxd5 P?@e4 P?@h3$/);
});

test('in Raumschach a piece is dragged from one level to another', async () => {
  const { newGame, drag, drawn } = await visit();
  await newGame({ variant: 'raumschach' });
  await drag('Bc2', 'Cc2');
  expect([await drawn('Bc2'), await drawn('Cc2')]).toEqual([null, 'wP']);
});

test('Chess960 starts from its number, with one for each side', async () => {
  const { newGame, drawn } = await visit();
  await newGame({ variant: 'chess960', whiteArray: '0', blackArray: '959' });
  expect(await Promise.all(['a1', 'c1', 'g1', 'a8', 'b8', 'h8'].map(drawn))).toEqual([
    'wB',
    'wQ',
    'wK',
    'bR',
    'bK',
    'bB',
  ]);
});
