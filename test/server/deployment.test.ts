import { exec, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, existsSync, openSync, readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:https';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { openSqlite } from '../../src/apps/server/store/sqlite.js';
import { readPage } from '../support/markdown.js';
import { answered, bareSocket, clientsOf, isLive, playMoves, sans, scratchFolder } from '../support/online.js';
import { freePort, MANY_FROM_ONE_ADDRESS } from '../support/processes.js';
import { emptyStore, healthBecomes, useServe } from './fleet.js';

const cli = useServe();
const manual = readPage('docs/server.md');

const spawnForTest = (command, args, options) => {
  const child = spawn(command, args, options);
  const exited = once(child, 'exit');
  onTestFinished(() => child.kill('SIGKILL') && exited);
  return { child, exited };
};

describe('with a log that takes nothing', () => {
  const serveInto = async (log) => {
    const port = await freePort();
    const args = [cli.path, 'serve', '--port', port, ...MANY_FROM_ONE_ADDRESS, ...(await emptyStore.sqlite()).args];
    const server = spawnForTest(process.execPath, args, { stdio: ['ignore', log, 'inherit'] });
    const url = `http://127.0.0.1:${port}`;
    await healthBecomes({ url }, 200);
    return { ...server, url, ...clientsOf(url) };
  };

  it.skipIf(!existsSync('/dev/full'))('on a full disk, the server plays and stops', async () => {
    const log = openSync('/dev/full', 'w');
    onTestFinished(() => closeSync(log));
    const { pair, child, exited } = await serveInto(log);
    await playMoves(await pair(), 'f3 e5 g4 Qh4');
    child.kill('SIGTERM');
    expect(await exited).toEqual([0, null]);
  });

  /** Each refused page logs its origin, so these come to more than a pipe and the server's own buffer hold. */
  const flood = async (url) => {
    for (let count = 0; count < 120; count += 1)
      await expect(bareSocket(url, { origin: `https://${'x'.repeat(15_000)}` })).rejects.toThrow('403');
  };

  it('in a pipe that nobody reads, the server plays and stops', async () => {
    const { url, pair, child, exited } = await serveInto('pipe');
    await flood(url);
    await playMoves(await pair(), 'f3 e5 g4 Qh4');
    child.kill('SIGTERM');
    expect([0, 'SIGTERM']).toContain((await exited).find((each) => each !== null));
  });

  it('for a while, the server says how many lines were dropped', async () => {
    const { url, child } = await serveInto('pipe');
    await flood(url);
    let log = '';
    child.stdout.on('data', (data) => {
      log += data;
    });
    await vi.waitUntil(() => /were dropped.*\n/.test(log), 5000);
    const lines = log.trim().split('\n').map(JSON.parse);
    expect(lines.filter(({ origin }) => origin).length + lines.at(-1).lines).toBe(120);
  });
});

it('the documented backup finishes while people play, and has every move from before it began', async () => {
  const cwd = scratchFolder();
  const filler = await openSqlite(join(cwd, 'tabiya.sqlite'));
  await Promise.all(Array.from({ length: 2000 }, (_, n) => filler.append(`old${n}`, 1, 'x'.repeat(20_000), null)));
  await filler.close();
  const server = await cli.serve(['--limit', 'offers=1000000', '--limit', 'messagesPerSecond=1000000'], { cwd });
  const [watched, ...others] = await Promise.all(Array.from({ length: 5 }, () => server.pair()));
  await playMoves(watched, 'e4 e5 Nf3');

  let isBackingUp = true;
  let writes = 0;
  const playing = others.map(async ({ white, black }) => {
    for (; isBackingUp; writes += 2) {
      await Promise.all([answered(white, 'offerDraw'), black.until(({ game }) => game.drawOffer)]);
      expect((await answered(black, 'declineDraw')).refusal).toBeNull();
      await white.until(({ game }) => !game.drawOffer);
    }
  });
  await promisify(exec)(/^sqlite3 .*$/m.exec(manual)[0], { cwd, timeout: 20_000 }).finally(() => {
    isBackingUp = false;
  });
  await Promise.all(playing);
  expect(writes).toBeGreaterThan(2 * others.length);

  const restored = await cli.serve(['--database', 'copy.sqlite'], { cwd });
  const black = restored.resume({ gameId: watched.gameId, token: watched.black.token });
  await black.until(isLive);
  expect(sans(await answered(black, { type: 'move', move: 'Nc6' }))).toBe('e4 e5 Nf3 Nc6');
});

it("an app's web view may connect if its origin is given", async () => {
  const { url } = await cli.serve([...(await emptyStore.sqlite()).args, '--origin', 'capacitor://localhost']);
  await bareSocket(url, { origin: 'capacitor://localhost' });
  for (const origin of ['ionic://localhost', 'capacitor://other', 'null'])
    await expect(bareSocket(url, { origin })).rejects.toThrow('403');
});

it('a game is played through nginx with TLS, set up as documented, and each address has its own limit', async () => {
  const [cwd, port] = [scratchFolder(), await freePort()];
  const url = `https://127.0.0.1:${port}`;
  const flags = ['--trust-proxy', '--origin', url, '--limit', 'gamesPerHour=1'];
  const server = await cli.serve(flags, { cwd });
  const request = 'req -x509 -newkey ed25519 -nodes -subj /CN=test -addext subjectAltName=IP:127.0.0.1';
  execFileSync('openssl', [...request.split(' '), '-keyout', 'key', '-out', 'certificate'], { cwd, stdio: 'ignore' });
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((name) => `${name}_temp_path ${cwd};`);
  const location = /```nginx\n([^`]*)```/.exec(manual)[1].replace('http://127.0.0.1:8080', server.url);
  writeFileSync(
    join(cwd, 'nginx.conf'),
    `daemon off; master_process off; pid pid; events {}
    http {
      access_log off; ${temporary.join(' ')}
      server { listen 127.0.0.1:${port} ssl; ssl_certificate certificate; ssl_certificate_key key; ${location} }
    }`,
  );
  const env = { PATH: `${process.env.PATH}:/usr/sbin` };
  spawnForTest('nginx', ['-p', cwd, '-c', 'nginx.conf', '-e', 'stderr'], { env, stdio: 'inherit' });

  const ca = readFileSync(join(cwd, 'certificate'));
  const download = async (path) => text((await once(get(url + path, { ca }), 'response'))[0]);
  await vi.waitFor(() => download('/health'), 10_000);
  const from = (localAddress) =>
    clientsOf(
      url,
      class extends WebSocket {
        constructor(address) {
          super(address, { ca, localAddress, origin: url, headers: { 'x-forwarded-for': `192.0.2.${++sockets}` } });
        }
      },
    );
  let sockets = 0;
  const players = await from('127.0.0.1').pair({ timeControl: '60' });
  await playMoves(players, 'f3 e5 g4 Qh4');
  expect(await download(`/games/${players.gameId}.pgn`)).toMatch(/Qh4#[^#]*0-1/);
  await expect(from('127.0.0.1').create().until(isLive)).rejects.toThrow('at most 1 games');
  await from('127.0.0.2').create().until(isLive);
});
