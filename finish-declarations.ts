import { cpSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import manifest from './package.json' with { type: 'json' };

const DECLARATIONS = 'dist/types';

/** Under `module: commonjs` TypeScript reads no `imports`, so each of those names gives way to what it stands for. */
const withoutPrivateNames = (code: string): string =>
  Object.entries(manifest.imports).reduce(
    (text, [name, { types }]) => text.replaceAll(new RegExp(`(['"])${name}\\1`, 'g'), `'${types}'`),
    code,
  );

for (const name of readdirSync(DECLARATIONS, { recursive: true, encoding: 'utf8' })) {
  const file = join(DECLARATIONS, name);
  if (file.endsWith('.d.ts')) writeFileSync(file, withoutPrivateNames(readFileSync(file, 'utf8')));
}

// The same text describes the CommonJS build, where the nearest package.json says that it is CommonJS.
cpSync(DECLARATIONS, 'dist/cjs/types', { recursive: true });
