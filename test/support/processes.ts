import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

/** Starts a program, and waits for the line of output that says it is ready. */
const startProcess = async (command, args, ready, options = {}) => {
  const child = spawn(command, args, { stdio: ['ignore', 'pipe', 'pipe'], ...options });
  const output = [];
  const lines = createInterface({ input: child.stdout });
  const exited = new Promise((resolve) => child.on('close', (code, signal) => resolve(signal ?? code)));
  const stop = (signal = 'SIGKILL') => {
    child.kill(signal);
    return exited;
  };
  const timer = setTimeout(stop, 30_000);
  const match = await new Promise((resolve, reject) => {
    for (const stream of [lines, createInterface({ input: child.stderr })])
      stream.on('line', (line) => {
        output.push(line);
        if (ready.test(line)) resolve(ready.exec(line));
      });
    child.on('error', reject);
    exited.then(() => reject(new Error(`${command} did not start:\n${output.join('\n')}`)));
  }).finally(() => clearTimeout(timer));
  return { child, match, output, lines, stop };
};

export const freePort = async () => {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
};

/** A Redis of its own on loopback, with the settings that the server asks for unless `settings` says otherwise. */
export const startRedis = async (folder, settings = {}) => {
  const port = settings.port ?? (await freePort());
  const all = { bind: '127.0.0.1', port, dir: folder, save: '', appendonly: 'yes', appendfsync: 'always', ...settings };
  const args = Object.entries(all).flatMap(([name, value]) => [`--${name}`, ...[value].flat().map(String)]);
  const redis = await startProcess('redis-server', args, /Ready to accept connections/);
  return { ...redis, port, url: `redis://127.0.0.1:${port}` };
};

/** A Node program that says where it listens, as `tabiya serve` does. */
export const startListener = async (args, options) => {
  const server = await startProcess(process.execPath, args, /listening on (http:\/\/[\d.]+:(\d+))/, options);
  return { ...server, url: server.match[1], port: server.match[2] };
};

/** Every client of a test or a benchmark has the same address. */
export const MANY_FROM_ONE_ADDRESS = ['connectionsPerAddress', 'requestsPerMinute', 'gamesPerHour'].flatMap((name) => [
  '--limit',
  `${name}=1000000`,
]);
