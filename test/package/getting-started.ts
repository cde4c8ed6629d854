import { copyFileSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describeMove, parseFen, unwrap } from 'tabiya';
import { beforeAll, describe, expect, it } from 'vitest';
import { codeBlocks, readPage } from '../support/markdown.js';
import { emptyFolder, run } from './install.js';
import { visit } from './workers.js';

const blocks = codeBlocks(readPage('docs/getting-started.md'));

/** The files that the guide shows under a heading. Each has its name in a comment on its first line. */
const filesUnder = (heading) =>
  blocks
    .filter((block) => block.heading === heading && !['sh', 'text'].includes(block.language))
    .map(({ code }) => ({ name: code.match(/^(?:\/\/|<!--) (\S+)/)[1], code }));

/** The move in fast-check's report, as the rules describe it. */
const reportedMove = (report) => {
  const [fen] = report.match(/(?:\w+\/){7}\w+ [wb] \S+ \S+ \d+ \d+/g);
  return unwrap(describeMove(unwrap(parseFen(fen)), report.match(/Move: (\w+)/)[1]));
};

const square = (page, name) => page.locator(`[data-square="${name}"]`);
const drag = async (page, from, to) => {
  await square(page, from).hover();
  await page.mouse.down();
  const { x, y, width } = await square(page, to).boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2, { steps: 4 });
  // The board notes the square under the pointer in a later frame.
  await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
  await page.mouse.up();
};
const says = (page, text) => page.getByRole('status').getByText(text).waitFor();

/** A reader who follows the guide from top to bottom, in a folder beside a clone that holds the tarball. */
export const describeGettingStarted = (tarball) =>
  describe('the guide for getting started', () => {
    const parent = emptyFolder();
    const root = join(parent, 'board');
    const save = (files) => files.forEach(({ name, code }) => void writeFileSync(join(root, name), code));
    const tool = (name, ...args) => run(root, `node_modules/.bin/${name}`, args);

    const openDevServer = async (beforeLoad) => {
      const { createServer } = await import(pathToFileURL(join(root, 'node_modules/vite/dist/node/index.js')).href);
      const server = await createServer({ root, logLevel: 'error', server: { host: '127.0.0.1', port: 0 } });
      return visit(await server.listen(), '', beforeLoad);
    };

    beforeAll(() => {
      for (const folder of [root, join(parent, 'tabiya')]) mkdirSync(folder);
      copyFileSync(tarball, join(parent, 'tabiya', basename(tarball)));
      const commands = blocks.find(({ language }) => language === 'sh').code;
      run(root, 'sh', ['-ec', `export npm_config_prefer_offline=true npm_config_audit=false\n${commands}`]);
      save(filesUnder('Set up'));
    });

    it('plays to mate with the reducer, and takes the mate back', async () => {
      save(filesUnder('Embed a game as a reducer'));
      expect(tool('tsc')).toBe('');
      const page = await openDevServer();
      for (const name of 'f2 f3 e7 e5 g2 g4 d8 h4'.split(' ')) await square(page, name).click();
      await says(page, 'Black wins by checkmate');
      await page.getByRole('button', { name: 'Undo' }).click();
      await says(page, 'black to move');
    });

    it('plays the computer on the clock, and shows the inspector the whole game', async () => {
      save([...filesUnder('Add clocks and a computer opponent'), ...filesUnder('Watch it in the inspector')]);
      // In place of the window on stately.ai, one that keeps what it is sent.
      const page = await openDevServer(() => {
        window.posted = [];
        window.open = () => ({ postMessage: (message) => window.posted.push(message) });
      });
      const clock = (name) => page.getByRole('timer', { name });
      expect([await clock('white').textContent(), await clock('black').textContent()]).toEqual(['5:00', '5:00']);
      await page.evaluate(() => window.postMessage({ type: '@statelyai.connected' }));

      await drag(page, 'd1', 'd4');
      await says(page, 'the pawn on d2 is in the way');
      await drag(page, 'e2', 'e4');
      const inspected = await page.waitForFunction(() =>
        window.posted.map(({ snapshot }) => snapshot?.context?.game).find((game) => game?.history.length === 2),
      );
      // Without the depth limit, the inspector would cut the game short before its last fields.
      expect(await inspected.jsonValue()).toMatchObject({ history: [{ san: 'e4' }, {}], importedEnding: null });
      await says(page, 'white to move');
      await clock('white').getByText('4:5').waitFor();
    });

    it('finds the forgotten en passant capture, and passes once it is mended', () => {
      const [faulty, test, mended] = filesUnder('Verify your code against the rules');
      save([faulty, test]);
      const showsEnPassant = ({ message }) => reportedMove(message).enPassant;
      expect(() => tool('vitest', 'run')).toThrow(expect.toSatisfy(showsEnPassant));
      expect(reportedMove(blocks.find(({ language }) => language === 'text').code).enPassant).toBe(true);
      save([mended]);
      expect(JSON.parse(tool('vitest', 'run', '--reporter=json'))).toMatchObject({ numPassedTests: 1, success: true });
    });

    it('has no type errors, and builds a site that has the engine and no inspector', () => {
      expect(tool('tsc')).toBe('');
      run(root, 'env', ['NODE_ENV=production', 'node_modules/.bin/vite', 'build']);
      const assets = readdirSync(join(root, 'dist/assets'));
      expect(assets).toContainEqual(expect.stringMatching(/^engine-worker/));
      const inspects = (name) => readFileSync(join(root, 'dist/assets', name), 'utf8').includes('stately.ai/inspect');
      expect(assets.filter(inspects)).toEqual([]);
    });
  });
