import { copyFileSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { describe, expect, it } from 'vitest';
import { bareSocket, isLive, playMoves, sans, scratchFolder } from '../support/online.js';
import { askRedis, emptyStore, redisForTest, useServe } from './fleet.js';

const { serve, run } = useServe();

const failureOf = (args) => {
  const { status, stderr } = run(['serve', '--port', '0', ...args]);
  expect(status).toBe(1);
  return stderr;
};

describe('tabiya serve', () => {
  it('needs no set-up, listens on loopback, logs JSON, and keeps its games over a clean shutdown', async () => {
    const cwd = scratchFolder();
    const first = await serve([], { cwd });
    expect(first.url).toMatch(/^http:\/\/127\.0\.0\.1:/);
    const players = await first.pair();
    await playMoves(players, 'e4 e5');
    const { closed } = await bareSocket(first.url);
    expect([await first.stop('SIGTERM'), await closed]).toEqual([0, 1001]);
    const lines = first.output.map((line) => JSON.parse(line));
    expect(lines.map(({ msg }) => msg).slice(1)).toEqual(['game created', 'shutting down', 'stopped']);
    expect(lines[1]).toMatchObject({ level: 'info', game: players.gameId });

    copyFileSync(join(cwd, 'tabiya.sqlite'), join(cwd, 'copy'));
    const second = await serve(['--database', 'copy'], { cwd });
    expect(sans(await second.watch({ gameId: players.gameId }).until(isLive))).toBe('e4 e5');
    expect(await second.stop('SIGINT')).toBe(0);
  });

  it.each([
    [['--limit', 'plys=5'], 'The limits are messageBytes'],
    [['--limit', 'plies=0'], 'whole number from 1'],
    [['--origin', 'chess.example'], 'An origin looks like'],
    [['--origin', 'localhost:3000'], 'An origin looks like'],
    [['--origin', 'null'], 'An origin looks like'],
    [['--host', ''], 'It cannot be empty'],
    [['--redis', 'not a url'], 'Cannot use Redis: Invalid URL'],
    [['--redis', 'not a url', '--database', 'a'], 'cannot be used with'],
  ])('refuses %j', (args, message) => expect(failureOf(args)).toContain(message));

  it('says when the folder of its file is missing', () => {
    expect(failureOf(['--database', join(scratchFolder(), 'no/games')])).toContain('its folder is missing');
  });

  it('says when its port is taken', async () => {
    const { port } = await serve((await emptyStore.sqlite()).args);
    expect(failureOf([...(await emptyStore.sqlite()).args, '--port', port])).toContain('address already in use');
  });

  it('refuses a file that another server is using, by any name, until that one has died', async () => {
    const { file, args } = await emptyStore.sqlite();
    const first = await serve(args);
    const alias = join(scratchFolder(), 'alias');
    symlinkSync(file, alias);
    for (const name of [file, alias]) expect(failureOf(['--database', name])).toContain('another server is using it');
    await playMoves(await first.pair(), 'e4');
    await first.stop('SIGKILL');
    await playMoves(await (await serve(args)).pair(), 'e4');
  });

  it("leaves alone a file that is not its own, or is a later release's", async () => {
    const [text, foreign, later] = ['text', 'foreign', 'later'].map((name) => join(scratchFolder(), name));
    writeFileSync(text, '1. e4 e5 *\n'.repeat(100));
    new Database(foreign).exec('CREATE TABLE notes (text)');
    new Database(later).exec('CREATE TABLE t (a); PRAGMA application_id = 0x54627961; PRAGMA user_version = 99');
    const causes = { [text]: 'not a database', [foreign]: "another program's", [later]: 'needs a newer tabiya' };
    for (const [file, cause] of Object.entries(causes)) {
      const before = readFileSync(file);
      expect(failureOf(['--database', file])).toContain(cause);
      expect(readFileSync(file)).toEqual(before);
    }
  });
});

describe('tabiya serve --redis', () => {
  it('names each setting that could lose a move, and runs regardless only if told to', async () => {
    const { url } = await redisForTest({
      appendonly: 'no',
      appendfsync: 'everysec',
      'maxmemory-policy': 'allkeys-lru',
    });
    expect(failureOf(['--redis', url])).toContain(
      'appendonly is no and must be yes; appendfsync is everysec and must be always; maxmemory-policy is allkeys-lru',
    );
    const server = await serve(['--redis', url, '--no-redis-check']);
    expect(JSON.parse(server.output[0]).level).toBe('warn');
    await playMoves(await server.pair(), 'e4');
    expect(await server.stop('SIGTERM')).toBe(0);
  });

  it('does not take settings that it cannot read on trust', async () => {
    const redis = await redisForTest();
    await askRedis(redis, 'ACL', 'SETUSER', 'default', '-config');
    expect(failureOf(['--redis', redis.url])).toContain('its settings cannot be read');
  });

  it('takes its URL from the environment, and never prints the password', async () => {
    const { port } = await redisForTest({ requirepass: 'open-sesame' });
    const refusal = failureOf(['--redis', `redis://:wrong-sesame@127.0.0.1:${port}`]);
    expect(refusal).toContain('WRONGPASS');
    const env = { ...process.env, TABIYA_REDIS_URL: `redis://:open-sesame@127.0.0.1:${port}` };
    const server = await serve([], { env, cwd: scratchFolder() });
    await playMoves(await server.pair(), 'e4');
    expect(JSON.parse(server.output[0]).store).toBe('redis');
    expect(refusal + server.output.join()).not.toContain('sesame');
  });

  it('says when Redis is not there', async () => {
    const redis = await redisForTest();
    await redis.stop();
    expect(failureOf(['--redis', redis.url])).toContain('ECONNREFUSED');
  });
});
