import { launch } from '../browser/playground.js';
import { bundle } from '../support/bundles.js';
import { root } from '../support/markdown.js';
import { formatTime, printHeader, printRow } from './harness.js';

/** Runs a function of a module here and in Chromium, and prints the `[name, nanoseconds]` rows that it gives. */
export const compareWithChromium = async (module, name, argument) => {
  const inNode = (await import(`./${module}.js`))[name](argument);
  const source = `import { ${name} } from './test/bench/${module}.ts'; globalThis.time = ${name};`;
  const browser = await launch();
  try {
    const page = await browser.newPage();
    await page.addScriptTag({ content: (await bundle(source, root)).code, type: 'module' });
    await page.waitForFunction('globalThis.time !== undefined');
    const inChromium = new Map(await page.evaluate(`time(${JSON.stringify(argument)})`));
    printHeader('Call', 'Node', `Chromium ${browser.version().split('.')[0]}`);
    for (const [row, time] of inNode) printRow(row, formatTime(time), formatTime(inChromium.get(row)));
  } finally {
    await browser.close();
  }
};
