import { newGame, saveGame, unwrap } from 'tabiya';
import { preview } from 'vite';
import { expect, onTestFinished, test } from 'vitest';
import { openInFirefox } from './firefox.js';

const square = (name) => `.square[data-name="${name}"]`;

test('in Firefox, on a page that is not isolated, the computer plays to mate, takes back and is hurried', async () => {
  const server = await preview({ preview: { port: 0, headers: {} }, logLevel: 'silent' });
  onTestFinished(() => server.close());
  const { read, click, drag, errors } = await openInFirefox(`${server.resolvedUrls?.local[0]}#play`);
  const text = (selector) =>
    expect.poll(() => read(`[...document.querySelectorAll('${selector}')].map((each) => each.textContent).join(' ')`), {
      timeout: 30_000,
    });
  const moves = () => text('.move-list button');
  expect(await read('crossOriginIsolated')).toBe(false);

  // With this much time, the computer moves only when it sees a mate or is told to.
  const game = saveGame(unwrap(newGame({ fen: 'r5k1/5ppp/8/8/8/8/1R3PPP/6K1 w - - 0 1', timeControl: '360000' })));
  const sitting = JSON.stringify({ formatVersion: 1, level: 10, color: 'white', game });
  await read(`localStorage['tabiya.computer'] = ${JSON.stringify(sitting)}`);
  await click('nav a', 'Computer');
  await text('.opponent p').toBe('Your move');

  await drag(square('b2'), square('b3'));
  await moves().toBe('Rb3 Ra1+');
  for (const name of ['b3', 'b1']) await click(square(name));
  await text('.game-status h2').toBe('Black wins by checkmate');
  for (const left of ['Rb3 Ra1+', '']) {
    await click('button', 'Takeback');
    await moves().toBe(left);
  }

  for (const name of ['h2', 'h3']) await click(square(name));
  await text('.opponent p').toMatch(/Thinking, \d+ plies/);
  await click('button', 'Move now');
  await moves().toMatch(/^h3 \S+$/);
  expect(errors).toEqual([]);
}, 120_000);
