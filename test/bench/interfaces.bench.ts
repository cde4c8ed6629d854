import { execFileSync } from 'node:child_process';
import { launch } from '../browser/playground.js';
import { bundle } from '../support/bundles.js';
import { root } from '../support/markdown.js';
import { formatTime } from './harness.js';
import { realGames, shuffled } from './real-games.js';
import { timeWorkloads } from './workloads.js';

const plies = shuffled(realGames(20).flat());
const inNode = timeWorkloads(plies);

const source = "import { timeWorkloads } from './test/bench/workloads.ts'; globalThis.timeWorkloads = timeWorkloads;";
const browser = await launch();
const page = await browser.newPage();
await page.addScriptTag({ content: (await bundle(source, root)).code, type: 'module' });
await page.waitForFunction('globalThis.timeWorkloads !== undefined');
const inChromium = new Map(await page.evaluate(`timeWorkloads(${JSON.stringify(plies)})`));
console.log(`| Call | Node | Chromium ${browser.version().split('.')[0]} |\n|---|---|---|`);
await browser.close();
for (const [name, time] of inNode)
  console.log(`| ${name} | ${formatTime(time)} | ${formatTime(inChromium.get(name))} |`);

const firstCalls = {
  tabiya: 'api.legalMoves(api.initialPosition)',
  'tabiya/machines': "api.gameReducer(undefined, { type: 'move', move: 'e4' })",
  'tabiya/pgn': "api.parsePgn('1. e4 e5 *')",
};
console.log('\n| In a new process | Import | First call |\n|---|---|---|');
for (const [specifier, call] of Object.entries(firstCalls)) {
  const script = `const start = performance.now(); const api = await import('${specifier}');
    const loaded = performance.now(); ${call}; console.log(JSON.stringify([loaded - start, performance.now() - loaded]));`;
  const runs = Array.from({ length: 5 }, () =>
    JSON.parse(execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: root })),
  );
  const middle = (column) => formatTime(1e6 * runs.map((run) => run[column]).sort((a, b) => a - b)[2]);
  console.log(`| ${specifier} | ${middle(0)} | ${middle(1)} |`);
}
