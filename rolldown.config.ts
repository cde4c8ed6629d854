import { resolve } from 'node:path';
import immer from 'immer/package.json' with { type: 'json' };
import { defineConfig, type Plugin, type RolldownOptions, type RolldownPluginOption } from 'rolldown';
import license from 'rollup-plugin-license';
import { entryPoints } from './entry-points.ts';
import { inlineArithmetic } from './inline-arithmetic.ts';
import { wasmModules } from './wasm-modules.ts';

/** Writes the licences of the libraries that a build takes in, and fails if one is missing or not permissive. */
const licensesIn = (output: string): RolldownPluginOption =>
  license({
    thirdParty: {
      multipleVersions: true,
      output,
      allow: {
        test: '(MIT OR ISC OR BSD-2-Clause OR BSD-3-Clause OR Apache-2.0)',
        failOnUnlicensed: true,
        failOnViolation: true,
      },
    },
  });

/**
 * The worker's address is both a path from `dist` and a name in `exports`. Most tools follow the path. Vite 7's dev
 * server moves the module that starts the worker into its cache, and from there it can only follow the name.
 */
const WORKER = 'tabiya/engine-worker';

const addressWorker: Plugin = {
  name: 'address-worker',
  transform: {
    filter: { code: './engine-worker.js' },
    handler: (code) => code.replaceAll('./engine-worker.js', `${WORKER}.js`),
  },
};

const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    const source = JSON.stringify({ type: 'commonjs', sideEffects: false });
    this.emitFile({ type: 'asset', fileName: 'package.json', source });
  },
};

const entries = Object.fromEntries(entryPoints.map(({ built, source }) => [built, source]));

// A page with no bundler cannot import a package by name, so the few functions of fp-ts and immer are built in.
const library = {
  external: /^(xstate|react|fast-check)(\/|$)/,
  platform: 'neutral',
  resolve: {
    conditionNames: ['module', 'import', 'default'],
    // immer's own build is one module, which sets up all of immer. From its sources, only what is called comes along.
    alias: { immer: resolve('node_modules/immer', immer.source) },
  },
  // Those sources export types as if they were values. Our own imports are checked by tsc.
  shimMissingExports: true,
  onLog: (level, log, print) => (log.code === 'SHIMMED_EXPORT' ? undefined : print(level, log)),
  // What fp-ts's Either does on loading and does not mark as pure, which every user's bundle would keep.
  treeshake: { manualPureFunctions: ['asUnit_', 'FromEither'] },
  // V8 does not fold constants across modules, and the generator's bit layouts are all constants.
  optimization: { inlineConst: { mode: 'all' } },
} satisfies RolldownOptions;

const chunks = {
  // They lie beside the entry points, so that the worker's address is the same from any of them.
  chunkFileNames: 'chunk-[name]-[hash].js',
  // A user's bundler cannot tell that immer's constants are pure, but it drops a whole file that is not used.
  codeSplitting: { groups: [{ name: 'immer', test: /node_modules[\\/]immer[\\/]/ }] },
};

const production = { 'process.env.NODE_ENV': '"production"' };

export default defineConfig([
  {
    ...library,
    input: { ...entries, [WORKER]: 'src/adapters/players/engine-worker.ts' },
    plugins: [inlineArithmetic(), addressWorker, licensesIn('dist/library-licenses.txt')],
    transform: { define: production },
    output: { dir: 'dist', ...chunks, cleanDir: true },
  },
  {
    ...library,
    input: entries,
    plugins: [inlineArithmetic(), addressWorker, markAsCommonJs],
    transform: {
      define: {
        ...production,
        // With no last slash, this is a place in `dist`. A `require` of Node's module would stop Metro.
        'import.meta.url': "process.getBuiltinModule('node:url').pathToFileURL(__dirname).href",
      },
    },
    output: { dir: 'dist/cjs', format: 'cjs', esModule: true, ...chunks },
  },
  {
    // The program carries its own libraries, so that installing the package does not bring them.
    input: { cli: 'src/apps/cli/main.ts' },
    external: /^(tabiya|xstate|libsql|redis|bufferutil|utf-8-validate)(\/|$)/,
    platform: 'node',
    plugins: [wasmModules(), licensesIn('dist/cli-licenses.txt')],
    output: { dir: 'dist', chunkFileNames: 'chunks/cli-[name]-[hash].js' },
  },
]);
