import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll } from 'vitest';

/** Runs a program to its end and gives its output. Failure throws, with all that it printed. */
export const run = (cwd, program, args, input = '') => {
  // A test's own time limit cannot interrupt a synchronous call.
  const options = { cwd, input, encoding: 'utf8', timeout: 240_000 };
  const { status, stdout, stderr, error } = spawnSync(program, args, options);
  if (status !== 0) throw new Error(`${program} ${args.join(' ')} failed:\n${error ?? stdout + stderr}`);
  return stdout;
};

/** An empty folder outside the project, where none of its dependencies can be found by accident. */
export const emptyFolder = () => {
  const folder = mkdtempSync(join(tmpdir(), 'tabiya-'));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
};

/** Copies one of the applications beside this file into `folder`, and installs a tarball or a URL there. */
export const install = (folder, source, application = 'consumer') => {
  cpSync(join(import.meta.dirname, application), folder, { recursive: true });
  run(folder, 'npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', source]);
};

/** What the application's `play-game.cjs` prints. */
export const OPERA_GAME = { plies: 33, last: 'Rd8#', status: 'checkmate', result: '1-0' };
