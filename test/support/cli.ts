import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'rolldown';
import { afterAll, beforeAll } from 'vitest';
import { wasmModules } from '../../wasm-modules.ts';

export const STOCK_WORKER = join(import.meta.dirname, '../../src/adapters/players/engine-worker.ts');

/** Bundles the `tabiya` command from source for a test file. `run(args, input)` runs it as a real process. */
export const useCli = () => {
  const folder = mkdtempSync(join(tmpdir(), 'tabiya-cli-'));
  const path = join(folder, 'cli.mjs');
  beforeAll(async () => {
    await build({ input: STOCK_WORKER, platform: 'node', output: { file: join(folder, 'engine-worker.js') } });
    await build({
      input: join(import.meta.dirname, '../../src/apps/cli/main.ts'),
      external: ['libsql/promise', 'redis', 'bufferutil', 'utf-8-validate'],
      platform: 'node',
      plugins: [wasmModules()],
      output: { dir: folder, entryFileNames: 'cli.mjs', chunkFileNames: '[name]-[hash].mjs' },
    });
  });
  afterAll(() => rmSync(folder, { recursive: true }));
  const run = (args, input = '') =>
    spawnSync(process.execPath, [path, ...args], { input, encoding: 'utf8', timeout: 20_000, maxBuffer: 2 ** 28 });
  /** Writes a file for the command to read, and gives its path. */
  const file = (name, content) => {
    writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
  /** Runs a shell script in which `tabiya` is a command, among those files. */
  const shell = (script) =>
    spawnSync('sh', ['-c', `tabiya() { "$NODE" "$CLI" "$@"; }; ${script}`], {
      cwd: folder,
      env: { ...process.env, NODE: process.execPath, CLI: path },
      encoding: 'utf8',
    });
  return { path, run, file, folder, shell };
};
