import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { entryPoints } from './entry-points.ts';

const aliases = (pathOf: (entry: (typeof entryPoints)[number]) => string) =>
  entryPoints.map((entry) => ({
    find: new RegExp(`^${entry.specifier}$`),
    replacement: resolve(import.meta.dirname, pathOf(entry)),
  }));

const SOURCE = aliases(({ source }) => source);
// Vitest makes every import a getter call, which slows the generator twentyfold. Node loads the build as it is.
export const BUILD = aliases(({ built }) => `dist/${built}.js`);

// It seeds each test file, and prints the seed once.
const SEED = 'test/support/seed.ts';

const project = (name: string, testTimeout: number, alias = SOURCE) => ({
  extends: true as const,
  resolve: { alias },
  test: {
    name,
    globalSetup: SEED,
    include: [`test/${name}/**/*.test.{ts,tsx}`],
    testTimeout,
    hookTimeout: testTimeout,
  },
});

const propertiesOnBuild = {
  extends: true as const,
  resolve: { alias: BUILD },
  test: {
    name: 'properties',
    globalSetup: SEED,
    include: ['test/unit/properties/*.test.ts'],
    env: { FULL_PROPERTIES: '1' },
    testTimeout: 120_000,
  },
};

export default defineConfig({
  test: {
    setupFiles: SEED,
    server: { deps: { external: [/\/dist\//] } },
    projects: [
      project('unit', 30_000),
      propertiesOnBuild,
      project('corpus', 300_000, BUILD),
      project('server', 120_000),
      project('browser', 60_000),
      project('package', 300_000),
    ],
  },
});
