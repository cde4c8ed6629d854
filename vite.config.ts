import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { defineConfig, type Plugin } from 'vite';
import { entryPoints } from './entry-points.ts';

const fromRoot = (path: string): string => resolve(import.meta.dirname, path);

/** Ships a licence that `build.license` cannot find, since no module of its package is imported. */
const licenseOf = (name: string, fileName: string): Plugin => ({
  name: `license-of-${name}`,
  generateBundle() {
    this.emitFile({ type: 'asset', fileName, source: readFileSync(fromRoot(`node_modules/${name}/LICENSE`)) });
  },
});

export default defineConfig({
  root: fromRoot('src/apps/playground'),
  base: './',
  plugins: [
    licenseOf('@fontsource-variable/inter', 'license-inter.txt'),
    licenseOf('@dnd-kit/core', 'license-dnd-kit.txt'),
  ],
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
