import { resolve } from 'node:path';
import { defineConfig } from 'vitest/config';
import { entryPoints } from './entry-points.ts';

const project = (name: string, testTimeout: number) => ({
  extends: true as const,
  test: { name, include: [`test/${name}/**/*.test.{ts,tsx}`], testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  resolve: {
    alias: entryPoints.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: resolve(import.meta.dirname, source),
    })),
  },
  test: {
    setupFiles: ['test/support/seed.ts'],
    projects: [
      project('unit', 30_000),
      project('corpus', 300_000),
      project('server', 60_000),
      project('package', 300_000),
    ],
  },
});
