import manifest from './package.json' with { type: 'json' };

/** Each public entry point, read from `exports`: its import specifier, source file and built name. */
export const entryPoints = Object.entries(manifest.exports).flatMap(([path, target]) =>
  typeof target === 'string'
    ? []
    : {
        specifier: manifest.name + path.slice(1),
        source: target.types.import.replace('./dist/types/', './').replace('.d.ts', '.ts'),
        built: target.import.replace('./dist/', '').replace('.js', ''),
      },
);
