import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { runInNewContext } from 'node:vm';
import { beforeAll, describe, expect, it } from 'vitest';
import { entryPoints } from '../../entry-points.js';
import { exampleUnder } from '../support/examples.js';
import { run } from './install.js';
import { ALL_MOVED, reportOf, visit } from './workers.js';

const specifiers = entryPoints.map(({ specifier }) => specifier);
const fieldsOf = (expressionFor) =>
  specifiers.map((name, index) => `'${name}': ${expressionFor(name, index)}`).join(', ');

const REQUIRED = `module.exports = { ${fieldsOf((name) => `require('${name}')`)} };`;
const IMPORTED = `${specifiers.map((name, index) => `import * as entry${index} from '${name}';`).join('\n')}
export const entries = { ${fieldsOf((_, index) => `entry${index}`)} };`;

/** The package in a CommonJS application whose tools and libraries are older than this project's own. */
export const describeOlderTools = (application) =>
  describe('beside older tools', () => {
    const path = (name) => join(application, name);
    const write = (name, text) => writeFileSync(path(name), text);
    const tool = (name, ...args) => run(application, `node_modules/.bin/${name}`, args);
    const vite = () => import(pathToFileURL(path('node_modules/vite/dist/node/index.js')).href);
    const address = { host: '127.0.0.1', port: 0 };
    const configFor = (root) => ({ root, configFile: false, logLevel: 'error', server: address, preview: address });
    let inNode;

    beforeAll(() => {
      write('required.js', REQUIRED);
      write('imported.js', IMPORTED);
      write('board.tsx', exampleUnder('docs/toolchains.md', 'A board on React 18'));
      for (const name of ['players', 'typed.ts'])
        cpSync(join(import.meta.dirname, 'consumer', name), path(name), { recursive: true });
      inNode = run(application, 'node', ['--print', "JSON.stringify(require('./tour.js')(require('./required.js')))"]);
      write('tour.json', inNode);
    });

    it('gives Node the results that the other tools must match', () => {
      expect(JSON.parse(inNode)).toMatchObject({
        mate: 'checkmate',
        fromDraft: ['e4', 'e5'],
        pgn: expect.stringContaining('[White "Réti ♞"]'),
        best: { from: 'd8', to: 'h4' },
        opening: { name: 'Sicilian Defense' },
      });
    });

    it.each(['node', 'jsdom'])("runs in Jest 29's %s environment", (environment) => {
      const report = JSON.parse(tool('jest', '--json', '--no-watchman', `--env=${environment}`));
      expect(report).toMatchObject({ numPassedTests: 2, numTotalTests: 2 });
    });

    it("runs from Metro's bundle, as one copy, with only the globals that React Native has", () => {
      write(
        'native.js',
        `import { entries } from './imported.js';
        report(JSON.stringify(require('./tour.js')(entries)), entries.tabiya.play === require('tabiya').play);`,
      );
      tool('metro', 'build', 'native.js', '--platform', 'android', '--minify', 'false', '--out', 'native.bundle.js');
      const reports = [];
      runInNewContext(readFileSync(path('native.bundle.js'), 'utf8'), {
        report: (tour, isOneCopy) => reports.push(JSON.parse(tour), isOneCopy),
        // React Native has these, and `atob` since 0.74.
        atob,
        process: { env: { NODE_ENV: 'production' } },
        setTimeout,
        clearTimeout,
      });
      expect(reports).toEqual([JSON.parse(inNode), true]);
    });

    it.each(['commonjs', 'node16'])('has types that check, and catch mistakes, under module: %s', (module) => {
      write('entries.ts', IMPORTED.replace(/export const.*/, ''));
      const options = `--noEmit --declaration --strict --skipDefaultLibCheck --target es2022 --types react --module ${module}`;
      expect(tool('tsc', ...options.split(' '), 'typed.ts', 'entries.ts')).toBe('');
    });

    it.each([
      ['libsql 0.5.29 or a later 0.5.x, and 0.4.7 is installed. Run: npm install libsql@0.5,', []],
      [
        'redis 6.4.0 or a later 6.x, and 5.8.2 is installed. Run: npm install redis@6,',
        ['--redis', 'redis://127.0.0.1:0'],
      ],
    ])('says that the server needs %s', (message, store) => {
      expect(() => tool('tabiya', 'serve', '--port', '0', ...store)).toThrow(message);
    });

    it("loads the engine's worker from Vite 7's dev server, and from its build", async () => {
      const { build, createServer, preview } = await vite();
      const config = configFor(path('players'));
      expect(await reportOf(await (await createServer(config)).listen())).toBe(ALL_MOVED);
      await build(config);
      expect(await reportOf(await preview(config))).toBe(ALL_MOVED);
    });

    it('renders a clock on a React 18 server with no warning', () => {
      expect(run(application, 'node', ['on-server.js'])).toBe('<time>3:00</time>\n');
    });

    it("plays on the docs' board for React 18, by click and by drag", async () => {
      const { dependencies } = createRequire(import.meta.url)('./older-tools/package.json');
      const docs = readFileSync(path('node_modules/tabiya/docs/toolchains.md'), 'utf8');
      expect(docs).toContain(`npm install react-chessboard@${dependencies['react-chessboard'].split('.')[0]}\n`);
      const options = '--noEmit --strict --skipLibCheck --target es2022 --types react --module node16 --jsx react-jsx';
      expect(tool('tsc', ...options.split(' '), 'board.tsx')).toBe('');

      const { build, preview } = await vite();
      const config = { ...configFor(application), esbuild: { jsx: 'automatic' } };
      await build(config);
      const page = await visit(await preview(config));
      const square = (name) => page.locator(`[data-square="${name}"]`);
      await square('e2').click();
      await square('e4').click();
      await square('e4').locator('[data-piece="wP"]').waitFor();
      await square('d7').locator('[data-piece]').dragTo(square('d5'));
      await square('d5').locator('[data-piece="bP"]').waitFor();
      expect(await square('d7').locator('[data-piece]').count()).toBe(0);
    });
  });
