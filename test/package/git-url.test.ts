import { cpSync } from 'node:fs';
import { relative } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { root } from '../support/markdown.js';
import { emptyFolder, install, OPERA_GAME, run } from './install.js';

const repository = emptyFolder();
const application = emptyFolder();

it('builds itself when installed from a git URL', () => {
  // A repository of its own, so that uncommitted work is tested too.
  const filter = (path) => !['.git', 'node_modules', 'dist', '.examples'].includes(relative(root, path));
  cpSync(root, repository, { recursive: true, filter });
  const git = (...args) => run(repository, 'git', ['-c', 'user.name=test', '-c', 'user.email=test@localhost', ...args]);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '--message', 'Everything');

  install(application, `git+${pathToFileURL(repository)}`);
  expect(JSON.parse(run(application, 'node', ['by-import.js']))).toEqual(OPERA_GAME);
  expect(run(application, 'node_modules/.bin/tabiya', ['perft', '3']).trim()).toBe('8902');
});
