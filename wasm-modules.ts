import { readFileSync } from 'node:fs';
import type { Plugin } from 'rolldown';

/**
 * Bundles `import * as wasm from './file.wasm'`, which Vite understands, but rolldown and Node 20 do not. The bytes
 * become part of the chunk, so there is no file to find at run time.
 */
export const wasmModules = (): Plugin => ({
  name: 'wasm-modules',
  load: {
    filter: { id: /\.wasm$/ },
    handler(path) {
      const bytes = readFileSync(path);
      const module = new WebAssembly.Module(bytes);
      const sources = [...new Set(WebAssembly.Module.imports(module).map((wanted) => wanted.module))];
      // A module and its bindings import each other, so a binding is looked up only when it is called.
      const imports = sources.map(
        (source, index) =>
          `${JSON.stringify(source)}: new Proxy({}, { get: (_, name) => (...args) => source${index}[name](...args) })`,
      );
      const names = WebAssembly.Module.exports(module).map(({ name }) => name);
      const code = [
        ...sources.map((source, index) => `import * as source${index} from ${JSON.stringify(source)};`),
        `const module = new WebAssembly.Module(Buffer.from('${bytes.toString('base64')}', 'base64'));`,
        `export const { ${names.join(', ')} } = new WebAssembly.Instance(module, { ${imports.join(', ')} }).exports;`,
      ].join('\n');
      return { code, moduleType: 'js' };
    },
  },
});
