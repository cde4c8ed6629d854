import { defineConfig } from 'rolldown';
import license from 'rollup-plugin-license';
import { entryPoints } from './entry-points.ts';
import { inlineArithmetic } from './inline-arithmetic.ts';

const isPackage = (id: string): boolean => !/^(\.|\/|[A-Z]:)/.test(id);

export default defineConfig([
  {
    input: {
      ...Object.fromEntries(entryPoints.map(({ built, source }) => [built, source])),
      'engine-worker': 'src/adapters/players/engine-worker.ts',
    },
    external: isPackage,
    platform: 'neutral',
    plugins: [inlineArithmetic()],
    // V8 does not fold constants across modules, and the generator's bit layouts are all constants.
    optimization: { inlineConst: { mode: 'all' } },
    output: { dir: 'dist', chunkFileNames: 'chunks/[name]-[hash].js', cleanDir: true },
  },
  {
    // The program carries its own libraries, so that installing the package does not bring them.
    input: { cli: 'src/apps/cli/main.ts' },
    external: /^(tabiya|xstate|libsql|redis|bufferutil|utf-8-validate)(\/|$)/,
    platform: 'node',
    plugins: [
      license({
        thirdParty: {
          multipleVersions: true,
          output: 'dist/cli-licenses.txt',
          allow: {
            test: '(MIT OR ISC OR BSD-2-Clause OR BSD-3-Clause OR Apache-2.0)',
            failOnUnlicensed: true,
            failOnViolation: true,
          },
        },
      }),
    ],
    output: { dir: 'dist', chunkFileNames: 'chunks/cli-[name]-[hash].js' },
  },
]);
