import { once } from 'node:events';
import { createServer } from 'node:http';
import { launch } from '../browser/playground.js';
import { bundle } from '../support/bundles.js';
import { root } from '../support/markdown.js';

const SCRIPTS = {
  '/page.js': `import { enginePlayer } from 'tabiya/players';
    import { cancelTimes } from './test/bench/cancel-times.ts';
    export default () => cancelTimes(enginePlayer());`,
  '/tabiya/engine-worker.js': `import { allVariants } from 'tabiya/variants';
    import { serveEngine } from 'tabiya/worker';
    serveEngine(allVariants);`,
};

/** `cancelTimes` on a page that is not cross-origin isolated, and how many workers it took. */
export async function cancelInChromium() {
  const files = {};
  for (const [path, source] of Object.entries(SCRIPTS)) files[path] = (await bundle(source, root)).code;
  const server = createServer(({ url }, response) =>
    response.writeHead(200, { 'content-type': files[url] ? 'text/javascript' : 'text/html' }).end(files[url]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const browser = await launch();
  try {
    const page = await browser.newPage();
    let workers = 0;
    page.on('worker', () => workers++);
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    const times = await page.evaluate("import('/page.js').then((script) => script.default())");
    return { times, workers, isIsolated: await page.evaluate('crossOriginIsolated') };
  } finally {
    await browser.close();
    server.close();
  }
}
