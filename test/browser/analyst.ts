import { readFileSync } from 'node:fs';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { DESKTOP } from './playground.js';
import type { usePlayground } from './visit.js';

export const ANNOTATED = readFileSync(new URL('fixtures/annotated.pgn', import.meta.url), 'utf8');

/** The move on show. */
export const SHOWN = '.move-tree [aria-current="true"]';

const switchEngineOff = (page: Page) =>
  page.context().addInitScript("if (location.host) localStorage['tabiya.engine'] = 'off'");

/** Gives a way to visit Analysis, with its engine switched off, and what a person can do there besides moving. */
export const analystOf =
  (visit: ReturnType<typeof usePlayground>) =>
  async (screen: BrowserContextOptions = DESKTOP) => {
    const driver = await visit('#analysis', screen, switchEngineOff);
    const { page, button } = driver;
    return {
      ...driver,
      fen: () => page.getByLabel('FEN', { exact: true }).inputValue(),
      async openFile(buffer: Buffer) {
        await button('Open PGN or FEN').click();
        await page.getByLabel('Or choose a file').setInputFiles({ name: 'games.pgn', mimeType: 'text/plain', buffer });
      },
      /** The file that a button offers. */
      async downloaded(name: string) {
        const [download] = await Promise.all([page.waitForEvent('download'), button(name).click()]);
        return { name: download.suggestedFilename(), text: readFileSync(await download.path(), 'utf8') };
      },
    };
  };
