import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { DOUBLE_TAP_TIME } from '../../src/apps/playground/shell/double-tap.js';
import { startListener } from '../support/processes.js';
import { doubleTap, doubleTapEveryButton } from './double-taps.js';
import { faults } from './faults.js';
import { DESKTOP, drive, PHONE } from './playground.js';
import { watchScreens } from './screens.js';
import { usePlayground } from './visit.js';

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
const visit = usePlayground(async () => {
  server = await serve();
  return `${server.url}/`;
});
afterAll(async () => {
  await server.stop();
  rmSync(folder, { recursive: true });
});

const sees = ({ page }: Visitor, text: string | RegExp) => page.getByText(text).first().waitFor();

const agree = (moves: string, ...visitors: Visitor[]) =>
  Promise.all(visitors.map((visitor) => expect.poll(visitor.moves).toBe(moves)));

async function invite(host: Visitor, fields: Record<string, string>): Promise<string> {
  await host.newGame({ name: 'Ada', side: 'White', ...fields });
  return new URL(await host.page.getByLabel('Send this link').inputValue()).hash;
}

/** A page whose sockets can be cut, as by a tunnel, while the server goes on. */
async function visitByTunnel(hash: string) {
  const line = { isCut: false, sockets: [] as { close(): Promise<void> }[] };
  const visitor = await visit(hash, PHONE, (page) =>
    page.routeWebSocket(/play$/, (socket) => {
      line.sockets.push(socket);
      return line.isCut ? socket.close() : void socket.connectToServer();
    }),
  );
  const cut = async () => {
    line.isCut = true;
    await Promise.all(line.sockets.splice(0).map((socket) => socket.close()));
    await visitor.button('Retry').waitFor();
  };
  const mend = () => {
    line.isCut = false;
  };
  return { ...visitor, cut, mend };
}

/** A page whose messages with a word in them reach the server only once they are released. */
async function visitWithDelay(hash: string, word: string) {
  const held: (() => void)[] = [];
  const visitor = await visit(hash, PHONE, (page) =>
    page.routeWebSocket(/play$/, (socket) => {
      const upstream = socket.connectToServer();
      socket.onMessage((message) =>
        String(message).includes(word) ? held.push(() => upstream.send(message)) : upstream.send(message),
      );
    }),
  );
  const release = () => {
    for (const send of held) send();
  };
  return { ...visitor, release };
}

/** Ada is White, on a phone whose connection can be cut. */
async function seatTwo(fields: Record<string, string> = {}) {
  const ada = await visitByTunnel('#online');
  const link = await invite(ada, fields);
  const ben = await visit(link, PHONE);
  await ben.button('Join as Black').tap();
  await sees(ada, 'White to move');
  const play = async (moves: string) => {
    for (const move of moves.split(' ')) {
      const before = await ada.moves();
      await (before.split(' ').filter(Boolean).length % 2 ? ben : ada).type(move);
      await agree(`${before} ${move}`.trim(), ada, ben);
    }
  };
  return { ada, ben, link, play };
}

test('two people play a game across a reload and a server restart, with a spectator', async () => {
  const ada = await visit('#online', { ...DESKTOP, colorScheme: 'dark' });
  const link = await invite(ada, { timeControl: '600+2' });
  const ben = await visit(link, PHONE);
  await ben.page.getByLabel('Your name').fill(MARKUP);
  await ben.page.keyboard.press('Enter');
  await sees(ada, 'White to move');
  const watcher = await visit(link);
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
  await ada.button(/Bc4, unsent/).waitFor();
  expect(await ada.page.locator('.clock[data-running="true"]').getAttribute('aria-label')).toMatch(/^White/);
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
  const [download] = await Promise.all([ben.page.waitForEvent('download'), ben.button('Download PGN').tap()]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(/\[Date "\d{4}\.\d\d\.\d\d"\].*Qxf7#[^#]*1-0\s*$/s);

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
});

test('a second tab shares the seat, offers are answered, and a player who leaves is claimed against', async () => {
  const ada = await visit('#online');
  const link = await invite(ada, { variant: 'crazyhouse' });
  const ben = await visit(link);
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
  await ben.button('Yes, offer').click();
  await ada.button('Decline').click();
  await sees(ben, 'Your draw offer was declined');

  await ben.page.getByRole('link', { name: 'Lobby' }).click();
  await ada.button('Claim the game').click();
  expect(await faults(ben.page)).toEqual([]);
  await ben.page.getByRole('link', { name: /^Ada – Anonymous/ }).click();
  await sees(ben, /^White wins by forfeit/);
  await sees(ben, 'You play Black');
});

test('a move that reaches the server after the flag is taken back, with the reason', async () => {
  const ada = await visitWithDelay('#online', 'Nf3');
  const ben = await visit(await invite(ada, { timeControl: '8' }));
  await ben.button('Join as Black').click();
  await ada.type('e4');
  await agree('e4', ben);
  await ben.type('e5');
  await agree('e4 e5', ada);
  await ada.type('Nf3');
  await agree('e4 e5 Nf3', ada);
  await sees(ada, 'Black wins on time');
  ada.release();
  await sees(ada, 'The game is over. Black wins on time');
  await agree('e4 e5', ada, ben);
});

test('a link to no game, and a page with no game server, each say so', async () => {
  const lost = await visit('#online/nothing-here');
  await sees(lost, 'This game cannot be opened');
  expect(await lost.text('.refusal')).toMatch(/no .*game/i);

  const unserved = await visit('#online', DESKTOP, (page) =>
    page.route('**/health', (route) => route.fulfill({ path: 'dist/playground/index.html' })),
  );
  await sees(unserved, 'Online play needs a game server');
});

test('a seat stored by version 1 is listed, and one that the server disowns falls back to the invitation', async () => {
  const link = await invite(await visit('#online'), {});
  const seat = { version: 1, token: 'a'.repeat(48), title: 'Ada – Ben', details: 'Standard', at: 1 };
  const ben = await visit('#online', DESKTOP, (page) =>
    page.addInitScript(([key, text]) => localStorage.setItem(key, text), [
      `tabiya.seat.${link.split('/')[1]}`,
      JSON.stringify(seat),
    ] as const),
  );
  // The lobby puts the title right as soon as the server answers.
  await ben.page.getByRole('link', { name: /^Ada – / }).click();
  await ben.button('Join as Black').click();
  await sees(ben, 'You play Black');
});

test('giving up a waiting seat cancels the invitation, and a double tap gives up nothing', async () => {
  const ada = await visit('#online', PHONE);
  const link = await invite(ada, { timeControl: '300+3' });
  const ben = await visit(link);
  await ada.page.getByRole('link', { name: 'Lobby' }).tap();
  const rows = () => ada.page.getByLabel('Your games').getByRole('link').allTextContents();
  await expect
    .poll(rows)
    .toEqual([expect.stringMatching(/Open seat .*\d{4} · Standard.* · 5\+3 Waiting for an opponent/)]);
  expect(await doubleTapEveryButton(ada.page, { work: rows })).toEqual([]);
  expect([...(await faults(ada.page)), ...(await watchScreens(ada.page)())]).toEqual([]);
  await ada.press('Remove Ada – Open seat', 'Cancel the invitation');
  await sees(ben, 'White aborted the game');
  await expect.poll(rows).toEqual([]);
  await ada.page.evaluate((hash) => location.assign(hash), link);
  await sees(ada, 'You are watching');
});

test('Join pressed twice holds one seat, and whoever is beaten to it is told', async () => {
  const link = await invite(await visit('#online'), {});
  const slow = await visitWithDelay(link, '"join"');
  await slow.press('Join as Black');
  const ben = await visit(link, PHONE);
  await ben.page.getByLabel('Your name').evaluate(async ({ form }: HTMLInputElement) => {
    for (const wait of [0, 5, 20, 0]) {
      if (form?.isConnected) form.requestSubmit();
      await new Promise((resolve) => setTimeout(resolve, wait));
    }
  });
  await sees(ben, 'You play Black');
  await ben.page.reload();
  await sees(ben, 'You play Black');
  slow.release();
  await sees(slow, 'Somebody else took the seat first');
});

test('offline, a mate is not announced, a resignation can be taken back, and a reload loses neither', async () => {
  const { ada, ben, play } = await seatTwo();
  await play('e4 f6 d4 g5');
  await ada.cut();
  await ada.press('Resign', 'Yes, resign');
  await sees(ada, 'Your resignation will be sent');
  await ada.press('Cancel');
  await ada.tap('d1', 'h5');
  await sees(ada, 'Your move will be sent');
  expect([await ada.drawn('h5'), await ada.text('.game-status h2')]).toEqual(['wQ', 'White to move']);
  expect(await ada.text('.game-panel')).not.toMatch(/checkmate|1.0/);
  await ada.page.reload();
  ada.mend();
  for (const player of [ada, ben]) await sees(player, 'White wins by checkmate');
});

test('a rematch that is accepted after its offerer has left is theirs, by its link and in their lobby', async () => {
  const { ada, ben } = await seatTwo();
  const leaveAnOffer = async () => {
    await ada.press('Abort', 'Yes, abort', 'Rematch');
    await sees(ben, 'offers a rematch');
    await ada.page.goto(`${server.url}/#play`);
    const before = ben.page.url();
    await ben.press('Accept');
    await expect.poll(() => ben.page.url()).not.toBe(before);
  };
  await leaveAnOffer();
  await ada.page.goto(ben.page.url());
  await sees(ada, 'You play Black');
  await leaveAnOffer();
  await ada.page.goto(`${server.url}/#online`);
  await ada.page.getByRole('link', { name: /Your move/ }).tap();
  await sees(ada, 'You play White');
});

test('Online fits every screen in each of its states, and no control moves between them', async () => {
  const ada = await visitByTunnel('#online');
  const link = await invite(ada, { variant: 'threeCheck', timeControl: '5400+30' });
  const ben = await visit(link, PHONE);
  expect(await watchScreens(ben.page)(), 'an invitation').toEqual([]);
  const faultsOnScreens = watchScreens(ada.page);
  const states: [string | RegExp, () => Promise<unknown>][] = [
    ['Send this link', async () => {}],
    ['unless White moves', () => ben.press('Join as Black')],
    [
      'Black asks for a takeback',
      async () => {
        await ada.type('e4');
        await agree('e4', ben);
        await ben.type('e5');
        await ben.press('Takeback');
      },
    ],
    [
      /connection was lost|answer will be sent/,
      () =>
        ada
          .press('Decline')
          .then(() => sees(ben, 'was declined'))
          .then(ada.cut),
    ],
    ['Your resignation will be sent', () => ada.press('Resign', 'Yes, resign')],
    [
      'Your opponent has left',
      async () => {
        await ada.press('Cancel');
        ada.mend();
        await ben.page.getByRole('link', { name: 'Lobby' }).tap();
        await ada.button('Claim the game').waitFor();
      },
    ],
    ['Play again', () => ada.press('Claim the game')],
    ['Black offers a rematch', () => ben.page.goBack().then(() => ben.press('Rematch'))],
    [
      'offer of a rematch was declined',
      async () => {
        await ada.press('Decline');
        // Any sooner, the next tap would be dropped as the second half of a double tap.
        await ada.page.waitForTimeout(DOUBLE_TAP_TIME);
        await ada.press('Rematch');
        await ben.press('Decline');
      },
    ],
  ];
  for (const [notice, reach] of states) {
    await reach();
    await sees(ada, notice);
    expect.soft(await faultsOnScreens(), String(notice)).toEqual([]);
  }
});

test('in an online game, a double tap on any button destroys nothing', async () => {
  const { ada, ben, play } = await seatTwo();
  const work = async () => [await ben.text('.game-status h2'), await ben.moves()];
  await play('e4');
  expect(await doubleTapEveryButton(ada.page, { work })).toEqual([]);
  await ada.press('Resign', 'Yes, resign');
  await doubleTap(ada.button('Rematch'));
  await sees(ben, 'White offers a rematch');
  await doubleTap(ben.button('Decline'));
  await sees(ada, 'Your offer of a rematch was declined');
  expect(await work()).toEqual(['Black wins by resignation', 'e4']);
});
