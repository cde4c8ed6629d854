import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { expect, it } from 'vitest';

const table = readFileSync('docs/architecture.md', 'utf8').split("## The core's folders")[1].split('\n## ')[0];
const folders = [...table.matchAll(/^\| `(\w+)\/`/gm)].map(([, name]) => name);
const foundations = folders.slice(0, folders.indexOf('analysis'));

/** The files that the project's lint refuses, out of some that each import one type. */
const refusedAmong = (imports) => {
  const root = mkdtempSync(join(tmpdir(), 'tabiya-imports-'));
  try {
    copyFileSync('biome.json', join(root, 'biome.json'));
    for (const { file, source } of imports) {
      mkdirSync(dirname(join(root, file)), { recursive: true });
      writeFileSync(join(root, file), `import type { A } from '${source}';\nexport type B = A;\n`);
    }
    const biome = resolve('node_modules/@biomejs/biome/bin/biome');
    const options = ['--vcs-enabled=false', '--reporter=github', '--max-diagnostics=none'];
    const { stdout } = spawnSync(process.execPath, [biome, 'lint', ...options, 'src'], { cwd: root, encoding: 'utf8' });
    return [...stdout.matchAll(/noRestrictedImports,file=.*?(src[^,]+)/g)].map(([, file]) => file).sort();
  } finally {
    rmSync(root, { recursive: true });
  }
};

it('the manual lists every folder of the core', () => {
  expect(folders.toSorted()).toEqual(readdirSync('src/core').sort());
});

it('the lint lets a folder of the core import only those that the manual lists before it', () => {
  const imports = [...folders, 'newcomer'].flatMap((from) =>
    [...folders, 'newcomer', '../../machines/game', '../adapters/online']
      .filter((to) => to !== from)
      .flatMap((to, index) => {
        const isAllowed = foundations.includes(to) && folders.indexOf(to) < folders.indexOf(from);
        return [
          { file: `src/core/${from}/to-${index}.ts`, source: `../${to}/a.js`, isAllowed },
          { file: `src/core/${from}/inner/to-${index}.ts`, source: `../../${to}/inner/a.js`, isAllowed },
        ];
      }),
  );
  const forbidden = imports.filter(({ isAllowed }) => !isAllowed).map(({ file }) => file);
  expect(refusedAmong(imports)).toEqual(forbidden.sort());
});
