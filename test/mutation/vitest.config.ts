import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { BaseSequencer } from 'vitest/node';
import { BUILD } from '../../vitest.config.ts';

/** Examples are quick and kill most mutants, so the generated tests come last. */
class ExamplesFirst extends BaseSequencer {
  async sort(files) {
    const isGenerated = ({ moduleId }) => Number(/properties\/|model\.test/.test(moduleId));
    return files.toSorted((a, b) => isGenerated(a) - isGenerated(b));
  }
}

// Stryker builds the package once, with every mutant behind a switch. The tests load that build as it is, and share it
// between files, so that a mutant costs little more than the tests that cover it.
export default defineConfig({
  resolve: { alias: BUILD },
  test: {
    root: resolve(import.meta.dirname, '../..'),
    include: [
      'test/mutation/*.test.ts',
      'test/unit/{rules,game,machines}/*.test.ts',
      'test/unit/properties/{regressions,rules,games,random-variants}.test.ts',
    ],
    setupFiles: ['test/support/seed.ts', 'test/mutation/no-shrinking.ts'],
    server: { deps: { external: [/\/dist\//] } },
    sequence: { sequencer: ExamplesFirst },
    isolate: false,
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
