import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { startListener } from '../support/processes.js';
import { faults } from './faults.js';
import { DESKTOP, drive, PHONE, startPlayground } from './playground.js';

type Playground = Awaited<ReturnType<typeof startPlayground>>;
type Visitor = ReturnType<typeof drive>;

const MARKUP = '<img src=x onerror=alert(1)>';
const folder = mkdtempSync(join(tmpdir(), 'tabiya-browser-'));
const serve = (port = '0') =>
  startListener([
    'dist/cli.js',
    'serve',
    '--port',
    port,
    '--database',
    join(folder, 'games'),
    '--limit=absenceMs=2000',
  ]);

let server: Awaited<ReturnType<typeof serve>>;
let browsers: [Playground, Playground];
beforeAll(async () => {
  server = await serve();
  browsers = await Promise.all([startPlayground(`${server.url}/`), startPlayground(`${server.url}/`)]);
});
afterEach(async () => {
  await Promise.all(browsers.map(({ closePages }) => closePages()));
  // Chromium logs each try at a server that is down.
  const complaints = browsers.flatMap(({ complaints }) => complaints.splice(0));
  expect(complaints.filter((text) => !text.startsWith('WebSocket connection to'))).toEqual([]);
});
afterAll(async () => {
  await Promise.all([server.stop(), ...browsers.map(({ stop }) => stop())]);
  rmSync(folder, { recursive: true });
});

const sees = ({ page }: Visitor, text: string | RegExp) => page.getByText(text).first().waitFor({ timeout: 30_000 });

const agree = (moves: string, ...visitors: Visitor[]) =>
  Promise.all(visitors.map((visitor) => expect.poll(visitor.moves, { timeout: 30_000 }).toBe(moves)));

async function invite(host: Visitor, fields: Record<string, string>): Promise<string> {
  await host.newGame({ name: 'Ada', side: 'White', ...fields });
  return new URL(await host.page.getByLabel('Send this link').inputValue()).hash;
}

test('two browsers play a game across a reload and a server restart, with a spectator', async () => {
  const ada = await browsers[0].visit('#online', { ...DESKTOP, colorScheme: 'dark' });
  expect(await ada.page.evaluate('crossOriginIsolated')).toBe(true);
  const link = await invite(ada, { timeControl: '600+2' });
  const ben = await browsers[1].visit(link, PHONE);
  await ben.page.getByLabel('Your name').fill(MARKUP);
  await ben.page.keyboard.press('Enter');
  await sees(ada, 'White to move');
  const watcher = await browsers[0].visit(link);
  await sees(watcher, 'You are watching');
  expect(await watcher.page.getByLabel('Type a move').count()).toBe(0);
  expect(await ada.text('[data-color="black"] .player-name')).toBe(MARKUP);
  expect(await ada.page.locator('main img').count()).toBe(0);

  await ada.click('e2', 'e4');
  await agree('e4', ben);
  await ben.page.reload();
  await sees(ben, 'You play Black');
  await ben.type('e5');
  await agree('e4 e5', ada, watcher);

  const { output } = server;
  await server.stop('SIGKILL');
  await sees(ada, 'The connection was lost');
  await ada.type('Bc4');
  await sees(ada, 'Your move will be sent');
  expect([await ada.moves(), await ben.moves()]).toEqual(['e4 e5 Bc4', 'e4 e5']);
  server = await serve(server.port);
  await agree('e4 e5 Bc4', ben, watcher);

  for (const [player, move] of [
    [ben, 'Nc6'],
    [ada, 'Qh5'],
    [ben, 'Nf6'],
    [ada, 'Qxf7'],
  ] as const) {
    await sees(player, player === ada ? 'White to move' : 'Black to move');
    await player.type(move);
  }
  await agree('e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#', ada, ben, watcher);
  await sees(ben, 'White wins by checkmate');
  const gameId = link.split('/')[1];
  expect(await (await fetch(`${server.url}/games/${gameId}.pgn`)).text()).toMatch(/Qxf7#[^#]*1-0\s*$/);

  const seat = await ada.page.evaluate((key) => localStorage.getItem(key), `tabiya.seat.${gameId}`);
  const { token } = JSON.parse(seat ?? '');
  expect(token).toMatch(/^\w{48}$/);
  expect([ada.page.url(), await ada.page.content(), ...output, ...server.output].join()).not.toContain(token);

  await ben.button('Rematch').click();
  await ada.button('Accept').click();
  await sees(ben, 'You play White');
  await sees(ada, 'You play Black');
  await ada.page.reload();
  await sees(ada, 'You play Black');
  await watcher.page.getByRole('link', { name: 'Watch the rematch' }).click();
  await ben.type('d4');
  await agree('d4', ada, watcher);
  expect([...(await faults(ada.page)), ...(await faults(ben.page))]).toEqual([]);
}, 150_000);

test('a second tab shares the seat, offers are answered, and a player who leaves is claimed against', async () => {
  const ada = await browsers[0].visit('#online');
  const link = await invite(ada, { variant: 'crazyhouse' });
  const ben = await browsers[1].visit(link);
  const bensTab = drive(await ben.page.context().newPage());
  await bensTab.page.goto(ben.page.url());
  await sees(bensTab, 'Join as Black');
  await ben.button('Join as Black').click();
  await sees(bensTab, 'You play Black');

  await ada.type('e4');
  await agree('e4', bensTab);
  await bensTab.type('d5');
  await agree('e4 d5', ada, ben);
  await bensTab.page.close();
  await ben.type('d4');
  await expect.poll(() => ben.text('.game-panel .refusal')).toMatch(/White/i);
  await ada.type('exd5');
  await ada.button('Takeback').click();
  await ben.button('Accept').click();
  await agree('e4 d5', ada, ben);
  await ben.button('Offer draw').click();
  await ada.button('Decline').click();

  await ben.page.getByRole('link', { name: 'Lobby' }).click();
  await ada.button('Claim the game').click();
  expect(await faults(ben.page)).toEqual([]);
  await ben.page.getByRole('link', { name: /^Ada – Anonymous/ }).click();
  await sees(ben, /^White wins by forfeit/);
  await sees(ben, 'You play Black');
});

test('a move that reaches the server after the flag is taken back, with the reason', async () => {
  const held: (() => void)[] = [];
  const ada = await browsers[0].visit('#online', DESKTOP, (page) =>
    page.routeWebSocket(/play$/, (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage((message) =>
        String(message).includes('Nf3') ? held.push(() => upstream.send(message)) : upstream.send(message),
      );
    }),
  );
  const ben = await browsers[1].visit(await invite(ada, { timeControl: '8' }));
  await ben.button('Join as Black').click();
  await ada.type('e4');
  await agree('e4', ben);
  await ben.type('e5');
  await agree('e4 e5', ada);
  await ada.type('Nf3');
  await agree('e4 e5 Nf3', ada);
  await sees(ada, 'Black wins on time');
  for (const release of held) release();
  await sees(ada, 'The game is over. Black wins on time');
  await agree('e4 e5', ada, ben);
});

test('a link to no game, and a page with no game server, each say so', async () => {
  const lost = await browsers[0].visit('#online/nothing-here');
  await sees(lost, 'This game cannot be opened');
  expect(await lost.text('.refusal')).toMatch(/no .*game/i);

  const unserved = await browsers[0].visit('#online', DESKTOP, (page) =>
    page.route('**/health', (route) => route.fulfill({ path: 'dist/playground/index.html' })),
  );
  await sees(unserved, 'Online play needs a game server');
});

test('a seat stored by version 1 is listed, and one that the server disowns falls back to the invitation', async () => {
  const link = await invite(await browsers[0].visit('#online'), {});
  const seat = { version: 1, token: 'a'.repeat(48), title: 'Ada – Ben', details: 'Standard', at: 1 };
  const ben = await browsers[1].visit('#online', DESKTOP, (page) =>
    page.addInitScript(([key, text]) => localStorage.setItem(key, text), [
      `tabiya.seat.${link.split('/')[1]}`,
      JSON.stringify(seat),
    ] as const),
  );
  await ben.page.getByRole('link', { name: /^Ada – Ben/ }).click();
  await ben.button('Join as Black').click();
  await sees(ben, 'You play Black');
});

test('a seat is removed from the lobby at the second press, and its game is then only watched', async () => {
  const ada = await browsers[0].visit('#online', PHONE);
  const link = await invite(ada, {});
  await ada.page.getByRole('link', { name: 'Lobby' }).click();
  await ada.button('Remove Ada – Open seat').click();
  expect(await faults(ada.page)).toEqual([]);
  await ada.button('Give up the seat').click();
  expect(await ada.page.getByLabel('Your games').count()).toBe(0);
  await ada.page.evaluate((hash) => location.assign(hash), link);
  await sees(ada, 'You are watching');
});
