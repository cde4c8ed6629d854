import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { initialPosition, play, unwrap } from 'tabiya';
import { toSvg } from 'tabiya/diagram';
import { build, createLogger, createServer, preview } from 'vite';
import { describe, expect, it, onTestFinished } from 'vitest';
import { launch } from '../browser/playground.js';
import { exampleUnder } from '../support/examples.js';
import { run } from './install.js';

export const ALL_MOVED = 'standard 1, raumschach 1, queenless 1';

/** Opens a page of a Vite server, in which `beforeLoad` runs first. Both end with the test. */
export async function visit(server, path = '', beforeLoad = () => {}) {
  const browser = await launch();
  onTestFinished(async () => void (await Promise.all([browser.close(), server.close()])));
  const page = await browser.newPage();
  await page.addInitScript(beforeLoad);
  await page.goto(server.resolvedUrls.local[0] + path);
  return page;
}

export const reportOf = async (server) => (await visit(server)).locator('output').textContent({ timeout: 90_000 });

/** The engine's worker, and a user's own, in an application that has installed the package and has no configuration. */
export const describeWorkers = (application) =>
  describe("the engine's worker", () => {
    const root = join(application, 'players');
    const warnings = [];
    const customLogger = {
      ...createLogger('silent'),
      warn: (text) => warnings.push(text),
      warnOnce: (text) => warnings.push(text),
    };
    const address = { host: '127.0.0.1', port: 0 };
    const config = { root, configFile: false, customLogger, server: address, preview: address };

    it('loads in Node, and lets the process end', () => {
      expect(run(root, 'node', ['in-node.js']).trim()).toBe(ALL_MOVED);
    });

    it.each([
      ['Players', /^e4\n\S+\n$/],
      ['The analyser', /^[+-]?\d\.\d\d 1\. \S+ \S+ 2\. /m],
    ])('runs the example under %j in the docs', (heading, printed) => {
      writeFileSync(join(application, 'example.js'), exampleUnder('docs/players.md', heading));
      expect(run(application, 'node', ['example.js'])).toMatch(printed);
    });

    it("draws one player's blunders by the docs' recipe, and skips a broken game", () => {
      const games = [
        ['Vera', 'Sonja', '1. e4 e4'],
        ['Vera', 'Sonja', '1. f3 e5 2. g4 Qh4#'],
        ['Sonja', 'Vera', '1. f4 e6 2. g4 Qh4#'],
        ['Sonja', 'Olga', '1. e4 e5 2. Qh5 Ke7 3. Qxe5#'],
      ].map(([white, black, moves]) => `[White "${white}"]\n[Black "${black}"]\n\n${moves} *\n\n`);
      writeFileSync(join(application, 'games.pgn'), games.join(''));
      writeFileSync(join(application, 'blunders.mjs'), exampleUnder('docs/recipes.md', "A player's blunders"));
      run(application, 'node', ['blunders.mjs', 'games.pgn', 'Vera']);

      const position = ['f3', 'e5', 'g4'].reduce((before, move) => unwrap(play(before, move)), initialPosition);
      const drawn = readdirSync(application).filter((name) => name.endsWith('.svg'));
      expect(drawn.map((name) => readFileSync(join(application, name), 'utf8'))).toEqual([
        toSvg(position, { lastMove: { from: 'g2', to: 'g4' } }),
      ]);
    });

    it('loads in the tabiya command', () => {
      expect(run(application, 'node_modules/.bin/tabiya', ['uci'], 'go depth 3 searchmoves h2h4')).toContain(
        'bestmove h2h4',
      );
    });

    it('loads from a Vite build, whose page holds neither the engine nor a Node module', async () => {
      await build(config);
      const assets = readdirSync(join(root, 'dist/assets'));
      const withEngine = assets.filter((name) =>
        readFileSync(join(root, 'dist/assets', name), 'utf8').includes('The search option moves'),
      );
      expect(assets.map((name) => name.replace(/-.{8}\.js$/, '')).sort()).toEqual([
        'engine-worker',
        'index',
        'own-worker',
      ]);
      expect([warnings, withEngine.filter((name) => name.includes('worker')).length, withEngine.length]).toEqual([
        [],
        2,
        2,
      ]);
      expect(await reportOf(await preview(config))).toBe(ALL_MOVED);
    });

    it("loads from Vite's dev server, which pre-bundles the package", async () => {
      const server = await (await createServer(config)).listen();
      expect(await reportOf(server)).toBe(ALL_MOVED);
      expect(existsSync(join(server.config.cacheDir, 'deps/tabiya_players.js'))).toBe(true);
    });
  });
