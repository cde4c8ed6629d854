import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { preview } from 'vite';
import { describe, expect, it } from 'vitest';
import { entryPoints } from '../../entry-points.js';
import { exampleUnder } from '../support/examples.js';
import { visit } from './workers.js';

const DIST = './node_modules/tabiya/dist';

/** The installed files in a browser, just as they are. */
export const describePlainPage = (application) =>
  describe('a page with no bundler', () => {
    const open = async (html) => {
      writeFileSync(join(application, 'plain.html'), `<!doctype html><meta charset="utf-8"><body>${html}`);
      // A preview only serves the files of its folder.
      const files = { build: { outDir: application }, preview: { host: '127.0.0.1', port: 0 } };
      return visit(await preview({ ...files, configFile: false, logLevel: 'error' }), 'plain.html');
    };

    it("runs the docs' example, and loads every entry point of the core with no import map", async () => {
      const page = await open(exampleUnder('docs/toolchains.md', 'A page with no bundler'));
      expect((await page.innerText('body')).trim()).toBe('White has 20 moves.');
      for (const { specifier, built } of entryPoints.filter(({ source }) => !/adapters|machines/.test(source))) {
        const names = await page.evaluate(`import('${DIST}/${built}.js').then(Object.keys)`);
        expect(names, specifier).toEqual(Object.keys(await import(specifier)).sort());
      }
    });

    it("starts the engine's worker, given an import map for xstate", async () => {
      const page = await open(`
        <script type="importmap">{ "imports": { "xstate": "./node_modules/xstate/dist/xstate.esm.js" } }</script>
        <script type="module">
          import { createActor, waitFor } from 'xstate';
          import { createMatchMachine, enginePlayer, humanPlayer } from '${DIST}/players.js';
          const match = createActor(createMatchMachine({ white: enginePlayer({ depth: 1 }), black: humanPlayer })).start();
          const { context } = await waitFor(match, ({ context }) => Boolean(context.error || context.game.history.length));
          document.body.innerHTML = '<output>' + (context.error?.message ?? context.game.position.turn) + '</output>';
        </script>`);
      expect(await page.locator('output').textContent()).toBe('black');
    });
  });
