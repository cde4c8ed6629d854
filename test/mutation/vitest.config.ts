import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BUILD } from '../../vitest.config.ts';

// Stryker builds the package once, with every mutant behind a switch. The tests then load that build as it is, and
// share it between files, so that a mutant costs little more than the tests that cover it.
export default defineConfig({
  resolve: { alias: BUILD },
  test: {
    root: resolve(import.meta.dirname, '../..'),
    include: [
      'test/mutation/*.test.ts',
      'test/unit/{rules,game,machines}/*.test.ts',
      'test/unit/variants/*.test.ts',
      'test/unit/properties/{regressions,rules,games,random-variants}.test.ts',
    ],
    setupFiles: ['test/support/seed.ts'],
    server: { deps: { external: [/\/dist\//] } },
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
