import { resolve } from 'node:path';
import { defineConfig } from 'vite';
import { entryPoints } from './entry-points.ts';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

export default defineConfig({
  root: fromRoot('src/apps/playground'),
  base: './',
  resolve: {
    alias: entryPoints.map(({ specifier, source }) => ({
      find: new RegExp(`^${specifier}$`),
      replacement: fromRoot(source),
    })),
  },
  build: {
    outDir: fromRoot('dist/playground'),
    emptyOutDir: true,
    reportCompressedSize: false,
    license: { fileName: 'licenses.txt' },
  },
  preview: { host: '127.0.0.1' },
});
