import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createServer } from 'node:http';
import { enginePlayer, uciPlayer } from 'tabiya/players';
import { PAGE_HEADERS } from '../../src/apps/server/page.js';
import { launch } from '../browser/playground.js';
import { bundle } from '../support/bundles.js';
import { root } from '../support/markdown.js';
import { cancelTimes } from './cancel-times.js';

const STOCKFISH = process.env.STOCKFISH ?? '/usr/games/stockfish';

const SCRIPTS = {
  '/page.js': `import { enginePlayer } from 'tabiya/players';
    import { cancelTimes } from './test/bench/cancel-times.ts';
    export default () => cancelTimes(enginePlayer());`,
  '/engine-worker.js': `import { allVariants } from 'tabiya/variants';
    import { serveEngine } from 'tabiya/worker';
    serveEngine(allVariants);`,
};

async function inChromium(headers) {
  const files = {};
  for (const [path, source] of Object.entries(SCRIPTS)) files[path] = (await bundle(source, root)).code;
  const server = createServer(({ url }, response) =>
    response
      .writeHead(200, { ...headers, 'content-type': files[url] ? 'text/javascript' : 'text/html' })
      .end(files[url]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    // Chromium is busy with its own start for a moment.
    await page.waitForTimeout(2000);
    return await page.evaluate("import('/page.js').then((script) => script.default())");
  } finally {
    await browser.close();
    server.close();
  }
}

const rows = {
  'Worker thread': () => cancelTimes(enginePlayer()),
  ...(existsSync(STOCKFISH) && { Stockfish: () => cancelTimes(uciPlayer({ command: STOCKFISH })) }),
  'Chromium, isolated page': () => inChromium(PAGE_HEADERS),
  'Chromium, plain page: a new worker answers': () => inChromium({}),
};
console.log('| Cancelling a search | Median | Slowest |\n|---|---|---|');
for (const [name, measure] of Object.entries(rows)) {
  if (!new RegExp(process.env.BENCH_ROWS ?? '').test(name)) continue;
  const times = await measure();
  console.log(`| ${name} | ${times[times.length / 2].toFixed(1)} ms | ${times.at(-1).toFixed(1)} ms |`);
}
