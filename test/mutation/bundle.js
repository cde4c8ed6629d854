import { readdirSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { compileFunction } from 'node:vm';
import { build } from 'esbuild';

const testsIn = (folder) =>
  readdirSync(`test/unit/${folder}`)
    .filter((name) => name.endsWith('.test.ts'))
    .map((name) => `test/unit/${folder}/${name}`);

const PROPERTIES = process.env.NO_PROPERTIES ? [] : ['rules', 'games', 'random-variants'];

// The diagram's test compares a file snapshot, which only Vitest itself can do.
export const testFiles = () => [
  ...['rules', 'game', 'machines', 'variants'].flatMap(testsIn).filter((file) => !file.includes('diagram')),
  'test/unit/pgn/languages.test.ts',
  ...['regressions', ...PROPERTIES].map((name) => `test/unit/properties/${name}.test.ts`),
];

/** Stryker's switches and counters are function calls on strings, which cost many times more than a move does. */
const inlineSwitches = (code, isCounting) =>
  code
    .replace(/stryMutAct_9fa48\("(\d+)"\)/g, '(__active === $1 && __hit())')
    .replace(/stryCov_9fa48\(("[\d", ]+)\)/g, (_, ids) =>
      isCounting ? `(${JSON.parse(`[${ids}]`).map((id) => `__hits[${id}]++`)})` : '0',
    );

/**
 * The instrumented library and its tests as one function. Each call evaluates the modules afresh, so a mutant is
 * active in code that runs only once, and returns a loader for each test file.
 */
export const bundle = async ({ isCounting }) => {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
  const sourceOf = (specifier) =>
    exports[specifier.replace('tabiya', '.')].types.import.replace('dist/types/', '').replace('.d.ts', '.ts');
  const sources = {
    name: 'sources',
    setup({ onResolve, onLoad }) {
      onResolve({ filter: /^tabiya(\/|$)/ }, ({ path }) => ({ path: resolve(sourceOf(path)) }));
      onResolve({ filter: /^[#@a-z]/ }, ({ path }) => ({ path, external: true }));
      onLoad({ filter: /\.ts$/ }, ({ path }) => ({
        loader: 'ts',
        contents: inlineSwitches(readFileSync(path, 'utf8'), isCounting)
          .replaceAll('import.meta.url', JSON.stringify(pathToFileURL(path)))
          .replaceAll('import.meta.dirname', JSON.stringify(dirname(path))),
      }));
    },
  };
  const loaders = testFiles().map((file) => `'${file}': () => require('./${file}')`);
  const contents = `require('./test/support/seed.ts'); require('./test/mutation/no-shrinking.ts'); __loaders = {${loaders}};`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: process.cwd() },
    bundle: true,
    write: false,
    format: 'cjs',
    platform: 'node',
    supported: { 'dynamic-import': false },
    plugins: [sources],
  });
  const body = `'use strict'; let __loaders; ${outputFiles[0].text}; return __loaders;`;
  const evaluate = compileFunction(body, ['require', '__active', '__hit', '__hits']);
  const require = createRequire(resolve('package.json'));
  return ({ vitest, active = -1, hit, hits }) =>
    evaluate((name) => (name === 'vitest' ? vitest : require(name)), active, hit, hits);
};
